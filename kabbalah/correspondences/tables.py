"""The sephirot, the four worlds, and the traditions that lay the letters on the Tree."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kabbalah.letters import Letter
from kabbalah.lexicon import ARTICLES
from wordlists.errors import unknown
from wordlists.store import once, read_toml
from wordlists.text import letters_of, words_of

DEFAULT_TRADITION = "unsong"


@dataclass(frozen=True, eq=False)
class Sephirah:
    """One of the ten stages by which the divine light becomes the world."""

    number: int
    name: str
    spellings: list[str]
    hebrew: str
    meaning: str
    summary: str
    pillar: str
    world: str
    body: str
    planet: str
    archangel: str
    themes: list[str]


@dataclass(frozen=True, eq=False)
class World:
    name: str
    spellings: list[str]
    hebrew: str
    meaning: str
    summary: str
    element: str


@dataclass(frozen=True, eq=False)
class Tradition:
    """A school's choice of sign, body part and path for each letter."""

    id: str
    name: str
    note: str
    signs: str
    paths: str
    bodies: str = ""

    def sign(self, letter: Letter) -> str:
        """The letter's element, planet or sign of the zodiac."""
        return letter.signs[self.signs]

    def body(self, letter: Letter) -> str | None:
        return letter.bodies.get(self.bodies)

    def path(self, letter: Letter) -> tuple[Sephirah, Sephirah]:
        """The two sephirot that the letter joins, the higher first."""
        upper, lower = letter.paths[self.paths].split("-")
        return _by_name()[upper.lower()], _by_name()[lower.lower()]


@once
def _table() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("sephirot.toml"))


@once
def sephirot() -> tuple[Sephirah, ...]:
    """The ten, Keter first."""
    return tuple(Sephirah(number, **row) for number, row in enumerate(_table()["sephirah"], 1))


@once
def worlds() -> tuple[World, ...]:
    """The four, the highest first."""
    return tuple(World(**row) for row in _table()["world"])


@once
def _by_name() -> dict[str, Sephirah]:
    return {
        name: each
        for each in sephirot()
        for name in (each.name.lower(), each.hebrew, *each.spellings)
    }


def without_articles(text: str) -> str:
    """The form in which things are looked up in the tables."""
    return " ".join(word for word in words_of(text) if word not in ARTICLES)


def sephirah(name: str) -> Sephirah | None:
    """The sephirah with this name, in Hebrew or as people spell it."""
    return _by_name().get(letters_of(name))


@once
def traditions() -> dict[str, Tradition]:
    rows = read_toml(Path(__file__).with_name("traditions.toml"))
    return {key: Tradition(key, **row) for key, row in rows.items()}


def tradition(name: str) -> Tradition:
    key = re.sub("[ -]", "_", name.lower()) or DEFAULT_TRADITION
    if key not in traditions():
        raise unknown("tradition", name, traditions())
    return traditions()[key]
