"""A word of a phrase, a word inside a word, or one spelled from a name's letters."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from kabbalah.anagrams import rearrangements
from kabbalah.connect.links import Evidence, Explanation, Link, Proof, StepKind, Trait
from kabbalah.connect.nodes import Names, Node, leads_on
from kabbalah.connect.tuning import MOST_KIN
from kabbalah.meaning import relatedness
from kabbalah.senses.prose import quoted
from kabbalah.senses.terms import same_root, terms_of
from wordlists.english import lexicon
from wordlists.wordnet import base_forms
from wordlists.wordnet.usages import commonness, is_familiar, is_name

_HEAD_COST, _ASIDE_COST, _PER_WORD = -0.15, 0.15, 0.08
_FILLER_ZIPF, _PER_FILLER = 5.2, 0.5
_HALF_COST, _ODD_HALF_COST, _RELATED_HALF = 1.3, 2.1, 0.3
_HIDDEN_COST, _PER_HIDDEN_LETTER, _LEAST_HIDDEN_SHARE = 5.2, 0.35, 0.4
_SPELLED_COST, _PER_SPARE_LETTER, _LEAST_SPELLED_SHARE = 2.6, 0.6, 0.6
_PLAIN_ZIPF = 3.6
_SPELLED_SIZES = range(7, 17)
_AFTER_HEAD = re.compile(" (?:of|from|in|with|for|on) ")
_ENDINGS = ("ion", "ions", "ate", "ant", "age", "able", "ism", "ness", "ally", "con", "pro")
_LOOSE: tuple[Trait, ...] = ("loose", "respelling")


def _marked(link: Link) -> Proof:
    whole, part = link.forward.source.text, link.forward.target.text
    letters = link.source.letters, link.target.letters
    return Proof(working=whole.replace(part, part.upper(), 1), letters=letters)


class InPhrase(Evidence):
    kind = "word"

    def explain(self, link: Link, name: Names) -> Explanation:
        whole, part = link.forward[:2]
        return f"{name(whole)} has the word {name(part)} in it", _marked(link)


class Hidden(Evidence):
    kind = "word"

    def explain(self, link: Link, name: Names) -> Explanation:
        whole, part = link.forward[:2]
        return f"{name(part)} is hidden in {name(whole)}", _marked(link)


@dataclass
class Half(Evidence):
    kind = "word"
    halves: tuple[str, str]

    def explain(self, link: Link, name: Names) -> Explanation:
        why = f"{name(link.forward.source)} is {' + '.join(map(quoted, self.halves))}"
        return why, _marked(link)


class SpelledFrom(Evidence):
    kind = "word"

    def explain(self, link: Link, name: Names) -> Explanation:
        whole, part = link.forward[:2]
        spare = "".join((Counter(whole.letters) - Counter(part.letters)).elements()).upper()
        why = f"{name(part)} can be spelled from the letters of {name(whole)}"
        letters = link.source.letters, link.target.letters
        return why, Proof(working=f"{spare} is left over", letters=letters)


def _in_phrase(node: Node) -> Iterator[Link]:
    """The cheapest word is the phrase's head: the feather in "gull feather"."""
    compounds = terms_of(node.text)
    parts = dict.fromkeys([*compounds, *(w for c in compounds for w in terms_of(c, join=False))])
    head = _AFTER_HEAD.split(node.text)[0]
    for part in parts:
        if part != node.text:
            aside = _ASIDE_COST + _PER_WORD * min(len(parts), 6)
            cost = _HEAD_COST if head.endswith(part) else aside
            cost += _PER_FILLER * max(0, commonness(part) - _FILLER_ZIPF)
            yield Link(node, Node(part), cost, InPhrase(), traits=("typed",))


def _is_plain(word: str) -> bool:
    plain = is_familiar(word) and lexicon().display(word).islower() and bool(base_forms(word))
    return plain and commonness(word) >= _PLAIN_ZIPF and word not in _ENDINGS


def _hidden(node: Node) -> Iterator[Link]:
    """Both halves of Armstrong, or the ham in Thamiel."""
    text = node.text
    for cut in range(3, len(text) - 2):
        if all(map(_is_plain, halves := (text[:cut], text[cut:]))):
            for half in halves:
                is_apt = is_name(text) or relatedness(half, text) > _RELATED_HALF
                yield Link(node, Node(half), _HALF_COST if is_apt else _ODD_HALF_COST, Half(halves))
    shortest = 3 if is_name(text) else 4
    for start in range(len(text)):
        for part in (text[start:end] for end in range(start + shortest, len(text) + 1)):
            share = len(part) / len(text)
            if _LEAST_HIDDEN_SHARE <= share < 1 and _is_plain(part) and not same_root(part, text):
                cost = _HIDDEN_COST - _PER_HIDDEN_LETTER * min(len(part), 6) - share
                yield Link(node, Node(part), cost, Hidden(), traits=_LOOSE)


def _spelled_from(node: Node) -> Iterator[Link]:
    """Words that use most of a name's letters, for a name with few true anagrams."""
    size = len(node.letters)
    within = rearrangements(node.text, "within", size="small", offensive=True)
    long = (w for w in within if w.isalpha() and _LEAST_SPELLED_SHARE * size <= len(w) <= size - 2)
    fit = [word for word in long if leads_on(word) and not same_root(word, node.text)]
    for word in sorted(fit, key=len, reverse=True)[:MOST_KIN]:
        cost = _SPELLED_COST + _PER_SPARE_LETTER * (size - len(word))
        yield Link(node, Node(word), cost, SpelledFrom(), traits=_LOOSE)


def _links(node: Node) -> Iterator[Link]:
    if node.lang != "en":
        return
    if node.text.isalpha():
        yield from _hidden(node)
    if node.letters.isascii() and len(node.letters) in _SPELLED_SIZES and is_name(node.text):
        yield from _spelled_from(node)
    if " " in node.text:
        yield from _in_phrase(node)


KIND = StepKind("word within", from_typed=_links)
