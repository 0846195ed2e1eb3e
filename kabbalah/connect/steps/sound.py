"""The same sound, or one slip from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from kabbalah.connect.links import Evidence, Explanation, Join, Link, Proof, StepKind
from kabbalah.connect.nodes import Names, Node, are_distinct, leads_on
from kabbalah.connect.tuning import MOST_KIN
from kabbalah.skeletons.sounds import sound_alikes
from wordlists.phones import respell
from wordlists.pronunciations import listed, pronounce
from wordlists.text import words_of

_COST = 1.2
_SLIP_COST, _PER_SOUND, _LEAST_SLIP_COST = 3.2, 0.4, 0.6  # a slip matters less in a long word


@dataclass
class SoundAlike(Evidence):
    kind = "sound"
    sounds: tuple[str, str]

    def explain(self, link: Link, name: Names) -> Explanation:
        one, other = self.sounds[::-1] if link.is_reversed else self.sounds
        how = "just" if one == other else "almost"
        why = f"{name(link.source)} sounds {how} like {name(link.target)}"
        return why, Proof(working=f"{one} → {other}", letters=(one, other))


@lru_cache(maxsize=4096)
def _sounds(node: Node) -> list[str]:
    return listed(node.text)[:1] if node.lang == "en" else []


def _homophone(one: Node, other: Node, phones: str) -> Link | None:
    heard = SoundAlike((respell(phones), respell(phones)))
    return Link(one, other, _COST, heard) if are_distinct(one, other) else None


def _links(node: Node) -> Iterator[Link]:
    if not node.letters.isascii():
        return
    own = respell("".join(pronounce(word)[0] for word in words_of(node.text)))
    slip = max(_LEAST_SLIP_COST, _SLIP_COST - _PER_SOUND * own.count("-"))
    for alike in sound_alikes(node.text, offensive=True)[:MOST_KIN]:
        other = Node(alike.text.lower())
        if not leads_on(other.text) or alike.guessed or not are_distinct(node, other):
            continue
        if alike.cost:
            cost, heard = _COST + slip + alike.cost, SoundAlike((own, alike.sound))
            yield Link(node, other, cost, heard, traits=("loose", "respelling"))
        else:
            yield Link(node, other, _COST, SoundAlike((alike.sound, alike.sound)))


KIND = StepKind("sound-alike", from_typed=_links, joins=(Join(_sounds, _homophone, nearest=150),))
