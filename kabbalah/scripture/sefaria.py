"""Reads Sefaria's JSON export: a title, and text nested in lists by chapter or folio."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from kabbalah.corpus.text import Piece
from kabbalah.scripture.markup import plain_text
from kabbalah.scripture.splitting import LONGEST_PASSAGE, shortened
from wordlists.errors import InputError

MAX_DEPTH = 12
SHORTEST_TALMUD_PASSAGE = 250  # characters; some editions make a line of every clause
MAX_CREDIT_CHARACTERS = 300


@dataclass(frozen=True)
class Export:
    title: str
    folio_depth: int | None  # which of a segment's numbers is a folio: 1 in Zohar 1:33b
    text: object
    editions: list[str]
    licence: str

    @property
    def credit(self) -> str:
        return "; ".join(filter(None, [*self.editions, self.licence]))[:MAX_CREDIT_CHARACTERS]


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def read_export(content: str, name: str) -> Export:
    try:
        export = json.loads(content)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{name} is not valid JSON: {error.msg} ({where}).") from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{name} is nested too deeply, or holds an endless number.") from error
    if not isinstance(export, dict) or "text" not in export:
        raise InputError(f"{name} is JSON but not a Sefaria export: it has no “text”.")
    title = export.get("title")
    if not isinstance(title, str) or not title.strip():
        raise InputError(f"{name} is JSON but not a Sefaria export: it has no “title”.")
    sections = enumerate(_list(export.get("sectionNames")))
    folio_depth = next((depth for depth, section in sections if section in ("Daf", "Folio")), None)
    merged = [name for version in _list(export.get("versions")) for name in _list(version)[:1]]
    editions = [each for each in merged or [export.get("versionTitle")] if isinstance(each, str)]
    licence = export.get("license")
    licence = licence if isinstance(licence, str) else ""
    return Export(title, folio_depth, export["text"], editions, licence)


def _segments(
    node: object, name: str, numbers: tuple[int, ...], depth: int = 0
) -> Iterator[tuple[str, tuple[int, ...], str]]:
    """Every string with its named part and its place in the lists, counted from 1."""
    if depth > MAX_DEPTH:
        raise InputError(f"The text is nested more than {MAX_DEPTH} deep.")
    if isinstance(node, str):
        if text := plain_text(node):
            yield name, numbers, text
    elif isinstance(node, list):
        for number, child in enumerate(node, 1):
            yield from _segments(child, name, (*numbers, number), depth + 1)
    elif isinstance(node, dict):
        for part, child in node.items():
            unnamed = part.strip() in ("", "default")  # Sefaria's keys for a book's main body
            inner = name if unnamed else f"{name}, {' '.join(part.split())[:80]}"
            yield from _segments(child, inner, numbers, depth + 1)
    elif node is not None:
        place = f"{name} {':'.join(map(str, numbers))}".strip()
        raise InputError(f"{place} holds {json.dumps(node)[:20]} where there should be text.")


def _ref(name: str, numbers: tuple[int, ...], folio_depth: int | None) -> str:
    place = [
        # The lists start at folio 1a, though every tractate starts at 2a.
        f"{(number + 1) // 2}{'ba'[number % 2]}" if depth == folio_depth else str(number)
        for depth, number in enumerate(numbers)
    ]
    return f"{name} {':'.join(place)}".strip()


def split_export(export: Export, title: str) -> Iterator[Piece]:
    """A passage for each segment. Short lines of one folio are joined, under the first's number."""
    ref, held = "", ""
    section: tuple[object, ...] = ()
    for name, numbers, text in _segments(export.text, title, ()):
        unfinished = len(held) < SHORTEST_TALMUD_PASSAGE or held[-1] not in '.?!"”'
        is_line = export.folio_depth is not None and len(numbers) > export.folio_depth + 1
        joins = is_line and section == (name, numbers[:-1])
        if joins and unfinished and len(held) + len(text) < LONGEST_PASSAGE:
            held = f"{held} {text}"
            continue
        yield from (Piece(ref, part) for part in shortened(held))
        ref, held = _ref(name, numbers, export.folio_depth), text
        section = name, numbers[:-1]
    yield from (Piece(ref, part) for part in shortened(held))
