"""Single words: those within a phrase, those that fill blanks or a pattern, and near anagrams."""

import fnmatch
import re
from typing import Literal

import numpy as np
from pydantic import Field

from kabbalah import meaning
from kabbalah.anagrams import tuning
from kabbalah.anagrams.glosses import Gloss, gloss_of
from kabbalah.anagrams.links import link_words
from kabbalah.anagrams.options import WordOptions
from kabbalah.anagrams.phrase import MAX_LETTERS, Phrase, less, read_phrase
from kabbalah.anagrams.spellings import Rows
from kabbalah.anagrams.vocabulary import Language, Vocabulary, english, spell
from kabbalah.search import PagedQuery, Result
from wordlists.english import Kind, Size
from wordlists.errors import InputError

MAX_BLANKS = 15
BLANKS = "?_"
Match = Literal["within", "exact", "near", "add", "drop", "swap"]


class WordQuery(WordOptions, PagedQuery):
    q: str = Field("", description="Letters. Each ? is a blank: any letter.", examples=["worl?"])
    match: Match | None = None
    """`within`: some of the letters. `exact`: all of them. `add`, `drop`, `swap`: all but for that
    change. `near`: any of those three. By default `exact` with blanks, otherwise `within`."""
    changes: int = Field(1, ge=1, le=2, description="The most letters to add, drop or swap.")
    pattern: str = Field("", max_length=MAX_LETTERS)
    """Letters in their places: ? is any one letter and * any run, as in s?r*t."""
    about: str = ""
    """A word or phrase to steer by meaning."""


class Word(Result):
    text: str
    added: str
    """The letters that the phrase lacks."""
    added_at: list[int]
    """Their places in `text`, from 0."""
    left: str
    """The phrase's letters that are left over."""
    matched: bool
    """Is about the theme."""
    gloss: Gloss | None


class Words(Result):
    lang: Language | None
    match: Match
    total: int
    results: list[Word]
    notes: list[str]


def _matching(
    vocabulary: Vocabulary, letters: str, match: Match, blanks: int, changes: int
) -> tuple[Rows, Rows]:
    """The words that match, and how many changes each takes."""
    spellings, size = vocabulary.spellings, len(letters) + blanks
    if match in ("within", "exact"):
        shortest = size if match == "exact" else 1
        rows, _ = spellings.within(letters, blanks=blanks, shortest=shortest)
        return rows, np.zeros_like(rows)
    rows, lacking = spellings.within(letters, blanks=blanks + changes, shortest=size - changes)
    added = np.maximum(lacking - blanks, 0)
    dropped = size - (spellings.lengths[rows] - added)
    distance = np.maximum(added, dropped)
    kind = {"near": True, "add": dropped == 0, "drop": added == 0, "swap": added == dropped}[match]
    kept = (distance >= 1) & (distance <= changes) & kind
    return rows[kept], distance[kept]


def _fitting_pattern(vocabulary: Vocabulary, rows: Rows, pattern: str) -> Rows:
    pieces = re.split(r"([?*])", re.sub(r"[_.]", "?", pattern))
    wildcards = "".join(piece if piece in ("?", "*") else spell(piece) for piece in pieces)
    if not wildcards:
        raise InputError("The pattern has no letters, ? or * in it.")
    fits = re.compile(fnmatch.translate(wildcards)).match  # fnmatch's stars never backtrack
    lengths, fixed = vocabulary.spellings.lengths[rows], len(wildcards.replace("*", ""))
    places = np.flatnonzero(lengths >= fixed if "*" in wildcards else lengths == fixed)
    return places[[bool(fits(spell(vocabulary.words[row]))) for row in rows[places].tolist()]]


def _added_places(text: str, letters: str) -> list[int]:
    places = []
    for place, character in enumerate(text):
        if less(spell(character), letters):
            places.append(place)
        letters = less(letters, spell(character))
    return places


def find_words(query: WordQuery, vocabulary: Vocabulary | None = None) -> Words:
    """Single words: within a phrase, with blanks, by pattern, or a letter or two away."""
    vocabulary = vocabulary or query.vocabulary_for(query.q + query.pattern)
    blanks = sum(map(query.q.count, BLANKS))
    if blanks > MAX_BLANKS:
        raise InputError(f"That is {blanks} blanks, and the limit is {MAX_BLANKS}.")
    match = query.match or ("exact" if blanks else "within")
    lettered = bool(spell(query.q)) or not (blanks or query.pattern)
    phrase = read_phrase(query.q, vocabulary.alphabet) if lettered else Phrase("", [])
    if lettered or blanks:
        rows, distances = _matching(vocabulary, phrase.letters, match, blanks, query.changes)
    else:
        rows = np.arange(len(vocabulary.words))
        distances = np.zeros_like(rows)

    lengths = vocabulary.spellings.lengths[rows]
    wanted = vocabulary.allows(rows, query.size, query.names, query.offensive)
    wanted &= (lengths >= query.min_length) & (lengths <= (query.max_length or MAX_LETTERS))
    rows, distances = rows[wanted], distances[wanted]
    if query.pattern:
        places = _fitting_pattern(vocabulary, rows, query.pattern)
        rows, distances = rows[places], distances[places]

    closeness = np.zeros(len(rows), np.float32)
    if query.about:
        closeness = meaning.closeness(link_words(vocabulary, rows)["vector"], query.about)
    scores = np.minimum(vocabulary.zipfs[rows], 5) - (vocabulary.kinds[rows] == Kind.NAME)
    scores = scores - 2 * distances + 16 * np.maximum(closeness - tuning.LOOSELY_RELATED, 0)
    if match == "within" and lettered:
        gain = tuning.THEMED_LETTER_GAIN if query.about else tuning.LETTER_GAIN
        scores += gain * vocabulary.spellings.lengths[rows]

    def word(place: int) -> Word:
        text = vocabulary.words[rows[place]]
        return Word(
            text=text,
            added=less(spell(text), phrase.letters) if lettered else "",
            added_at=_added_places(text, phrase.letters) if lettered else [],
            left=less(phrase.letters, spell(text)),
            matched=bool(closeness[place] >= tuning.ON_THEME),
            gloss=gloss_of(text) if vocabulary.language == "he" else None,
        )

    notes = list(phrase.notes)
    if query.about and len(rows) and closeness.max() < tuning.ON_THEME:
        notes.append(f"None of these is about “{query.about}”.")
    order = np.argsort(-scores, kind="stable")[query.offset : query.offset + query.limit]
    results = [word(place) for place in order.tolist()]
    return Words(
        lang=vocabulary.language, match=match, total=len(rows), results=results, notes=notes
    )


def rearrangements(
    word: str, match: Match = "exact", *, size: Size = "large", offensive: bool = False
) -> list[str]:
    """Other English words with the letters of `word`, or one change away, commonest first."""
    vocabulary = english()
    rows, _ = _matching(vocabulary, spell(word), match, 0, 1)
    rows = rows[vocabulary.allows(rows, size, True, offensive)]
    ranked = (
        vocabulary.words[row] for row in rows[np.argsort(-vocabulary.zipfs[rows], stable=True)]
    )
    return [other for other in ranked if spell(other) != spell(word)]
