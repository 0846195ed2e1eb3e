"""The living languages: their commonest words."""

from functools import cache

import numpy as np

from kabbalah.lexicon.facts import Vocabulary
from kabbalah.lexicon.sources import Source
from wordlists.derived import derived
from wordlists.languages import living_languages, native_words, offensive_among, romanise
from wordlists.store import Arrays, pack_strings, unpack_strings


@cache
def _vocabulary(lang: str) -> Vocabulary:
    language = living_languages()[lang]

    def build() -> Arrays:
        words, zipfs = zip(*native_words(language), strict=True)
        offensive = np.array(offensive_among(list(words), language))
        return {"words": pack_strings(words), "zipfs": np.float32(zipfs), "offensive": offensive}

    arrays = derived(f"words_{lang}", build)
    words = unpack_strings(arrays["words"])
    return Vocabulary(
        words,
        arrays["zipfs"],
        np.zeros(len(words), bool),
        arrays["offensive"],
        transliteration=lambda row: romanise(words[row], language) or "",
    )


class Living(Source):
    languages = living_languages()

    def vocabulary(self, lang: str) -> Vocabulary:
        return _vocabulary(lang)


SOURCE = Living()
