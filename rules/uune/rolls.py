"""Uune's three rolls, apart from any sheet: a resource, risk and luck."""

from typing import Literal

from pydantic import Field

from rules.dice import Die, Roller, Source, roll_die, rolling
from rules.model import Frozen
from rules.uune.house import HOUSE, HouseRules

Edge = Literal["advantage", "normal", "disadvantage"]
RiskOutcome = Literal["setback", "complication", "clear"]
_LUCKY_FACE = 4


class ResourceDie(Frozen):
    """How one resource is rolled."""

    edge: Edge = "normal"
    bonus: int = Field(0, description="The skill level, less Gashed.")

    def worth(self, face: int, house: HouseRules = HOUSE) -> int:
        """What a face adds to the pool."""
        return max(face + self.bonus, 0) if house.rolls_stop_at_zero else face + self.bonus


class ResourceRoll(ResourceDie):
    """One resource as it fell."""

    rolled: tuple[Die, ...]
    total: int = Field(description="What it adds to the pool.")


class RiskRoll(Frozen):
    """A roll for side effects. Its die and its bands are a house ruling."""

    rolled: tuple[Die, ...]
    total: int
    outcome: RiskOutcome


class Luck(Frozen):
    """A question answered by pure chance."""

    rolled: tuple[Die, ...]
    favourable: bool


def edge_of(advantage: bool, disadvantage: bool) -> Edge:
    """Advantage and disadvantage cancel, however many sources each has."""
    if advantage == disadvantage:
        return "normal"
    return "advantage" if advantage else "disadvantage"


def roll_resource(die: ResourceDie, source: Source, house: HouseRules = HOUSE) -> ResourceRoll:
    """Roll a d6, or two and keep the higher for advantage or the lower for disadvantage."""
    with rolling(source) as roller:
        return resource_from(roller, die, house)


def resource_from(roller: Roller, die: ResourceDie, house: HouseRules) -> ResourceRoll:
    """Roll a resource as one part of a longer action."""
    rolled = [roller.roll(6, "resource")]
    if die.edge != "normal":
        rolled.append(roller.roll(6, die.edge))
    kept = (min if die.edge == "disadvantage" else max)(rolled, key=lambda each: each.value)
    return ResourceRoll(
        edge=die.edge,
        bonus=die.bonus,
        rolled=tuple(each.but(kept=each is kept) for each in rolled),
        total=die.worth(kept.value, house),
    )


def roll_risk(skill: int, source: Source, house: HouseRules = HOUSE) -> RiskRoll:
    """Roll the risk die and add a skill's level."""
    die = roll_die(house.risk_die, "risk", source)
    return RiskRoll(rolled=(die,), total=die.value + skill, outcome=_risk(die.value, skill, house))


def risk_odds(skill: int, house: HouseRules = HOUSE) -> dict[RiskOutcome, float]:
    """The chance of each outcome of a risk roll."""
    outcomes = [_risk(face, skill, house) for face in range(1, house.risk_die + 1)]
    kinds: tuple[RiskOutcome, ...] = ("setback", "complication", "clear")
    return {kind: outcomes.count(kind) / house.risk_die for kind in kinds}


def roll_luck(source: Source, *, coin: bool = False) -> Luck:
    """A luck check: a d6 showing 4 or more, or a coin on which 2 is heads."""
    die = roll_die(2 if coin else 6, "luck", source)
    return Luck(rolled=(die,), favourable=die.value >= (2 if coin else _LUCKY_FACE))


def _risk(face: int, skill: int, house: HouseRules) -> RiskOutcome:
    if face + skill <= house.setback_up_to or (face == 1 and house.natural_one_is_setback):
        return "setback"
    return "complication" if face + skill <= house.complication_up_to else "clear"
