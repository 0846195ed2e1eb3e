"""Which words are about a theme, and which are its opposite.

The word vectors propose a few dozen words, about one in five of them rightly. A regression on
other evidence then gives each its chance.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kabbalah import lexicon, meaning
from kabbalah.anagrams import tuning
from kabbalah.anagrams.links import same_company
from kabbalah.anagrams.opposites import main_senses, opposite
from kabbalah.anagrams.pairs import Floats
from kabbalah.anagrams.reading import chance
from wordlists import wordnet
from wordlists.phrase_model import AXES
from wordlists.store import once
from wordlists.text import words_of
from wordlists.vectors import vectors

_NEIGHBOURS = 30
_MOST_PARTS = 6


class ThemeFit(NamedTuple):
    """A value for each word."""

    chances: Floats
    """That it is about the theme or, if it is `opposite`, about the reverse."""
    opposite: NDArray[np.bool_]

    @property
    def on_theme(self) -> NDArray[np.bool_]:
        return (self.chances >= tuning.ON_THEME) & ~self.opposite

    @property
    def aptness(self) -> Floats:
        """In nats: how much likelier to be about the theme than any word is."""
        chances = np.where(self.opposite, tuning.OPPOSITE_SHARE * self.chances, self.chances)
        nats: Floats = np.log1p(chances / np.float32(tuning.ANY_WORD_CHANCE))
        return nats


class _Entry(NamedTuple):
    defining_words: frozenset[str]
    definition: Floats


@lru_cache(maxsize=2048)
def _entry(word: str) -> _Entry:
    parts = (part for sense in main_senses(word) for part in (sense.definition, *sense.words))
    text = " ".join(parts)
    return _Entry(frozenset(words_of(text)), meaning.embed_all([text])[0])


@once
def _everyday_vectors() -> Floats:
    english, rows = lexicon.vocabulary(), meaning.lexicon_rows()
    chosen = (english.familiarity >= lexicon.COMMON) & ~english.is_name & (rows >= 0)
    return vectors().unit(rows[chosen][::2])  # half of them tell as much


def _parts(about: str) -> list[str]:
    return (lexicon.content_words(about) or words_of(about))[:_MOST_PARTS]


def evidence(links: NDArray[np.void], closeness: Floats, about: str) -> dict[str, Floats]:
    parts, own = _parts(about), vectors().unit(links["vector"])
    themes, bases = (
        meaning.embed_all([about, *parts]),
        {b for p in parts for b in (p, *wordnet.base_forms(p))},
    )
    entries = [_entry(vectors().words[row]) for row in links["vector"].tolist()]
    neighbours = np.partition(own @ _everyday_vectors().T, -_NEIGHBOURS)[:, -_NEIGHBOURS:]
    return {
        "base": np.ones_like(closeness),
        "closeness": closeness,
        "cosine": (own @ themes.T).max(axis=1),
        "near_everything": neighbours.mean(axis=1),
        "same_followers": same_company(links, parts, slice(AXES)),
        "same_leaders": same_company(links, parts, slice(AXES, 2 * AXES)),
        "definition": (np.array([each.definition for each in entries]) @ themes.T).max(axis=1),
        "defined_by": np.array(
            [not bases.isdisjoint(each.defining_words) for each in entries], np.float32
        ),
    }


def theme_fit(links: NDArray[np.void], about: str, most: int) -> ThemeFit:
    """Only the `most` nearest words are weighed, and the rest have no chance."""
    fit = ThemeFit(np.zeros(len(links), np.float32), np.zeros(len(links), bool))
    if not about:
        return fit
    closeness = meaning.closeness(np.ascontiguousarray(links["vector"]), about)
    near = np.flatnonzero((closeness >= tuning.NEAR_THEME) & ~links["function"] & ~links["filler"])
    near = near[np.argsort(-closeness[near], stable=True)[:most]]
    if len(near):
        weights, found = (
            tuning.fitted_weights()["theme"],
            evidence(links[near], closeness[near], about),
        )
        fit.chances[near] = chance(np.sum([weights[name] * found[name] for name in found], axis=0))
        fit.opposite[near] = opposite(links["vector"][near], _parts(about))
    return fit
