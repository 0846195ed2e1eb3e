"""Sharing a skeleton among several words: in order by cutting it, in any order as an anagram."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kabbalah.meaning import Vector
from kabbalah.skeletons import tuning
from kabbalah.skeletons.index import Ids
from kabbalah.skeletons.matching import FLAGS, theme_bonus
from kabbalah.skeletons.reading import By, Skeleton
from kabbalah.skeletons.vocabularies import IndexedWords, vocabulary
from wordlists.offensive_phrases import is_offensive_phrase

CHOICES = 12
_POOL_PER_RESULT = 3
_MORE_JUDGED = 100  # splits that are read whole, beyond those asked for


def usual_most_words(consonants: int) -> int:
    """Room for words of three consonants, and one to spare."""
    return min(8, 1 + -(-consonants // 3))


class Word(NamedTuple):
    vocabulary: IndexedWords
    row: int

    @property
    def text(self) -> str:
        return self.vocabulary.text(self.row)

    @property
    def lang(self) -> str:
        return self.vocabulary.language.code


class Part(NamedTuple):
    choices: Callable[[], list[Word]]
    """The words that can stand here, best first. Most parts are never shown, so this is lazy."""
    key: str
    """The consonants of the best."""
    cost: float
    best: Word


class Split(NamedTuple):
    parts: tuple[Part, ...]
    skeleton: Skeleton
    in_order: bool
    cost: float


class _Pieces:
    """The words under some keys, grouped so that a group's words can stand for each other."""

    def __init__(self, splitter: "Splitter", ids: Sequence[Ids], any_order: bool) -> None:
        """`ids` has the keys of each of the splitter's languages."""
        self._languages = splitter.languages
        found = [
            splitter.columns(*pair, any_order) for pair in zip(self._languages, ids, strict=True)
        ]
        rows, costs, keys, bags = map(np.concatenate, zip(*found, strict=True))
        owners = np.repeat(np.arange(len(found)), [len(columns[0]) for columns in found])
        groups = bags if any_order else keys
        order = np.lexsort((costs, groups))
        self._rows, self._owners = rows[order], owners[order]
        starts = np.unique(groups[order], return_index=True)[1]
        self._bounds = np.append(starts, len(order))
        self.keys: list[str] = keys[order[starts]].astype("T").tolist()
        self.costs: list[float] = costs[order[starts]].tolist()

    def part(self, group: int) -> Part:
        start = self._bounds[group]
        best = Word(self._languages[self._owners[start]], int(self._rows[start]))
        return Part(partial(self._choices, group), self.keys[group], self.costs[group], best)

    def _choices(self, group: int) -> list[Word]:
        start, stop = self._bounds[group : group + 2]
        span = slice(start, min(stop, start + 2 * CHOICES))
        pairs = zip(self._owners[span].tolist(), self._rows[span].tolist(), strict=True)
        return [Word(self._languages[owner], row) for owner, row in dict.fromkeys(pairs)][:CHOICES]


