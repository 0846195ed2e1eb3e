"""The dictionary forms of words in the living languages."""

import re
from collections.abc import Container, Iterator
from functools import cache
from typing import Any

_TURKISH_VERB = re.compile(
    "yor|[ae]c[ae][kğ]|m[ıiuü]ş|m[ae][kdzyl]|[dt][ıiuü][ğmk]|[dt][ıiuü]$|bil"
)


@cache
def _dictionary() -> Any:
    from simplemma.strategies import DefaultDictionaryFactory, DictionaryLookupStrategy

    return DictionaryLookupStrategy(DefaultDictionaryFactory(cache_max_size=1))


def lemma_of(word: str, code: str) -> str:
    """Blank if it is not known."""
    return _dictionary().get_lemma(word, code) or ""


def _guesses(word: str, code: str) -> Iterator[str]:
    if code == "ko":
        # wordfreq lists Korean without its endings. One syllable could be the stem of anything.
        yield from (f"{word}{ending}" for ending in ("다", "하다") if len(word) > 1)
    elif lemma := lemma_of(word, code).casefold():
        # A Turkish verb is listed by its stem, which is often a noun too: yaz, summer or to write.
        if code == "tr" and _TURKISH_VERB.search(word.removeprefix(lemma)):
            yield from (f"{lemma}mak", f"{lemma}mek")
        yield lemma


def base_form(word: str, code: str, known: Container[str]) -> str | None:
    """The one among `known` that a word is a form of."""
    return next((base for base in _guesses(word, code) if base in known), None)
