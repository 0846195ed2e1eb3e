"""Hebrew and Greek share one source: a list of entries, each with its gloss and its uses."""

from collections import defaultdict
from functools import cache
from typing import cast

import numpy as np

from kabbalah.lexicon.facts import Gloss, Vocabulary
from kabbalah.lexicon.sources import Source
from wordlists.alphabet import GREEK, HEBREW
from wordlists.lexicons import Entry, Language, entries
from wordlists.offensive import is_offensive

_PARTS_OF_SPEECH = {"noun": "n", "name": "n", "letter": "n", "verb": "v", "adjective": "a"}
_WITHOUT_FINALS = str.maketrans(HEBREW.variants | GREEK.variants | {"-": " "})


@cache
def _by_spelling(lang: Language) -> dict[str, tuple[Entry, ...]]:
    groups = defaultdict(list)
    ranked = sorted(entries(lang), key=lambda word: (word.is_name, -word.familiarity))
    for word in ranked:
        groups[word.bare.translate(_WITHOUT_FINALS)].append(word)
    for word in ranked:
        for variant in word.variants:
            groups[variant.translate(_WITHOUT_FINALS)].append(word)
    return {spelling: tuple(group) for spelling, group in groups.items()}


def spelled(word: str, lang: str) -> tuple[Entry, ...]:
    """The entries with these folded letters, the best known first."""
    return _by_spelling(cast(Language, lang)).get(word.translate(_WITHOUT_FINALS), ())


@cache
def _vocabulary(lang: Language) -> Vocabulary:
    words = entries(lang)
    return Vocabulary(
        words=[word.bare if lang == "he" else word.pointed for word in words],
        familiarity=np.array([word.familiarity for word in words], np.float32),
        is_name=np.array([word.is_name for word in words]),
        offensive=np.array([is_offensive(word.bare, lang) for word in words]),
        gloss=lambda row: words[row].gloss,
        transliteration=lambda row: words[row].transliteration,
    )


class Entries(Source):
    priority = 10

    def find(self, word: str, lang: str) -> tuple[Entry, ...]:
        """The entries that a word is, or else is a form of."""
        return spelled(word, lang)

    def base_forms(self, word: str, lang: str) -> list[str]:
        return list(dict.fromkeys(each.bare for each in self.find(word, lang)))

    def familiarity(self, word: str, lang: str) -> float:
        return max((each.familiarity for each in self.find(word, lang)), default=0.0)

    def glosses(self, word: str, lang: str) -> list[Gloss]:
        return [
            Gloss(e.gloss, e.bare, e.source, _PARTS_OF_SPEECH.get(e.part_of_speech, ""), e.id)
            for e in self.find(word, lang)
        ]

    def is_name(self, word: str, lang: str) -> bool:
        found = self.find(word, lang)
        return bool(found) and max(found, key=lambda each: each.familiarity).is_name

    def vocabulary(self, lang: str) -> Vocabulary:
        return _vocabulary(cast(Language, lang))
