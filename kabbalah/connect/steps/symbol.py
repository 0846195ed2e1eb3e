"""What a thing stands for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from kabbalah.connect.links import Evidence, Explanation, Link, Proof, StepKind
from kabbalah.connect.nodes import Names, Node
from kabbalah.metaphors.meanings import Meaning, kinship, meanings_of, thing_called
from kabbalah.metaphors.symbols import Symbol, symbol_called, table, theme_called
from kabbalah.senses.prose import named
from kabbalah.senses.terms import fitting
from wordlists.wordnet import Sense
from wordlists.wordnet.usages import Usage, usages

_COST, _PER_RANK = 1.4, 0.15
_OTHER_NAME_COST = 0.7
_INFERRED_COST, _PER_DOUBT = 4.95, 3.0
_LEAST_SCORES = {"kind": 0.55, "use": 0.76}
_TRUST_IN_USUAL_SENSE = 0.25


@dataclass
class Emblem(Evidence):
    kind = "symbol"
    symbol: Symbol
    theme: str
    usage: Usage | None

    def explain(self, link: Link, name: Names) -> Explanation:
        symbol, theme, thing = self.symbol, self.theme, link.forward.source
        lead = symbol.phrase
        if thing.base != Node(symbol.word).base:
            lead = kinship(named(self.usage) if self.usage else name(thing), self.usage, symbol)
        why = f"{lead} {symbol.claim(theme)}"
        if link.is_reversed and lead == symbol.phrase:
            why = f"one symbol of {table().phrases[theme]} is {lead}: {symbol.reasons[theme]}"
        return why, Proof(working="The table of symbols")


@dataclass
class Inferred(Evidence):
    kind = "symbol"
    meaning: Meaning

    def explain(self, link: Link, name: Names) -> Explanation:
        return self.meaning.clause, Proof(working="WordNet and the table of symbols")

    def mentions(self) -> tuple[str, ...]:
        return (self.meaning.symbol.word,) if self.meaning.symbol else ()


@lru_cache(maxsize=1024)
def theme_sense(word: str, theme: str) -> Sense | None:
    """The sense in which a word belongs to a theme: passage as crossing, not as a piece of text."""
    cues = " ".join(cue for cue, own in table().by_cue.items() if own == theme and cue != word)
    usage = fitting(usages(Node(word).base.text), cues, trust=_TRUST_IN_USUAL_SENSE)
    return usage.sense if usage else None


def _link(node: Node, symbol: Symbol, theme: str) -> Link:
    usage = symbol.usage(node.base.text)
    cost = _COST + _PER_RANK * list(symbol.reasons).index(theme)
    cost += _OTHER_NAME_COST * (symbol.word not in (node.text, node.base.text))
    senses = (usage.sense if usage else None, theme_sense(theme, theme))
    return Link(node, Node(theme), cost, Emblem(symbol, theme, usage), senses, ("symbolic",))


def _links(node: Node) -> Iterator[Link]:
    if node.lang != "en":
        return
    if symbol := symbol_called(node.text):
        yield from (_link(node, symbol, theme) for theme in symbol.reasons)
    if (theme := theme_called(node.text)) and Node(theme).base == node.base:
        for symbol in table().by_theme[theme]:
            yield _link(Node(symbol.word), symbol, theme).reverse()._replace(source=node)


def _inferred(node: Node) -> Iterator[Link]:
    """For a word that is not in the table of symbols: what its kind or its use stands for."""
    thing = thing_called(node.text) if node.lang == "en" else None
    if not thing or not thing.usage or thing.symbol:
        return
    for meaning in meanings_of(thing):
        if meaning.score >= _LEAST_SCORES.get(meaning.source, 2):
            senses = (thing.usage.sense, theme_sense(meaning.theme, meaning.theme))
            cost = _INFERRED_COST - _PER_DOUBT * meaning.score
            yield Link(node, Node(meaning.theme), cost, Inferred(meaning), senses, ("symbolic",))


KIND = StepKind("symbol", from_word=_links, from_typed=_inferred)
