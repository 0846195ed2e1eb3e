"""A verse that sets what the name means beside the wish."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kabbalah import lexicon
from kabbalah.case import tuning
from kabbalah.connect.joining import Route
from kabbalah.connect.links import Evidence, Explanation, Link, Proof
from kabbalah.connect.nodes import Names, Node, usual_sense
from kabbalah.connect.reach import Reach
from kabbalah.meaning import relatedness
from kabbalah.scripture import Passage, best_passages
from kabbalah.senses.prose import quoted
from kabbalah.senses.terms import same_root
from wordlists.text import words_of


@dataclass
class Witness(Evidence):
    kind = "verse"
    passage: Passage
    quotation: str

    def explain(self, link: Link, name: Names) -> Explanation:
        label = self.passage.label
        why = (
            f"{label} has {name(link.source)} beside {name(link.target)}: {quoted(self.quotation)}"
        )
        return why, Proof(working=label, ref=self.passage.ref)

    def brief(self, link: Link, name: Names) -> str:
        return f"{self.passage.label} says {quoted(self.quotation)}"


def _quotation(passage: Passage, word: str, wish: str) -> str:
    """The fewest clauses that have the word and a word for the wish; blank if that is too long."""
    own = {each for each in words_of(passage.text) if lexicon.stem(each) == lexicon.stem(word)}
    themed = {e for e in words_of(passage.text) if relatedness(e, wish) > tuning.ON_THEME}
    themed = (themed | set(passage.marked)) - own
    clauses = re.split(r"(?<=[,;:.?!]) ", passage.text)
    spans = (" ".join(clauses[a:b]) for b in range(len(clauses) + 1) for a in range(b))
    fitting = [s for s in spans if own & set(words_of(s)) and themed & set(words_of(s))]
    shortest = min(fitting, key=len, default="").rstrip(",;:.")
    return shortest if len(shortest.split()) <= tuning.LONGEST_QUOTATION else ""


def verse_routes(name: Reach, wish: Node) -> Iterator[Route]:
    """Through the name's own words, and the things that they mean."""
    paths = [
        path
        for each in name.by_word.values()
        for path in each[:1]
        if all("typed" in link.traits or link.kind == "name" for link in path.links)
        and path.node.lang == "en"
        and path.node.text not in lexicon.VAGUE
        and lexicon.FAMILIAR <= lexicon.familiarity(path.node.text) < lexicon.UBIQUITOUS
        and (sense := path.sense or usual_sense(path.node))
        and sense.pos == "n"
        and not same_root(path.node.text, wish.text)
    ]
    for path in paths[: tuning.MOST_VERSE_SEARCHES]:
        for passage in best_passages(wish.text, path.node.text, 2, within="bible"):
            if quotation := _quotation(passage, path.node.text, wish.text):
                link = Link(path.node, wish, tuning.VERSE_COST, Witness(passage, quotation))
                yield Route(path.cost + link.cost, (*path.links, link))
