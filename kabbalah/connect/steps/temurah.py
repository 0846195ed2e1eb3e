"""Hebrew letters, or the consonants of an English word, swapped by a cipher."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from kabbalah.connect.links import Evidence, Explanation, Join, Link, Proof, StepKind
from kabbalah.connect.nodes import Names, Node
from kabbalah.letters import spell_out
from kabbalah.letters.latin import hebrew_choices
from kabbalah.letters.substitutions import method
from kabbalah.skeletons import skeletons_of
from wordlists.alphabet import HEBREW

_COST, _ATBASH_COST = 2.0, 1.7
_ENGLISH_COST, _SHORT_ENGLISH_COST = 0.6, 1.7  # consonants stand for many English words
_SHORTEST = 3
_MOST_SPELLINGS = 4
# Each temurah with its inverse, and how to say it.
_TEMURAHS = {
    "atbash": ("atbash", "swap each letter for its mirror in the Hebrew alphabet (atbash)"),
    "albam": ("albam", "swap the two halves of the Hebrew alphabet (albam)"),
    "avgad": ("reverse_avgad", "move each letter one place on in the Hebrew alphabet"),
    "reverse_avgad": ("avgad", "move each letter one place back in the Hebrew alphabet"),
}


@dataclass
class Temurah(Evidence):
    kind = "temurah"
    cipher: str
    before: str
    after: str

    def explain(self, link: Link, name: Names) -> Explanation:
        used, before, after = self.cipher, self.before, self.after
        if link.is_reversed:
            used, before, after = _TEMURAHS[used][0], after, before

        def spoken(node: Node, spelled: str) -> str:
            consonants = _in_hebrew(node)[spelled]
            return f"the {consonants} of {name(node)}" if consonants else name.glossed(node)

        start, end = spoken(link.source, before), spoken(link.target, after)
        why = f"{_TEMURAHS[used][1]}, and {start} becomes {end}"
        working = f"{spell_out(before)} → {spell_out(after)}"
        return why, Proof(working=working, letters=(before, after), method=used)


def _hebrew_letters(node: Node) -> dict[str, str]:
    return {node.letters: ""} if node.lang == "he" and len(node.letters) >= _SHORTEST else {}


def _hebrew_consonants(node: Node) -> dict[str, str]:
    """The ways to write an English word's consonants in Hebrew, each with those consonants."""
    skeleton = next(iter(skeletons_of(node.text, "spelling")), None) if node.lang == "en" else None
    if skeleton is None or len(skeleton.key) < _SHORTEST:
        return {}
    choices = [each for name in skeleton.consonants for _, each in hebrew_choices(name)]
    return {"".join(s): str(skeleton) for s in islice(product(*choices), _MOST_SPELLINGS)}


def _in_hebrew(node: Node) -> dict[str, str]:
    return _hebrew_letters(node) or _hebrew_consonants(node)


@lru_cache(maxsize=4096)
def _substituted(node: Node) -> dict[str, tuple[str, str]]:
    """What each temurah makes of a word, with the temurah and the letters that it was given."""
    return {
        HEBREW.spell(method(name).apply(spelled)): (name, spelled)
        for spelled in _in_hebrew(node)
        for name in _TEMURAHS
    }


def _substituted_hebrew(node: Node) -> dict[str, tuple[str, str]]:
    return _substituted(node) if node.lang == "he" else {}


def _substituted_english(node: Node) -> dict[str, tuple[str, str]]:
    return _substituted(node) if node.lang == "en" else {}


def _link(one: Node, other: Node, after: str) -> Link:
    used, before = _substituted(one)[after]
    cost, evidence = _ATBASH_COST if used == "atbash" else _COST, Temurah(used, before, after)
    if one.lang != "en":
        return Link(one, other, cost, evidence)
    cost += _SHORT_ENGLISH_COST if len(after) == _SHORTEST else _ENGLISH_COST
    return Link(one, other, cost, evidence, traits=("loose", "respelling"))


KIND = StepKind(
    "letter cipher",
    joins=(
        Join(_hebrew_letters, _link, _substituted_hebrew, nearest=150),
        Join(_hebrew_consonants, _link, _substituted_english, nearest=5),
    ),
)
