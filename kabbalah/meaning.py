"""The one notion of "related in meaning": the cosine between averaged word vectors.

Unrelated words score about 0, loosely related ones 0.25, and close ones 0.45 or more.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from wordlists.derived import derived, disk_cached
from wordlists.english import LEVELS, Kind, lexicon
from wordlists.errors import InputError
from wordlists.lexicons import Language, greek_lexicon, hebrew_lexicon
from wordlists.store import once
from wordlists.text import words_of
from wordlists.vectors import vectors
from wordlists.word_classes import FUNCTION_WORDS

Vector = NDArray[np.float32]

_NEIGHBOURS = 80
_LIKELY = 2000


def _telling(word: str) -> float:
    """How much a word says about its text: "the" almost nothing, "serpent" all it can."""
    return 1 / (1 + 10 ** (lexicon().zipf(word) - 5.6))


def embed(text: str) -> Vector | None:
    """A unit vector for English text, or None if none of its words is known."""
    table = vectors()
    words = [word if word in table.rows else word.removesuffix("'s") for word in words_of(text)]
    words = [word for word in words if word in table.rows]
    if not words:
        return None
    weights = np.array([_telling(word) for word in words], np.float32)
    total: Vector = weights @ table.unit([table.rows[word] for word in words])
    return total / np.linalg.norm(total)


def embed_all(texts: Iterable[str]) -> Vector:
    """One row a text; zeros for a text with no known word."""
    nothing = np.zeros(vectors().bytes.shape[1], np.float32)
    rows = [nothing if (vector := embed(text)) is None else vector for text in texts]
    return np.array(rows, np.float32).reshape(-1, len(nothing))


def theme(about: str) -> Vector:
    """The vector of a search's `about`, which has to hold a known word."""
    vector = embed(about)
    if vector is None:
        raise InputError(f"No meaning is known for “{about}”. Try a commoner English word.")
    return vector


def theme_of(about: str) -> Vector | None:
    """`theme` for an `about` that may be blank."""
    return theme(about) if about else None


_remembered = lru_cache(maxsize=2048)(embed)


def relatedness(first: str, second: str) -> float:
    """The cosine between two short texts; 0 if either has no known word."""
    one, other = _remembered(first), _remembered(second)
    return 0.0 if one is None or other is None else float(one @ other)


def vector_rows(words: Iterable[str]) -> NDArray[np.int32]:
    """Where lower-case words are in the vectors, or -1. Keep the result to call `cosines`."""
    rows = vectors().rows
    return np.array([rows.get(word, -1) for word in words], np.int32)


@disk_cached
def lexicon_rows() -> NDArray[np.int32]:
    """The `vector_rows` of the whole English lexicon."""
    return vector_rows(lexicon().keys)


@cache
def gloss_vectors(lang: Language) -> Vector:
    """A vector for each entry of the Hebrew or the Greek lexicon. A name has its meaning's."""

    def build() -> Vector:
        entries = hebrew_lexicon() if lang == "he" else greek_lexicon()
        return embed_all(entry.name_meaning or entry.gloss for entry in entries)

    return derived(f"gloss_vectors_{lang}", build)


def cosines(rows: NDArray[np.int32], vector: Vector) -> Vector:
    """The cosine to a unit vector of each of `vector_rows`; 0 for an unknown word."""
    from kabbalah.cosine_kernel import rounded_cosines  # a search with no theme needs no numba

    table = vectors()
    rows = np.ascontiguousarray(rows, np.int32)
    found = rounded_cosines(table.bytes, table.scales, rows, vector.astype(np.float32))
    return found.view(np.float32)  # a cached kernel's copy of the dtype makes `ufunc.at` slow


@once
def _everyday_rows() -> NDArray[np.int32]:
    english = lexicon()
    plain = (english.kinds == Kind.WORD) & (english.levels <= LEVELS["small"])
    common = np.flatnonzero(plain & (english.zipfs > 3) & (english.zipfs < 5.8))
    rows = lexicon_rows()[common]
    return rows[rows >= 0]


@lru_cache(maxsize=64)  # a theme stays the same while the phrase is typed
def _neighbourhood(about: str) -> tuple[Vector, Vector, Vector]:
    """A theme's vector, those of the everyday words nearest to it, and their weights."""
    vector, everyday = theme(about), _everyday_rows()
    nearness = cosines(everyday, vector)
    nearest = np.argpartition(-nearness, _NEIGHBOURS)[:_NEIGHBOURS]
    return vector, vectors().unit(everyday[nearest]), np.sqrt(np.maximum(nearness[nearest], 0))


def _closeness_to(rows: NDArray[np.int32], about: str) -> Vector:
    table = vectors()
    vector, neighbours, weights = _neighbourhood(about)
    direct = cosines(rows, vector)
    likely = np.argsort(-direct)[:_LIKELY]
    likely = likely[direct[likely] > 0.1]
    # Capped, or a word would vouch for itself just by being one of the neighbours.
    by_way_of = np.minimum(table.unit(rows[likely]) @ neighbours.T, 0.62) * weights
    through = np.sort(by_way_of, axis=1)[:, -5:].mean(axis=1)
    direct[likely] = 0.45 * direct[likely] + 0.65 * through
    return direct


def closeness(rows: NDArray[np.int32], about: str) -> Vector:
    """How much each of `vector_rows` is about a theme, or any one word of it.

    Like a cosine, but also counting the theme's neighbours: a hearse is about death by way of
    funerals.
    """
    scores = _closeness_to(rows, about)
    parts = [word for word in words_of(about) if word not in FUNCTION_WORDS][:6]
    for part in parts if len(parts) > 1 else []:
        if embed(part) is not None:
            scores = np.maximum(scores, 0.9 * _closeness_to(rows, part))
    return scores
