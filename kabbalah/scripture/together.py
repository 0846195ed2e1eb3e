"""The verses that hold two words."""

from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from kabbalah.corpus import Corpus, bible
from kabbalah.lexicon import STOP_WORDS
from wordlists.stems import tokens_of
from wordlists.text_index import Source


def _terms(corpus: Corpus, text: str) -> list[int | None]:
    return [corpus.index.term(word) for word in tokens_of(text) if word not in STOP_WORDS]


@lru_cache(maxsize=1024)
def passages_with(corpus: Corpus, text: str) -> NDArray[np.uint16]:
    """The passages whose own text has every content word of `text`, in any inflection."""
    verses = []
    for term in _terms(corpus, text) or [None]:
        if term is None:
            return np.zeros(0, np.uint16)
        passages, _, sources = corpus.index.postings(term)
        verses.append(passages[sources == Source.TEXT])
    found: NDArray[np.uint16] = reduce(np.intersect1d, verses)
    return found


def verses_with_both(first: str, second: str, most: int = 10) -> list[int]:
    """Verses that hold both words or phrases, those where they stand closest first.

    The numbers are verses of `wordlists.bible.english_bible()`.
    """
    index = bible().index
    shared = np.intersect1d(passages_with(bible(), first), passages_with(bible(), second), True)
    if not len(shared):
        return []
    one, other = _terms(bible(), first)[0], _terms(bible(), second)[0]

    def gap(verse: int) -> int:
        terms = index.term_of_word[index.tokens[index.starts[verse] : index.starts[verse + 1]]]
        apart = np.flatnonzero(terms == one)[:, None] - np.flatnonzero(terms == other)
        return int(np.abs(apart).min())

    shortest = shared[np.argsort(index.lengths[shared], kind="stable")][: 5 * most]
    return sorted(shortest.tolist(), key=gap)[:most]
