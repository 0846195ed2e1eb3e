"""An anagram problem as numbers: a bag of letters, and scored words that fit in it.

Nothing here knows the alphabet. Words with the same letters form a group. Letters are ordered
rarest first, and a group's level is its rarest letter. Every anagram can be written in order of
level, so a search need only try the groups that hold the rarest letter left.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kabbalah.anagrams import tuning
from kabbalah.anagrams.distinct import distinct_rows
from wordlists.errors import InputError
from wordlists.packed import stable_order

Whole = NDArray[np.int64]
Packed = NDArray[np.uint64]
NO_WORD = -1
"""Pads a combination that is shorter than its row."""


class Packing:
    """Letter counts as bit fields in two machine words, each field topped by a guard bit.

    Subtracting a word from a bag whose guards are set clears a guard exactly where it does not fit.
    """

    def __init__(self, bag: Whole) -> None:
        self.units = np.zeros((len(bag), 2), np.uint64)
        self.guards = np.zeros(2, np.uint64)
        self.fields = np.zeros((len(bag), 2), np.uint64)
        half = shift = 0
        for letter, count in enumerate(bag.tolist()):
            width = count.bit_length()
            if shift + width >= 64:
                half, shift = half + 1, 0
            if half == 2:
                raise InputError("The phrase has too many different letters.")
            self.units[letter, half] = 1 << shift
            self.fields[letter, half] = (1 << width) - 1 << shift
            self.guards[half] |= np.uint64(1 << shift + width)
            shift += width + 1

    def pack(self, counts: NDArray[np.integer]) -> Packed:
        packed: Packed = counts.astype(np.uint64) @ self.units
        return packed

    def fits(self, packed: Packed, bag: Whole) -> NDArray[np.bool_]:
        (low, high), (guard_low, guard_high) = self.pack(bag) | self.guards, self.guards
        cleared = ~(low - packed[:, 0]) & guard_low
        if guard_high:
            cleared |= ~(high - packed[:, 1]) & guard_high
        fitting: NDArray[np.bool_] = cleared == 0
        return fitting


@dataclass(frozen=True, eq=False)
class Groups:
    """The words grouped by their letters, in order of level and then best first."""

    bag: Whole
    packing: Packing
    counts: NDArray[np.uint8]
    packed: Packed
    levels: Whole
    scores: Whole
    """Of each group's best word."""
    starts: Whole
    members: Whole
    """Group g is the words `members[starts[g]:starts[g + 1]]`, best first."""


@dataclass(frozen=True, eq=False)
class Puzzle:
    bag: Whole
    counts: NDArray[np.uint8]
    """A row for each word, with the columns of `bag`."""
    scores: Whole
    """Whole numbers, so that sums are exact and ties break the same way every time."""
    max_words: int | None = None
    repeats: bool = True

    @cached_property
    def letters(self) -> int:
        return int(self.bag.sum())

    @cached_property
    def most_words(self) -> int:
        return self.letters if self.max_words is None else min(self.max_words, self.letters)

    @cached_property
    def groups(self) -> Groups:
        rarest_first = np.argsort(np.count_nonzero(self.counts, axis=0), kind="stable")
        bag, counts = self.bag[rarest_first], self.counts[:, rarest_first]
        packing = Packing(bag)
        packed = packing.pack(counts)
        best_first = stable_order(-self.scores)
        numbers, firsts = distinct_rows(packed[best_first])
        leaders = best_first[firsts]
        levels = (counts[leaders] > 0).argmax(axis=1) if len(leaders) else leaders
        order = stable_order(levels)
        group_of, leaders = np.argsort(order)[numbers], leaders[order]
        return Groups(
            bag,
            packing,
            np.ascontiguousarray(counts[leaders]),
            packed[leaders],
            levels[order],
            self.scores[leaders],
            np.concatenate([[0], np.cumsum(np.bincount(group_of))]).astype(np.int64),
            best_first[stable_order(group_of)],
        )

    @cached_property
    def _packed(self) -> tuple[Packing, Packed]:
        packing = Packing(self.bag)
        return packing, packing.pack(self.counts)

    def worths(self) -> NDArray[np.float64]:
        """Scores less what good words pay for as many letters, so that long and short compare."""
        lengths = self.counts.sum(axis=1, dtype=np.int64)
        rate = np.quantile(self.scores / lengths, tuning.GOOD_WORD_QUANTILE)
        worths: NDArray[np.float64] = self.scores - rate * lengths
        return worths

    def only(self, words: Whole) -> "Puzzle":
        return replace(self, counts=self.counts[words], scores=self.scores[words])

    def after(self, chosen: list[int]) -> tuple["Puzzle", Whole]:
        """What is left once some words are chosen, and where its words are in this puzzle."""
        bag = self.bag - self.counts[chosen].sum(axis=0, dtype=np.int64)
        packing, packed = self._packed
        fitting = packing.fits(packed, bag)
        if not self.repeats:
            fitting[chosen] = False
        words = np.flatnonzero(fitting)
        max_words = None if self.max_words is None else self.max_words - len(chosen)
        return Puzzle(bag, self.counts[words], self.scores[words], max_words, self.repeats), words
