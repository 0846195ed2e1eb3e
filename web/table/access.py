"""The app's tables, who may create one, and replies that both the API and the pages give."""

import re
import threading
from collections.abc import Callable
from urllib.parse import urlsplit

from anyascii import anyascii
from flask import Response, current_app, request
from werkzeug.exceptions import RequestEntityTooLarge

from gametable.actions.log import Log, LogQuery
from gametable.actions.seats import TableCreated
from gametable.errors import NotAllowedError, TableError
from gametable.exports.archive import ExportRequest, announce_export, export_table
from gametable.exports.importing import read_archive
from gametable.limits import MAX_UPLOAD_BYTES
from gametable.tables import Tables

LAST_SEEN = "Last-Seen"
"""The header that names the newest entry which the sender of a request has seen."""
TOO_LARGE_TO_IMPORT = (
    f"The site imports files of up to {MAX_UPLOAD_BYTES // 10**6} MB. The owner of the server can "
    "import a larger one with the command “yetzirah tables import FILE”."
)
_opening = threading.Lock()


def tables() -> Tables:
    with _opening:
        if "tables" not in current_app.extensions:
            current_app.extensions["tables"] = Tables(current_app.config["DATA_FOLDER"])
    opened: Tables = current_app.extensions["tables"]
    return opened


def require_creator() -> None:
    if current_app.config.get("OWNER_ONLY"):
        raise NotAllowedError(
            "On this server only the owner creates tables, with `yetzirah tables create`."
        )
    refuse_other_sites()


def refuse_other_sites() -> None:
    """Browsers name the page that a POST comes from. Other programs send no such header."""
    ours = {request.host, urlsplit(current_app.config.get("PUBLIC_URL", "")).netloc}
    ours = {host.lower().removesuffix(":443").removesuffix(":80") for host in ours if host}
    if request.origin is not None and request.origin.partition("://")[2] not in ours:
        raise NotAllowedError(
            "This was sent from another site, so it was refused. If this server is behind a "
            "proxy, start it with --public-url."
        )


def has_hung_up() -> Callable[[], bool]:
    check: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
    return check


def follow(table_id: str, token: str, query: LogQuery) -> Log:
    return tables().follow(table_id, token, query, has_hung_up())


def import_table(read: Callable[[], bytes], key: Callable[[str], str | None]) -> TableCreated:
    """Make a table from the upload that `read` gives. `key` turns its checksum into a key."""
    request.max_content_length = MAX_UPLOAD_BYTES
    with tables().importing:
        try:
            imported = read_archive(read())
        except RequestEntityTooLarge as error:
            raise RequestEntityTooLarge(TOO_LARGE_TO_IMPORT) from error
        return tables().create(imported, key(imported.checksum))


def export_download(table_id: str, token: str, wanted: ExportRequest) -> Response:
    table, _ = tables().identify(table_id, token)
    if wanted.private_notes:
        tables().write(table_id, token, announce_export)
    text = tables().read(table_id, token, export_table, wanted.private_notes)
    return download(text, table.name, "json")


def download(text: str, name: str, extension: str) -> Response:
    stem = "-".join(re.findall(r"[a-z0-9]+", anyascii(name).lower())) or "table"
    kind = {"md": "text/markdown", "toml": "application/toml"}.get(extension, "application/json")
    disposition = f'attachment; filename="{stem}.{extension}"'
    return Response(text, mimetype=kind, headers={"Content-Disposition": disposition})


def keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


def uploaded() -> bytes:
    """The file that a form was sent with."""
    file = request.files.get("file")
    if not file:
        raise TableError("Choose a file first.")
    if not (content := file.stream.read()) or content.isspace():
        raise TableError("The file is empty.")
    return content
