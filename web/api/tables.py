"""The shared table's API: every route of `web.table.routes`, and the few that are not actions."""

import io
import shutil
from collections.abc import Callable
from typing import Any

from flask import Response, request
from pydantic import BaseModel, ConfigDict, Field, create_model

from gametable.actions.campaign import setting_file
from gametable.actions.log import Log, LogQuery
from gametable.actions.seats import NewTable, TableCreated
from gametable.dice import RollOdds
from gametable.exports.archive import Archive, ExportRequest
from gametable.exports.chronicle import ChronicleQuery, chronicle, notebook
from gametable.fields import EntryId
from gametable.limits import MAX_KEY
from web.api import api_blueprint, as_json
from web.openapi.operation import Reply
from web.queries import parse_body, parse_query
from web.table.access import (
    LAST_SEEN,
    download,
    export_download,
    follow,
    import_table,
    keep_private,
    require_creator,
    tables,
)
from web.table.routes import ROUTES, Route

blueprint = api_blueprint("Tables")
blueprint.after_request(keep_private)


class TablePath(BaseModel):
    model_config = ConfigDict(defer_build=True)

    table_id: str


class WriteHeaders(BaseModel):
    key: str = Field(
        "",
        alias="Idempotency-Key",
        max_length=MAX_KEY,
        description="Any random text. Sent again with the same request, it gets the first reply.",
    )


class ActionHeaders(WriteHeaders):
    last_seen: EntryId | None = Field(
        None,
        alias=LAST_SEEN,
        description="The id of the newest log entry that you have read. The request is refused "
        "with a 409 if the turn, or whatever else it acts on, has changed since.",
    )


def _last_seen() -> int | None:
    return ActionHeaders.model_validate(
        {LAST_SEEN: request.headers.get(LAST_SEEN) or None}
    ).last_seen


def _token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _key() -> str | None:
    return request.headers.get("Idempotency-Key")


def _body() -> bytes:
    """Unlike `request.get_data`, this never holds a large body twice."""
    body = io.BytesIO()
    shutil.copyfileobj(request.stream, body)
    return body.getvalue()


def _register(
    method: str,
    rule: str,
    view: Callable[..., Response],
    reply: Reply,
    **parts: type[BaseModel] | None,
) -> None:
    blueprint.declare(
        method,
        f"/tables{rule}",
        view,
        reply,
        name=f"table_{view.__name__}",
        security=[{"token": []}] if "path" in parts else (),
        status=200,
        **{place: model for place, model in parts.items() if model},
    )


def _expose(route: Route) -> None:
    def view(table_id: str, **path: str) -> Response:
        token = _token()
        tables().admit(table_id, token, route.action)  # before the request is looked at
        arguments = route.item(*path.values())
        if route.method == "GET":
            arguments += [parse_query(route.request, request.args)] if route.request else []
            return as_json(tables().read(table_id, token, route.action, *arguments))
        if route.request:
            arguments.append(parse_body(route.request))
        reply = tables().write(
            table_id, token, route.action, *arguments, key=_key(), last_seen=_last_seen()
        )
        return as_json(reply)

    def odds(table_id: str, **path: str) -> Response:
        tables().admit(table_id, _token(), route.action)
        body = [parse_body(route.request)] if route.request else []
        arguments = [*route.item(*path.values()), *body]
        return as_json(tables().odds(table_id, _token(), route.action, *arguments))

    view.__name__, view.__doc__ = route.name, route.action.__doc__
    item: dict[str, Any] = {route.item_name: (route.item_type, ...)} if route.item_name else {}
    path = create_model("TablePath", __base__=TablePath, **item) if item else TablePath
    rule = f"/<table_id>{route.rule}"
    if route.method == "GET":
        _register("GET", rule, view, route.reply, path=path, query=route.request)
    else:
        parts = {"path": path, "body": route.request, "header": ActionHeaders}
        _register(route.method, rule, view, route.reply, **parts)
    if route.rolls:
        odds.__name__ = f"{route.name}_odds"
        odds.__doc__ = (
            f"The odds of what `{route.name}` would roll for this request. Nothing changes."
        )
        _register("POST", f"{rule}/odds", odds, RollOdds, path=path, body=route.request)


def create() -> Response:
    """Create a table, and get the GM's token and the players' invitation."""
    require_creator()
    return as_json(tables().create(parse_body(NewTable), _key()))


def import_archive() -> Response:
    """Create a table from an export. Its players get in when the GM hands their seats back."""
    require_creator()
    return as_json(import_table(_body, lambda _: _key()))


def read_log(table_id: str) -> Response:
    """Read the log, oldest first, or follow it with `after` and `wait`.

    Secret entries are the GM's alone. The invitation can read the rest.
    """
    return as_json(follow(table_id, _token(), parse_query(LogQuery, request.args)))


def export(table_id: str) -> Response:
    """Export the whole table, but for its links and the players' private notes. GM only."""
    return export_download(table_id, _token(), ExportRequest())


def export_whole(table_id: str) -> Response:
    """Export the table, with everybody's private notes if asked. The log then says so. GM only."""
    tables().admit(table_id, _token(), export_download)
    return export_download(table_id, _token(), parse_body(ExportRequest))


def read_notebook(table_id: str) -> Response:
    """Export your own notes, private and shared, as Markdown."""
    table, me = tables().identify(table_id, _token())
    return download(tables().read(table_id, _token(), notebook), f"{table.name} {me.name}", "md")


def read_setting_file(table_id: str) -> Response:
    """Export a Uune table's setting as the TOML file that `PATCH /settings` takes."""
    table, _ = tables().identify(table_id, _token())
    return download(tables().read(table_id, _token(), setting_file), table.name, "toml")


def read_chronicle(table_id: str) -> Response:
    """Export the log as Markdown, without what was undone."""
    table, _ = tables().identify(table_id, _token())
    query = parse_query(ChronicleQuery, request.args)
    return download(tables().read(table_id, _token(), chronicle, query), table.name, "md")


_MARKDOWN = {"description": "OK", "content": {"text/markdown": {"schema": {"type": "string"}}}}
_TOML = {"description": "OK", "content": {"application/toml": {"schema": {"type": "string"}}}}
_register("POST", "", create, TableCreated, body=NewTable, header=WriteHeaders)
_register("POST", "/imports", import_archive, TableCreated, body=Archive, header=WriteHeaders)
_register("GET", "/<table_id>/log", read_log, Log, path=TablePath, query=LogQuery)
_register("GET", "/<table_id>/export", export, Archive, path=TablePath)
_register(
    "GET", "/<table_id>/chronicle", read_chronicle, _MARKDOWN, path=TablePath, query=ChronicleQuery
)
_register("POST", "/<table_id>/export", export_whole, Archive, path=TablePath, body=ExportRequest)
_register("GET", "/<table_id>/notebook", read_notebook, _MARKDOWN, path=TablePath)
_register("GET", "/<table_id>/settings/file", read_setting_file, _TOML, path=TablePath)
for each in ROUTES:
    _expose(each)
