"""The table of situations, and of the places where each is going on."""

import re
from dataclasses import dataclass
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
    plain_cues: list[Cue]
    """Those of one word, hints aside."""
    cue_vectors: Vector


def _place(field: str) -> Place:
    where, scene = field.split(": ")
    agent, patient = ("".join(re.findall(part, scene)) for part in (r"\[(.*)]", "{(.*)}"))
    return Place(where, re.sub(r"[][{}]", "", scene), agent, patient)


@once
def table() -> Table:
    rows = read_rows(Path(__file__).with_name("situations.tsv"))
    situations = [Situation(summary, tuple(map(_place, places))) for summary, _, *places in rows]
    cues: dict[str, list[Cue]] = {}
    for situation, row in zip(situations, rows, strict=True):
        for phrase in row[1].split(", "):
            words = tuple(phrase.lstrip("<@").split())
            cue = Cue(words, situation, phrase[0] == "<", phrase[0] == "@")
            cues.setdefault(words[0], []).append(cue)
    plain = [c for group in cues.values() for c in group if len(c.words) == 1 and not c.is_hint]
    vectors = embed_all(f"{row[0]} {row[1]}" for row in rows)
    return Table(situations, cues, vectors, plain, embed_all(cue.words[0] for cue in plain))
