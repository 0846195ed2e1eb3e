"""Hebrew and Greek words with their glosses, and the English words that they translate."""

import sys
from collections import defaultdict
from math import log10
from pathlib import Path
from typing import Literal, NamedTuple

from wordlists.derived import disk_cached
from wordlists.store import once, read_rows
from wordlists.text import letters_of, words_of

Language = Literal["he", "el"]

# On the lexicon's scale of familiarity, where 160 uses in the Bible make an everyday word.
NEVER_USED = 2.2
IN_A_DICTIONARY = 3.0  # at least, for a word of a modern dictionary
WELL_KNOWN = 4.2  # at least, for a word of our own tables
ARAMAIC_PENALTY = 1.0

_SOURCES = {"rabbinic": "Rabbinic Hebrew", "kabbalistic": "Kabbalah", "biblical": "The Bible"}


class Entry(NamedTuple):
    """A word of Strong's lexicons (H4899, G26), a term (K1), or another Hebrew word (M1)."""

    id: str
    lang: Language
    pointed: str  # with vowel points or accents, where they are known
    bare: str  # folded: final letters stay, an iota subscript does not, words are spaced
    transliteration: str
    gloss: str  # a few words; for a name, its English form
    part_of_speech: str  # noun, verb, adjective, name, letter or other
    uses: int  # times used in the Bible; 0 for a term
    english_name: str  # Moses; '' unless this is a name
    name_meaning: str  # 'drawn'; '' where none is known
    aramaic: bool
    period: str = "biblical"  # or rabbinic, kabbalistic, or modern: in use today, perhaps older
    root: str = ""  # without final forms; '' if it has none or none is known
    variants: tuple[str, ...] = ()  # with more or fewer vowel letters, the most usual first
    least_familiarity: float = 0.0

    @property
    def is_name(self) -> bool:
        return self.part_of_speech == "name"

    @property
    def is_term(self) -> bool:
        return self.id[0] == "K"

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.bare, *self.variants)

    @property
    def variant(self) -> str:
        return next(iter(self.variants), "")

    @property
    def source(self) -> str:
        """Where the word is from, fit to show."""
        if self.id[0] in "HG":
            return f"Strong's {self.id}"
        return _SOURCES.get(self.period, "Modern Hebrew")

    @property
    def familiarity(self) -> float:
        """The one measure of how common a Hebrew or Greek word is."""
        biblical = NEVER_USED + log10(1 + self.uses) - ARAMAIC_PENALTY * self.aramaic
        return max(biblical, self.least_familiarity)


class Term(NamedTuple):
    """A word of kabbalah or later Hebrew, with its usual spellings and its English."""

    entry: Entry
    spellings: list[str]
    english: list[str]


def _entry(row: list[str], period: str = "biblical") -> Entry:
    id, pointed, bare, spoken, gloss, kind, uses, meaning, aramaic = row
    lang: Language = "el" if id[0] == "G" else "he"
    name, kind = gloss if kind == "name" else "", sys.intern(kind)
    forms = (pointed or bare, bare, spoken)
    return Entry(id, lang, *forms, gloss, kind, int(uses), name, meaning, aramaic == "1", period)


def strongs(lang: Language) -> list[Entry]:
    """Strong's words in their order, without what `hebrew_lexicon` adds to them."""
    return [_entry(row) for row in read_rows(f"lexicon_{lang}.tsv.xz")]


@once
def terms() -> list[Term]:
    """Our own table (model-labelled). A few, such as the sephirot, are also Bible words."""
    found = []
    for number, row in enumerate(read_rows(Path(__file__).with_name("terms.tsv")), 1):
        pointed, spelled, kind, gloss, english, meaning, period = row
        spellings = spelled.split(", ")
        bare, name = " ".join(words_of(pointed)), spellings[0] if kind == "name" else ""
        forms = (pointed, bare, spellings[0])
        entry = Entry(f"K{number}", "he", *forms, gloss, kind, 0, name, meaning, False, period)
        found.append(Term(entry, spellings, english.split(", ") if english else []))
    return found


