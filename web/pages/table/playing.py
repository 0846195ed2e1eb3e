"""The table's own pages: the log, asks, the notebook, and the people and their links."""

from contextlib import suppress

from flask import jsonify, request
from werkzeug import Response

from gametable.actions import seats
from gametable.actions.asks import list_asks
from gametable.actions.campaign import setting_file
from gametable.actions.log import LogQuery, read_log
from gametable.actions.notes import NoteQuery, find_notes
from gametable.actions.uune.challenges import list_challenges
from gametable.entries import LogEntry
from gametable.errors import BadTokenError
from gametable.exports.archive import ExportRequest
from gametable.exports.chronicle import ChronicleQuery, chronicle
from gametable.exports.chronicle import notebook as notebook_file
from gametable.limits import MAX_UPLOAD_BYTES
from gametable.records import Vocabulary
from gametable.searches import vanishing_link
from gametable.transaction import Transaction, identify
from rules import unsong, uune
from web.pages.table import blueprint
from web.queries import parse_query
from web.table.access import LAST_SEEN, download, export_download, tables
from web.table.device import checked_token, form_proof, handed_token, leave_table, token_for
from web.table.forms import parse_form
from web.table.page import new_key
from web.table.rendering import Context, render, shareable

_ENTRIES_SHOWN = 30


@blueprint.get("/<table_id>")
def play(table_id: str) -> Response:
    before = parse_query(LogQuery, request.args).before

    def gather(tx: Transaction) -> Context:
        log = read_log(tx, LogQuery(latest=True, before=before, limit=_ENTRIES_SHOWN))
        return {
            "log": log,
            "unchanged": _unchanged(tx, log.entries) if before is None else set(),
            "challenges": list_challenges(tx).results,
            "unlinked": seats.unlinked_players(tx) if tx.is_gm else [],
            "vanishing_link": vanishing_link,
            "unsong": unsong,
            "uune": uune,
        }

    return render(table_id, "play", gather)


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
            "unlinked": seats.unlinked_players(tx),
            "importable_megabytes": MAX_UPLOAD_BYTES // 10**6,
            "rulings": unsong.HouseRules.model_json_schema()["properties"],
        }

    return render(table_id, "more", gather)


@blueprint.get("/<table_id>/seats/<player_id>")
def handed(table_id: str, player_id: str) -> Response:
    """A seat's new link. It comes from a cookie, so that reloading does not make another."""

    def gather(tx: Transaction) -> Context:
        tx.require_gm("hand a seat back")
        share = None
        with suppress(BadTokenError):
            if identify(tx.db, table_id, handed_token())[1].id == player_id:
                share = shareable(table_id, handed_token())
        return {"player": tx.player(player_id), "share": share}

    return render(table_id, "handed", gather)


@blueprint.route("/<table_id>/export", methods=["GET", "POST"])
def export(table_id: str) -> Response:
    if request.method != "POST":
        return export_download(table_id, token_for(table_id), ExportRequest())
    token = checked_token(table_id)
    return export_download(table_id, token, parse_form(ExportRequest, request.form))


@blueprint.get("/<table_id>/notebook/file")
def read_notebook(table_id: str) -> Response:
    table, me = tables().identify(table_id, token := token_for(table_id))
    return download(tables().read(table_id, token, notebook_file), f"{table.name} {me.name}", "md")


@blueprint.get("/<table_id>/setting")
def read_setting(table_id: str) -> Response:
    table, _ = tables().identify(table_id, token := token_for(table_id))
    return download(tables().read(table_id, token, setting_file), table.name, "toml")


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
            key=new_key(),
            version=max(tx.versions()),
            asks=[{"id": a.id, "label": f"{a.author}: {a.summary}"} for a in list_asks(tx).results],
            vocabulary=tx.single(Vocabulary).words,
        )

    try:
        return tables().read(table_id, token_for(table_id), gather)
    except BadTokenError:
        return leave_table(jsonify(None))


def _unchanged(tx: Transaction, entries: list[LogEntry]) -> set[int]:
    """The entries that a page which is refreshing itself has already drawn, as they still are.

    They are most of the page, and a new roll, such as one into a Uune pool, alters none of them.
    """
    seen = request.headers.get(LAST_SEEN, 0, type=int)
    news = [entry for entry in entries if entry.id > seen]
    is_plain = all(entry.kind in ("roll", "message") and not entry.revises for entry in news)
    if not is_plain or tx.versions()[1] > seen:
        return set()
    return {entry.id for entry in entries if entry.id < seen}
