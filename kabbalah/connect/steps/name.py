"""What a name means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kabbalah.connect.links import Evidence, Explanation, Link, Proof, StepKind
from kabbalah.connect.nodes import Names, Node
from kabbalah.connect.steps.translation import source_of, translated
from kabbalah.senses.prose import quoted, without_asides
from kabbalah.senses.terms import fitting, terms_of
from wordlists.lexicons import Entry
from wordlists.text import words_of
from wordlists.wordnet.usages import VAGUE, base_of, is_familiar, is_name, usages

_COST = 0.7
_GOD_COST = 1.6  # half of all names speak of God
_ENDING_COST = 1.8
_DIVINE_ENDING = re.compile(r"(?<=..[aiu])el$|(?<=...)iah$")


@dataclass
class NameMeaning(Evidence):
    kind = "name"
    word: Entry

    def explain(self, link: Link, name: Names) -> Explanation:
        called, meaning = name.said(link.forward.source), without_asides(self.word.name_meaning)
        why = f"the name {quoted(called[0].upper() + called[1:])} means {quoted(meaning)}"
        return why, Proof(working=f"{source_of(self.word)}: {self.word.transliteration}")


@dataclass
class DivineEnding(Evidence):
    kind = "name"
    ending: str

    def explain(self, link: Link, name: Names) -> Explanation:
        called, ending = name(link.forward.source), quoted(self.ending)
        why = f"{called} ends in {ending}, which in Hebrew names is God"
        return why, Proof(working="As in Michael and Jeremiah")


def _links(node: Node) -> Iterator[Link]:
    ranked = translated(node.text) if node.lang == "en" else [(0, node.entry)]
    for word in (word for rank, word in ranked if word and rank == 0):
        meaning = without_asides(word.name_meaning).replace("Jehovah", "God")
        for term in terms_of(meaning) if words_of(meaning) else ():
            if base_of(term) not in VAGUE and is_familiar(term):
                usage = fitting(usages(base_of(term)), meaning.replace(term, ""))
                cost = _GOD_COST if term == "god" else _COST
                meant = (None, usage.sense if usage else None)
                yield Link(node, Node(base_of(term)), cost, NameMeaning(word), meant)


def _ending(node: Node) -> Iterator[Link]:
    ending = _DIVINE_ENDING.search(node.text)
    if ending and is_name(node.text) and not translated(node.text):
        yield Link(node, Node("god"), _ENDING_COST, DivineEnding(ending[0]))


KIND = StepKind("name meaning", from_word=_links, from_typed=_ending)
