"""Words written in Hebrew or Greek."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import NOTHING, Notes, Parts, Table
from kabbalah.hebrew import HebrewResult


@render.register
def _hebrew(result: HebrewResult) -> Parts:
    if result.ignored:
        yield Notes(f"Left out: {', '.join(result.ignored)}")
    rows = (
        # A spelled name has no points, and may have a geresh.
        (each.text if each.id else each.pointed, each.transliteration, each.gloss, each.why)
        for each in result.results
    )
    yield Table(rows, NOTHING)
