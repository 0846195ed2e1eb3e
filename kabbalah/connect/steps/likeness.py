"""What a thing is like: its colour, shape and feel, and other things that share them."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log

from kabbalah.connect.links import Evidence, Explanation, Join, Link, Proof, StepKind
from kabbalah.connect.nodes import Names, Node, are_distinct, in_context
from kabbalah.connect.steps.action import (
    OTHER_NAME_COST,
    introducing,
    is_called,
    sense_of,
    thing_of,
)
from kabbalah.things.everyday import (
    COLORS,
    Everyday,
    described,
    shared_traits,
    things_with,
)

_COST, _PER_CROWD = 0.4, 0.55
_ALSO_THINGS = ("gold", "silver", "orange")  # cider is gold, but it is not gold
_SOURCE = Proof(working="The table of things")


@dataclass
class LooksLike(Evidence):
    kind = "likeness"
    things: tuple[Everyday, Everyday]

    def explain(self, link: Link, name: Names) -> Explanation:
        one, other = self.things[::-1] if link.is_reversed else self.things
        lead = introducing(link.source, one, name) + introducing(link.target, other, name)
        return lead + one.likeness_clause(other), _SOURCE


@dataclass
class HasTrait(Evidence):
    kind = "likeness"
    thing: Everyday
    trait: str

    def explain(self, link: Link, name: Names) -> Explanation:
        thing, lead = self.thing, introducing(link.forward.source, self.thing, name)
        return f"{lead}{thing.phrase} {thing.agreeing('are')} {described((self.trait,))}", _SOURCE


def _traits(node: Node) -> tuple[str, ...]:
    return thing.traits if (thing := thing_of(node)) else ()


def _alike(one: Node, other: Node, _: object) -> Link | None:
    first, second = thing_of(one), thing_of(other)
    if not first or not second or first is second or not are_distinct(one, other):
        return None
    shared = shared_traits(first, second)
    if len(shared) < 2 and COLORS.isdisjoint(shared):
        return None
    crowd = sum(set(shared) <= set(thing.traits) for thing in things_with(shared[0]))
    cost = _COST + _PER_CROWD * log(crowd)
    cost += OTHER_NAME_COST * (2 - is_called(one, first) - is_called(other, second))
    senses = sense_of(one, first), sense_of(other, second)
    return Link(one, other, cost, LooksLike((first, second)), senses, ("loose",))


def _links(node: Node) -> Iterator[Link]:
    if (thing := thing_of(node)) and is_called(node, thing):
        for trait in (each for each in thing.traits if each not in _ALSO_THINGS):
            other, sense = in_context(trait, " ".join(thing.traits), "a")
            cost = _PER_CROWD * log(len(things_with(trait)))
            senses = sense_of(node, thing), sense
            yield Link(node, other, cost, HasTrait(thing, trait), senses, ("symbolic",))


KIND = StepKind("likeness", from_word=_links, joins=(Join(_traits, _alike, nearest=6, pairs=30),))
