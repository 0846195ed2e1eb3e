"""The most natural order of each combination's words, by the association of neighbours."""

import numpy as np
from numpy.typing import NDArray

from kabbalah.anagrams.distinct import distinct_rows
from kabbalah.anagrams.expansion import Combinations
from kabbalah.anagrams.puzzle import NO_WORD
from kabbalah.anagrams.tuning import ASSOCIATION_RANGE, GRAMMAR_RANGE
from kabbalah.kernels import inlined, kernel
from wordlists.bigrams import STEPS_PER_NAT, bigrams

Floats = NDArray[np.float32]
Numbers = NDArray[np.int32]
PAIR_FEATURES = ("association", "attested", "grammar", "opening", "closing", "clash")
_ASSOCIATION, _ATTESTED, _GRAMMAR, _OPENING, _CLOSING, _CLASH = range(len(PAIR_FEATURES))
A, AN, ARTICLE, LEADS, VOWEL, PLURAL, NOT_NOUN = (1 << bit for bit in range(7))
"""A word's traits. One that `LEADS` needs another after it; `NOT_NOUN` cannot follow an article."""
_LANES = 64
_LEAST_GAIN = 1e-3
EXACT_WORDS = 7
"""Up to this many words every order is weighed; longer combinations are improved move by move."""


@inlined
def _clipped(steps: int, limits: tuple[float, float]) -> float:
    return min(max(steps / STEPS_PER_NAT, limits[0]), limits[1])


@kernel
def _pair_features(
    firsts: Numbers,
    seconds: Numbers,
    rows: Numbers,
    classes: Numbers,
    traits: NDArray[np.int8],
    starts: Numbers,
    followers: NDArray[np.uint16],
    seen: NDArray[np.int8],
    backoff: NDArray[np.int8],
    between_classes: NDArray[np.int8],
) -> Floats:
    features = np.zeros((len(firsts), len(PAIR_FEATURES)), np.float32)
    for pair in range(len(firsts)):
        first, second = firsts[pair], seconds[pair]
        before = 0 if first == NO_WORD else classes[first]
        after = 0 if second == NO_WORD else classes[second]
        grammar = _clipped(between_classes[before, after], GRAMMAR_RANGE)
        if first != NO_WORD:
            gives, takes = traits[first], 0 if second == NO_WORD else traits[second]
            dangling = second == NO_WORD or (gives & ARTICLE and takes & (ARTICLE | NOT_NOUN))
            disagrees = gives & (A | AN) and (
                takes & PLURAL or bool(gives & A) == bool(takes & VOWEL)
            )
            features[pair, _CLASH] = bool(gives & LEADS and (dangling or disagrees))
        features[pair, _GRAMMAR if first != NO_WORD else _OPENING] = grammar * (second != NO_WORD)
        if first == NO_WORD:
            continue
        follower = 0 if second == NO_WORD else rows[second]  # row 0 is the end of a sentence
        association, attested = 0.0, False
        if rows[first] >= 0 and follower >= 0:
            low, high = starts[rows[first]], starts[rows[first] + 1]
            end = high
            while low < high:
                middle = (low + high) >> 1
                if followers[middle] < follower:
                    low = middle + 1
                else:
                    high = middle
            attested = low < end and followers[low] == follower
            steps = seen[low] if attested else backoff[rows[first]]
            association = _clipped(steps, ASSOCIATION_RANGE)
        if second == NO_WORD:
            features[pair, _CLOSING] = association if attested else min(grammar, 0.0) - 1
        else:
            features[pair, _ASSOCIATION], features[pair, _ATTESTED] = association, attested
    return features


@kernel
def _best_tours(links: Floats) -> Numbers:
    """For each table of links, the best round trip from the last node (Held and Karp)."""
    size = links.shape[1] - 1
    orders = np.empty((len(links), size), np.int32)
    # Many tours are solved side by side, one in each lane of the vector instructions.
    link = np.zeros((size + 1, size + 1, _LANES), np.float32)
    best = np.empty((1 << size, size, _LANES), np.float32)
    for start in range(0, len(links), _LANES):
        lanes = min(_LANES, len(links) - start)
        for lane in range(lanes):
            for before in range(size + 1):
                for last in range(size + 1):
                    link[before, last, lane] = links[start + lane, before, last]
        for visited in range(1, 1 << size):
            for last in range(size):
                rest = visited ^ (1 << last)
                if rest > visited:
                    continue
                for lane in range(lanes):
                    best[visited, last, lane] = -np.inf if rest else link[size, last, lane]
                for before in range(size):
                    if rest >> before & 1:
                        for lane in range(lanes):
                            score = best[rest, before, lane] + link[before, last, lane]
                            known = best[visited, last, lane]
                            best[visited, last, lane] = score if score > known else known
        for lane in range(lanes):
            visited, after = (1 << size) - 1, size
            for place in range(size - 1, -1, -1):
                most, chosen = -np.inf, 0
                for last in range(size):
                    score = best[visited, last, lane] + link[last, after, lane]
                    if visited >> last & 1 and score > most:
                        most, chosen = score, last
                orders[start + lane, place] = after = chosen
                visited ^= 1 << chosen
    return orders


