"""How the tables of things and of famous names are keyed."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from wordlists.text import fold

T = TypeVar("T")

_ARTICLE = re.compile("^(an?|the) ", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")


def without_article(phrase: str) -> str:
    return _ARTICLE.sub("", phrase)


def key_of(name: str) -> str:
    """A name without its case, article and punctuation, so that "McDonald's" is "mcdonalds"."""
    return without_article(" ".join(_WORD.findall(re.sub("['’]", "", fold(name)))))


def split(field: str) -> tuple[str, ...]:
    return tuple(field.split(", ")) if field else ()


def grouped(rows: Iterable[T], keys: Callable[[T], Iterable[str]]) -> dict[str, tuple[T, ...]]:
    """The rows under each of their keys. Rows that list a key first come first under it."""
    places: dict[str, list[tuple[int, T]]] = {}
    for row in rows:
        for place, key in enumerate(dict.fromkeys(keys(row))):
            places.setdefault(key, []).append((place, row))
    return {
        key: tuple(row for _, row in sorted(found, key=lambda pair: pair[0]))
        for key, found in places.items()
    }
