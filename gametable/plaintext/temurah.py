"""Letters swapped for others."""

from gametable.plaintext import render as render
from gametable.plaintext.glosses import explained, glossed
from gametable.plaintext.parts import NOTHING, Notes, Parts, Table
from kabbalah.temurah import TemurahResult


@render.register
def _temurah(result: TemurahResult) -> Parts:
    yield Notes(*map(explained, result.readings), *result.notes)
    rows = (
        (each.method, each.source, each.text, ", ".join(map(glossed, each.words)) or each.working)
        for each in result.results
    )
    yield Table(rows, NOTHING)
