"""What a browser holds for a table: its token in a cookie, and a proof for its forms."""

from flask import current_app, request
from werkzeug import Response

from gametable.errors import BadTokenError, NotAllowedError
from gametable.storage.tokens import digest, same
from web.addresses import is_loopback, reachable_at
from web.table.access import refuse_other_sites

_SEAT = "seat_"
# Not a secret. It tells the search pages which table to offer pinning to.
CURRENT_TABLE = "table"
_HANDED = "handed"
_HANDED_SECONDS = 60 * 60
_LIFETIME_SECONDS = 400 * 24 * 60 * 60  # the most that browsers allow


def held_tokens() -> dict[str, str]:
    """This browser's tokens, by the id of their table."""
    cookies = request.cookies.items()
    return {name.removeprefix(_SEAT): token for name, token in cookies if name.startswith(_SEAT)}


def token_for(table_id: str) -> str:
    if token := held_tokens().get(table_id):
        return token
    raise BadTokenError("This device has no seat at this table.")


def keep_seat(response: Response, table_id: str, token: str) -> Response:
    """Set the cookies, or renew them."""
    _set_cookie(response, f"{_SEAT}{table_id}", token, "/tables", _LIFETIME_SECONDS)
    _set_cookie(response, CURRENT_TABLE, table_id, "/", _LIFETIME_SECONDS)
    return response


def keep_handed(response: Response, path: str, token: str) -> Response:
    """Let the GM's device show a player's new link on one page, for a while."""
    _set_cookie(response, _HANDED, token, path, _HANDED_SECONDS)
    return response


def handed_token() -> str:
    return request.cookies.get(_HANDED, "")


def _set_cookie(response: Response, name: str, value: str, path: str, seconds: int) -> None:
    response.set_cookie(
        name,
        value,
        max_age=seconds,
        path=f"{request.script_root}{path}",
        secure=current_app.config.get("PUBLIC_URL", "").startswith("https:"),
        httponly=True,
        samesite="Lax",
    )


def leave_table(response: Response) -> Response:
    response.delete_cookie(CURRENT_TABLE, path=f"{request.script_root}/")
    return response


def form_proof(token: str) -> str:
    """Only a page that was served to the token's holder can know this."""
    return digest("form", token).hex()[:32]


def checked_token(table_id: str) -> str:
    """The token for a posted form, once the form is known to come from one of our pages."""
    refuse_other_sites()
    token = token_for(table_id)
    if not same(request.form.get("_proof", ""), form_proof(token)):
        raise NotAllowedError("This form is not from this table's pages. Reload and try again.")
    return token


def site_addresses() -> list[str]:
    """Where other devices can reach this site, likeliest first. Empty if they cannot."""
    if public := current_app.config.get("PUBLIC_URL"):
        return [public]
    if not is_loopback(
        request.host.rpartition(":")[0] or request.host
    ) and not request.host.startswith("0.0.0.0"):
        return [request.root_url.rstrip("/")]
    return reachable_at(*current_app.config.get("LISTENING", ("127.0.0.1", 0)))
