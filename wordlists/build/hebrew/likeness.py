"""Whether two glosses speak of the same thing."""

from functools import cache

from wordlists.stop_words import FUNCTION_WORDS
from wordlists.text import words_of
from wordlists.vectors import vectors


@cache
def _rows(gloss: str) -> list[int]:
    rows = vectors().rows
    return [rows[word] for word in words_of(gloss) if word in rows and word not in FUNCTION_WORDS]


def likeness(one: str, other: str) -> float:
    """The cosine of the closest pair of words, one from each."""
    if not (_rows(one) and _rows(other)):
        return float(bool(set(words_of(one)) & set(words_of(other))))
    return float((vectors().unit(_rows(one)) @ vectors().unit(_rows(other)).T).max())
