"""First words for a phrase too long to search whole, chosen to leave letters that still spell.

Each letter is priced by how far it is over its usual share of what is left, so a word is paid for
using up awkward letters and charged for spending scarce vowels.
"""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from kabbalah.anagrams import tuning
from kabbalah.anagrams.puzzle import Packing, Puzzle, Whole
from kabbalah.anagrams.tuning import POINTS
from wordlists.packed import stable_order

Follows = Callable[[int | None, Whole], NDArray[np.floating]]
"""The extra score of each of some words after a given word, or at the start."""

_REUSE = 0.9 * POINTS
_SHORTLIST = 3000
_TINY = 1e-3


class Opener:
    def __init__(
        self, puzzle: Puzzle, follows: Follows | None = None, balance: float = tuning.BALANCES[0]
    ) -> None:
        self.puzzle, self.follows, self._balance = puzzle, follows, balance * POINTS
        lengths = puzzle.counts.sum(axis=1, dtype=np.int64)
        worth = puzzle.worths()
        likely = np.quantile(puzzle.scores, tuning.LIKELY_WORD_QUANTILE)
        usual = np.exp(np.minimum(puzzle.scores - likely, 0) / POINTS) @ puzzle.counts + _TINY
        self._usual = usual / usual.sum()
        promise = worth + puzzle.counts @ self._prices(puzzle.bag) / 2
        self._words = stable_order(-promise.astype(np.int64))[:_SHORTLIST]
        self._counts = puzzle.counts[self._words].astype(np.float32)
        self._lengths = lengths[self._words]
        self._worth = worth[self._words]
        self._followers: dict[int | None, NDArray[np.floating]] = {}
        self._packing = Packing(puzzle.bag)
        self._packed = self._packing.pack(puzzle.counts[self._words])

    def _after(self, word: int | None) -> NDArray[np.floating] | float:
        if self.follows and word not in self._followers:
            self._followers[word] = self.follows(word, self._words)
        return self._followers.get(word, 0.0)

    def _prices(self, bag: Whole) -> NDArray[np.float32]:
        surplus = np.log(np.maximum(bag, tuning.SPENT_LETTER_COUNT) / (bag.sum() * self._usual))
        prices: NDArray[np.float32] = (self._balance * np.clip(surplus, -3, 4)).astype(np.float32)
        return prices

    def extend(self, chosen: list[int], leave: int, penalties: NDArray[np.float64]) -> list[int]:
        """Add the best next word until about `leave` letters, or two words, are left."""
        puzzle, chosen = self.puzzle, list(chosen)
        bag = puzzle.bag - puzzle.counts[chosen].sum(axis=0, dtype=np.int64)
        values = self._worth - penalties
        values[np.isin(self._words, chosen)] = -np.inf
        while (letters := int(bag.sum())) > leave and (
            spare := puzzle.most_words - len(chosen)
        ) > 2:
            usable = self._packing.fits(self._packed, bag) & (self._lengths * spare >= letters)
            scores = values + self._counts @ self._prices(bag)
            scores += self._after(chosen[-1] if chosen else None)
            best = int(np.where(usable, scores, -np.inf).argmax())
            if not usable[best] or scores[best] == -np.inf:
                break
            values[best] = -np.inf if not puzzle.repeats else values[best] - 6 * POINTS
            penalties[best] += _REUSE
            chosen.append(int(self._words[best]))
            bag -= puzzle.counts[chosen[-1]]
        return chosen

    def openings(self, start: list[int], leave: int, attempts: int) -> Iterator[list[int]]:
        """Different continuations of `start`: a word costs more each time it is used."""
        penalties = np.zeros(len(self._words))
        seen = set()
        for _ in range(attempts):
            opening = self.extend(start, leave, penalties)
            if (key := tuple(sorted(opening))) not in seen:
                seen.add(key)
                yield opening
