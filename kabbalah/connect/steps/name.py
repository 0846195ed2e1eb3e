"""What a name means."""

from collections.abc import Iterator
from dataclasses import dataclass

from kabbalah import lexicon
from kabbalah.connect.links import Link, StepKind
from kabbalah.connect.nodes import Node
from kabbalah.connect.steps.origin import Descent, meaning_links
from kabbalah.origins import origins_of
from wordlists.text import words_of

_COST, _PER_RANK = 0.5, 0.4
_ORDINARY_WORD_COST = 0.6  # art is a name too, but that is seldom what was meant


@dataclass
class NameMeaning(Descent):
    kind = "name"


def _links(node: Node) -> Iterator[Link]:
    is_name = node.lang != "en" or lexicon.is_name(node.text) or not lexicon.base_forms(node.text)
    origins = origins_of(node.text.title(), guess=is_name and " " not in node.text)
    names = [each for each in origins if each.kind != "word"]
    # That the surname Flood means "flood, stream" says nothing of a flood.
    names = [each for each in names if is_name or node.text not in words_of(each.meaning)]
    for rank, origin in enumerate(names[:2]):
        cost = _COST + _PER_RANK * rank + _ORDINARY_WORD_COST * (not is_name)
        yield from meaning_links(node, NameMeaning(origin), cost)


KIND = StepKind("name meaning", from_typed=_links)
