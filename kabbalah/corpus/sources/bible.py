"""The Bible. A passage is a verse of the King James Bible, with its Hebrew or Greek beside it."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kabbalah.corpus.base import Corpus, Numbers, Original
from wordlists.alphabet import HEBREW
from wordlists.bible import (
    EnglishBible,
    GreekBible,
    HebrewBible,
    english_bible,
    greek_bible,
    hebrew_bible,
)
from wordlists.store import read_arrays
from wordlists.text_index import PassageVectors, TextIndex, bible_index, runs_in


class Bible(Corpus):
    id, title = "bible", "The Bible"

    @property
    def english(self) -> EnglishBible:
        return english_bible()

    @property
    def hebrew(self) -> HebrewBible:
        return hebrew_bible()

    @property
    def greek(self) -> GreekBible:
        return greek_bible()

    @property
    def index(self) -> TextIndex:
        return bible_index()

    @cached_property
    def vectors(self) -> PassageVectors:
        return PassageVectors(read_arrays("bible_vectors.npz"))

    def __len__(self) -> int:
        return len(self.english)

    def text(self, number: int) -> str:
        return self.english.text(number)

    def ref(self, number: int) -> str:
        return self.english.ref(number)

    def label(self, number: int) -> str:
        return self.english.label(number)

    def heading(self, number: int) -> str:
        return self.english.title(number)

    def link(self, number: int) -> str | None:
        verses = self.english.hebrew(number)
        return self.hebrew.link(verses[0]) if verses else None

    def original(self, number: int) -> Original | None:
        if verses := self.english.hebrew(number):
            text = "׃ ".join(map(self.hebrew.pointed, verses))
            spoken = ". ".join(map(self.hebrew.transliteration, verses))
            return Original("he", self.hebrew.hebrew_ref(verses[0]), text, spoken)
        return None

    def book(self, number: int) -> range:
        return self.english.span(self.english.book(number).id)

    def with_phrase(self, words: list[str]) -> Numbers:
        return np.union1d(super().with_phrase(words), self._with_original_phrase(words))

    def with_original(self, word: str, lemmas: tuple[str, ...]) -> Iterator[Numbers]:
        yield self._with_original_phrase(word.split())
        for lemma in filter(None, lemmas):
            yield self._in_english(self.hebrew.verses_with(lemma))

    def _in_english(self, verses: NDArray[Any]) -> Numbers:
        return np.unique(self.hebrew.english_verses[verses]).astype(np.int64)

    def _with_original_phrase(self, words: list[str]) -> Numbers:
        if not words or not all(HEBREW.keep(word) for word in words):
            return np.zeros(0, np.int64)
        original = self.hebrew
        forms = [bisect_left(original.forms, word) for word in words]
        if [original.forms[form % len(original.forms)] for form in forms] != words:
            return np.zeros(0, np.int64)
        return self._in_english(runs_in(original.tokens, original.starts, forms))


CORPUS = Bible()
