from collections.abc import Iterator

from kabbalah.gematria import NumberResult, find_number
from yetzirah.glosses import glossed
from yetzirah.output import isolate, note, print_rows
from yetzirah.searching import search_command


def _rows(result: NumberResult) -> Iterator[tuple[str, object]]:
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


def _render(result: NumberResult) -> None:
    note(*result.notes)
    print_rows(row for row in _rows(result) if row[1])


command = search_command(find_number, _render)
