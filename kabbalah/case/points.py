"""Choosing independent points from the chains between a name and a wish."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kabbalah.case import tuning
from kabbalah.case.models import PointKind
from kabbalah.connect.joining import Route
from kabbalah.connect.judging import strength
from kabbalah.connect.nodes import Node
from kabbalah.connect.steps.phrase_anagram import PhraseAnagram

# A chain with one of these steps anywhere turns on it.
_BY_ANY_STEP: dict[str, PointKind] = {
    "gematria": "number",
    "temurah": "hebrew",
    "hebrew_letters": "hebrew",
    "verse": "verse",
}
# Any other turns on how it sets out from the name.
_BY_FIRST_STEP: dict[str, PointKind] = {
    **dict.fromkeys(("name", "origin", "root", "language"), "meaning"),
    **dict.fromkeys(("anagram", "near_anagram", "phrase_anagram"), "anagram"),
    "famous": "namesake",
    "word": "letters",
    "skeleton": "consonants",
    "sound": "sound",
    "translation": "hebrew",
}


class Candidate(NamedTuple):
    kind: PointKind
    id: str
    route: Route


def _candidate(route: Route) -> Candidate:
    moves = route.moves or route.links
    for link in moves:
        if link.kind in _BY_ANY_STEP:
            return Candidate(_BY_ANY_STEP[link.kind], link.id, route)
    first = next((link for link in moves if "word_form" not in link.traits), moves[0])
    return Candidate(_BY_FIRST_STEP.get(first.kind, "symbol"), first.id, route)


def _least_strength(route: Route) -> float:
    steps = [link for link in route.moves if not {"translation", "word_form"} & set(link.traits)]
    if len(steps) > tuning.SHORT_POINT:
        return tuning.GOOD_POINT
    is_wordplay = bool(steps) and steps[0].senses == (None, None)
    is_direct = all("same_meaning" in link.traits for link in steps[1:])
    return tuning.LEAST_WORDPLAY if is_wordplay and is_direct else tuning.FAIR_POINT


def _independent(ranked: list[Route], struck: list[str]) -> Iterator[Candidate]:
    """The best point of each kind, strongest first, of those that share no step or word."""
    used: set[object] = set()
    for route in ranked:
        is_struck = any(link.id in struck for link in route.links)
        if is_struck or strength(route.cost) < _least_strength(route):
            continue
        candidate = _candidate(route)
        marks = {candidate.kind, *(link.id for link in route.moves), *route.between}
        for link in route.links:
            if isinstance(link.evidence, PhraseAnagram):
                marks |= {Node(word.lower()).base for word in link.evidence.matched}
        if candidate.kind == "verse":  # it is no worse for speaking of what another point found
            marks = {candidate.kind, candidate.id}
        if used.isdisjoint(marks):
            used |= marks
            yield candidate


def chosen(ranked: list[Route], struck: list[str]) -> list[Candidate]:
    """The points to make, in order. A verse confirms the first, and so does not come before it."""
    found = [
        each
        for place, each in enumerate(islice(_independent(ranked, struck), tuning.MOST_POINTS))
        if place < tuning.FEWEST_POINTS or strength(each.route.cost) >= tuning.GOOD_POINT
    ]
    if found[1:] and found[0].kind == "verse":
        found[:2] = found[1::-1]
    return found