@kernel
def _improved_tours(links: Floats) -> Numbers:
    """Start from the order given, and swap neighbouring stretches while that helps."""
    size = links.shape[1] - 1
    orders = np.empty((len(links), size), np.int32)
    path = np.empty(size + 2, np.int32)
    old = np.empty(size + 2, np.int32)
    for tour in range(len(links)):
        link = links[tour]
        for place in range(size + 2):
            path[place] = (place + size) % (size + 1)
        for _ in range(4):
            improved = False
            for a in range(1, size):
                for b in range(a + 1, min(size + 1, a + 20)):
                    for c in range(b + 1, min(size + 2, b + 20)):
                        gain = link[path[a - 1], path[b]] - link[path[a - 1], path[a]]
                        gain += link[path[c - 1], path[a]] - link[path[b - 1], path[b]]
                        gain += link[path[b - 1], path[c]] - link[path[c - 1], path[c]]
                        if gain > _LEAST_GAIN:
                            improved = True
                            for place in range(a, c):
                                old[place] = path[place]
                            for place in range(c - a):
                                path[a + place] = old[a + (place + b - a) % (c - a)]
            if not improved:
                break
        for place in range(size):
            orders[tour, place] = path[place + 1]
    return orders


class Orderer:
    """Words are rows of `links`; `NO_WORD` is either end of the phrase."""

    def __init__(self, links: NDArray[np.void], weights: Floats) -> None:
        rows, classes, traits = (links[name].copy() for name in ("bigram", "class", "traits"))
        pairs = bigrams()
        tables = (pairs.starts, pairs.followers, pairs.seen, pairs.backoff, pairs.between_classes)
        self._tables = (rows, classes, traits, *tables)
        self._weights = weights

    def _features(self, firsts: NDArray[np.integer], seconds: NDArray[np.integer]) -> Floats:
        return _pair_features(firsts.astype(np.int32), seconds.astype(np.int32), *self._tables)

    def follows(self, word: int | None, others: NDArray[np.integer]) -> Floats:
        firsts = np.full(len(others), NO_WORD if word is None else word)
        return self._features(firsts, others) @ self._weights

    def _pairs(self, nodes: NDArray[np.int64]) -> tuple[NDArray[np.int64], Floats]:
        """A number for each pair within each row, and the features of each number."""
        pairs = ((nodes[:, :, None] + 1) << 32 | (nodes[:, None, :] + 1)).view(np.uint64)
        numbers, firsts = distinct_rows(pairs.reshape(-1, 1))
        distinct = pairs.ravel()[firsts].astype(np.int64)
        features = self._features((distinct >> 32) - 1, (distinct & 0xFFFFFFFF) - 1)
        return numbers.reshape(pairs.shape), features

    def arrange(self, combinations: Combinations) -> tuple[Combinations, Floats]:
        """Each combination in its best order, and the sums of that order's pair features."""
        ordered = np.full_like(combinations, NO_WORD)
        sums = np.zeros((len(combinations), len(PAIR_FEATURES)), np.float32)
        sizes = (combinations != NO_WORD).sum(axis=1)
        for size in np.unique(sizes).tolist():
            places = np.flatnonzero(sizes == size)
            for chosen in np.array_split(places, 1 + len(places) * size * size // 200_000):
                ends = np.full((len(chosen), 1), NO_WORD)
                nodes = np.hstack([combinations[chosen, :size], ends])
                pairs, features = self._pairs(nodes)
                links = (features @ self._weights)[pairs]
                orders = (_best_tours if size <= EXACT_WORDS else _improved_tours)(links)
                ordered[chosen, :size] = np.take_along_axis(nodes, orders, axis=1)
                tours = np.arange(len(chosen))[:, None]
                steps = (np.hstack([ends, orders]), np.hstack([orders, ends]))
                sums[chosen] = features[pairs[tours, *steps].T].sum(axis=0)
        return ordered, sums
