"""The table's own pages: the log, asks, the notebook, and the people and their links."""

from flask import jsonify, request
from werkzeug import Response

from gametable.actions import seats
from gametable.actions.asks import list_asks
from gametable.actions.log import LogQuery, read_log
from gametable.actions.notes import NoteQuery, find_notes
from gametable.actions.uune.challenges import list_challenges
from gametable.entries import LogEntry
from gametable.errors import BadTokenError
from gametable.exports.archive import export_table
from gametable.exports.chronicle import ChronicleQuery, chronicle
from gametable.records import Vocabulary
from gametable.searches import vanishing_link
from gametable.transaction import Transaction
from rules import unsong, uune
from web.pages.table import blueprint
from web.queries import parse_query
from web.table.access import download, follow, tables
from web.table.device import form_proof, leave_table, token_for
from web.table.rendering import LAST_SEEN, Context, Page, render, shareable

_ENTRIES_SHOWN = 30


@blueprint.get("/<table_id>")
def play(table_id: str) -> Response:
    before = parse_query(LogQuery, request.args).before

    def gather(tx: Transaction) -> Context:
        log = read_log(tx, LogQuery(latest=True, before=before, limit=_ENTRIES_SHOWN))
        return {
            "log": log,
            "unchanged": _unchanged(log.entries) if before is None else set(),
            "challenges": list_challenges(tx).results,
            "vanishing_link": vanishing_link,
            "unsong": unsong,
            "uune": uune,
        }

    return render(table_id, "play", gather)


@blueprint.get("/<table_id>/pulse")
def pulse(table_id: str) -> Response:
    """Held until the log has something new, after which the page fetches itself again."""
    query = parse_query(LogQuery, request.args).model_copy(update={"limit": 1})
    return jsonify(changed=bool(follow(table_id, token_for(table_id), query).entries))


@blueprint.get("/<table_id>/asks")
def asks(table_id: str) -> Response:
    return render(table_id, "asks", lambda tx: {"challenges": list_challenges(tx).results})


@blueprint.get("/<table_id>/notebook")
def notebook(table_id: str) -> Response:
    query = parse_query(NoteQuery, request.args)

    def gather(tx: Transaction) -> Context:
        return {
            "query": query,
            "notes": find_notes(tx, query),
            "words": tx.single(Vocabulary).words,
        }

    return render(table_id, "notebook", gather)


@blueprint.get("/<table_id>/more")
def more(table_id: str) -> Response:
    def gather(tx: Transaction) -> Context:
        if not tx.is_gm:
            return {}
        return {
            "invitation": shareable(table_id, seats.show_invitation(tx).player_token),
            "own_link": shareable(table_id, token_for(table_id)),
            "rulings": unsong.HouseRules.model_json_schema()["properties"],
        }

    return render(table_id, "more", gather)


@blueprint.get("/<table_id>/export")
def export(table_id: str) -> Response:
    table, _ = tables().identify(table_id, token_for(table_id))
    return download(tables().read(table_id, token_for(table_id), export_table), table.name, "json")


@blueprint.get("/<table_id>/chronicle")
def read_chronicle(table_id: str) -> Response:
    token, query = token_for(table_id), parse_query(ChronicleQuery, request.args)
    table, _ = tables().identify(table_id, token)
    return download(tables().read(table_id, token, chronicle, query), table.name, "md")


@blueprint.get("/<table_id>/pinning")
def pinning(table_id: str) -> Response:
    """What the script on the search pages needs in order to pin a result here."""

    def gather(tx: Transaction) -> Response:
        return jsonify(
            name=tx.table.name,
            proof=form_proof(token_for(table_id)),
            key=Page.new_key(),
            asks=[{"id": a.id, "label": f"{a.author}: {a.summary}"} for a in list_asks(tx).results],
            vocabulary=tx.single(Vocabulary).words,
        )

    try:
        return tables().read(table_id, token_for(table_id), gather)
    except BadTokenError:
        return leave_table(jsonify(None))


def _unchanged(entries: list[LogEntry]) -> set[int]:
    """The entries that a page which is refreshing itself has already drawn, as they still are.

    They are most of the page. Plain rolls and messages alter nothing but the entry before them.
    """
    seen = request.headers.get(LAST_SEEN, 0, type=int)
    news = [entry for entry in entries if entry.id > seen]
    if any(entry.kind not in ("roll", "message") or entry.revises for entry in news):
        return set()
    return {entry.id for entry in entries if entry.id < seen}
