"""Saying a point in as few words as it takes, and the points as one paragraph."""

from collections.abc import Sequence
from itertools import pairwise

from kabbalah.case.models import Point, PointKind
from kabbalah.connect.joining import Route
from kabbalah.connect.links import Link
from kabbalah.connect.nodes import LANGUAGES, Names, Node
from kabbalah.connect.render import brief_sentences, without_forms
from kabbalah.senses.prose import quoted

_TURNS: dict[PointKind, str] = {
    "meaning": "Look at what the name means.",
    "namesake": "Look who bore the name.",
    "symbol": "Look at the thing itself.",
    "anagram": "Now the letters.",
    "letters": "Look inside the name.",
    "consonants": "Now drop the vowels.",
    "sound": "Say it aloud.",
    "hebrew": "Now put it in Hebrew.",
    "number": "Now count it.",
    "verse": "Scripture agrees.",
}


class _Glossing(Names):
    """Names a foreign word together with its English, in place of a step that translates it."""

    def __init__(self, ends: Sequence[str], translations: list[Link]) -> None:
        super().__init__(ends)
        self._english = {link.forward.target: link.forward.source for link in translations}

    def __call__(self, node: Node) -> str:
        if (english := self._english.get(node)) is None or not node.entry:
            return super().__call__(node)
        if node.entry.is_name:
            return quoted(self.written(english))
        return f"{quoted(self.said(node))} ({LANGUAGES[node.lang]} for {self.written(english)})"


def spoken(route: Route, earlier: str, *ends: str) -> str:
    """Without any sentence that an `earlier` point has said."""
    links = without_forms(tuple(route.moves) or route.links)
    translations = [link for link in links if "translation" in link.traits]
    is_round_trip = any(
        one in translations and other in translations for one, other in pairwise(links)
    )
    if is_round_trip or len(translations) == len(links):
        translations = []
    unsaid = [*translations, *(link for link in links if "word_form" in link.traits)]
    rest = tuple(link for link in links if link not in unsaid) or links
    sentences = brief_sentences(rest, _Glossing(ends, translations))
    return " ".join([each for each in sentences if each not in earlier] or sentences)


def speech(name: str, wish: str, points: Sequence[Point]) -> str:
    if not points:
        return ""
    first, *rest = points
    body = " ".join([first.why, *(f"{_TURNS[point.kind]} {point.why}" for point in rest)])
    return f"Consider {name}. {body} {'It all' if rest else 'That'} points to {quoted(wish)}."
