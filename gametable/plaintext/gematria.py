"""Sums, the words that share them, and numbers."""

from collections.abc import Iterator

from gametable.plaintext import render as render
from gametable.plaintext.glosses import explained, glossed
from gametable.plaintext.parts import NOTHING, Heading, Notes, Parts, Table, isolate
from kabbalah.gematria import (
    CipherResult,
    ComparisonResult,
    GematriaResult,
    MatchResult,
    NumberResult,
)
from kabbalah.gematria.hits import Match


@render.register
def _gematria(result: GematriaResult) -> Parts:
    yield Notes(*result.notes)
    for count in result.counts:
        yield Heading(explained(count.reading))
        yield Table(((each.cipher, each.value, each.working) for each in count.sums), NOTHING)
        yield from (f"or {glossed(other)} = {other.value}" for other in count.others)
    if result.numeral:
        yield f"As a numeral: {result.numeral}"


@render.register
def _ciphers(result: CipherResult) -> Parts:
    yield Table(((each.id, each.name, each.note) for each in result.results), NOTHING)


@render.register
def _comparison(result: ComparisonResult) -> Parts:
    yield Notes(*result.notes)
    for each in result.results:
        yield Heading(" and ".join(map(glossed, each.readings)))
        yield each.verdict
        yield Table((agreed.cipher, *agreed.workings) for agreed in each.agreements)


def _shown(match: Match) -> str:
    """Part of a Hebrew or Greek verse comes with the English verse, its own words in brackets."""
    if not match.verse or match.lang == "en" or not match.marked:
        return glossed(match)
    verse = match.verse
    for start, end in reversed(match.marked):
        verse = f"{verse[:start]}[{verse[start:end]}]{verse[end:]}"
    return glossed(match.model_copy(update={"gloss": verse}))


@render.register
def _matches(result: MatchResult) -> Parts:
    if result.source:
        yield Notes(explained(result.source))
    yield Notes(f"{result.total:,} worth {result.value} in {result.cipher}.", *result.notes)
    cited = result.in_ != "words" and any(each.label for each in result.results)
    rows = ((each.value, *[each.label] * cited, _shown(each)) for each in result.results)
    yield Table(rows, NOTHING)


def _facts(result: NumberResult) -> Iterator[tuple[str, object]]:
    numerals = result.numerals
    yield "number", result.number
    if reading := result.reading:
        yield reading.kind, f"{reading.text}. {reading.why}"
        if date := reading.hebrew_date:
            yield "Hebrew date", f"{date.day} {date.month} {date.year}, a {date.weekday}"
            yield "holiday", date.holiday
        yield from (("also", f"{other.number}, {other.why}") for other in reading.others)
    yield "factors", " × ".join(map(str, result.factors))
    yield from ((kind.name, kind.why) for kind in result.kinds)
    yield "Hebrew", numerals.hebrew and f"{isolate(numerals.hebrew)} {numerals.hebrew_letters}"
    yield from (("Greek", numerals.greek), ("Roman", numerals.roman))
    yield from (("lore", line) for line in result.lore)
    for worth in result.words:
        yield from ((worth.cipher, glossed(each)) for each in worth.results)
    yield from ((each.label, each.text) for each in result.results)


@render.register
def _number(result: NumberResult) -> Parts:
    yield Notes(*result.notes)
    yield Table((row for row in _facts(result) if row[1]), NOTHING)
