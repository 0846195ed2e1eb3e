"""The search for what names and words first meant."""

from typing import Literal

from pydantic import Field

from kabbalah import lexicon
from kabbalah.lexicon import Origin
from kabbalah.origins.kinship import Kin, Relation, kin_of, kin_through, relation_of
from kabbalah.origins.reading import read
from kabbalah.search import Offensive, PagedQuery, Result
from wordlists.errors import InputError
from wordlists.text import words_of

MOST_WORDS = 50
MOST_KIN = 12


class OriginQuery(PagedQuery):
    q: str = Field(description="A name, a place, a word or a phrase.", examples=["Sarah Kowalski"])
    other: str = Field("", description="A second word: is it related to `q`, or only like it?")
    offensive: Offensive = False


class OlderWord(Result):
    """One word in a line of descent."""

    language: str
    """Blank for a name that leads on to its own source."""
    form: str
    meaning: str
    joined: bool
    """It is a further part of a compound, beside the word before it."""


class FoundOrigin(Result):
    word: str
    kind: Literal["bible name", "given name", "surname", "place", "word", "guess"]
    """A `guess` is an unknown name, read by its parts."""
    meaning: str
    """What it first meant, in plain English."""
    language: str
    source_word: str
    """The word that it comes from, in Latin letters; blank if that is not recorded."""
    why: str
    source: str
    """Who says so."""
    certain: bool
    """False for a disputed origin or a guess."""
    descent: list[OlderWord]
    """Newest first."""
    kin: list[Kin]
    """English words from the same root."""


class OriginResult(Result):
    results: list[FoundOrigin]
    """In the order of the text. A word with several origins has the likeliest first."""
    unknown: list[str] = Field([], description="The words of which nothing is known.")
    relation: Relation | None = None
    """How `q` stands to `other`, if that was given."""


def _found(origin: Origin, offensive: bool) -> FoundOrigin:
    return FoundOrigin(
        **origin._asdict() | {"descent": [step._asdict() for step in origin.descent]},
        kin=list(kin_through(origin, MOST_KIN, offensive)),
    )


def find_origins(query: OriginQuery) -> OriginResult:
    """What a name, a place or a word first meant, its line of descent, and its kin in English."""
    count = len(words_of(f"{query.q} {query.other}"))
    if not words_of(query.q) or (query.other and not words_of(query.other)):
        raise InputError("There are no letters to look up.")
    if count > MOST_WORDS:
        raise InputError(f"That is {count} words, and the limit is {MOST_WORDS}.")
    readings = [*read(query.q), *read(query.other)]
    origins = dict.fromkeys(origin for _, found in readings for origin in found)
    # What the user typed is answered whatever it is. `offensive` governs what is offered beside it.
    return OriginResult(
        results=[_found(origin, query.offensive) for origin in query.page(list(origins))],
        unknown=list(dict.fromkeys(word for word, found in readings if not found)),
        relation=relation_of(query.q, query.other) if query.other else None,
    )


def warm_up() -> None:
    lexicon.name_meaning("Sarah")
    kin_of("muscle")