@disk_cached
def hebrew_lexicon() -> list[Entry]:
    """Strong's Hebrew and Aramaic words in their order, then the terms, then the later words."""
    later = (_entry(row[:-1], sys.intern(row[-1])) for row in read_rows("lexicon_later.tsv.xz"))
    words = [*strongs("he"), *(term.entry for term in terms()), *later]
    return [
        word._replace(
            gloss=gloss or word.gloss,
            root=sys.intern(root),
            variants=tuple(filter(None, variants.split("|"))),
            least_familiarity=(0.0, IN_A_DICTIONARY, WELL_KNOWN)[int(level)],
        )
        for word, (gloss, root, variants, level) in zip(
            words, read_rows("hebrew_facts.tsv.xz"), strict=True
        )
    ]


@disk_cached
def greek_lexicon() -> list[Entry]:
    return strongs("el")


def entries(lang: Language) -> list[Entry]:
    return hebrew_lexicon() if lang == "he" else greek_lexicon()


@once
def _hebrew_by_id() -> dict[str, Entry]:
    return {word.id: word for word in hebrew_lexicon()}


@once
def _greek_by_id() -> dict[str, Entry]:
    return {word.id: word for word in greek_lexicon()}


def entry(id: str) -> Entry:
    """The entry with an id. KeyError if there is none."""
    return (_greek_by_id() if id[0] == "G" else _hebrew_by_id())[id]


class Translation(NamedTuple):
    """An English word or name, and an entry that translates it."""

    english: str
    entry: Entry
    fit: float
    """1 for the word that a speaker gives first; under 0.5 for a loose or a rare rendering."""
    times: int
    """How often the King James Bible translates the entry so."""


def english_key(english: str) -> str:
    return letters_of(english.removeprefix("to ").removeprefix("be ").removeprefix("the "))


@disk_cached
def _ranked() -> dict[str, str]:
    """Packed, since few are ever asked for."""
    rows = read_rows("ranked_translations.tsv.xz")
    return {english_key(english): f"{english}\t{packed}" for english, packed in rows}


def _unpacked(line: str, lang: Language) -> list[Translation]:
    english, _, packed = line.partition("\t")
    cells = (each.split(":") for each in packed.split() if (each[0] == "G") == (lang == "el"))
    return [Translation(english, entry(id), int(fit) / 100, int(n)) for id, fit, n in cells]


def translations_of(english: str, lang: Language = "he") -> list[Translation]:
    """Every translation of a word in its base form, a name or a set phrase, best first."""
    return _unpacked(_ranked().get(english_key(english), ""), lang)


def all_translations(lang: Language = "he") -> list[Translation]:
    return [each for line in _ranked().values() for each in _unpacked(line, lang)]


@disk_cached
def _senses() -> dict[str, str]:
    return dict(map(_pair, read_rows("lexicon_senses.tsv.xz")))


def _pair(row: list[str]) -> tuple[str, str]:
    return row[0], row[1]


def senses(id: str) -> list[str]:
    """More of an entry's meanings than its gloss has room for, each a few words, chief first."""
    return [sense for sense in _senses().get(id, "").split("|") if sense]


@disk_cached
def _translations() -> dict[str, str]:
    return dict(map(_pair, read_rows("translations.tsv.xz")))


def _counts(packed: str) -> list[tuple[str, int]]:
    pairs = (pair.split(":") for pair in packed.split())
    return [(key, int(count)) for key, count in pairs]


def translation_counts(english: str, lang: Language = "he") -> list[tuple[Entry, int]]:
    """The words that the King James Bible translates as `english`, and how often, commonest first.

    `english` is one folded word in its modern base form: love, not loveth.
    """
    letter = "H" if lang == "he" else "G"
    counts = _counts(_translations().get(english, ""))
    return [(entry(id), count) for id, count in counts if id[0] == letter]


@disk_cached
def _renderings() -> dict[str, str]:
    found: defaultdict[str, str] = defaultdict(str)
    for english, packed in _translations().items():
        for id, count in _counts(packed):
            found[id] += f"{english}:{count} "
    return dict(found)


def renderings(id: str) -> list[tuple[str, int]]:
    """The English words that the King James Bible uses for an entry, commonest first."""
    return sorted(_counts(_renderings().get(id, "")), key=lambda pair: -pair[1])
