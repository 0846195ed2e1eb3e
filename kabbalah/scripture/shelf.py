"""Which passages a search looks at, and which a reference names."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kabbalah.corpus import Corpus, bible, corpora, open_texts
from kabbalah.corpus.text import Text
from kabbalah.scripture.book_names import book_named
from kabbalah.scripture.library import SCOPES, text_id
from kabbalah.scripture.references import parse_reference
from kabbalah.scripture.text_references import find_in_texts
from wordlists.books import books
from wordlists.errors import InputError, unknown

_SECTIONS = {
    "bible": ("torah", "tanakh", "new"),
    "tanakh": ("torah", "tanakh"),
    "torah": ("torah",),
    "new": ("new",),
}
_NEXT_REFERENCE = re.compile(r"(?<=[\dab])(?: ?[;,] ?| and )(?=(?:[1-3] ?)?[^\W\d]{2})")
Place = tuple[Corpus, int]


@dataclass(frozen=True)
class Part:
    """A run of the passages of a corpus."""

    corpus: Corpus
    span: range

    def allowed(self) -> NDArray[np.bool_]:
        allowed = np.zeros(len(self.corpus), bool)
        allowed[self.span.start : self.span.stop] = True
        return allowed


@dataclass
class Shelf:
    parts: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _whole(chosen: Iterable[Corpus]) -> list[Part]:
    return [Part(corpus, range(len(corpus))) for corpus in chosen]


def _bible_part(ids: list[str]) -> Part:
    kjv = bible().english
    return Part(bible(), range(kjv.span(ids[0]).start, kjv.span(ids[-1]).stop))


def open_shelf(within: str, folder: Path | None) -> Shelf:
    """The parts that a scope names: one of `SCOPES`, a corpus, or a book of the Bible."""
    scope = within.lower()
    if scope in _SECTIONS:
        ids = [book.id for book in books().values() if book.section in _SECTIONS[scope]]
        return Shelf([_bible_part(ids)])
    added, damaged = open_texts(folder)
    notes = [f"The added text “{id}” is damaged. Remove it and add it again." for id in damaged]
    everything = [*corpora().values(), *added]
    if scope == "all":
        return Shelf(_whole(each for each in everything if each.searched_by_default), notes)
    if scope == "talmud":
        return Shelf(_whole(each for each in everything if each.is_talmud), notes)
    if scope == "added":
        return Shelf(_whole(added), notes if added or notes else ["No texts have been added."])
    book = book_named(within, exactly=True)
    ids = [within] if book else [scope, text_id(within)]
    named = [each for each in everything if each.id in ids]
    if named := named or [each for each in everything if not book and each.title.lower() == scope]:
        return Shelf(_whole(named))
    if book := book_named(within):
        return Shelf([_bible_part([book.id])], notes)
    names = [*SCOPES, *(each.id for each in everything), *(book.name for book in books().values())]
    raise unknown("book or text", within, dict.fromkeys(names))


def _one_reference(
    query: str, texts: Sequence[Text], hebrew: bool
) -> tuple[list[Place], list[str]] | None:
    if in_texts := find_in_texts(query, texts):
        return list(in_texts), []
    if reference := parse_reference(query, hebrew_numbering=hebrew):
        return [(bible(), verse) for verse in reference.verses], [reference.note]
    return None


def find_cited(
    query: str, within: str, hebrew_numbering: bool, folder: Path | None
) -> tuple[list[Place], list[str]] | None:
    """The passages that a query cites, with any notes; None if it is no reference.

    Where several texts share a name, `within` may give the id of the one that is meant.
    """
    texts = [each for each in corpora().values() if isinstance(each, Text)] + open_texts(folder)[0]
    if meant := [text for text in texts if text.id == within]:
        try:
            if places := find_in_texts(query, meant, over_bible=True):
                return list(places), []
        except InputError:
            pass  # Another text may have it.
    pieces = _NEXT_REFERENCE.split(query)
    if len(pieces) == 1 or "¶" in query or not any(find_in_texts(each, texts) for each in pieces):
        return _one_reference(query, texts, hebrew_numbering)
    places_cited, notes = [], []
    for piece in pieces:
        found = _one_reference(piece, texts, hebrew_numbering)
        if found is None:
            raise InputError(f"That looks like a list of references, but “{piece}” is none.")
        places_cited += found[0]
        notes += found[1]
    return places_cited, notes
