"""The rite itself: what stands for the target, what to do to it, what to say and how often."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal

from kabbalah.anagrams import AnagramQuery, find_anagrams
from kabbalah.rite import tuning
from kabbalah.rite.props import Prop
from kabbalah.rite.serving import Weighed, Wish
from kabbalah.scripture import best_passages
from kabbalah.search import Result
from kabbalah.senses.prose import listing, quoted, sentence
from kabbalah.things.effects import Effect, effects
from kabbalah.things.names import key_of, without_article
from wordlists.books import ref_label
from wordlists.errors import InputError
from wordlists.store import once, read_rows
from wordlists.text import letters_of

_NUMBERS = "once,twice,three,four,five,six,seven,eight,nine,ten".split(",")  # noqa: SIM905
_ANAGRAM_LETTERS = range(6, 21)
_MOST_WARNED = 3
# How to handle a prop: the first line that names one of its effects, traits or its category.
_HANDLING = (
    ("explode shoot huge place person", "Turn {it} to face {prop}"),
    ("liquid", "Let a few drops of {prop} fall on {it}"),
    ("powdery", "Sprinkle a ring of {prop} around {it}"),
    ("sticky", "Stick a little of {prop} to {it}"),
    ("oil", "Smear a little of {prop} on {it}"),
    ("freeze", "Hold {prop} against {it} until your fingers ache"),
    ("spin", "Spin {prop} over {it}"),
    ("fly", "Sweep {prop} through the air above {it}"),
    ("hit crush", "Tap {it} with {prop}, harder each time"),
    ("filter", "Pour a little water through {prop} onto {it}"),
    ("scent", "Waft {prop} over {it}"),
    ("burn", "Light {prop} and pass it over {it}"),
    ("erase clean", "Rub {prop} back and forth across {it}"),
    ("bind", "Wind {prop} around {it}"),
    ("cut", "Draw {prop} across {it}"),
    ("pierce", "Press the point of {prop} into {it}"),
    ("unlock lock", "Touch {prop} to {it} and give a half turn"),
    ("noise sing", "Sound {prop} over {it}"),
    ("light", "Shine {prop} on {it}"),
    ("see reflect", "Hold {prop} in front of {it}"),
    ("food", "Set {prop} before {it} as an offering"),
    ("cloth soft heavy", "Lay {prop} on top of {it}"),
)


class RiteStep(Result):
    text: str
    """What to do, and why, to be read aloud."""
    kind: Literal["clear", "stand_in", "prop", "gesture", "words", "count"]
    id: str | None = None
    """Pass this as `without` to have the rite planned again without the step."""
    ref: str | None = None
    """The OSIS id of the verse that it rests on."""


class Rite(Result):
    steps: list[RiteStep]
    """Three to six."""
    speech: str
    """The whole rite as one text, to read aloud or pin to an ask."""


def _acted_out(wish: Wish) -> Iterator[Effect]:
    """The effects to act out and speak of, best first. To stop bleeding, act out stanching."""
    for aim in wish.aims:
        if aim.wanted:
            yield aim.effect
        else:
            yield from (effects()[id] for id in aim.effect.opposites)
    for aim in wish.aims:
        yield from (effects()[id] for id in aim.effect.close if aim.wanted)


def _stand_in(wish: Wish, things: list[Weighed]) -> tuple[RiteStep, str, Weighed | None]:
    """The step, what later steps call the stand-in, and the thing used if it is one at hand."""
    tied = [(t.to_target, t) for t in things if t.to_target and t.to_target.way != "association"]
    if tied:
        reason, thing = max(tied, key=lambda pair: pair[0].score)
        why = reason.clause.replace(thing.prop.phrase, "it", 1)
        text = f"Set down {thing.prop.phrase}. {sentence(why)[:-1]}"
        if reason.score < tuning.IS_TARGET:
            text += f", so what is done to it is done to {wish.target_phrase}"
        return RiteStep(text=f"{text}.", kind="stand_in", id=reason.id), thing.prop.phrase, thing
    pens = (t.prop for t in things if t.prop.thing and "write" in t.prop.thing.does)
    with_pen = "".join(f" with {pen.phrase}" for pen in list(pens)[:1])
    name = "your own name" if wish.is_for_oneself else quoted(wish.target)
    text = f"Write {name} on a scrap of paper{with_pen}. "
    text += f"From now on the paper is {wish.target_phrase}."
    return RiteStep(text=text, kind="stand_in"), "the paper", None


def _handling(prop: Prop) -> str:
    thing = prop.thing
    if thing and not prop.is_spoiled:
        # The trait "light" is not the effect "light".
        marks = {*thing.does, *(set(thing.traits) - set(effects())), thing.category}
        for wanted, handling in _HANDLING:
            if not marks.isdisjoint(wanted.split()):
                return handling
    return "Circle {it} slowly with {prop}, then touch them together"


def _props(things: list[Weighed], stand_in: Weighed | None, it: str) -> Iterator[RiteStep]:
    least = tuning.USABLE
    for thing in things:
        if (reason := thing.to_effect) and reason.score >= least:
            handling = "Hold {it} up for all to see" if thing is stand_in else _handling(thing.prop)
            text = f"{handling.format(prop=thing.prop.phrase, it=it)}. {sentence(reason.clause)}"
            yield RiteStep(text=text, kind="prop", id=f"prop:{key_of(thing.prop.text)}")
            least = tuning.FITTING


def _clearing(things: list[Weighed], stand_in: Weighed | None) -> Iterator[RiteStep]:
    opposed = [thing for thing in things if thing.against and thing is not stand_in][-_MOST_WARNED:]
    if opposed and (reason := opposed[0].against):
        names = listing([thing.prop.phrase for thing in opposed])
        text = f"First put {names} out of sight. {sentence(reason.clause)}"
        yield RiteStep(text=text, kind="clear", id="clear")


def _gestures(wish: Wish, it: str) -> Iterator[RiteStep]:
    for effect in _acted_out(wish):
        text = sentence(effect.gesture.format(it=it))
        yield RiteStep(text=text, kind="gesture", id=f"gesture:{effect.id}")
    text = f"With {it}, act out {quoted(wish.effect)} as if it had already happened."
    yield RiteStep(text=text, kind="gesture")


def _anagrams(wish: Wish, offensive: bool) -> Iterator[RiteStep]:
    name = without_article(wish.target)
    if len(letters_of(name)) not in _ANAGRAM_LETTERS:
        return
    try:
        found = find_anagrams(AnagramQuery(q=name, about=wish.effect, limit=1, offensive=offensive))
    except InputError:  # a name in another script, or an effect with no known word
        return
    for anagram in found.results:
        text = f"Say {quoted(anagram.text)}: it is the letters of {quoted(name)}, rearranged."
        yield RiteStep(text=text, kind="words", id=f"anagram:{key_of(name)}")


def _words(wish: Wish, offensive: bool) -> Iterator[RiteStep]:
    """Things to say, best first. The costlier searches run only if the verse is struck out."""

    def verse(words: str, label: str, ref: str) -> RiteStep:
        text = f"Say over it: {quoted(words[0].upper() + words[1:])} ({label})."
        return RiteStep(text=text, kind="words", id=f"verse:{ref}", ref=ref)

    verses = (verse(e.quotation, ref_label(e.ref), e.ref) for e in _acted_out(wish))
    if first := next(verses, None):
        yield first
        yield from _anagrams(wish, offensive)
        yield from verses
    for passage in best_passages(wish.effect, within="bible"):
        yield verse(passage.text.rstrip(".,;:"), passage.label, passage.ref)
    if not first:
        yield from _anagrams(wish, offensive)
    text = f"Call {wish.target_phrase} by name, and say {quoted(wish.effect)} as an order."
    yield RiteStep(text=text, kind="words")


@once
def _traditional_counts() -> dict[str, tuple[int, str, str]]:
    rows = read_rows(Path(__file__).with_name("counts.tsv"))
    return {id: (int(times), why, ref) for times, why, ref, ids in rows for id in ids.split()}


def _counts(wish: Wish) -> Iterator[RiteStep]:
    def count(times: int, why: str, id: str | None, ref: str | None = None) -> RiteStep:
        said = _NUMBERS[times - 1] + (" times" if times > 2 else "")
        return RiteStep(text=f"Say it {said} in all, {why}.", kind="count", id=id, ref=ref)

    for effect in _acted_out(wish):
        if found := _traditional_counts().get(effect.id):
            times, why, ref = found
            yield count(times, f"because {why}", f"count:{ref}", ref)
    name = without_article(wish.target)
    if 2 < (letters := len(letters_of(name))) <= len(_NUMBERS):
        yield count(letters, f"once for each letter of {quoted(name)}", "count:letters")
    yield count(
        2, "because a thing said twice is established, as Joseph told Pharaoh", None, "Gen.41.32"
    )


def plan_rite(wish: Wish, things: list[Weighed], without: Collection[str], offensive: bool) -> Rite:
    """A rite with the things at hand, which are given best first."""

    def first(steps: Iterator[RiteStep]) -> RiteStep:
        return next(step for step in steps if step.id not in without)

    naming, it, stand_in = _stand_in(wish, things)
    clearing = [step for step in _clearing(things, stand_in) if step.id not in without]
    usable = [thing for thing in things if f"prop:{key_of(thing.prop.text)}" not in without]
    steps = [
        *clearing,
        naming,
        *list(_props(usable, stand_in, it))[: 2 - len(clearing)],
        first(_gestures(wish, it)),
        first(_words(wish, offensive)),
        first(_counts(wish)),
    ]
    numbered = (f"{number}. {step.text}" for number, step in enumerate(steps, 1))
    return Rite(steps=steps, speech=" ".join(numbered))
