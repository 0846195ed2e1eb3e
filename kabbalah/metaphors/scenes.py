"""What a thing or a scene stands for, and what else stands for the same."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kabbalah.meaning import embed_all
from kabbalah.metaphors import tuning
from kabbalah.metaphors.meanings import Meaning, Thing, meanings_of
from kabbalah.metaphors.models import Kind, Metaphor
from kabbalah.metaphors.symbols import PLACES, Symbol, table
from kabbalah.senses.prose import listing, quoted, sentence
from kabbalah.senses.terms import same_root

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


def _likeness(symbol: Symbol, shared: list[Theme], score: float, is_idea: bool) -> Metaphor:
    first, *more = shared
    bearer = first.bearers[0][0]
    claim = f"{symbol.phrase} {symbol.claim(first.name)}"
    kind: Kind = "symbol" if is_idea else "place" if symbol.domain in PLACES else "alike"
    if not is_idea:
        claim += "".join(f"; and for {symbol.because(theme.name)}" for theme in more[:1])
        alone = bearer.is_concrete and all(t.bearers[0][0] == bearer for t in more[:1])
        claim = f"like {bearer.phrase if alone else 'this scene'}, {claim}"
    elif not same_root(bearer.word, first.name):
        claim = f"{quoted(bearer.word)} has to do with {table().phrases[first.name]}, and {claim}"
    return Metaphor(text=symbol.word, why=sentence(claim), kind=kind, theme=first.name, score=score)


def alike(things: list[Thing], themes: list[Theme]) -> Iterator[Metaphor]:
    """Symbols of the same themes from other domains, no one theme crowding out the rest."""
    own = {meaning.symbol for theme in themes for _, meaning in theme.bearers}
    domains = {thing.symbol.domain for thing in things if thing.symbol} - set(PLACES)
    concrete = embed_all(thing.word for thing in things if thing.is_concrete)
    nearness = (table().symbol_vectors @ concrete.T).max(axis=1, initial=0)
    sure = [theme for theme in themes if theme.score >= min(tuning.SURE_THEME, themes[0].score)]
    candidates = []
    for symbol, near in zip(table().symbols, nearness.tolist(), strict=True):
        ranks = {theme: tuning.NEXT_THEME**rank for rank, theme in enumerate(symbol.reasons)}
        shared = [theme for theme in sure if theme.name in ranks]
        if shared and symbol not in own and near < tuning.SYNONYM:
            shared.sort(key=lambda theme: -theme.score * ranks[theme.name])
            first, *rest = (theme.score * ranks[theme.name] for theme in shared)
            score = tuning.FIRST_SHARED * first + tuning.SECOND_SHARED * sum(rest[:1])
            score *= tuning.SAME_DOMAIN if symbol.domain in domains else 1
            candidates.append((score, symbol, shared))
    seen: Counter[tuple[str, bool]] = Counter()
    for score, symbol, shared in sorted(candidates, key=lambda candidate: -candidate[0]):
        group = shared[0].name, symbol.domain in PLACES
        yield _likeness(
            symbol, shared, score * tuning.REPEATED_THEME ** seen[group], is_idea=not len(concrete)
        )
        seen[group] += 1