@dataclass
class Splitter:
    """Splits skeletons into the words of one language, or of several at once."""

    languages: Sequence[IndexedWords]
    by: By = "any"
    theme: Vector | None = None
    offensive: bool = False
    barred: Sequence[int] = ()
    """English rows that are never used."""
    favour: Callable[[Word], float] | None = None
    """A bonus for some words in splits that keep the order."""
    exhaustive: bool = True
    """False once the anagram solver has run out of its budget."""

    def columns(self, words: IndexedWords, ids: Ids, any_order: bool) -> tuple[NDArray[Any], ...]:
        """The row, cost, key and bag of consonants of each usable word under some keys."""
        index = words.index
        entries, places = index.entries(ids)
        rows = index.rows[entries].astype(np.intp)
        usable = (index.flags[entries] & FLAGS[self.by] > 0) & (
            self.offensive | ~words.offensive[rows]
        )
        if words.language.code == "en" and words is vocabulary("en"):
            usable &= ~np.isin(rows, self.barred)
        rows, places = rows[usable], places[usable]
        costs = words.rarity[rows] + np.float32(tuning.WORD_COST)
        if self.theme is not None:
            costs += tuning.THEMED_WORD_COST
            costs -= tuning.SPLIT_THEME_SHARE * theme_bonus(words.closeness(rows, self.theme))
        if self.favour and not any_order:
            costs -= np.array([self.favour(Word(words, row)) for row in rows.tolist()], np.float32)
        costs = costs + tuning.LONE_CONSONANT_COST * (index.lengths[ids][places] == 1)
        return rows, costs, index.keys[ids][places], index.bags_of(ids)[places]

    def best(
        self, skeletons: Sequence[Skeleton], count: int, words: range, *, any_order: bool
    ) -> list[Split]:
        """Up to `count` splits with a number of parts in `words`, good and varied ones first."""
        if not skeletons or not words:
            return []
        pool, judged = count * _POOL_PER_RESULT, min(count * _POOL_PER_RESULT, count + _MORE_JUDGED)
        splits = list(self._in_order(skeletons, pool, words[-1]))
        if any_order:
            for skeleton in {"".join(sorted(each.key)): each for each in skeletons}.values():
                splits += self._in_any_order(skeleton, pool, words[-1])
        distinct: dict[frozenset[Word], Split] = {}
        for split in sorted(splits, key=attrgetter("cost")):
            leaders = frozenset(part.best for part in split.parts)
            if len(leaders) == len(split.parts) in words:
                distinct.setdefault(leaders, split)
        uses: Counter[Word] = Counter()
        varied = []
        for split in sorted(_judged(list(distinct.values())[:judged]), key=attrgetter("cost")):
            if self.offensive or not is_offensive_phrase([part.best.text for part in split.parts]):
                reuses = sum(uses[part.best] for part in split.parts)
                varied.append(split._replace(cost=split.cost + tuning.REUSE_COST * reuses))
                uses.update(part.best for part in split.parts)
        return sorted(varied, key=attrgetter("cost"))[:count]

    def _in_order(self, skeletons: Sequence[Skeleton], count: int, most: int) -> Iterator[Split]:
        keys = [each.key for each in skeletons]
        runs = {key[a:b] for key in keys for b in range(len(key) + 1) for a in range(b)}
        ids = [words.index.find(sorted(runs))[0] for words in self.languages]
        pieces = _Pieces(self, ids, any_order=False)
        parts = {key: pieces.part(group) for group, key in enumerate(pieces.keys)}
        each_count = max(5, count // len(skeletons))
        for skeleton in skeletons:
            for cost, chosen in cuttings(skeleton.key, parts, each_count, most):
                yield Split(chosen, skeleton, True, cost - tuning.IN_ORDER_BONUS)

    def _in_any_order(self, skeleton: Skeleton, count: int, most: int) -> Iterator[Split]:
        from kabbalah.anagrams.solver import best_combinations  # which loads numba

        ids = [words.index.matching([skeleton.key], "within")[0] for words in self.languages]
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


def _judged(splits: list[Split]) -> Iterator[Split]:
    """Each English split in its best order, if it may choose one, and priced by how it reads."""
    from kabbalah.anagrams.ordering import in_best_order  # which loads numba
    from kabbalah.anagrams.reading import reading_odds

    fixed: list[tuple[Split, dict[str, Part]]] = []
    free: list[tuple[Split, dict[str, Part]]] = []
    for split in splits:
        by_text = {part.best.text: part for part in split.parts}
        if len(by_text) < len(split.parts) or any(part.best.lang != "en" for part in split.parts):
            yield split._replace(cost=split.cost - tuning.READING_WEIGHT * tuning.FOREIGN_ODDS)
        else:
            (fixed if split.in_order else free).append((split, by_text))
    phrases = [list(by_text) for _, by_text in fixed]
    read = list(zip(phrases, reading_odds(phrases).tolist(), strict=True)) if fixed else []
    read += in_best_order([list(by_text) for _, by_text in free]) if free else []
    for (split, by_text), (texts, odds) in zip(fixed + free, read, strict=True):
        cost = split.cost - tuning.READING_WEIGHT * max(odds, tuning.WORST_ODDS)
        yield split._replace(parts=tuple(by_text[text] for text in texts), cost=cost)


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
