"""The terms that passages are indexed by: loveth, loved and love are one term."""

import re
from collections.abc import Callable
from functools import lru_cache

from wordlists.inflections import irregular_forms
from wordlists.stop_words import STOP_WORDS as STOP_WORDS
from wordlists.store import once
from wordlists.text import words_of

MAX_WORD_LETTERS = 40
_DIGITS = re.compile("([0-9]+)")
# Forms that are more often words of their own than inflections of another.
_OWN_WORDS = frozenset({"ground", "wound", "left", "feed", "seed", "bit", "dove", "rent", "lay"})
_OLD_ENDING = re.compile("(?<=..)(?:eth|edst)$|(?<=...)(?<![iru])est$")
_BRITISH_OUR = re.compile("(?<=..[bglmnpv])our|(?<=..vi)our|(?<=.d)our")
_BRITISH_RE = re.compile("(?<=..[bt])re(?=s?$)")
_NOT_ENDINGS = {"seeth": "see", "seest": "see", "fleeth": "flee", "harvest": "harvest"}


def tokens_of(text: str) -> list[str]:
    """The folded words and the numbers of a text, in order."""
    pieces = _DIGITS.split(text)
    return [
        token[:MAX_WORD_LETTERS]
        for place, piece in enumerate(pieces)
        for token in ([piece] if place % 2 else words_of(piece))
    ]


@once
def _stemmer() -> Callable[[str], str]:
    from nltk.stem.snowball import EnglishStemmer

    stem_word: Callable[[str], str] = EnglishStemmer().stem
    return stem_word


@lru_cache(maxsize=16_384)
def stem(word: str) -> str:
    word = word.removesuffix("'s")
    if not word.isascii() or word in STOP_WORDS:
        return word
    word = _BRITISH_RE.sub("er", _BRITISH_OUR.sub("or", word))
    if word in _NOT_ENDINGS:
        return _NOT_ENDINGS[word]
    if word in irregular_forms() and word not in _OWN_WORDS:
        return _stemmer()(irregular_forms()[word])
    return _stemmer()(_OLD_ENDING.sub("ed", word))  # The stemmer knows what to do about -ed.
