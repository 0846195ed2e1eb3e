"""An English word with one letter more or fewer, in any order."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from kabbalah.anagrams import rearrangements
from kabbalah.connect.links import Evidence, Explanation, Join, Link, Proof, StepKind
from kabbalah.connect.nodes import Names, Node, are_distinct, leads_on
from kabbalah.connect.steps.anagram import sorted_letters
from kabbalah.connect.tuning import MOST_KIN

_COST, _PER_LETTER, _LEAST_COST = 5.4, 0.4, 2.0
_UNBROKEN = 0.9  # off, where the shorter word stands whole in the longer
_SHORTEST = 4


class NearAnagram(Evidence):
    kind = "near_anagram"

    def explain(self, link: Link, name: Names) -> Explanation:
        one, other = link.source.letters, link.target.letters
        (odd,) = (Counter(one) - Counter(other)) + (Counter(other) - Counter(one))
        short, long = sorted((one, other), key=len)
        in_order = any(long[:at] + long[at + 1 :] == short for at in range(len(long)))
        change = f"add {odd.upper()} to" if one == short else f"take {odd.upper()} from"
        then = "" if in_order else ", rearrange,"
        why = f"{change} {name(link.source)}{then} and you get {name(link.target)}"
        working = f"{one.upper()} {'+' if one == short else '−'} {odd.upper()} → {other.upper()}"
        return why, Proof(working=working, letters=(one, other))


def _less_one(node: Node) -> Iterator[tuple[str, str]]:
    if node.lang == "en" and len(bag := "".join(sorted(node.letters))) > _SHORTEST:
        yield from dict.fromkeys(("en", bag[:at] + bag[at + 1 :]) for at in range(len(bag)))


def _link(one: Node, other: Node, _: object = None) -> Link | None:
    if not are_distinct(one, other):
        return None
    short, long = sorted((one.letters, other.letters), key=len)
    cost = max(_LEAST_COST, _COST - _PER_LETTER * len(short)) - _UNBROKEN * (short in long)
    return Link(one, other, cost, NearAnagram(), traits=("loose", "respelling"))


def _links(node: Node) -> Iterator[Link | None]:
    if not node.letters.isascii():
        return
    size = len(node.letters)
    words = map(str.lower, rearrangements(node.text, "near", size="medium", offensive=True))
    near = (w for w in words if w.isalpha() and len(w) != size and min(len(w), size) >= _SHORTEST)
    yield from (_link(node, Node(word)) for word in islice(filter(leads_on, near), MOST_KIN))


KIND = StepKind(
    "near anagram",
    from_typed=_links,
    joins=(Join(sorted_letters, _link, _less_one, both_ways=True, nearest=80),),
)
