"""The search for metaphors."""

from collections.abc import Iterable

from kabbalah import lexicon
from kabbalah.meaning import embed
from kabbalah.metaphors import tuning
from kabbalah.metaphors.alike import alike, lookalike
from kabbalah.metaphors.meanings import meanings_of
from kabbalah.metaphors.models import Metaphor, MetaphorQuery, MetaphorResult
from kabbalah.metaphors.pairs import in_common
from kabbalah.metaphors.puns import name_puns, sense_puns, sound_puns
from kabbalah.metaphors.scenes import stood_for, themes_of
from kabbalah.metaphors.terms import Thing, things_of
from wordlists.errors import InputError

MAX_SCENE_WORDS = 60


def things_in(text: str) -> list[Thing]:
    things = things_of(text)
    if not things:
        raise InputError("There are no words to find metaphors for. Name a thing or a scene.")
    if len(things) > MAX_SCENE_WORDS:
        raise InputError(
            f"A scene can name at most {MAX_SCENE_WORDS} things, and this names {len(things)}."
        )
    return things


def _for_scene(things: list[Thing], offensive: bool) -> Iterable[Metaphor]:
    themes = themes_of(things)
    yield from stood_for(themes)
    yield from alike(things, themes)
    weight = 1 if len(things) == 1 else tuning.PUN_IN_SCENE
    for thing in things:
        puns = list(lookalike(thing))
        if not (thing.is_name and thing.bearers):
            puns += (*sense_puns(thing, offensive), *sound_puns(thing, offensive))
        if thing.is_name and not meanings_of(thing):
            puns += name_puns(thing, offensive)
        for pun in puns:
            yield pun.model_copy(update={"score": pun.score * weight})


def find_metaphors(query: MetaphorQuery) -> MetaphorResult:
    """What a thing or a scene can stand for, and what else stands for the same.

    For an idea, the things that can stand for it. For two things, what they have in common.
    """
    things = things_in(query.q)
    others = things_in(query.other) if query.other else []
    found = (
        in_common(things, others, query.offensive)
        if others
        else _for_scene(things, query.offensive)
    )
    best: dict[str, Metaphor] = {}
    for metaphor in sorted(found, key=lambda metaphor: -metaphor.score):
        is_fit = query.offensive or not lexicon.is_offensive(metaphor.text)
        if is_fit and query.kind in (None, metaphor.kind):
            best.setdefault(metaphor.text.lower(), metaphor)
    results = query.page(list(best.values()))
    for metaphor in results:
        metaphor.score = round(metaphor.score, 3)
    known = {
        thing.word: bool(thing.usage or meanings_of(thing)) or embed(thing.word) is not None
        for thing in things + others
    }
    return MetaphorResult(
        things=[word for word in known if known[word]],
        unknown=[word for word in known if not known[word]],
        total=len(best),
        results=results,
    )
