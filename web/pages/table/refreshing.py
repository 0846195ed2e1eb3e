"""Answering a page that asks whether it is still true."""

from flask import current_app, jsonify, request
from werkzeug import Response

from gametable.actions.log import LogQuery, has_changed, plain_news
from gametable.entries import LogEntry
from gametable.limits import MAX_WAIT_SECONDS
from gametable.transaction import Transaction
from web.pages.table import blueprint
from web.queries import parse_query
from web.table.access import LAST_SEEN, has_hung_up, tables
from web.table.device import token_for
from web.table.page import Viewer

_MOST_NEWS = 10


@blueprint.before_request
def refresh() -> Response | None:
    """A page fetches itself again with `Last-Seen`, and with `Wait` to be held until there is news.

    It gets 204 if nothing has changed, and only the new entries if they changed nothing else. That
    is most of the time, and far cheaper than a page for every device. Otherwise its view runs.
    """
    seen = request.headers.get(LAST_SEEN, 0, type=int)
    table_id = (request.view_args or {}).get("table_id")
    if not (table_id and 0 < seen < 2**53 and request.method == "GET"):
        return None
    token = token_for(table_id)
    wait = max(0, min(request.headers.get("Wait", 0, type=int), MAX_WAIT_SECONDS))

    def news(tx: Transaction, query: LogQuery) -> tuple[Viewer, list[LogEntry]] | bool:
        entries = plain_news(tx, query.after, _MOST_NEWS)
        return (Viewer(tx, token, entries[-1].id), entries) if entries else entries is None

    query = LogQuery(after=seen, wait=wait)
    found = tables().wait_for(table_id, token, news, query, bool, has_hung_up())
    if isinstance(found, bool):
        return None if found else Response(status=204)
    viewer, entries = found
    has_log = request.endpoint == "table.play" and "before" not in request.args
    template = current_app.jinja_env.get_template("table/news.html")
    return Response(
        template.render(t=viewer, entries=entries, has_log=has_log), mimetype="text/html"
    )


@blueprint.get("/<table_id>/pulse")
def pulse(table_id: str) -> Response:
    """Held until anything that this person can see has changed. For pages outside the table."""
    query, token = parse_query(LogQuery, request.args), token_for(table_id)
    changed = tables().wait_for(table_id, token, has_changed, query, bool, has_hung_up())
    return jsonify(changed=changed)
