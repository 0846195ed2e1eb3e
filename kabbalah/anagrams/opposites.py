"""Whether a word near a theme says its opposite, which word vectors cannot tell.

WordNet gives a theme two sides: its own kin, and their antonyms with theirs. A word is opposite if
it is clearly nearer the far side.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kabbalah import meaning
from kabbalah.anagrams import tuning
from wordlists import wordnet
from wordlists.vectors import vectors
from wordlists.wordnet import Sense

_SENSES = 3
_WORDS_OF_A_SENSE = 3
_NEGATION = re.compile("^(un|dis|non)(?=.{4})|less(ly|ness)?$")


def main_senses(word: str) -> list[Sense]:
    found = (sense for base in wordnet.base_forms(word)[:2] for sense in wordnet.senses(base)[:2])
    return list(found)[:_SENSES]


def _with_kin(senses: list[Sense]) -> list[Sense]:
    return [*senses, *(other for sense in senses for other in sense.related("derived"))]


def _antonyms(senses: Iterable[Sense]) -> list[Sense]:
    # A king and a queen are a pair, but not opposed.
    usable = (sense for sense in senses if sense.domain != "noun.person")
    return [other for sense in usable for other in sense.related("opposite")]


def _rows(senses: list[Sense], *words: str) -> set[int]:
    names = (name.lower() for sense in senses for name in sense.words[:_WORDS_OF_A_SENSE])
    return set(meaning.vector_rows([*words, *names]).tolist()) - {-1}


@lru_cache(maxsize=256)
def _sides(word: str) -> tuple[set[int], set[int]]:
    """The rows in the vectors of the words on a word's side, and on the other."""
    own = _with_kin(main_senses(word))
    near = _rows(own, word, f"a{word}")  # asleep, afire
    return near, _rows(_with_kin(_antonyms(own))) - near


@lru_cache(maxsize=4096)
def _antonym_rows(row: int) -> set[int]:
    word = vectors().words[row]
    senses = (sense for pos in "nva" for sense in wordnet.senses(word, pos)[:1])
    return _rows(_antonyms(senses), _NEGATION.sub("", word)) - {row}


def opposite(rows: NDArray[np.int32], theme_words: list[str]) -> NDArray[np.bool_]:
    """For each of some rows of the vectors, whether it is the opposite of the theme."""
    sides = [_sides(word) for word in theme_words]
    near = set().union(*(side for side, _ in sides))
    far = set().union(*(side for _, side in sides)) - near
    # The vector of "untruth" is so like that of "truth" that it would draw in "fact".
    anchors = {row for row in far if not _NEGATION.search(vectors().words[row])}
    own = vectors().unit(rows)
    to_near, to_far = (
        (own @ vectors().unit(sorted(side)).T).max(axis=1, initial=0) for side in (near, anchors)
    )
    found: NDArray[np.bool_] = to_far > np.maximum(
        to_near + tuning.OPPOSITE_MARGIN, tuning.NEAR_ANTONYM
    )
    for place, row in enumerate(rows.tolist()):
        if row not in near:
            bases = meaning.vector_rows(wordnet.base_forms(vectors().words[row])[:1]).tolist()
            forms = {row, *bases} - near - {-1}
            found[place] |= any(each in far or near & _antonym_rows(each) for each in forms)
    return found
