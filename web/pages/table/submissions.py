"""Where every form at a table is posted."""

import json
from collections.abc import Callable
from urllib.parse import parse_qsl

from flask import abort, jsonify, redirect, request
from pydantic import BaseModel
from pydantic_core import to_json
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from gametable.actions import campaign, characters, seats
from gametable.actions.seats import Seated
from gametable.errors import BadTokenError
from gametable.fields import GM_ID
from gametable.records import Character
from gametable.storage.merge import ClashError
from gametable.storage.tokens import digest
from gametable.transaction import Transaction
from web.navigation import link
from web.pages.table import blueprint
from web.problems import BAD_INPUT
from web.table import sheet_forms
from web.table.access import tables, uploaded
from web.table.device import checked_token, keep_handed, keep_seat
from web.table.forms import Form, earlier, parse_form
from web.table.messages import for_player
from web.table.rendering import render
from web.table.routes import ROUTES
from wordlists.files import decode

_WRITES = {route.name: route for route in ROUTES if route.method != "GET"}


@blueprint.post("/<table_id>/do/<name>")
@blueprint.post("/<table_id>/do/<name>/<item>")
def do(table_id: str, name: str, item: str = "") -> Response:
    """Run an action. A script is told in JSON where to go next; a plain form is redirected.

    With `_odds`, which holds the fields of the button that is meant, it only shows the odds.
    """
    try:
        token = checked_token(table_id)
        action, arguments = _parse(table_id, token, name, item)
        if "_odds" in request.form:
            return _odds(table_id, token, name, arguments)
        seen = request.form.get("_seen", type=int)
        last_seen = seen if seen is not None and 0 <= seen < 2**53 else None
        key = _key(arguments)
        reply = tables().write(table_id, token, action, *arguments, key=key, last_seen=last_seen)
    except BAD_INPUT as error:
        return _refusal(table_id, error)
    if isinstance(reply, Seated) and reply.id != GM_ID:
        path = f"/tables/{table_id}/seats/{reply.id}"
        return keep_handed(_go_to(link(path)), path, reply.token)
    response = _go_to(_destination(table_id, name, reply))
    return keep_seat(response, table_id, reply.token) if isinstance(reply, Seated) else response


def _go_to(destination: str) -> Response:
    return jsonify(next=destination) if _scripted() else redirect(destination, 303)


def _form() -> Form:
    meant = parse_qsl(request.form.get("_odds", ""))
    return MultiDict([*request.form.items(multi=True), *meant])


def _typed() -> list[tuple[str, str]]:
    """What to send again from a page that shows the table as it is now."""
    return [pair for pair in _form().items(multi=True) if pair[0] not in ("_odds", "_seen")]


def _odds(table_id: str, token: str, name: str, arguments: list[object]) -> Response:
    if name not in _WRITES or not _WRITES[name].rolls:
        abort(404)
    odds = tables().odds(table_id, token, _WRITES[name].action, *arguments)
    lines = [each.summary for each in odds.results] or ["This takes no roll."]
    if _scripted():
        return jsonify(odds="\n".join(lines))
    return render(table_id, "resend", lambda _: {"odds": lines, "typed": _typed()})


def _parse(
    table_id: str, token: str, name: str, item: str
) -> tuple[Callable[..., BaseModel], list[object]]:
    if name == "import_character":
        return characters.import_character, [decode(uploaded())]
    if name in ("create_character", "edit_character"):
        return _WRITES[name].action, tables().read(table_id, token, _sheet_request, name, item)
    route = _WRITES.get(name) or abort(404)
    arguments = route.item(item)
    if route.action is campaign.edit_settings and request.files.get("file"):
        arguments.append(
            parse_form(campaign.SettingsEdit, request.form, setting=decode(uploaded()))
        )
    elif route.request:
        arguments.append(parse_form(route.request, _form()))
    return route.action, arguments


def _sheet_request(tx: Transaction, name: str, character_id: str) -> list[object]:
    if name == "create_character":
        sheet = sheet_forms.sheet_from(tx, request.form, sheet_forms.blank_sheet(tx), is_new=True)
        hidden = "hidden" in request.form
        return [characters.NewCharacter(sheet=sheet.model_dump(mode="json"), hidden=hidden)]
    stored, drawn = characters.controlled(tx, character_id).sheet, earlier(request.form)
    base = stored.model_validate(dict(stored) | (drawn if isinstance(drawn, dict) else {}))
    sheet = sheet_forms.sheet_from(tx, request.form, base, is_new=False)
    was, wanted = sheet_forms.edited_fields(base), sheet_forms.edited_fields(sheet)
    return [character_id, characters.SheetEdit(sheet=wanted, was=was)]


def _key(arguments: list[object]) -> str | None:
    """A form that was corrected and sent again is a new request, not a retry."""
    key = request.form.get("_key")
    return key and digest(key, request.path, to_json(arguments).decode()).hex()


def _scripted() -> bool:
    return request.accept_mimetypes.best == "application/json"


def _destination(table_id: str, name: str, reply: BaseModel) -> str:
    home = link(f"/tables/{table_id}")
    if name == seats.delete_table.__name__:
        return link("/tables")
    if isinstance(reply, Character):
        return f"{home}/characters/{reply.id}"
    wanted = request.form.get("_next", "")
    return wanted if wanted.startswith(home) and wanted.isprintable() else home


def _refusal(table_id: str, error: Exception) -> Response:
    """Say why, and keep what was typed."""
    detail, status = for_player(error)
    answer: dict[str, object] = {"detail": detail}
    if isinstance(error, ClashError):
        was = json.dumps(error.seen_from(earlier(request.form)))
        answer = {"detail": f"{detail} Save again to replace that with yours.", "was": was}
    if _scripted():
        response = jsonify(answer)
        response.status_code = status
        return response
    if isinstance(error, BadTokenError):
        raise error
    # A forged form must not be handed back with a valid proof and a button to press.
    typed = [] if status == 403 else _typed()
    return render(table_id, "resend", lambda _: {**answer, "typed": typed}, status)
