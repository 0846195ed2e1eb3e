"""Planning a ritual: which things at hand serve it, the rite to perform, and its DC."""

import re
from collections.abc import Iterator

from pydantic import Field

from gametable.ritual_dc import SuggestedDC, suggest_dc
from kabbalah.connect import Chain, ConnectQuery, Step, find_chains
from kabbalah.connect.ends import starts_of
from kabbalah.connect.links import Proof
from kabbalah.connect.models import MAX_STRUCK, ChainWord
from kabbalah.meaning import relatedness
from kabbalah.metaphors import Metaphor, MetaphorQuery, find_metaphors
from kabbalah.metaphors.search import MAX_SCENE_WORDS
from kabbalah.metaphors.symbols import symbol_called
from kabbalah.rite import tuning
from kabbalah.rite.props import Way
from kabbalah.rite.serving import Reason, Weighed, Wish, rank, weigh
from kabbalah.rite.steps import Rite, plan_rite
from kabbalah.search import Offensive, Query, Result
from kabbalah.senses.prose import listing, quoted, sentence
from kabbalah.things.everyday import Everyday, things_doing, things_preventing, things_suggesting
from kabbalah.things.names import key_of
from rules.unsong.dcs import Difficulty, search_dcs
from wordlists.errors import InputError
from wordlists.text import letters_of

__all__ = ["RitualQuery", "RitualResult", "RitualThing", "plan_ritual"]

MAX_THINGS = 40
MAX_PHRASE_CHARACTERS = 200
EXAMPLE_DCS = 4
SUGGESTIONS = 5
_SEPARATOR = re.compile(r"[;\n，、،]|,(?!\d{3})")
_NOT_PORTABLE = ("person", "place", "vehicle", "street", "animal")


class RitualQuery(Query):
    target: str = Field(examples=["Panama Canal"])
    """Whom or what the ritual is for."""
    effect: str = Field(examples=["open"])
    """What should happen, in a few words."""
    things: str = Field("", examples=["house keys, a gull feather, a candle"])
    """The things at hand, separated by commas."""
    offensive: Offensive = False
    theirs: list[str] = Field([], max_length=MAX_THINGS)
    """The things that came from the target, such as hair or a photograph: repeat it, or separate
    them by commas. They need not be listed in `things` too."""
    without: list[str] = Field([], max_length=MAX_STRUCK)
    """Steps to strike out, of the rite or of a chain, each by its `id`."""


class RitualThing(Result):
    text: str
    score: float
    """From 0 to 1: how well it serves the effect and how closely it is tied to the target."""
    to_target: Chain | None
    """Null if nothing ties it to the target, or if it is the target itself. Only for the first
    thing is a chain of letters and numbers sought."""
    to_effect: Chain | None
    why: str = ""
    """How it serves, or why it does not, to be read aloud."""
    way: Way | None = None
    """`doing`: it brings the effect about. `likeness`: it looks like it. `name`: its name says it.
    `symbol`: it stands for it. `contact`: it came from the target. `association`: the words merely
    go together. Null if it does not serve."""
    opposes: bool = False
    """It works against the effect."""
    theirs: bool = False
    """It came from the target, as the player said or as its name shows: "his hair"."""
    marked: bool = False
    """The player listed it in `theirs`."""


class RitualResult(Result):
    results: list[RitualThing]
    """The things at hand, the most useful first, and those that work against the effect last."""
    suggestions: list[Metaphor]
    """Other things that would serve."""
    dcs: list[Difficulty]
    """The game's Placebomancy examples, the nearest first. The GM sets the real DC."""
    notes: list[str]
    rite: Rite | None = None
    """What to do and say."""
    dc: SuggestedDC | None = None
    reading: str = ""
    """How the effect was understood: "for sleep", "against bleeding". Blank if it was not."""


def _listed(*texts: str) -> dict[str, str]:
    """Each distinct thing in some lists, under its key."""
    pieces = (" ".join(piece.split()) for text in texts for piece in _SEPARATOR.split(text))
    return {key_of(piece) or piece: piece for piece in pieces if piece}


def _usable(things: dict[str, str], notes: list[str]) -> Iterator[tuple[str, str]]:
    if len(things) > MAX_THINGS:
        raise InputError(f"That is {len(things)} things; a ritual can weigh {MAX_THINGS}.")
    for key, text in things.items():
        if not letters_of(text):
            notes.append(f"Left out one thing. {quoted(text[:40])} has no letters.")
        elif len(text) > MAX_PHRASE_CHARACTERS:
            limit = f"the limit is {MAX_PHRASE_CHARACTERS} characters"
            notes.append(f"Left out one thing. {quoted(text[:40] + '…')} is too long: {limit}.")
        else:
            yield key, text


def _as_chain(reason: Reason | None, thing: str, goal: str) -> Chain | None:
    """A reason as a chain of one step."""
    if reason is None or key_of(thing) == key_of(goal):
        return None
    step = Step(
        kind="word" if reason.way == "name" else "symbol" if reason.way == "symbol" else "relation",
        source=key_of(thing),
        target=key_of(goal),
        why=sentence(reason.clause),
        proof=Proof(working=reason.way.capitalize()),
        id=reason.id,
    )
    words = [ChainWord(text=text, lang="en") for text in (thing, goal)]
    return Chain(
        strength=round(reason.score, 3),
        words=words,
        steps=[step],
        weak=reason.score < tuning.USABLE,
    )


