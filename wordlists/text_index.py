"""An index of passages by their words and their meaning, for the Bible and for any other text."""

from array import array
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordlists.packed import IndexedLines
from wordlists.stems import STOP_WORDS, stem, tokens_of
from wordlists.store import Arrays, once, pack_strings, read_arrays
from wordlists.vectors import vectors

OWN_WEIGHTS = np.array([0, 90, 95, 100], np.uint8)  # of a word used once, twice, or more
VECTOR_SCALE = 120
_NOTHING_IMPLIED = np.zeros((0, 4), np.uint32)


class Source(IntEnum):
    """Why a passage is listed under a term."""

    TEXT = 0
    ORIGINAL = 1  # a meaning of one of its Hebrew or Greek words
    TOPIC = 2  # a heading of Nave's that cites it


def _smallest(values: NDArray[Any]) -> NDArray[Any]:
    return values.astype(np.min_scalar_type(int(values.max(initial=0))))


def term_arrays(
    words: Sequence[str],
    tokens: NDArray[Any],
    lengths: NDArray[Any],
    implied: NDArray[Any] = _NOTHING_IMPLIED,
) -> Arrays:
    """The terms and their postings. `implied` has rows of word, passage, weight and source."""
    terms: dict[str, int] = {}
    term_of_word = np.array([terms.setdefault(stem(word), len(terms)) for word in words], np.int64)
    indexed = np.array([word not in STOP_WORDS for word in words], bool)[tokens]
    passages = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)[indexed]
    keys, uses = np.unique(term_of_word[tokens[indexed]] << 32 | passages, return_counts=True)
    weights, sources = OWN_WEIGHTS[np.minimum(uses, 3)], np.zeros(len(keys), np.uint8)
    if len(implied):
        implied = implied[np.argsort(-implied[:, 2].astype(np.int16), kind="stable")]
        keys = np.concatenate([keys, term_of_word[implied[:, 0]] << 32 | implied[:, 1]])
        keys, firsts = np.unique(keys, return_index=True)  # a passage's own word, or the strongest
        weights = np.concatenate([weights, implied[:, 2].astype(np.uint8)])[firsts]
        sources = np.concatenate([sources, implied[:, 3].astype(np.uint8)])[firsts]
    return {
        "terms": pack_strings(terms),
        "term_of_word": _smallest(term_of_word),
        "counts": _smallest(np.bincount(keys >> 32, minlength=len(terms))),
        "passages": _smallest(keys & 0xFFFFFFFF),
        "weights": weights,
        "sources": sources,
    }


class IndexBuilder:
    """Takes passages one at a time, in time and memory that grow no faster than they do."""

    def __init__(self) -> None:
        self._words: defaultdict[str, int] = defaultdict(count().__next__)
        self._tokens, self._lengths, self._implied = array("I"), array("I"), array("I")

    @property
    def vocabulary(self) -> int:
        return len(self._words)

    def add(self, text: str, implied: Mapping[str, tuple[float, Source]] | None = None) -> None:
        """Index a passage, and words that it only implies, each with a weight up to 1."""
        words = tokens_of(text)
        self._tokens.extend(map(self._words.__getitem__, words))
        for word, (weight, source) in (implied or {}).items():
            self._implied.extend(
                [self._words[word], len(self._lengths), round(100 * weight), source]
            )
        self._lengths.append(len(words))

    def arrays(self) -> Arrays:
        tokens, lengths, implied = (
            np.frombuffer(each, np.uint32) for each in (self._tokens, self._lengths, self._implied)
        )
        return {
            "words": pack_strings(self._words),
            "tokens": _smallest(tokens),
            "lengths": _smallest(lengths),
            **term_arrays(list(self._words), tokens, lengths, implied.reshape(-1, 4)),
        }


class TextIndex:
    """The passages listed under each term, and every passage's words in order."""

    def __init__(self, arrays: Arrays) -> None:
        self.words, self.terms = IndexedLines(arrays["words"]), IndexedLines(arrays["terms"])
        self.term_of_word, self.tokens = arrays["term_of_word"], arrays["tokens"]
        self.lengths, self.counts = arrays["lengths"], arrays["counts"].astype(np.int32)
        self.is_name = arrays.get("names", np.zeros(len(self.counts), bool))  # for each term
        self.starts = np.concatenate([[0], np.cumsum(self.lengths, dtype=np.int64)])
        self._firsts = np.concatenate([[0], np.cumsum(self.counts, dtype=np.int64)])
        self._postings = arrays["passages"], arrays["weights"], arrays["sources"]

    def __len__(self) -> int:
        return len(self.lengths)

    def postings(self, term: int) -> tuple[NDArray[Any], NDArray[np.uint8], NDArray[np.uint8]]:
        """A term's passages in order, with their weights out of 100 and their sources."""
        rows = slice(self._firsts[term], self._firsts[term + 1])
        passages, weights, sources = self._postings
        return passages[rows], weights[rows], sources[rows]

    def with_phrase(self, words: list[str]) -> NDArray[np.int64]:
        """The passages in which exactly these tokens stand in a row."""
        numbers = [number for word in words if (number := self.words.find(word)) is not None]
        if not words or len(numbers) < len(words):
            return np.zeros(0, np.int64)
        return runs_in(self.tokens, self.starts, numbers)


def runs_in(tokens: NDArray[Any], starts: NDArray[Any], run: list[int]) -> NDArray[np.int64]:
    """The passages that hold the whole of a run of tokens."""
    found = np.flatnonzero(tokens[: max(0, len(tokens) - len(run) + 1)] == run[0])
    for offset, token in enumerate(run[1:], 1):
        found = found[tokens[found + offset] == token]
    passages = np.searchsorted(starts, found, side="right") - 1
    return np.unique(passages[found + len(run) <= starts[passages + 1]])


@once
def bible_index() -> TextIndex:
    """The King James Bible, with the meanings of its Hebrew and Greek and with Nave's headings."""
    return TextIndex(read_arrays("bible_index.npz"))


def rounded_vectors(vectors: NDArray[np.float32]) -> NDArray[np.int8]:
    """Vectors of about unit length, in the space of the word vectors, as bytes."""
    return np.rint(np.clip(vectors * VECTOR_SCALE, -127, 127)).astype(np.int8)


class PassageVectors:
    """A vector for each passage. It keeps its axes, to outlive a rebuild of the word vectors."""

    def __init__(self, arrays: Arrays) -> None:
        self._vectors, self._axes = arrays["vectors"], arrays["axes"].astype(np.float32)

    @staticmethod
    def arrays(rounded: NDArray[np.int8]) -> Arrays:
        return {"vectors": rounded, "axes": vectors().axes.astype(np.float16)}

    def closeness(self, vector: NDArray[np.float32]) -> NDArray[np.float32]:
        """Each passage's cosine to a vector from `kabbalah.meaning`."""
        turned = self._axes.T @ (vectors().axes @ vector) / np.float32(VECTOR_SCALE)
        cosines: NDArray[np.float32] = np.einsum("ij,j->i", self._vectors, turned)
        return cosines
