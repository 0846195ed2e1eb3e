"""What two things have in common."""

from collections.abc import Iterator
from itertools import product
from math import sqrt

from kabbalah import lexicon
from kabbalah.metaphors import tuning
from kabbalah.metaphors.meanings import meanings_of
from kabbalah.metaphors.models import Metaphor
from kabbalah.metaphors.symbols import table
from kabbalah.metaphors.terms import Thing
from kabbalah.senses.clauses import clause
from kabbalah.senses.prose import gloss, quoted, sentence
from kabbalah.senses.puns import SAME_SENSE, distance, homophones
from kabbalah.things.effects import effects
from kabbalah.things.everyday import Everyday, described, shared_traits
from wordlists.wordnet.facts import Fact, facts_of
from wordlists.wordnet.usages import Usage, is_polite, usages

_TRAITS = ("has_part", "made_of", "part_of", "kind_of", "instance_of", "defined_by", "synonym")


def _themes(one: Thing, other: Thing) -> Iterator[Metaphor]:
    for mine, theirs in product(meanings_of(one), meanings_of(other)):
        if mine.theme == theirs.theme and (mine.symbol is None or mine.symbol is not theirs.symbol):
            yield Metaphor(
                text=mine.theme,
                why=sentence(f"{mine.clause}; and {theirs.clause}"),
                kind="shared",
                theme=mine.theme,
                score=sqrt(mine.score * theirs.score),
            )


def _traits(thing: Thing) -> Iterator[Fact]:
    for fact in facts_of(thing.usage) if thing.usage else ():
        if fact.relation in _TRAITS:
            yield fact


def _same_traits(one: Thing, other: Thing, offensive: bool) -> Iterator[Metaphor]:
    for mine, theirs in product(_traits(one), _traits(other)):
        word, senses = mine.target.word, (mine.target.sense, theirs.target.sense)
        polite = offensive or (all(map(is_polite, senses)) and not lexicon.is_offensive(word))
        if word == theirs.target.word and polite:
            why = "; and ".join(clause(*fact[:3]) for fact in (mine, theirs))
            if senses[0] != senses[1] and distance(mine.target, theirs.target) >= SAME_SENSE:
                why += f", which is a pun on {quoted(word)}"
            score = min(
                tuning.MOST_SHARED_FACT, tuning.SHARED_FACT_COST / (mine.cost + theirs.cost)
            )
            yield Metaphor(text=mine.target.written, why=sentence(why), kind="shared", score=score)


def _direct(one: Thing, other: Thing, offensive: bool) -> Iterator[Metaphor]:
    """One thing's word turning up among the facts of the other, in whatever sense."""
    if one.usage is None or other.usage is None:
        return
    meant = usages(other.usage.word, offensive=offensive)
    for fact in facts_of(one.usage):
        if fact.target in meant and fact.relation != "defines":
            why = clause(*fact[:3]) + _aside(fact.target, other.usage)
            yield Metaphor(
                text=fact.target.written, why=sentence(why), kind="shared", score=tuning.DIRECT_FACT
            )


def _aside(used: Usage, meant: Usage) -> str:
    if used == meant or distance(used, meant) < SAME_SENSE:
        return ""
    return f", by a pun: there {quoted(used.written)} means {quoted(gloss(used.sense))}"


def _neighbouring(one: Thing, other: Thing) -> Iterator[Metaphor]:
    """Themes that differ but lie close, as freedom and escape do."""
    for mine, theirs in product(meanings_of(one), meanings_of(other)):
        if theirs.theme in table().neighbours.get(mine.theme, ()):
            yield Metaphor(
                text=f"{mine.theme} and {theirs.theme}",
                why=sentence(f"{mine.clause}; and {theirs.clause}"),
                kind="shared",
                theme=mine.theme,
                score=tuning.CLOSE_THEMES * sqrt(mine.score * theirs.score),
            )


def _same_looks_and_effects(one: Everyday, other: Everyday) -> Iterator[Metaphor]:
    both = f"{one.phrase} and {other.phrase}"
    if len(traits := shared_traits(one, other)) > 1:
        why = sentence(f"{both} are both {described(traits)}")
        score = min(tuning.SAME_EFFECT, tuning.PER_SHARED_TRAIT * len(traits))
        yield Metaphor(text=described(traits), why=why, kind="shared", score=score)
    for effect in (effects()[id] for id in one.does if id in other.does):
        why = sentence(f"{both} both {effect.action}")
        yield Metaphor(text=effect.noun, why=why, kind="shared", score=tuning.SAME_EFFECT)


def in_common(ones: list[Thing], others: list[Thing], offensive: bool) -> Iterator[Metaphor]:
    for one, other in product(ones, others):
        yield from _themes(one, other)
        yield from _neighbouring(one, other)
        yield from _same_traits(one, other, offensive)
        if one.everyday and other.everyday and one.everyday is not other.everyday:
            yield from _same_looks_and_effects(one.everyday, other.everyday)
        yield from _direct(one, other, offensive)
        yield from _direct(other, one, offensive)
        if other.word in homophones(one.word):
            why = sentence(f"{quoted(one.word)} sounds just like {quoted(other.word)}")
            yield Metaphor(text="their sound", why=why, kind="shared", score=tuning.SAME_SOUND)