def _shown(thing: Weighed, marked: bool, query: RitualQuery) -> RitualThing:
    text = thing.prop.text
    reasons = sorted(filter(None, (thing.to_effect, thing.to_target)), key=lambda r: -r.score)
    reasons[1:] = [reason for reason in reasons[1:] if reason.way != "association"]
    said = [sentence(reason.clause) for reason in reasons]
    if thing.against:
        said.insert(0, sentence(f"it works against you: {thing.against.clause}"))
    return RitualThing(
        text=text,
        score=round(thing.score, 3),
        to_target=_as_chain(thing.to_target, text, query.target),
        to_effect=_as_chain(thing.to_effect, text, query.effect),
        why=" ".join(said) or "Nothing known ties it to the effect or the target.",
        way=reasons[0].way if reasons else None,
        opposes=thing.against is not None,
        theirs=thing.to_target is not None and thing.to_target.way == "contact",
        marked=marked,
    )


def _connected(thing: str, goal: str, query: RitualQuery) -> Chain | None:
    try:
        if starts_of(thing) == starts_of(goal):
            return None
    except InputError:  # too long for Connect, or in a script that it does not read
        return None
    search = ConnectQuery(
        source=thing, target=goal, limit=1, without=query.without, offensive=query.offensive
    )
    return next(iter(find_chains(search).chains), None)


def _suggestions(wish: Wish, at_hand: list[Weighed], query: RitualQuery) -> list[Metaphor]:
    """Things that would serve, those that can be carried first."""
    owned = {thing.prop.thing for thing in at_hand}
    rows: list[Everyday] = []
    for aim in wish.aims[:1]:
        rows += () if aim.wanted else things_preventing(aim.effect.id)
        for id in [aim.effect.id] if aim.wanted else aim.effect.opposites:
            rows += (*things_doing(id), *things_suggesting(id))
    rows = [row for row in dict.fromkeys(rows) if row not in owned]
    rows.sort(key=lambda row: (row.category in _NOT_PORTABLE, not symbol_called(row.word)))
    weighed = (weigh(row.word, wish, False, query.without).to_effect for row in rows)
    found = [
        Metaphor(text=row.word, why=sentence(why.clause), kind="symbol", score=round(why.score, 3))
        for row, why in zip(rows[:SUGGESTIONS], weighed, strict=False)
        if why
    ]
    if found or not wish.effect_words:
        return found
    words = " ".join(wish.effect_words[:MAX_SCENE_WORDS])
    metaphors = find_metaphors(MetaphorQuery(q=words, limit=60, offensive=query.offensive)).results
    names = {key_of(thing.prop.text) for thing in at_hand}
    others = (m for m in metaphors if m.kind in ("symbol", "alike") and m.text not in names)
    return list(others)[:SUGGESTIONS]


def _nearest_dcs(effect: str, followed: Difficulty) -> list[Difficulty]:
    rest = [row for row in search_dcs("", "placebomancy") if row.ability and row != followed]
    rest.sort(key=lambda row: -relatedness(row.task, effect))
    return [followed, *rest][:EXAMPLE_DCS]


def plan_ritual(query: RitualQuery) -> RitualResult:
    """Rank the things at hand by how they serve a ritual, and give a rite to perform with them.

    Each thing says how it serves, or that it works against the effect. The suggested DC follows
    the game's examples; the GM still decides.
    """
    for name, text in (("target", query.target), ("effect", query.effect)):
        if not text:
            raise InputError(f"Name the ritual's {name}.")
        if not letters_of(text):
            raise InputError(f"The {name} {quoted(text[:40])} has no letters.")
        if len(text) > MAX_PHRASE_CHARACTERS:
            raise InputError(f"Say the {name} in at most {MAX_PHRASE_CHARACTERS} characters.")
    wish, theirs = Wish(query.target, query.effect), _listed(*query.theirs)
    notes: list[str] = []
    listed = _usable(theirs | _listed(query.things), notes)
    things = rank([weigh(text, wish, key in theirs, query.without) for key, text in listed], wish)
    results = [_shown(thing, key_of(thing.prop.text) in theirs, query) for thing in things]
    for best in (thing for thing in results[:1] if not thing.opposes):
        if best.to_effect is None and not best.theirs:
            best.to_effect = _connected(best.text, query.effect, query)
        elif best.to_target is None:
            best.to_target = _connected(best.text, query.target, query)
    if not wish.aims:
        notes.append(f"{quoted(query.effect)} is not an effect that is known. Try a plainer verb.")
    elif wish.aims[0].confidence < 1:
        notes.append(f"{quoted(query.effect)} was taken to mean {quoted(wish.aims[0].words)}.")
    dc = suggest_dc(wish, things)
    aims = [f"{'for' if aim.wanted else 'against'} {aim.effect.noun}" for aim in wish.aims]
    return RitualResult(
        results=results,
        suggestions=_suggestions(wish, things, query),
        dcs=_nearest_dcs(query.effect, dc.example),
        notes=notes,
        rite=plan_rite(wish, things, query.without, query.offensive),
        dc=dc,
        reading=listing(aims) if aims else "",
    )
