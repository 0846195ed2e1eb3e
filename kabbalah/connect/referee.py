"""Checking a player's own idea, hop by hop."""

from collections.abc import Sequence
from itertools import pairwise

from kabbalah.connect import tuning
from kabbalah.connect.ends import routes_between
from kabbalah.connect.joining import Route
from kabbalah.connect.judging import strength
from kabbalah.connect.models import Chain, Hop
from kabbalah.connect.reach import Bans, change_sense
from kabbalah.connect.render import chain_of
from kabbalah.connect.variety import varied
from kabbalah.senses.prose import quoted


def _direct(source: str, target: str, bans: Bans, count: int) -> list[Route]:
    """A hop that needs a long or far-fetched chain of its own is not the player's idea."""
    ranked = routes_between(source, target, bans)
    short = [route for route in ranked if len(route.moves) <= tuning.MOST_STEPS_A_HOP]
    return varied([route for route in short if strength(route.cost) >= tuning.FAR_FETCHED], count)


def _hop(source: str, target: str, routes: list[Route]) -> Hop:
    if not routes:
        why = f"No short link was found from {quoted(source)} to {quoted(target)}."
        return Hop(source=source, target=target, holds=False, why=why)
    chain = chain_of(routes[0], source, target)
    why = " ".join(step.why for step in chain.steps)
    return Hop(source=source, target=target, holds=not chain.weak, why=why, chain=chain)


def _joined(routes: Sequence[Route], words: Sequence[str]) -> Chain:
    links = routes[0].links
    for route in routes[1:]:
        pun = change_sense(links[-1].target, links[-1].senses[1], route.links[0].senses[0])
        links += tuple(link for link in pun if link.cost < tuning.HIGHEST_COST) + route.links
    # The player chose the words, so the chain is as strong as its weakest hop.
    return chain_of(Route(max(route.cost for route in routes), links), *words)


def referee(words: Sequence[str], bans: Bans, count: int) -> tuple[list[Hop], list[Chain]]:
    """Each hop's verdict, and if all have links, up to `count` chains through the words."""
    found = [_direct(*pair, bans, count) for pair in pairwise(words)]
    hops = [_hop(*pair, routes) for pair, routes in zip(pairwise(words), found, strict=True)]
    if not all(found):
        return hops, []
    best = [routes[0] for routes in found]
    others = (
        [*best[:place], route, *best[place + 1 :]]
        for place, routes in enumerate(found)
        for route in routes[1:]
    )
    ways = sorted([best, *others], key=lambda way: sorted((r.cost for r in way), reverse=True))
    return hops, [_joined(way, words) for way in ways[:count]]
