"""Which passages a search looks at, and how a reference finds its place among them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from kabbalah.corpus import Corpus, bible, corpora, open_texts
from kabbalah.corpus.sources.talmud import TRACTATES
from kabbalah.corpus.text import Text
from kabbalah.hebrew.sounds import FAR, distance, sounds
from kabbalah.scripture.library import SCOPES, text_id
from kabbalah.scripture.references import book_named
from wordlists.bible import english_bible
from wordlists.books import books
from wordlists.errors import InputError, unknown
from wordlists.text import letters_of

_SECTIONS = {
    "bible": ("torah", "tanakh", "new"),
    "tanakh": ("torah", "tanakh"),
    "torah": ("torah",),
    "new": ("new",),
}
_PLACE = re.compile(r"(.*?\S)[ .]*(¶ ?)?(?<!\d)(\d{1,6}[ab]?(?:[:.]\d{1,4}){0,4})", re.I)
_FOLIO = re.compile(r"\d+[ab]")


@dataclass(frozen=True)
class Part:
    """A run of the passages of a corpus."""

    corpus: Corpus
    span: range


@dataclass
class Shelf:
    parts: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _whole(texts: Iterable[Corpus]) -> list[Part]:
    return [Part(text, range(len(text))) for text in texts]


def _bible_part(ids: list[str]) -> Part:
    kjv = english_bible()
    return Part(bible(), range(kjv.span(ids[0]).start, kjv.span(ids[-1]).stop))


def open_shelf(within: str, folder: Path | None) -> Shelf:
    """The parts that a scope names: one of `SCOPES`, an added text, or a book of the Bible."""
    scope = within.lower()
    if scope in _SECTIONS:
        return Shelf(
            [_bible_part([b.id for b in books().values() if b.section in _SECTIONS[scope]])]
        )
    added, damaged = open_texts(folder)
    notes = [f"The added text “{id}” is damaged. Remove it and add it again." for id in damaged]
    everything = [*corpora().values(), *added]
    if scope == "all":
        return Shelf(_whole(each for each in everything if each.searched_by_default), notes)
    if scope == "talmud":
        return Shelf(_whole(each for each in everything if each.is_talmud), notes)
    if scope in corpora():
        return Shelf(_whole([corpora()[scope]]), notes)
    if scope == "added":
        return Shelf(_whole(added), notes if added or notes else ["No texts have been added."])
    if named := [text for text in added if text.id == text_id(within)]:
        return Shelf(_whole(named))
    if book := book_named(within):
        return Shelf([_bible_part([book.id])], notes)
    names = [*SCOPES, *(text.id for text in added), *(book.name for book in books().values())]
    raise unknown("book or text", within, names)


def _same_name(typed: str, name: str) -> bool:
    same_sound = distance(sounds(typed), sounds(name)) < FAR and len(name) > 4
    return bool(letters_of(typed)) and (letters_of(typed) == letters_of(name) or same_sound)


def _cited(text: Text, prefix: str) -> list[int]:
    """The passages whose reference is `prefix` or lies within it; 55 covers 55a and 55b."""
    pattern = re.compile(b"^" + re.escape(prefix.encode()) + b"[ab]?(?::|$)", re.M)
    starts = [found.start() for found in pattern.finditer(text.contents.refs.content)]
    numbers: list[int] = np.searchsorted(text.contents.refs.starts, starts).tolist()
    return numbers


def find_in_texts(query: str, folder: Path | None) -> list[tuple[Text, int]] | None:
    """The passages of a reference such as Berakhot 55a or Pirkei Avot 3:2; None if it is none."""
    found = _PLACE.fullmatch(query) if len(query) < 300 else None
    if not found or (book_named(found[1], exactly=True) and not found[2]):
        return None
    typed, place = found[1], found[3].lower().replace(".", ":")
    passages: list[tuple[Text, int]] = []
    folio, titled = _FOLIO.match(place), False
    shipped = [each for each in corpora().values() if isinstance(each, Text)]
    for text in [*shipped, *open_texts(folder)[0]]:
        names = [name for name in text.names if _same_name(typed, name)]
        names += [typed] if typed.startswith(f"{text.title}, ") else []
        for name in names:
            titled |= letters_of(name) == letters_of(typed)
            numbers = _cited(text, f"{name} {place}") or _cited(text, f"{name} ¶{place}")
            if not numbers and folio:  # Editions number their lines differently.
                numbers = _cited(text, f"{name} {folio[0]}")
            passages += [(text, number) for number in numbers]
    if not passages and folio:
        _refuse_folio(typed, place)
    if not passages and titled:
        raise InputError(f"There is no passage at {typed} {place}.")
    return passages or None


def _refuse_folio(typed: str, place: str) -> None:
    """Say why a folio of the Talmud is not here, unless `typed` is nothing like a tractate."""
    from rapidfuzz import fuzz, process

    for name in TRACTATES:
        if _same_name(typed, name):
            raise InputError(
                f"Nothing from {name} {place} is here. Add the tractate from Sefaria to search it."
            )
    if process.extractOne(typed.title(), TRACTATES, scorer=fuzz.ratio, score_cutoff=75):
        raise unknown("tractate", typed, TRACTATES)
