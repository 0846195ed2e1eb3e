"""A position on the Yetzirah board, and what can follow it."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import Heading, Notes, Parts, Table
from kabbalah.board import BoardResult
from kabbalah.board.suggestions import Suggestion, Suggestions

_SHOWN = 5


def _best(found: Suggestions) -> list[Suggestion]:
    kinds = (found.words, found.splits, found.shifts, found.takes)
    return [each for kind in kinds for each in kind[:_SHOWN]]


@render.register
def _board(result: BoardResult) -> Parts:
    yield Notes(*result.notes)
    yield f"State: {result.state}"
    yield Table((f"Side {step.side}", step.position, step.why) for step in result.history)
    yield Heading(f"{result.position}, side {result.turn} to move:")
    moves = [each for group in result.groups for each in group.moves + _best(group.suggestions)]
    moves += _best(result.together) if result.together else []
    yield Table(((each.text, each.why, each.move) for each in moves), "No suggestions.")
