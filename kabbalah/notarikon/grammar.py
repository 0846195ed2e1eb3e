"""The shapes that an expanded acronym may take, as a small automaton over word classes."""

from typing import NamedTuple

from kabbalah.notarikon.tuning import PLURAL_COST
from wordlists.word_classes import TAGS

LINK = "L"
"""The class of a linking word that uses up a letter, as "of" does in DOD."""
CLASSES = TAGS + LINK
LINKS = ("of", "and", "in", "for", "with", "under", "over", "to", "from", "against", "beyond")
ENDINGS = ("noun", "compound", "plural")


class Move(NamedTuple):
    """The next word: its class, the state it leads to, and any small words that come before it."""

    word_class: str
    state: str
    cost: float = 0.0
    free_words: str = ""

    @property
    def joins(self) -> bool:
        """Whether it hangs one more phrase on the last; too many of those read badly."""
        return self.word_class == LINK or self.free_words not in ("", "the")


def _opening(cost: float = 0.0, free_words: str = "") -> list[Move]:
    """The ways to begin a noun phrase."""
    return [
        Move("A", "adjective", cost, free_words),
        Move("N", "noun", cost, free_words),
        Move("S", "plural", cost + PLURAL_COST, free_words),
    ]


_HEAD = [Move("N", "noun"), Move("S", "plural")]
_ANOTHER_PHRASE = [
    *_opening(1.1, "of"),
    *_opening(1.4, "of the"),
    *_opening(1.2, "and"),
    *_opening(1.3, "for"),
    Move(LINK, "link"),
]
MOVES = {
    "start": [
        *_opening(),
        Move("V", "verb", 0.4),
        Move("G", "verb", 0.4),
        Move("D", "adjective", 0.9),
        Move("R", "adverb", 0.9),
    ],
    "adverb": [Move("A", "adjectives"), Move("D", "adjectives"), Move("G", "verb", 0.4)],
    "adjective": [*_HEAD, Move("A", "adjectives", 0.7)],
    "adjectives": _HEAD,
    "noun": [
        Move("N", "compound", 0.9),
        Move("S", "plural", 0.8),
        Move("Z", "verb"),
        Move("G", "verb", 0.9),
        *_ANOTHER_PHRASE,
    ],
    "compound": [Move("Z", "verb"), Move("G", "verb", 0.9), *_ANOTHER_PHRASE],
    "plural": [Move("V", "verb"), Move("G", "verb", 0.6), *_ANOTHER_PHRASE],
    "verb": [*_opening(), *_opening(0.5, "the"), Move(LINK, "link", 0.8)],
    "link": [*_opening(), *_opening(0.6, "the")],
}
