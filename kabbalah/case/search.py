"""Making the case that a name has to do with a wish."""

from math import prod

from kabbalah.case import tuning
from kabbalah.case.models import Case, CaseQuery, Point
from kabbalah.case.points import chosen
from kabbalah.case.speech import speech, spoken
from kabbalah.case.verses import verse_routes
from kabbalah.case.wish import wide_reach
from kabbalah.connect.ends import routes_between, starts_of
from kabbalah.connect.joining import Route, routes
from kabbalah.connect.reach import Bans, reach_of
from kabbalah.connect.render import chain_of
from kabbalah.themes import read_theme
from wordlists.errors import InputError


def _routes(query: CaseQuery) -> list[Route]:
    bans = Bans(offensive=query.offensive)
    name, wish = reach_of(starts_of(query.q), bans), starts_of(query.about)[0]
    found = routes_between(query.q, query.about, bans)
    found += [*verse_routes(name, wish), *routes(name, wide_reach(wish, bans), bans)]
    return sorted(found, key=lambda route: route.cost)


def _points(query: CaseQuery) -> list[Point]:
    ends = query.q, query.about
    points: list[Point] = []
    for kind, id, route in chosen(_routes(query), query.without):
        why, chain = spoken(route, speech(*ends, points), *ends), chain_of(route, *ends)
        point = Point(kind=kind, why=why, strength=chain.strength, id=id, chain=chain)
        if not points or len(speech(*ends, [*points, point]).split()) <= tuning.MOST_WORDS:
            points.append(point)
    return points


def _strength(points: list[Point]) -> float:
    ranked = sorted((each.strength for each in points), reverse=True)
    shares = (each * (tuning.SUPPORT if place else 1) for place, each in enumerate(ranked))
    return round(1 - prod(1 - share for share in shares), 3)


def make_case(query: CaseQuery) -> Case:
    """The argument that a name has to do with a wish, as a paragraph to read aloud.

    It is made of up to five short, independent points of different kinds, each with its proof.
    """
    if not (query.q and query.about):
        raise InputError("Give a name, and the wish that it should stand for.")
    if starts_of(query.q) == starts_of(query.about):
        raise InputError("Those are the same. Give a name, and a different word for the wish.")
    points = _points(query)
    strength = _strength(points)
    notes = [
        f"No meaning is known for “{query.about}”. Did you mean “{each}”?"
        for each in read_theme(query.about).suggestions[:1]
    ]
    if strength < tuning.THIN:
        found = "This case is thin" if points else "No point worth making was found"
        notes.append(f"{found}. Try a fuller name, or another word for the wish.")
    said = speech(query.q, query.about, points)
    return Case(speech=said, strength=strength, points=points, notes=notes)
