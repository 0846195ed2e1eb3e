"""What else stands for the same as a thing, or looks like it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kabbalah.meaning import embed_all, relatedness
from kabbalah.metaphors import tuning
from kabbalah.metaphors.models import Kind, Metaphor
from kabbalah.metaphors.scenes import Theme
from kabbalah.metaphors.symbols import PLACES, Symbol, table, theme_called
from kabbalah.metaphors.terms import Thing
from kabbalah.senses.prose import quoted, sentence
from kabbalah.senses.terms import same_root
from kabbalah.things.everyday import (
    Everyday,
    everyday_things,
    lookalikes,
    things_doing,
    things_standing_for,
)
from kabbalah.things.famous import Famous, famous_names, famous_standing_for
from kabbalah.things.names import without_article
from kabbalah.things.wishes import read_effects
from wordlists.derived import disk_cached
from wordlists.wordnet import synonyms

_MOST_ROWS = 6  # from each table, for each theme
_LEAST_TRAITS = 3


class _Candidate(NamedTuple):
    score: float
    text: str
    theme: Theme
    is_place: bool
    why: str


@disk_cached
def _candidate_vectors() -> tuple[dict[str, int], NDArray[np.float16]]:
    """A row for the name of each symbol, everyday thing and famous name."""
    names = [each.word for each in table().symbols] + [each.word for each in everyday_things()]
    names = list(dict.fromkeys(names + [each.name for each in famous_names()]))
    return {name: row for row, name in enumerate(names)}, embed_all(names).astype(np.float16)


def _like(shared: list[Theme]) -> str:
    first = shared[0].bearers[0][0]
    alone = first.is_concrete and all(theme.bearers[0][0] == first for theme in shared)
    return first.phrase if alone else "this scene"


def _symbol_clause(symbol: Symbol, shared: list[Theme], is_idea: bool) -> str:
    first, *more = (theme.name for theme in shared)
    claim, word = f"{symbol.phrase} {symbol.claim(first)}", shared[0].bearers[0][0].word
    if not is_idea:
        claim += "".join(f"; and for {symbol.because(theme)}" for theme in more)
        return f"like {_like(shared)}, {claim}"
    if same_root(word, first):
        return claim
    return f"{quoted(word)} has to do with {table().phrases[first]}, and {claim}"


def _symbols(things: list[Thing], themes: list[Theme], is_idea: bool) -> Iterator[_Candidate]:
    own = {meaning.symbol for theme in themes for _, meaning in theme.bearers}
    own |= {thing.symbol for thing in things}
    domains = {thing.symbol.domain for thing in things if thing.symbol} - set(PLACES)
    listed: dict[str, Theme] = {}
    for theme in themes:
        if name := theme_called(theme.name):
            listed.setdefault(name, theme._replace(name=name))
    for symbol in dict.fromkeys(each for name in listed for each in table().by_theme[name]):
        if symbol in own:
            continue
        scores = {
            name: listed[name].score * tuning.NEXT_THEME**rank
            for rank, name in enumerate(symbol.reasons)
            if name in listed
        }
        first, *second = sorted(scores, key=lambda name: -scores[name])[:2]
        score = tuning.FIRST_SHARED * scores[first]
        score += tuning.SECOND_SHARED * sum(scores[name] for name in second)
        score *= tuning.SAME_DOMAIN if symbol.domain in domains else 1
        score *= tuning.OTHER_THAN_NAME if listed[first].bearers[0][0].is_name else 1
        why = _symbol_clause(symbol, [listed[name] for name in (first, *second)], is_idea)
        yield _Candidate(score, symbol.word, listed[first], symbol.domain in PLACES, why)


def _rows(things: list[Thing], theme: Theme, is_idea: bool) -> Iterator[_Candidate]:
    """The everyday things and famous names that stand for a theme."""
    own = {row for thing in things for row in (thing.everyday, *thing.bearers)}
    rows: list[Everyday | Famous] = [*things_standing_for(theme.name)[:_MOST_ROWS]]
    rows += famous_standing_for(theme.name)[:_MOST_ROWS]
    like = "" if is_idea else f", like {_like([theme])}"
    bearer = theme.bearers[0][0]
    sort = bearer.bearers[0].kind if bearer.bearers else "place" if bearer.usage else ""
    if bearer.is_name:  # Omaha is not much like a bagel, whatever both may stand for
        chiefly = [row for row in famous_standing_for(theme.name) if row.kind == sort or not sort]
        rows = [*chiefly[:_MOST_ROWS]]
    for row in rows:
        if row in own:
            continue
        rank = [without_article(idea) for idea in row.stands_for].index(theme.name)
        score = tuning.FIRST_SHARED * tuning.FROM_TABLES * theme.score * tuning.NEXT_THEME**rank
        why = row.claim(row.stands_for[rank]) + like
        text, kind = (row.name, row.kind) if isinstance(row, Famous) else (row.word, row.category)
        if bearer.is_name and kind == sort:
            score *= tuning.SAME_SORT_OF_NAME / tuning.FROM_TABLES
        yield _Candidate(score, text, theme, kind == "place", why)


def _bringing_about(things: list[Thing]) -> Iterator[Metaphor]:
    """For an idea that is an effect: the things that have it."""
    for aim in read_effects(" ".join(thing.word for thing in things), False)[:1]:
        for rank, row in enumerate(things_doing(aim.effect.id)[:_MOST_ROWS] if aim.wanted else ()):
            score = tuning.DOES_IDEA * tuning.NEXT_MEANING**rank
            why = sentence(row.effect_clause(aim.effect.id))
            yield Metaphor(
                text=row.word, why=why, kind="symbol", theme=aim.effect.noun, score=score
            )


def alike(things: list[Thing], themes: list[Theme]) -> Iterator[Metaphor]:
    """Things with the same themes, from other domains, no one theme crowding out the rest."""
    concrete = [thing.word for thing in things if thing.is_concrete]
    is_idea = not concrete
    sure = [theme for theme in themes if theme.score >= min(tuning.SURE_THEME, themes[0].score)]
    candidates = list(_symbols(things, sure, is_idea))
    candidates += (each for theme in sure for each in _rows(things, theme, is_idea))
    candidates.sort(key=lambda candidate: -candidate.score)
    rows, vectors = _candidate_vectors()
    chosen = vectors[[rows[each.text] for each in candidates]].astype(np.float32)
    cosines = chosen @ embed_all(concrete).T
    same = {other for word in concrete for other in synonyms(word)}
    seen: Counter[tuple[str, bool]] = Counter()
    for each, near in zip(candidates, cosines.max(axis=1, initial=0).tolist(), strict=True):
        # Places lie close together in the vectors, but Kansas is no synonym of Iowa.
        are_names = each.theme.bearers[0][0].is_name and each.text[0].isupper()
        is_new = (
            each.text not in each.theme.bearers[0][1].clause if are_names else near < tuning.SYNONYM
        )
        if is_new and each.text not in same:
            group = each.theme.name, each.is_place
            kind: Kind = "symbol" if is_idea else "place" if each.is_place else "alike"
            score = each.score * tuning.REPEATED_THEME ** seen[group]
            yield Metaphor(
                text=each.text, why=sentence(each.why), kind=kind, theme=group[0], score=score
            )
            seen[group] += 1
    if is_idea:
        yield from _bringing_about(things)


def lookalike(thing: Thing) -> Iterator[Metaphor]:
    """The symbols that a thing could pass for, though it is nothing of the kind."""
    if (mine := thing.everyday) is None or len(mine.traits) < _LEAST_TRAITS:
        return
    for other, likeness in lookalikes(mine):
        if likeness < tuning.LEAST_LIKENESS:
            break
        symbol = table().by_word.get(other.word)
        is_far = (
            other.category != mine.category and relatedness(mine.word, other.word) < tuning.SYNONYM
        )
        if is_far and symbol and symbol.word == other.word:
            theme = next(iter(symbol.reasons))
            why = sentence(f"{mine.likeness_clause(other)}, which {symbol.claim(theme)}")
            score = tuning.LOOKALIKE * likeness
            yield Metaphor(text=other.word, why=why, kind="alike", theme=theme, score=score)
