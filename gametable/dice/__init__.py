"""The one way to roll at a table.

An action describes its roll as a plan and passes it to `roll`. Blessings, curses, skills and house
rules go into the plan here, and real dice are taken here. To show the odds, the same action is run
on the same request, and stopped when it reaches `roll`.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Protocol, TypeVar

from pydantic import BeforeValidator, Field

from gametable.fields import ForSeat, Reply
from gametable.transaction import Transaction
from rules.dice import MAX_TYPED, Die, Source, read_faces, roll_die
from rules.percent import percent

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


def _faces(given: object) -> object:
    return read_faces(given) if isinstance(given, str) else given


class Rolling(ForSeat):
    """The request of any action that rolls."""

    faces: Annotated[
        tuple[int, ...],
        Field(max_length=MAX_TYPED),
        BeforeValidator(_faces, json_schema_input_type=list[int] | str),
    ] = ()
    """Physical dice, in the order they were rolled, in place of the server's own."""


class PlannedRoll(Reply):
    who: str = ""
    dice: list[int]
    """The sides of each die that will be rolled, before any explosion."""
    mean: float
    """The average total."""
    dc: int | None = None
    chance: float | None = None
    """Of meeting `dc`, from 0 to 1."""
    reroll: bool = False
    """The figures assume that a blessing rerolls the lowest die after a failure."""
    outcomes: dict[str, float] = Field(default={})
    """The chances of other things: each quality, each outcome of a risk, success if resisted."""

    @property
    def summary(self) -> str:
        """Such as "4d10 + d4: 92% to reach 15"."""
        counts = Counter(self.dice).items()
        dice = " + ".join(f"{count if count > 1 else ''}d{sides}" for sides, count in counts)
        figures = [f"{percent(chance)} {name}" for name, chance in self.outcomes.items()]
        if self.chance is not None:
            counting = ", counting the reroll" if self.reroll else ""
            figures.insert(0, f"{percent(self.chance)} to reach {self.dc}{counting}")
        who = f"{self.who}, " if self.who else ""
        return f"{who}{dice or 'No dice'}: {'; '.join(figures) or f'{self.mean:.1f} on average'}"


class RollOdds(Reply):
    results: list[PlannedRoll]
    """Empty if the request needs no roll."""


class RollPlan(Protocol[T_co]):
    def odds(self) -> list[PlannedRoll]: ...
    def roll(self, source: Source) -> T_co: ...


class Previewed(Exception):
    """Stops an action that is being run only for its odds."""

    def __init__(self, plan: RollPlan[object]) -> None:
        self.plan = plan


def roll(tx: Transaction, plan: RollPlan[T], request: Rolling) -> T:
    if tx.rolls.previewing:
        raise Previewed(plan)
    tx.rolls.typed |= bool(request.faces)
    return plan.roll(request.faces or tx.rng)


@dataclass(frozen=True)
class LotPlan:
    sides: int

    def odds(self) -> list[PlannedRoll]:
        return [PlannedRoll(dice=[self.sides], mean=(self.sides + 1) / 2)]

    def roll(self, source: Source) -> Die:
        return roll_die(self.sides, "letter" if self.sides == 22 else "triplet", source)
