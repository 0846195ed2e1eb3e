"""The argument that a name has to do with a theme."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import Heading, Notes, Parts, Table, isolate
from kabbalah.case import Case


@render.register
def _case(result: Case) -> Parts:
    yield Notes(*result.notes)
    if result.points:
        yield f"{isolate(result.speech)}  (strength {result.strength:.2f})"
        yield Heading()
        yield Table((each.kind, f"{each.strength:.2f}", each.id) for each in result.points)
