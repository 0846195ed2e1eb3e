"""The facts in WordNet that are worth saying aloud, each with a price.

A fact is cheap when it is particular. Few things are parts of a canal, so that is worth saying;
hundreds are kinds of device, so that is not.
"""

import re
from collections.abc import Iterator
from functools import cache
from math import log

import numpy as np

from wordlists.build.averages import closeness
from wordlists.build.output import write_arrays
from wordlists.stop_words import VAGUE
from wordlists.text import fold
from wordlists.wordnet import Mention, Sense, senses
from wordlists.wordnet.facts import RELATIONS, REVERSES, STEPS_PER_COST, Fact
from wordlists.wordnet.tables import tables
from wordlists.wordnet.usages import CONCRETE, USUAL, Usage, commonness, name_of

NEEDS = ("wordnet_weights", "bigrams")
MOST_USES = 30
MOST_KINDS = 60
_HIGHEST_COST = 4.0
_RAREST_TARGET = 2.0
_LEAST_CLOSENESS = 0.36
_LEAST_BEARING = 0.78
# Each pointer's price, and whether its target is the end that many others share.
_POINTERS = {
    "kind_of": (1.3, True),
    "has_kind": (1.5, False),
    "instance_of": (1.2, True),
    "has_instance": (1.6, False),
    "part_of": (1.1, True),
    "has_part": (1.1, False),
    "member_of": (1.4, True),
    "has_member": (1.4, False),
    "substance_of": (1.1, False),
    "made_of": (1.1, True),
    "opposite": (1.9, False),
}

_name_of = cache(name_of)


@cache
def _fan(sense: Sense, relation: str) -> int:
    return len(sense.related(relation))


def _pointed(usage: Usage) -> Iterator[Fact]:
    for relation, other in usage.sense.links():
        if relation not in _POINTERS:
            continue
        price, target_is_shared = _POINTERS[relation]
        fan = _fan(other, REVERSES[relation]) if target_is_shared else _fan(usage.sense, relation)
        if (target_is_shared or fan <= MOST_KINDS) and (target := _name_of(other)):
            cost = price + _oddness(relation, usage, target) + 0.3 * log(max(fan, 1))
            if cost <= _HIGHEST_COST:
                yield Fact(relation, usage, target, cost)


def _oddness(relation: str, source: Usage, target: Usage) -> float:
    """A true fact that nobody would think of is usually a quirk of the dictionary."""
    near = closeness(source.word, target.word)
    if source.sense.domain in (*CONCRETE, "noun.person") and "member" not in relation:
        return (1.5 if "part" in relation else 7.0) * max(0.0, 0.28 - near)
    # WordNet files actions and abstractions far more freely than it does things.
    unusual = 2 - source.known - target.known
    return 0.3 + 7.0 * max(0.0, 0.45 - near) + 1.5 * unusual


def _alike(usage: Usage) -> Iterator[Fact]:
    for word in usage.sense.words:
        other = Usage(fold(word), usage.sense)
        if other.word != usage.word and other.is_known and other.word not in VAGUE:
            odd = 3.0 * max(0.0, 0.4 - closeness(usage.word, other.word))
            yield Fact("synonym", usage, other, 1.2 + odd)
    for sense in usage.sense.related("derived", "pertains_to"):
        for other in (Usage(fold(word), sense) for word in sense.words):
            single = other.word.isalpha() and usage.word.isalpha() and other.word != usage.word
            kin = single and other.word[:3] == usage.word[:3] and other.word not in VAGUE
            if (
                kin
                and sense.pos != "r"
                and other.is_known
                and closeness(usage.word, other.word) > 0.45
            ):
                yield Fact("form", usage, other, 1.2)


@cache
def _uses() -> dict[Sense, list[Mention]]:
    """Each sense's uses in the definitions of others, the closest first."""
    mentions = [
        each for number in range(len(tables().domains)) for each in Sense(number).mentions()
    ]
    uses: dict[Sense, list[Mention]] = {}
    for mention in sorted(mentions, key=lambda mention: -mention.closeness):
        uses.setdefault(mention.sense, []).append(mention)
    return uses


