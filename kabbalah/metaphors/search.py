"""The search for metaphors."""

from collections.abc import Iterable

from kabbalah import lexicon
from kabbalah.meaning import embed
from kabbalah.metaphors import tuning
from kabbalah.metaphors.meanings import Thing, meanings_of, thing_called
from kabbalah.metaphors.models import Metaphor, MetaphorQuery, MetaphorResult
from kabbalah.metaphors.pairs import in_common
from kabbalah.metaphors.puns import name_puns, sense_puns, sound_puns
from kabbalah.metaphors.scenes import alike, stood_for, themes_of
from kabbalah.senses.terms import terms_of
from wordlists.errors import InputError

MAX_SCENE_WORDS = 60


def things_in(text: str) -> list[Thing]:
    terms = terms_of(text)
    if not terms:
        raise InputError("There are no words to find metaphors for. Name a thing or a scene.")
    if len(terms) > MAX_SCENE_WORDS:
        raise InputError(
            f"A scene can name at most {MAX_SCENE_WORDS} things, and this names {len(terms)}."
        )
    return [thing_called(term, " ".join(t for t in terms if t != term)) for term in terms]


def _for_scene(things: list[Thing], offensive: bool) -> Iterable[Metaphor]:
    themes = themes_of(things)
    yield from stood_for(themes)
    yield from alike(things, themes)
    weight = 1 if len(things) == 1 else tuning.PUN_IN_SCENE
    for thing in things:
        puns = [*sense_puns(thing, offensive), *sound_puns(thing, offensive)]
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
        if query.kind in (None, metaphor.kind) and (
            query.offensive or not lexicon.is_offensive(metaphor.text)
        ):
            metaphor.score = round(metaphor.score, 3)
            best.setdefault(metaphor.text, metaphor)
    known = {
        t.word: bool(t.usage or t.symbol) or embed(t.word) is not None for t in things + others
    }
    return MetaphorResult(
        things=[word for word in known if known[word]],
        unknown=[word for word in known if not known[word]],
        total=len(best),
        results=query.page(list(best.values())),
    )
