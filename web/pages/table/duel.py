"""The duel: the board as its two sides and the onlookers see it."""

from werkzeug import Response

from gametable.records import Duel, Vocabulary
from gametable.searches import extra_words
from kabbalah.board import BoardQuery, parse_board, play_board
from web.pages.table import blueprint
from web.table.rendering import draw, gathered


@blueprint.get("/<table_id>/duel")
def duel(table_id: str) -> Response:
    # The search for suggestions is made after the transaction, so that it holds nobody up.
    context = gathered(table_id, lambda tx: {"extra": extra_words(tx.single(Vocabulary).words)})
    found: Duel | None = context["t"].duel
    if found:
        board = parse_board(found.state)
        mover = found.sides[board.turn - 1]
        query = BoardQuery(q=found.state, extra=context["extra"])
        options = play_board(query) if mover == context["t"].me.id else None
        context |= {"board": board, "mover": mover, "options": options}
    return draw(table_id, "duel", context)
