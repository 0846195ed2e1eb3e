"""Knapsack passes over every sub-bag of a puzzle's letters.

Sub-bags are numbered in mixed radix, so using a word is subtracting its offset. A limit on words
is one more digit, the last, of which every word uses one.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kabbalah.anagrams.puzzle import Puzzle, Whole
from kabbalah.kernels import inlined, kernel

DEAD = -(2**30)
"""The best score of a sub-bag that no words spell. Live scores stay above half of it."""
UNKNOWN = -DEAD
"""Stands for a best score that was not worked out, and bounds any."""
EXACT_IN_FLOAT = 2**53
_INNER_STATES = 48
_WIDEST_RUN = 4096


@inlined
def _spread(room: Whole, strides: Whole, digit: int, stop: int, enough: int, out: Whole) -> Any:
    """List in `out`, ascending, all states over the digits from `digit` down to `stop`.

    Stops early at `enough` states. Returns their number and the next digit.
    """
    size = 1
    out[0] = 0
    while digit >= stop and size < enough:
        for step in range(1, room[digit] + 1):
            for state in range(size):
                out[step * size + state] = out[state] + step * strides[digit]
        size *= room[digit] + 1
        digit -= 1
    return size, digit


@kernel
def _sweep_best(
    best: NDArray[np.int32], room: Whole, strides: Whole, offsets: Whole, levels: Whole, gain: Whole
) -> None:
    inner = np.empty(_INNER_STATES * 128, np.int64)
    outer = np.empty(len(best) // _INNER_STATES + 1, np.int64)
    gains = np.empty(_WIDEST_RUN, np.int32)
    for group in range(len(offsets)):
        if best[offsets[group]] >= gain[group]:
            continue  # shorter words spend the same letters as well
        last, level = len(strides) - 1, levels[group]
        inners, digit = _spread(room[group], strides, last, level, _INNER_STATES, inner)
        outers, _ = _spread(room[group], strides, digit, level, len(best), outer)
        offset, score = np.uint64(offsets[group]), gain[group]
        run = inner[inners - 1] + 1
        if run <= min(offsets[group], _WIDEST_RUN):
            # Whole runs of states, the impossible ones masked, suit the vector instructions.
            for low in range(run):
                gains[low] = DEAD
            for low in range(inners):
                gains[inner[low]] = score
            for high in range(outers):
                rests, wholes = best[outer[high] :], best[outer[high] + offsets[group] :]
                for low in range(run):
                    wholes[low] = max(wholes[low], np.int32(rests[low] + gains[low]))
            continue
        for high in range(outers):
            for low in range(inners):
                rest = np.uint64(outer[high] + inner[low])  # unsigned: no check for wrap-around
                best[rest + offset] = max(best[rest + offset], best[rest] + score)


@kernel
def _sweep_ways(
    ways: NDArray[Any],
    room: Whole,
    strides: Whole,
    offsets: Whole,
    levels: Whole,
    sizes: Whole,
    repeats: bool,
) -> None:
    inner = np.empty(_INNER_STATES * 128, np.int64)
    outer = np.empty(len(ways) // _INNER_STATES + 1, np.int64)
    for group in range(len(offsets) - 1, -1, -1):
        last, level = len(strides) - 1, levels[group]
        inners, digit = _spread(room[group], strides, last, level, _INNER_STATES, inner)
        outers, _ = _spread(room[group], strides, digit, level, len(ways), outer)
        offset = np.uint64(offsets[group])
        for _ in range(sizes[group]):
            # Going up builds on states that already hold this word; going down does not.
            for high in range(outers):
                base = outer[high if repeats else outers - 1 - high]
                for low in range(inners):
                    rest = np.uint64(base + inner[low if repeats else inners - 1 - low])
                    ways[rest + offset] += ways[rest]


@dataclass(frozen=True, eq=False)
class Lattice:
    puzzle: Puzzle
    digits: Whole
    strides: Whole
    room: Whole
    """For each group, how much of each digit can be left beside it."""
    offsets: Whole

    @property
    def size(self) -> int:
        return int(self.strides[0] * (self.digits[0] + 1))

    def bags_at(self, states: Whole) -> Whole:
        return (states[:, None] // self.strides % (self.digits + 1))[:, :-1]

    def _start(self, empty: Any, others: Any, kind: Any) -> NDArray[Any]:
        table = np.full(self.size, others, kind)
        table[: self.digits[-1] + 1] = empty  # no letters left, and any number of words to spare
        return table

    def best_scores(self, *, everywhere: bool = True) -> NDArray[np.int32]:
        """The best score reachable from each sub-bag, if words may repeat; else a bound on it.

        A walk spends the rarest letter at once. If there is only one of it, the half of the table
        that holds it is `UNKNOWN`, but for the whole bag, unless it is wanted `everywhere`.
        """
        groups = self.puzzle.groups
        halved = groups.bag[0] == 1 and not everywhere
        openers = int(np.searchsorted(groups.levels, 1)) if halved else 0
        best = self._start(0, DEAD, np.int32)
        swept = openers + np.argsort(self.offsets[openers:])
        layout = (self.room[swept], self.strides, self.offsets[swept], groups.levels[swept])
        _sweep_best(best, *layout, groups.scores[swept])
        if halved:
            best[self.strides[0] :] = UNKNOWN
            wholes = best[-1 - self.offsets[:openers]] + groups.scores[:openers]
            best[-1] = wholes.max(initial=DEAD)
        return best

    def ways(self, kind: Any) -> NDArray[Any]:
        """The number of ways to spend each sub-bag."""
        groups = self.puzzle.groups
        ways = self._start(1, 0, kind)
        layout = (self.room, self.strides, self.offsets, groups.levels, np.diff(groups.starts))
        _sweep_ways(ways, *layout, self.puzzle.repeats)
        return ways

    def count(self, most: int) -> int | None:
        """The number of anagrams, or None if it is above `most`, which can be up to 2**96."""
        roughly = float(self.ways(np.float64)[-1])
        if roughly > most:
            return None
        if roughly < EXACT_IN_FLOAT:
            return int(roughly)
        low_bits = int(self.ways(np.uint64)[-1])  # wraps, and the estimate says how many times
        exactly = low_bits + 2**64 * round((int(roughly) - low_bits) / 2**64)
        return exactly if exactly <= most else None


def lattice_of(puzzle: Puzzle, max_states: int, max_steps: float) -> Lattice | None:
    """The lattice, or None if it is too large or one pass over it takes too many steps."""
    limited = puzzle.most_words < puzzle.letters
    spare_words = puzzle.most_words if limited else 0
    if math.prod(count + 1 for count in [*puzzle.bag.tolist(), spare_words]) > max_states:
        return None
    groups = puzzle.groups
    digits = np.append(groups.bag, spare_words)
    strides = np.append(np.cumprod(digits[:0:-1] + 1)[::-1], 1)
    used = np.column_stack([groups.counts, np.full(len(groups.counts), limited)]).astype(np.int64)
    room = np.ascontiguousarray(digits - used)
    swept = np.arange(len(digits)) >= groups.levels[:, None]
    if (room < 0).any() or np.where(swept, room + 1, 1).prod(axis=1).sum() > max_steps:
        return None
    return Lattice(puzzle, digits, strides, room, used @ strides)
