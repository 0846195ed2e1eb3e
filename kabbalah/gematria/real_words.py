"""Whether some letters happen to spell a word."""

from typing import NamedTuple

import numpy as np

from kabbalah.gematria.hits import Match
from kabbalah.gematria.tuning import ABOUT_WEIGHT
from kabbalah.gematria.vocabularies import WordIndex, english_words, hebrew_words
from kabbalah.letters.table import with_final
from kabbalah.meaning import Vector
from wordlists.alphabet import HEBREW
from wordlists.english import lexicon as english_list


class RealWord(NamedTuple):
    match: Match
    score: float
    """About 5 for a common word and 0 for an obscure one, and more near the theme."""


def _scored(words: WordIndex, row: int, theme: Vector | None) -> RealWord:
    closeness = 0 if theme is None else float(words.closeness(np.array([row]), theme)[0])
    return RealWord(words.describe(row), float(words.priors[row]) + ABOUT_WEIGHT * closeness)


def real_word(text: str, theme: Vector | None = None, offensive: bool = False) -> RealWord | None:
    """The English or Hebrew word that folded letters spell, whatever forms the Hebrew has."""
    if text[:1] in HEBREW:
        row = hebrew_words().row_of(with_final(HEBREW.spell(text)))
        return None if row is None else _scored(hebrew_words(), row, theme)
    row = english_list().rows.get(text)
    if row is None or not len(english_words().shown(np.array([row]), offensive)):
        return None
    return _scored(english_words(), row, theme)
