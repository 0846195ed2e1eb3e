"""The Yetzirah board's page. Its URL is the whole game."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kabbalah.board import BoardQuery, play_board
from kabbalah.board.view import next_state
from web.gate import search_turn
from web.navigation import link
from web.problems import BAD_INPUT, explain
from web.queries import parse_query

blueprint = Blueprint("board", __name__)


@blueprint.get("/board")
def board() -> ResponseReturnValue:
    result = error = None
    status = 200
    if request.args.get("q", "").strip():
        try:
            query = parse_query(BoardQuery, request.args)
            if query.move or query.about or query.lang:
                try:
                    state = next_state(query)
                    options = {"offensive": query.offensive or None, "extra": query.extra}
                    return redirect(link("/board", q=state, **options))
                except BAD_INPUT as problem:  # a refused move leaves the game on the page
                    error, status = explain(problem)
            with search_turn(True):
                result = play_board(
                    BoardQuery(q=query.q, offensive=query.offensive, extra=query.extra)
                )
        except BAD_INPUT as problem:
            error, status = explain(problem)
    return render_template("board/page.html", result=result, error=error), status
