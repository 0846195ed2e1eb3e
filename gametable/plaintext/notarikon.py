"""Initials, expansions, acrostics and the 72 triplets."""

from gametable.plaintext import render as render
from gametable.plaintext.glosses import explained, glossed
from gametable.plaintext.parts import NOTHING, Notes, Parts, Table
from kabbalah.notarikon import AcrosticResult, ExpansionResult, InitialsResult, TripletResult


@render.register
def _initials(result: InitialsResult) -> Parts:
    yield Notes(*result.notes)
    rows = (
        (
            each.text,
            f"{each.take} letters of",
            " ".join(each.words),
            f"spell {glossed(each.word)}" if each.word else each.spelled,
        )
        for each in result.results
    )
    yield Table(rows, NOTHING)


@render.register
def _expansions(result: ExpansionResult) -> Parts:
    yield Notes(*result.notes)
    yield Table(([each.text] for each in result.results), NOTHING)


@render.register
def _acrostics(result: AcrosticResult) -> Parts:
    foreign = (each for each in result.readings if each.script != "latin")
    yield Notes(*result.notes, *map(explained, foreign))
    yield Table(((each.label, glossed(each)) for each in result.results), NOTHING)


@render.register
def _triplets(result: TripletResult) -> Parts:
    yield Notes(*result.notes)
    rows = (
        (each.number, each.text, each.spelled, each.value, each.word and each.word.gloss)
        for each in result.results
    )
    yield Table(rows, NOTHING)
