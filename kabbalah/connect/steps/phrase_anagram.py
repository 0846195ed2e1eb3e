"""A whole name rearranged into a phrase that speaks of the other end."""

from dataclasses import dataclass
from functools import lru_cache

from kabbalah.anagrams import AnagramQuery, find_anagrams
from kabbalah.connect.links import Evidence, Explanation, Join, Link, Proof, StepKind
from kabbalah.connect.nodes import Names, Node
from kabbalah.meaning import embed
from kabbalah.senses.prose import listing, quoted
from kabbalah.senses.terms import same_root
from wordlists.text import letters_of
from wordlists.wordnet.usages import is_name

_COST, _PER_QUALITY = 8.0, 6.0
_LEAST_QUALITY = 0.2
_SIZES = range(8, 23)  # of a name: shorter ones make no phrases, and longer ones are slow


@dataclass
class PhraseAnagram(Evidence):
    kind = "phrase_anagram"
    phrase: str
    matched: list[str]

    def explain(self, link: Link, name: Names) -> Explanation:
        whole, theme = link.forward.source, link.forward.target
        why = f"rearrange the letters of {name(whole)} and you get {quoted(self.phrase)}"
        if not any(same_root(word.lower(), theme.text) for word in self.matched):
            verb = "speak" if self.matched[1:] else "speaks"
            why += f", in which {listing([*map(quoted, self.matched)])} {verb} of {name(theme)}"
        letters = whole.letters, letters_of(self.phrase)
        return why, Proof(working=" → ".join(letters).upper(), letters=letters)


def _name(node: Node) -> list[bool]:
    fits = node.lang == "en" and node.text.isascii() and len(node.letters) in _SIZES
    return [True] if fits and is_name(node.text) else []


def _theme(node: Node) -> list[bool]:
    return [True] if node.lang == "en" and not is_name(node.text) else []


@lru_cache(maxsize=256)
def _link(whole: Node, theme: Node, _: object) -> Link | None:
    if embed(theme.text) is None:
        return None
    found = find_anagrams(AnagramQuery(q=whole.text, about=theme.text, limit=10)).results
    best = max(found, key=lambda each: each.quality or 0, default=None)
    if not best or (quality := best.quality or 0) < _LEAST_QUALITY or not best.matched:
        return None
    evidence = PhraseAnagram(best.text, best.matched)
    return Link(whole, theme, _COST - _PER_QUALITY * quality, evidence, traits=("respelling",))


KIND = StepKind(
    "anagram phrase", joins=(Join(_theme, _link, _name, both_ways=True, nearest=0, pairs=1),)
)