def _defining(usage: Usage) -> Iterator[Fact]:
    """Words that are in a definition because they matter, and not in passing."""
    found = [("defined_by", m, Usage(m.word, m.sense)) for m in usage.sense.mentions()]
    uses = [m for m in _uses().get(usage.sense, []) if m.word == usage.word][:MOST_USES]
    found += [("defines", m, defined) for m in uses if (defined := _name_of(m.defined))]
    for relation, mention, target in found:
        if target.word in VAGUE or mention.closeness < _LEAST_CLOSENESS or not target.is_known:
            continue
        if _may_be_a_namesake(mention):
            continue
        bearing = mention.closeness + min(0.6, closeness(usage.word, target.word))
        bearing -= 0.15 * (mention.sense.pos != "n") + 0.1 * (mention.defined.pos != "n")
        # A name's vector says little, and what it is known for comes late in its definition.
        is_famous = mention.sense.pos == "n" and bool(mention.defined.related("instance_of"))
        bearing += 0.12 * is_famous
        bearing -= _incidental(mention)
        if bearing >= _LEAST_BEARING and (is_famous or _is_central(mention)):
            cost = 3.6 - 2.1 * bearing + 0.15 * log(len(_uses()[mention.sense]))
            yield Fact(relation, usage, target, cost)


def _may_be_a_namesake(mention: Mention) -> bool:
    """Whether a name in a definition may be another's: the king of Jordan did not rule a river."""
    written = Usage(mention.word, mention.sense).written
    if written.islower() or any(other == mention.sense for _, other in mention.defined.links()):
        return False
    longer = re.findall(rf"[A-Z][a-z]+ {re.escape(written)}", mention.defined.definition)
    if any(senses(name) and mention.sense not in senses(name) for name in longer):
        return True  # York in New York
    rivals = (each for each in senses(mention.word, "n", known=USUAL) if each != mention.sense)
    return bool(mention.sense.related("instance_of")) and any(
        rival.related("instance_of") for rival in rivals
    )


def _incidental(mention: Mention) -> float:
    """How far a word's place in a definition suggests that it is there in passing."""
    words = re.findall(r"[^\W\d_]+", mention.defined.definition)
    stem = mention.word.split()[0][:4]
    places = [place for place, word in enumerate(words) if word.lower().startswith(stem)]
    is_plain = Usage(mention.word, mention.sense).written.islower()
    if places and is_plain and all(words[place].istitle() for place in places):
        return 1.0  # Alexander Graham Bell is no bell
    return 0.015 * max(0, min(places, default=0) - 9) * (not mention.defined.related("instance_of"))


def _is_central(mention: Mention) -> bool:
    """Whether a word is in a definition's first clause, or in one that gives the thing's use."""
    first, *later = mention.defined.definition.lower().split(";")
    stem = mention.word[:4]
    return stem in first or any(stem in each for each in later if each.startswith(" used"))


def _facts(usage: Usage) -> list[Fact]:
    best: dict[Usage, Fact] = {}
    # A stated relation reads better than a definition that implies it, so it comes first.
    for fact in (*_alike(usage), *_pointed(usage), *_defining(usage)):
        if fact.target.word != usage.word and commonness(fact.target.word) >= _RAREST_TARGET:
            best.setdefault(fact.target, fact)
    return sorted(best.values(), key=lambda fact: fact.cost)


def build() -> None:
    data = tables()
    usages = [
        Usage(data.word_of(entry), Sense(sense)) for entry, sense in enumerate(data.entry_senses)
    ]
    entries = {usage: entry for entry, usage in enumerate(usages)}
    found = [_facts(each) if each.sense.pos != "r" and each.is_known else [] for each in usages]
    facts = [fact for group in found for fact in group]
    write_arrays(
        "wordnet-facts.npz",
        sizes=np.array([len(group) for group in found], np.uint8),
        targets=np.array([entries[fact.target] for fact in facts], np.int32),
        relations=np.array([RELATIONS.index(fact.relation) for fact in facts], np.uint8),
        costs=np.array([round(fact.cost * STEPS_PER_COST) for fact in facts], np.uint8),
    )
