"""Where dice come from: a random generator that is passed in, or faces typed from real dice."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol, TypeAlias

from pydantic import Field

from rules.errors import MalformedError
from rules.model import Frozen, plural

MAX_TYPED = 1000


class Die(Frozen):
    """One die as it fell, and why it was rolled."""

    sides: int = Field(description="How many faces it has.")
    value: int = Field(description="The face it showed.")
    why: str = Field(description="Why it was rolled: ability, skill, explosion, conducive...")
    kept: bool = Field(True, description="False if it was rerolled, or was the unused of a pair.")
    after: int | None = Field(
        None, description="For an explosion, the position in the list of the 10 that caused it."
    )


class Randomness(Protocol):
    """What `random.Random` and `random.SystemRandom` offer."""

    def randint(self, a: int, b: int, /) -> int: ...


Source: TypeAlias = Randomness | Sequence[int]
"""A random generator, or the faces of physical dice in the order they were rolled."""


class Roller:
    """Draws faces from one source, a die at a time."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._used = 0

    def roll(self, sides: int, why: str, after: int | None = None) -> Die:
        """The next die."""
        return Die(sides=sides, value=self._face(sides, why), why=why, after=after)

    def _face(self, sides: int, why: str) -> int:
        if not isinstance(self._source, Sequence):
            return self._source.randint(1, sides)
        self._used += 1
        wanted = f"a d{sides} ({why})"
        if self._used > len(self._source):
            raise MalformedError(f"Too few dice were typed: number {self._used} would be {wanted}.")
        face = self._source[self._used - 1]
        if not 1 <= face <= sides:
            raise MalformedError(f"Typed die {self._used} is {wanted}, which cannot show {face}.")
        return face

    def finish(self) -> None:
        """Refuse typed faces that no die used, since they point to a slip."""
        if isinstance(self._source, Sequence) and self._used < len(self._source):
            typed = plural(len(self._source), "die was", "dice were")
            raise MalformedError(f"{typed} typed, but this roll takes {self._used}.")


@contextmanager
def rolling(source: Source) -> Iterator[Roller]:
    """The roller for one action. Typed faces must be used up exactly."""
    roller = Roller(source)
    yield roller
    roller.finish()


def roll_die(sides: int, why: str, source: Source) -> Die:
    """One die that does not explode."""
    with rolling(source) as roller:
        return roller.roll(sides, why)


def read_faces(text: str) -> tuple[int, ...]:
    """Faces as people type them: "10, 10 then 2+3". A d10's 0 is its 10."""
    words = [
        word for word in re.split(r"[\s,;+]+", text.lower()) if word not in ("", "then", "and")
    ]
    if len(words) > MAX_TYPED:
        raise MalformedError(f"At most {MAX_TYPED} dice can be typed in.")
    for word in words:
        if not (word.isdecimal() and len(word) <= 2):
            raise MalformedError(f"{word[:20]!r} is not the face of a die. Type them as 9, 4, 7.")
    return tuple(int(word) or 10 for word in words)
