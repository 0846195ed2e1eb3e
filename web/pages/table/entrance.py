"""Getting to a table: creating or importing one, opening a link, and taking a seat."""

from contextlib import suppress

from flask import current_app, make_response, redirect, render_template, request
from werkzeug import Response
from werkzeug.exceptions import RequestEntityTooLarge

from gametable.actions import seats
from gametable.errors import BadTokenError, ConflictError
from gametable.limits import MAX_UPLOAD_BYTES
from gametable.storage.tokens import digest
from gametable.transaction import Player, Table
from web.navigation import link
from web.pages.table import blueprint
from web.problems import BAD_INPUT
from web.table.access import (
    TOO_LARGE_TO_IMPORT,
    import_table,
    refuse_other_sites,
    require_creator,
    tables,
    uploaded,
)
from web.table.device import held_tokens, keep_seat, leave_table
from web.table.forms import parse_form
from web.table.messages import for_player
from web.table.page import new_key

_SEATS_OFFERED = 8


@blueprint.get("")
def lobby(error: Exception | None = None) -> Response:
    held = [found for table_id in held_tokens() if (found := _seat_held(table_id))]
    owner_only = current_app.config.get("OWNER_ONLY")
    typed = {} if isinstance(error, RequestEntityTooLarge) else request.form
    upload = {"most": MAX_UPLOAD_BYTES, "too_large": TOO_LARGE_TO_IMPORT}
    return _page("lobby", error, held=held, owner_only=owner_only, upload=upload, typed=typed)


@blueprint.post("")
def create() -> Response:
    try:
        require_creator()
        is_large = (request.content_length or 0) > MAX_UPLOAD_BYTES
        if is_large or "file" in request.files:
            created = import_table(uploaded, _key)
        else:
            new = parse_form(seats.NewTable, request.form)
            created = tables().create(new, _key(new.model_dump_json()))
    except (*BAD_INPUT, RequestEntityTooLarge) as error:
        return lobby(error)
    return _open_table(created.id, created.gm_token, "/more")


@blueprint.post("/leave")
def leave() -> Response:
    """Stop offering to pin search results. The seat is kept."""
    refuse_other_sites()
    return leave_table(redirect(link("/tables"), 303))


@blueprint.get("/<table_id>/join")
def door(table_id: str, error: Exception | None = None) -> Response:
    return _page("door", error, table_id=table_id)


@blueprint.post("/<table_id>/join")
def enter(table_id: str) -> Response:
    """Trade a link for a cookie. The invitation first has to be traded for a seat."""
    refuse_other_sites()
    token = request.form.get("link", "").strip().rpartition("#")[2]
    held = _seat_held(table_id)
    try:
        table, holder = tables().identify(table_id, token or "none")
        if held and held[1].role == "gm" and holder.role == "player":
            raise ConflictError(f"This is the GM's device. Open that link on {holder.name}'s.")
    except BAD_INPUT as error:
        return door(table_id, error)
    if holder.role != "guest":
        return _open_table(table_id, token)
    if held:
        return redirect(link(f"/tables/{table_id}"), 303)
    return _take_seat(table, token)


@blueprint.errorhandler(BadTokenError)
def refuse_token(error: BadTokenError) -> Response:
    table_id = (request.view_args or {}).get("table_id", "")
    return door(table_id, error)


def _key(content: str) -> str | None:
    """The same form sent twice makes one table. Sent with other content, it makes another."""
    key = request.form.get("_key")
    return key and digest(key, content).hex()


def _take_seat(table: Table, invitation: str) -> Response:
    error = None
    if "name" in request.form:
        try:
            joining = parse_form(seats.Joining, request.form)
            key = request.form.get("_key")
            seated = tables().write(table.id, invitation, seats.join, joining, key=key)
            return _open_table(table.id, seated.token)
        except BAD_INPUT as refusal:
            error = refusal
    free = tables().read(table.id, invitation, seats.free_seats)[:_SEATS_OFFERED]
    return _page("join", error, table=table, invitation=invitation, free=free)


def _seat_held(table_id: str) -> tuple[Table, Player] | None:
    with suppress(BadTokenError):
        if token := held_tokens().get(table_id):
            return tables().identify(table_id, token)
    return None


def _open_table(table_id: str, token: str, path: str = "") -> Response:
    return keep_seat(redirect(link(f"/tables/{table_id}{path}"), 303), table_id, token)


def _page(name: str, error: Exception | None, **context: object) -> Response:
    message, status = for_player(error) if error else ("", 200)
    page = render_template(f"table/{name}.html", error=message, new_key=new_key, **context)
    return make_response(page, status)
