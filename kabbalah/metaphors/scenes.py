"""What a thing or a scene stands for."""

from collections.abc import Iterator
from typing import NamedTuple

from kabbalah.metaphors.meanings import Meaning, meanings_of
from kabbalah.metaphors.models import Metaphor
from kabbalah.metaphors.terms import Thing
from kabbalah.senses.prose import listing, sentence

MOST_THEMES = 8


class Theme(NamedTuple):
    """One theme of a scene, with the things that suggest it, the surest first."""

    name: str
    score: float
    bearers: list[tuple[Thing, Meaning]]


def themes_of(things: list[Thing]) -> list[Theme]:
    """The themes of a scene, strongest first. Things that agree reinforce one another."""
    bearers: dict[str, list[tuple[Thing, Meaning]]] = {}
    for thing in things:
        for meaning in meanings_of(thing):
            bearers.setdefault(meaning.theme, []).append((thing, meaning))
    themes = []
    for name, found in bearers.items():
        found.sort(key=lambda pair: (pair[1].source == "word", -pair[1].score))
        scores = [meaning.score for _, meaning in found]
        score = (max(scores) + sum(scores)) / 2
        themes.append(Theme(name, score, found))
    themes.sort(key=lambda theme: -theme.score)
    most = max([1.0, *(theme.score for theme in themes)])
    return [theme._replace(score=theme.score / most) for theme in themes[:MOST_THEMES]]


def stood_for(themes: list[Theme]) -> Iterator[Metaphor]:
    for theme in themes:
        (_, meaning), *others = theme.bearers
        if meaning.source != "word":
            agreeing = [thing.phrase for thing, other in others if other.source != "word"][:3]
            why = meaning.clause
            if agreeing:
                why += f"; the same goes for {listing(agreeing)}"
            yield Metaphor(
                text=theme.name,
                why=sentence(why),
                kind="stands_for",
                theme=theme.name,
                score=theme.score,
            )
