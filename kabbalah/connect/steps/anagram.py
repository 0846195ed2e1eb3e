"""The same letters in another order, in English, Hebrew or Greek."""

from collections.abc import Iterator

from kabbalah.anagrams import rearrangements
from kabbalah.connect.links import Evidence, Explanation, Join, Link, Proof, StepKind
from kabbalah.connect.nodes import Names, Node, are_distinct, leads_on
from kabbalah.letters import spell_out

_COST, _PER_LETTER, _LEAST_COST = 3.4, 0.4, 0.8
_HEBREW_COST = 0.2  # Hebrew writes few vowels, so its short words have many anagrams
_SHORTEST, _SHORTEST_HEBREW = 3, 2
_REVERSAL = 0.6  # off, since only one order of the letters is their reverse


def letters_proof(link: Link) -> Proof:
    letters = link.source.letters, link.target.letters
    shown = map(spell_out if link.source.lang == "he" else str.upper, letters)
    return Proof(working=" → ".join(shown), letters=letters)


class Anagram(Evidence):
    kind = "anagram"

    def explain(self, link: Link, name: Names) -> Explanation:
        one, other = link.source, link.target
        why = f"rearrange the letters of {name(one)} and you get {name(other)}"
        if one.lang != "en":
            why = f"the letters of {name(one)} rearranged spell {name.glossed(other)}"
        if one.letters == other.letters[::-1]:
            why = f"{name(one)} spelled backwards is {name.glossed(other)}"
        return why, letters_proof(link)


def sorted_letters(node: Node) -> Iterator[tuple[str, str]]:
    if len(node.letters) >= (_SHORTEST_HEBREW if node.lang == "he" else _SHORTEST):
        yield node.lang, "".join(sorted(node.letters))


def _link(one: Node, other: Node, _: object = None) -> Link | None:
    if one.letters == other.letters or not are_distinct(one, other):
        return None
    cost = max(_LEAST_COST, _COST - _PER_LETTER * len(one.letters))
    cost += _HEBREW_COST * (one.lang == "he") - _REVERSAL * (one.letters == other.letters[::-1])
    return Link(one, other, cost, Anagram(), traits=("respelling",) if one.lang == "en" else ())


def _links(node: Node) -> Iterator[Link | None]:
    if node.letters.isascii() and len(node.letters) >= _SHORTEST:
        words = map(str.lower, rearrangements(node.text, "exact", size="medium", offensive=True))
        yield from (_link(node, Node(word)) for word in words if leads_on(word))


KIND = StepKind("anagram", from_typed=_links, joins=(Join(sorted_letters, _link, nearest=400),))
