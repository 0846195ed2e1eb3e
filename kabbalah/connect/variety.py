"""Choosing a few chains that do not repeat one another."""

from collections import Counter

from kabbalah.connect import tuning
from kabbalah.connect.joining import Route


def varied(ranked: list[Route], count: int) -> list[Route]:
    """The best chains that do not repeat one another, cheapest first."""
    chosen: list[Route] = []
    used: Counter[object] = Counter()
    pool = [(route, _marks(route)) for route in ranked[: 40 * count]]
    while pool and len(chosen) < count:
        costs = [
            route.cost + sum(weight * used[mark] for mark, weight in marks.items())
            for route, marks in pool
        ]
        route, marks = pool.pop(costs.index(min(costs)))
        chosen.append(route)
        used.update(marks.keys())
        # A longer way through all the same words, or over the same key step, adds nothing.
        crux = max(route.links, key=lambda link: link.cost).id
        pool = [(other, its) for other, its in pool if not _repeats(other, route, crux)]
    return chosen


def _marks(route: Route) -> dict[object, float]:
    """What another chain might share with this one, and how much sharing it should cost."""
    marks: dict[object, float] = dict.fromkeys(route.between, tuning.SHARED_WORD)
    marks[frozenset(link.kind for link in route.links)] = tuning.SHARED_PATTERN
    return marks | {link.kind: tuning.SHARED_KIND for link in route.moves}


def _repeats(route: Route, earlier: Route, crux: str) -> bool:
    detour = bool(earlier.between) and earlier.between <= route.between
    own = {link.id for link in route.moves}
    shared = len(own & {link.id for link in earlier.links})
    return detour or crux in own or (shared > 1 and 2 * shared >= len(own) - 1)
