"""Where a vocabulary's words are in the vectors, the bigrams and the lists of word kinds."""

import re
import weakref
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kabbalah.anagrams.glosses import gloss_of
from kabbalah.anagrams.ordering import AN, ARTICLE, LEADS, NOT_NOUN, PLURAL, VOWEL, A
from kabbalah.anagrams.vocabulary import Vocabulary
from kabbalah.lexicon import ARTICLES, FUNCTION_WORDS, content_words
from wordlists.bigrams import bigrams
from wordlists.derived import disk_cached
from wordlists.english import lexicon
from wordlists.store import once, read_rows
from wordlists.vectors import vectors
from wordlists.word_classes import TAGS, word_classes

LINKS = np.dtype(
    [
        *((name, np.int32) for name in ("vector", "bigram", "class")),
        *((name, np.int8) for name in ("tag", "traits")),
        *((name, np.bool_) for name in ("function", "filler", "linked")),
    ]
)
_DETERMINERS = ARTICLES | {"my", "our", "your", "their", "its", "thy"}
_LEADING = _DETERMINERS | {*"and or nor but of as than if i i'm o mr mrs".split()}  # noqa: SIM905
_AFTER_ARTICLES = {*"few one only other own same very most least will mine can might".split()}  # noqa: SIM905
_VOWEL_SOUND = re.compile("hour|hon[eo]|heir|(?!eu|once|one|uni[^nmd]|u[rst][aeiou])[aeiou]")
_tables: weakref.WeakKeyDictionary[Vocabulary, NDArray[np.void]] = weakref.WeakKeyDictionary()


@once
def _fillers() -> frozenset[str]:
    lines = read_rows(Path(__file__).with_name("fillers.txt"))
    return frozenset(word for (line,) in lines for word in line.split())


def _traits(key: str, tag: str, function: bool) -> int:
    return (
        {"a": A, "an": AN}.get(key, 0)
        | ARTICLE * (key in _DETERMINERS)
        | LEADS * (key in _LEADING)
        | VOWEL * bool(_VOWEL_SOUND.match(key))
        | PLURAL * (tag in "SZ")
        | NOT_NOUN * (function and key not in _AFTER_ARTICLES)
    )


def look_up(word: str, language: str | None) -> tuple[int, int, int, int, int, bool, bool, bool]:
    """A row of `LINKS`. A Hebrew word borrows the vector of its gloss."""
    if language not in ("en", None):
        gloss = content_words(gloss_of(word).gloss) if language == "he" else []
        return vectors().rows.get("".join(gloss[:1]), -1), -1, 0, -1, 0, False, False, True
    key, pairs = word.lower(), bigrams()
    tag = word_classes().get(key, "?")
    function = key.partition("'")[0] in FUNCTION_WORDS or key.endswith("n't")
    return (
        vectors().rows.get(key, -1),
        pairs.rows.get(key, -1),
        pairs.class_of(word),
        TAGS.find(tag),
        _traits(key, tag, function),
        function,
        key in _fillers(),
        True,
    )


@disk_cached
def _english() -> NDArray[np.void]:
    return np.array([look_up(word, "en") for word in lexicon().words], LINKS)


def link_words(vocabulary: Vocabulary, rows: NDArray[np.int64]) -> NDArray[np.void]:
    """The `LINKS` of some words, each looked up only the first time that it is needed."""
    table = _tables.get(vocabulary)
    if table is None:
        blank = np.zeros(len(vocabulary.words), LINKS)
        table = _tables.setdefault(vocabulary, _english() if vocabulary.language == "en" else blank)
    new = rows[~table["linked"][rows]]
    if len(new):
        table[new] = [look_up(vocabulary.words[row], vocabulary.language) for row in new.tolist()]
    return table[rows]
