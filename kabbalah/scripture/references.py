"""Bible references as people type them: Mal 4:1, Ps 89:10-12, I Kings 3, John 3:16 and 17 NIV."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from kabbalah.corpus import bible
from kabbalah.scripture.book_names import find_book, is_book_name, resembles_a_book
from kabbalah.scripture.citations import normalised, without_translation
from kabbalah.search import MAX_QUERY_CHARACTERS
from wordlists.books import Book
from wordlists.errors import InputError

MAX_REFERENCE_CHARACTERS = MAX_QUERY_CHARACTERS
_BOOK = r"(?:[1-3](?:st|nd|rd)?[ .-]*)?[^\W\d][^\d,;]{0,60}?"
_START = re.compile(rf"(?P<book>{_BOOK})[ .:]*(?P<numbers>\d.*)")
_NUMBER = r"(\d{1,4})(?:[abc]\b)?"
_END = re.compile(rf"(?:({_BOOK})[ .:]*)??{_NUMBER}(?:[:. ]{_NUMBER})?(ff?)?\.?")
_RANGE = re.compile(r"(?<=\d\d)-|(?<=[^\d,]\d)-|(?<=\d[abc])-|(?<=^\d)-(?=\d)")
_WITH_VERSE = re.compile(r"\d[:.]+\d")
_AMONG_WORDS = re.compile(
    r"(?:\b(?:[1-3] ?|I{1,3} ))?\b([^\W\d]{3,}|[A-Z][a-z])\.? ?\d{1,3}:\d{1,3}"
    r"(?:[-–]\d{1,3}(?::\d{1,3})?)?(?![\w:-]| ?[ap]m\b)"
)
_OURS = re.compile("kjv|web|(the )?(king james|authori|world english).*", re.I)
_NUMBERED_AS_IN_HEBREW = re.compile("n?jps.*|koren|sefaria|wlc", re.I)


@dataclass(frozen=True)
class Reference:
    """Verses of the English Bible, in the order asked for."""

    verses: tuple[int, ...]
    label: str
    note: str = ""  # what had to be assumed or left out


class Place(NamedTuple):
    book: Book
    chapter: int
    verse: int | None  # None for all of them


def parse_reference(text: str, *, hebrew_numbering: bool = False) -> Reference | None:
    """The verses that `text` names, or None if it is not shaped like a reference.

    Several may be joined by commas, semicolons or "and". A reference that cannot be read, or to an
    unknown book, chapter or verse, raises an InputError that suggests what was meant.
    """
    if len(text) > MAX_REFERENCE_CHARACTERS:
        return None
    bare, translation = without_translation(text)
    hebrew = hebrew_numbering or bool(_NUMBERED_AS_IN_HEBREW.fullmatch(translation))
    start = _START.fullmatch(cited := normalised(bare))
    if not start:
        return _among_words(bare, hebrew)
    name, has_verse = start["book"].strip(), bool(_WITH_VERSE.search(start["numbers"]))
    items = [(item[0] == ",", item[1:]) for item in re.findall("[,;][^,;]+", f";{cited}")]
    unread = next((item for _, item in items if _ends(item) is None), None)
    if unread is not None or not resembles_a_book(name):
        if found := _among_words(bare, hebrew):
            return found
        if unread is None and has_verse and _could_be_a_title(name):
            find_book(name)  # which refuses, unless it is a contraction
        elif is_book_name(name) and re.match(
            r"\d+(?: ?[-:.,;]+ ?(\d|\w\b)(?!\d* ?[ap]m)|[ \d]+$)", start[2]
        ):
            raise InputError(
                f"That looks like a reference, but “{unread}” cannot be read. "
                "Write it like John 3:16, John 3:16-18 or John 3:16, 4:2."
            )
        else:
            return None
    parts = _located(items, hebrew)
    notes = [part.note for part in parts]
    if translation and not _OURS.fullmatch(translation):
        notes.append(
            f"Shown in the King James and World English Bibles; {translation} is not here."
        )
    verses = tuple(dict.fromkeys(verse for part in parts for verse in part.verses))
    label = "; ".join(part.label for part in parts)
    return Reference(verses, label, " ".join(dict.fromkeys(filter(None, notes))))


def _could_be_a_title(name: str) -> bool:
    """ "Narnia 3:16" is a reference, and "meet at 10:30" is not."""
    return len(name.split()) <= 4 and not re.search(r"\b(at|by|until|before|after|is)$", name)


def _among_words(text: str, hebrew: bool) -> Reference | None:
    cited = [found[0] for found in _AMONG_WORDS.finditer(text) if is_book_name(found[1])]
    joined = "; ".join(cited)
    if (
        not cited
        or joined == text
        or not (found := parse_reference(joined, hebrew_numbering=hebrew))
    ):
        return None
    note = f"Only the reference was read: {found.label}. Leave it out to search for the words."
    return Reference(found.verses, found.label, f"{note} {found.note}".strip())


def _ends(item: str) -> list[re.Match[str]] | None:
    """The one or two ends of an item in a list, or None if it cannot be read."""
    ends = [_END.fullmatch(end.strip()) for end in _RANGE.split(item)]
    return list(filter(None, ends)) if all(ends) and len(ends) <= 2 else None


def _place(end: re.Match[str], book: Book, chapter: int) -> Place:
    """`chapter` is the one whose verse a lone number is, or 0 if it is a chapter."""
    first, second = int(end[2]), end[3]
    if second:
        return Place(book, first, int(second))
    return Place(book, chapter, first) if chapter else Place(book, first, None)


def _located(items: list[tuple[bool, str]], hebrew: bool) -> list[Reference]:
    parts: list[Reference] = []
    last: Place | None = None
    for after_comma, item in items:
        places: list[Place] = []
        for end in (ends := _ends(item) or []):
            book = find_book(end[1].strip()) if end[1] or not last else last.book
            goes_on = last and last.verse and not end[1] and (after_comma or places)
            chapter = last.chapter if last and goes_on else 0
            if not bible().english.span(book.id, 2) and (end[2] != "1" or len(ends) > 1):
                chapter = 1  # Jude 5
            places.append(last := _place(end, book, chapter))
        start, stop = places[0], places[-1]
        if ends[-1][4] == "ff":
            stop = stop._replace(verse=None)
        parts.append(_span(start, stop, hebrew, and_next=ends[-1][4] == "f"))
    return parts


def _span(start: Place, stop: Place, hebrew: bool, and_next: bool) -> Reference:
    old = "new" not in (start.book.section, stop.book.section)
    hebrew = hebrew and old
    try:
        first, last = _verses(start, hebrew)[0], _verses(stop, hebrew)[-1]
    except InputError as error:
        if hebrew or not old:
            raise
        try:
            return _span(start, stop, True, and_next)
        except InputError:
            raise error from None
    if last < first:
        raise InputError("That range ends before it starts.")
    english, original, note = bible().english, bible().hebrew, ""
    if hebrew:
        moved = original.hebrew_ref(first) != original.ref(first)
        first, last = original.english(first), original.english(last)
    if and_next and last + 1 in english.span(stop.book.id):
        next_chapter = english.span(stop.book.id, stop.chapter + 1)
        last = last + 1 if stop.verse or not next_chapter else next_chapter[-1]
    label = english.span_label(first, last)
    if hebrew and moved:
        note = f"Read in the Hebrew numbering; English Bibles call this {label}."
    return Reference(tuple(range(first, last + 1)), label, note)


def _verses(place: Place, hebrew: bool) -> range:
    book, chapter, verse = place
    edition = bible().hebrew if hebrew else bible().english
    verses = edition.span(book.id, chapter)
    if not verses:
        chapters = edition.places[edition.span(book.id)[-1], 1]
        raise InputError(f"{book.name} has no chapter {chapter}; its last is {chapters}.")
    if verse is not None and not 1 <= verse <= len(verses):
        raise InputError(f"{book.name} {chapter} has no verse {verse}; its last is {len(verses)}.")
    return verses if verse is None else verses[verse - 1 : verse]
