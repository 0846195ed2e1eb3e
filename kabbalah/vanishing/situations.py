"""The table of situations, and of the places where each is going on."""

import re
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from kabbalah.meaning import Vector, embed_all
from wordlists.store import once, read_rows

_PREPOSITIONS = ("at", "in", "on")


class Place(NamedTuple):
    where: str
    """With its preposition: at a fox hunt."""
    scene: str
    """What goes on there: the hounds run down the fox."""
    agent: str
    patient: str
    """Who does it, and to whom. Both are blank if the scene has no such parts."""

    @property
    def name(self) -> str:
        preposition, _, rest = self.where.partition(" ")
        return rest if preposition in _PREPOSITIONS else self.where

    @property
    def is_named(self) -> bool:
        return (
            not self.where.partition(" ")[2].startswith(("a ", "an ")) and not self.where.islower()
        )


@dataclass(frozen=True, eq=False)
class Situation:
    summary: str
    """What is going on: someone is being chased."""
    places: tuple[Place, ...]


class Cue(NamedTuple):
    words: tuple[str, ...]
    situation: Situation
    is_undergone: bool
    """Its subject is the one to whom the thing happens, as with "flee"."""
    is_hint: bool
    """It names only a setting, or is too vague a word to settle the matter."""


class Table(NamedTuple):
    situations: list[Situation]
    cues: dict[str, list[Cue]]
    """Under their first words."""
    vectors: Vector
    """One for each situation."""
    word_vectors: Vector
    """One for each word that speaks of a situation or goes with it, situation by situation."""
    word_starts: list[int]


def _place(field: str) -> Place:
    where, scene = field.split(": ")
    agent, patient = ("".join(re.findall(part, scene)) for part in (r"\[(.*)]", "{(.*)}"))
    return Place(where, re.sub(r"[][{}]", "", scene), agent, patient)


@once
def table() -> Table:
    rows = read_rows(Path(__file__).with_name("situations.tsv"))
    situations = [Situation(summary, tuple(map(_place, places))) for summary, _, _, *places in rows]
    cues: dict[str, list[Cue]] = {}
    for situation, row in zip(situations, rows, strict=True):
        for phrase in row[1].split(", "):
            words = tuple(phrase.lstrip("<@").split())
            cue = Cue(words, situation, phrase[0] == "<", phrase[0] == "@")
            cues.setdefault(words[0], []).append(cue)
    own_words = [
        [cue.lstrip("<") for cue in row[1].split(", ") if " " not in cue] + row[2].split()
        for row in rows
    ]
    return Table(
        situations,
        cues,
        embed_all(" ".join(row[:3]) for row in rows),
        embed_all(word for each in own_words for word in each),
        list(accumulate(map(len, own_words[:-1]), initial=0)),
    )
