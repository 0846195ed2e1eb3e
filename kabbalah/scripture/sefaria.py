"""Reads Sefaria's JSON export: a title, and text nested in lists by chapter or folio."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from kabbalah.corpus.text import Piece
from kabbalah.scripture.splitting import LONGEST_PASSAGE, shortened
from wordlists.errors import InputError

MAX_DEPTH = 12
SHORTEST_TALMUD_PASSAGE = 250  # characters; some editions make a line of every clause
_FOOTNOTE = re.compile(
    r"<sup[^<>]{0,80}>[^<>]{0,20}</sup>\s?<i class=.footnote.>"
    r"(?:[^<]|<i>[^<]*</i>|<(?!/?i\b))*+</i>"
    r"|\[\d{1,3}\]"
)
_LINE_BREAK = re.compile(r"<br ?/?>", re.I)
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,500}>")


@dataclass(frozen=True)
class Export:
    title: str
    by_folio: bool
    text: object
    credit: str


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
    sections = export.get("sectionNames")
    by_folio = isinstance(sections, list) and sections[:1] in (["Daf"], ["Folio"])
    credits = (export.get(key) for key in ("versionTitle", "license"))
    credit = "; ".join(part for part in credits if isinstance(part, str) and part)
    return Export(title, by_folio, export["text"], credit[:300])


def _plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", _LINE_BREAK.sub(" ", _FOOTNOTE.sub("", markup)))).strip()


def _segments(
    node: object, name: str, numbers: tuple[int, ...], depth: int = 0
) -> Iterator[tuple[str, tuple[int, ...], str]]:
    """Every string with its named part and its place in the lists, counted from 1."""
    if depth > MAX_DEPTH:
        raise InputError(f"The text is nested more than {MAX_DEPTH} deep.")
    if isinstance(node, str):
        if text := _plain(node):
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


def _ref(name: str, numbers: tuple[int, ...], by_folio: bool) -> str:
    place = [str(number) for number in numbers]
    if by_folio and numbers:  # The lists start at folio 1a, though every tractate starts at 2a.
        place[0] = f"{(numbers[0] + 1) // 2}{'ba'[numbers[0] % 2]}"
    return f"{name} {':'.join(place)}".strip()


def split_export(export: Export, title: str) -> Iterator[Piece]:
    """A passage for each segment. Short lines of one folio are joined, under the first's number."""
    ref, held = "", ""
    section: tuple[object, ...] = ()
    for name, numbers, text in _segments(export.text, title, ()):
        unfinished = len(held) < SHORTEST_TALMUD_PASSAGE or held[-1] not in '.?!"”'
        joins = export.by_folio and section == (name, numbers[:-1]) and len(numbers) > 1
        if joins and unfinished and len(held) + len(text) < LONGEST_PASSAGE:
            held = f"{held} {text}"
            continue
        yield from (Piece(ref, part) for part in shortened(held))
        ref, held = _ref(name, numbers, export.by_folio), text
        section = name, numbers[:-1]
    yield from (Piece(ref, part) for part in shortened(held))
