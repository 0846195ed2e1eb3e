"""The letters, the sephirot and the Tree."""

from gametable.plaintext import render as render
from gametable.plaintext.glosses import explained
from gametable.plaintext.parts import NOTHING, Heading, Notes, Parts, Table
from kabbalah.correspondences import LetterResult, SephirahResult, TreeResult


@render.register
def _letters(result: LetterResult) -> Parts:
    yield Notes(*result.notes)
    rows = (
        (
            *(each.letter, each.name, each.value, each.picture, each.class_, each.sign),
            *(each.body, each.trump, "-".join(each.path), each.why),
        )
        for each in result.results
    )
    yield Table(rows, NOTHING)


@render.register
def _sephirot(result: SephirahResult) -> Parts:
    yield Notes(*result.notes)
    rows = (
        (each.number, each.hebrew, each.name, each.meaning, each.why or each.summary)
        for each in result.results
    )
    yield Table(rows, NOTHING)
    yield Heading()
    yield Table(
        (each.hebrew, each.name, each.meaning, ", ".join(each.sephirot)) for each in result.worlds
    )


@render.register
def _tree(result: TreeResult) -> Parts:
    yield Notes(*result.notes)
    if result.by == "hebrew" and result.hebrew:
        yield explained(result.hebrew)
    elif result.consonants:
        yield result.consonants
    yield from result.reading
