"""The most natural orders of each combination's words, by how well neighbours follow."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from kabbalah.anagrams.expansion import Combinations
from kabbalah.anagrams.pairs import Floats, Numbers
from kabbalah.anagrams.puzzle import NO_WORD, Whole
from kabbalah.anagrams.reading import Reader, numbered
from kabbalah.kernels import kernel

_LANES = 64
_LEAST_GAIN = 1e-3
EXACT_WORDS = 7
"""Up to this many words every order is weighed; longer combinations are improved move by move."""
LISTED_WORDS = 5
"""Up to this many, the orders are few enough to list."""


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


def _link_tables(reader: Reader, rows: Combinations) -> Iterator[tuple[Whole, Numbers, Floats]]:
    """For the rows of each size: their places, their words and then `NO_WORD`, and their links."""
    sizes = (rows != NO_WORD).sum(axis=1)
    for size in set(sizes.tolist()):
        places = np.flatnonzero(sizes == size)
        nodes = np.full((len(places), size + 1), NO_WORD, np.int32)
        nodes[:, :size] = rows[places, :size]
        yield places, nodes, reader.pair_scores(nodes, nodes)


@cache
def _every_order(size: int) -> tuple[NDArray[np.int64], Floats]:
    """The orders, and a column for each that marks the links which it uses."""
    orders = np.array(list(permutations(range(size))))
    uses = np.zeros((size + 1, size + 1, len(orders)), np.float32)
    for column, order in enumerate(orders.tolist()):
        uses[[size, *order], [*order, size], column] = 1
    return orders, uses.reshape(-1, len(orders))


def best_orders(reader: Reader, combinations: Combinations) -> tuple[Combinations, Floats]:
    """Each combination in its best order, and the sum of that order's links."""
    ordered, sums = np.full_like(combinations, NO_WORD), np.zeros(len(combinations), np.float32)
    for places, nodes, links in _link_tables(reader, combinations):
        size, tours = nodes.shape[1] - 1, np.arange(len(nodes))[:, None]
        orders = (_best_tours if size <= EXACT_WORDS else _improved_tours)(links)
        ordered[places, :size] = nodes[tours, orders]
        ends = np.full((len(nodes), 1), size)
        sums[places] = links[tours, np.hstack([ends, orders]), np.hstack([orders, ends])].sum(
            axis=1
        )
    return ordered, sums


def in_best_order(phrases: Sequence[Sequence[str]]) -> list[tuple[list[str], float]]:
    """Each phrase of English words in its most natural order, and its `reading_odds`."""
    words, links, rows = numbered(phrases)
    reader = Reader(links)
    rows = best_orders(reader, rows)[0]
    ordered = ([words[word] for word in row if word != NO_WORD] for row in rows.tolist())
    return list(zip(ordered, reader.judge(rows).tolist(), strict=True))


def next_orders(
    reader: Reader, ordered: Combinations, count: int
) -> tuple[Whole, Combinations, Floats]:
    """Up to `count` further orders of each row: its place, the words, and what the links lose."""
    found = [(np.empty(0, np.int64), ordered[:0], np.empty(0, np.float32))]
    for places, nodes, links in _link_tables(reader, ordered):
        if (size := nodes.shape[1] - 1) > LISTED_WORDS:
            continue
        orders, uses = _every_order(size)
        sums, tours = links.reshape(len(links), -1) @ uses, np.arange(len(links))
        losses = sums[:, :1] - sums
        losses[:, 0] = np.inf  # the order given
        for _ in range(min(count, len(orders) - 1)):
            best, rows = losses.argmin(axis=1), ordered[places]
            rows[:, :size] = nodes[tours[:, None], orders[best]]
            found.append((places, rows, losses[tours, best]))
            losses[tours, best] = np.inf
    owners, rows, losses = map(np.concatenate, zip(*found, strict=True))
    return owners, rows, losses
