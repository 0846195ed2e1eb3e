"""Sharing a skeleton among several words: in order by cutting it, in any order as an anagram."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from kabbalah.meaning import Vector
from kabbalah.skeletons import tuning
from kabbalah.skeletons.index import Ids
from kabbalah.skeletons.matching import FLAGS, theme_bonus
from kabbalah.skeletons.reading import By, Skeleton
from kabbalah.skeletons.vocabularies import Floats, IndexedWords

CHOICES = 12
_POOL_PER_RESULT = 3


def usual_most_words(consonants: int) -> int:
    """Room for words of three consonants, and one to spare."""
    return min(8, 1 + -(-consonants // 3))


class Part(NamedTuple):
    rows: list[int]
    """The words that can stand here, best first."""
    key: str
    """The consonants of the best."""
    cost: float


class Split(NamedTuple):
    parts: tuple[Part, ...]
    skeleton: Skeleton
    in_order: bool
    cost: float


class _Pieces:
    """The words under some keys, grouped so that a group's words can stand for each other."""

    def __init__(self, splitter: "Splitter", ids: Ids, any_order: bool) -> None:
        index = splitter.words.index
        entries, places = splitter.usable(ids)
        rows, lengths = index.rows[entries].astype(np.intp), index.lengths[ids][places]
        costs = splitter.costs(rows, any_order) + tuning.LONE_CONSONANT_COST * (lengths == 1)
        groups = index.bags_of(ids)[places] if any_order else places
        order = np.lexsort((costs, groups))
        key_ids = ids[places[order]]
        self._rows = rows[order]
        starts = np.unique(groups[order], return_index=True)[1]
        self._bounds = np.append(starts, len(order))
        self.keys: list[str] = index.keys[key_ids[starts]].astype("T").tolist()
        self.costs: list[float] = costs[order][starts].tolist()

    def part(self, group: int) -> Part:
        rows = self._rows[self._bounds[group] : self._bounds[group + 1]][: 2 * CHOICES].tolist()
        return Part(list(dict.fromkeys(rows))[:CHOICES], self.keys[group], self.costs[group])


class Splitter:
    """Splits skeletons into one vocabulary's words.

    `barred` rows are never used. `favour` gives some rows a bonus in splits that keep the order.
    """

    def __init__(
        self,
        words: IndexedWords,
        *,
        by: By = "any",
        theme: Vector | None = None,
        offensive: bool = False,
        barred: Sequence[int] = (),
        favour: Callable[[int], float] | None = None,
    ) -> None:
        self.words, self._flags, self._theme = words, FLAGS[by], theme
        self._offensive, self._barred, self._favour = offensive, barred, favour
        self.exhaustive = True
        """False once the anagram solver has run out of its budget."""

    def usable(self, ids: Ids) -> tuple[Ids, Ids]:
        index = self.words.index
        entries, places = index.entries(ids)
        rows = index.rows[entries]
        allowed = (index.flags[entries] & self._flags > 0) & ~np.isin(rows, self._barred)
        allowed &= self._offensive | ~self.words.offensive[rows]
        return entries[allowed], places[allowed]

    def costs(self, rows: Ids, any_order: bool) -> Floats:
        costs: Floats = self.words.rarity[rows] + np.float32(tuning.WORD_COST)
        if self._theme is not None:
            costs += tuning.THEMED_WORD_COST
            costs -= tuning.SPLIT_THEME_SHARE * theme_bonus(self.words.closeness(rows, self._theme))
        if self._favour and not any_order:
            costs -= np.array([self._favour(row) for row in rows.tolist()], np.float32)
        return costs

    def best(
        self, skeletons: Sequence[Skeleton], count: int, words: range, *, any_order: bool
    ) -> list[Split]:
        """Up to `count` splits with a number of parts in `words`, good and varied ones first."""
        if not skeletons or not words:
            return []
        pool = count * _POOL_PER_RESULT
        splits = list(self._in_order(skeletons, pool, words[-1]))
        if any_order:
            for skeleton in {"".join(sorted(each.key)): each for each in skeletons}.values():
                splits += self._in_any_order(skeleton, pool, words[-1])
        seen: set[tuple[int, ...]] = set()
        uses: Counter[int] = Counter()
        ranked = []
        for split in sorted(splits, key=lambda split: split.cost):
            leaders = tuple(sorted(part.rows[0] for part in split.parts))
            if len(set(leaders)) == len(leaders) in words and leaders not in seen:
                seen.add(leaders)
                ranked.append(
                    (split.cost + tuning.REUSE_COST * sum(uses[row] for row in leaders), split)
                )
                uses.update(leaders)
        return [split for _, split in sorted(ranked, key=lambda pair: pair[0])[:count]]

    def _in_order(self, skeletons: Sequence[Skeleton], count: int, most: int) -> Iterator[Split]:
        keys = [each.key for each in skeletons]
        runs = {key[a:b] for key in keys for b in range(len(key) + 1) for a in range(b)}
        pieces = _Pieces(self, self.words.index.find(sorted(runs))[0], any_order=False)
        parts = {key: pieces.part(group) for group, key in enumerate(pieces.keys)}
        each_count = max(5, count // len(skeletons))
        for skeleton in skeletons:
            for cost, chosen in cuttings(skeleton.key, parts, each_count, most):
                yield Split(chosen, skeleton, True, cost - tuning.IN_ORDER_BONUS)

    def _in_any_order(self, skeleton: Skeleton, count: int, most: int) -> Iterator[Split]:
        from kabbalah.anagrams.solver import best_combinations  # which loads numba

        ids, _ = self.words.index.matching([skeleton.key], "within")
        pieces = _Pieces(self, ids, any_order=True)
        if not pieces.keys:
            return
        scores = [-cost for cost in pieces.costs]
        found, exhaustive = best_combinations(
            pieces.keys, skeleton.key, scores, count, max_words=most, repeats=False
        )
        self.exhaustive &= exhaustive
        parts = {group: pieces.part(group) for group in set().union(*found)}
        for groups in found:
            chosen = tuple(parts[group] for group in groups)
            yield Split(chosen, skeleton, False, sum(part.cost for part in chosen))


def cuttings(
    key: str, parts: dict[str, Part], count: int, most: int
) -> list[tuple[float, tuple[Part, ...]]]:
    """The `count` cheapest ways to cut a key into at most `most` parts, with their costs."""
    reached: dict[int, list[tuple[float, tuple[Part, ...]]]] = {0: [(0.0, ())]}
    whole = []
    for _ in range(most):
        further: dict[int, list[tuple[float, tuple[Part, ...]]]] = {}
        for start, beginnings in reached.items():
            for stop in range(start + 1, len(key) + 1):
                if part := parts.get(key[start:stop]):
                    grown = [(cost + part.cost, (*chosen, part)) for cost, chosen in beginnings]
                    further.setdefault(stop, []).extend(grown)
        whole += further.pop(len(key), [])
        reached = {at: sorted(ways, key=itemgetter(0))[:count] for at, ways in further.items()}
    return sorted(whole, key=itemgetter(0))[:count]
