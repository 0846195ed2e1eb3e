"""Rolling Uune's challenges, risk and luck with no sheet, and the odds of each quality."""

from pydantic import Field

from gametable.stateless.notation import UuneNotation
from gametable.stateless.requests import Faces, NullIsDefault, Toml, source_of
from rules import uune
from rules.files import read_toml
from rules.model import Frozen
from rules.uune.character import MAX_LEVELS


class UuneRequest(Frozen, NullIsDefault):
    """A request under the usual house rulings or a table's own."""

    house: Toml = Field("", description="House rulings to change, as TOML.", examples=[""])

    @property
    def rulings(self) -> uune.HouseRules:
        """The rulings to play by. A whole setting will do: its `[house]` table is used."""
        if not self.house.strip():
            return uune.HOUSE
        if "skills" in (fields := read_toml(self.house)):
            return uune.Setting.parse(fields).house
        return uune.HouseRules.parse(fields)


class PlanQuery(uune.Plan, UuneNotation, UuneRequest):
    """A challenge to work out."""


class PlanRequest(PlanQuery):
    """A challenge to roll."""

    faces: Faces = Field(
        [],
        description="Physical dice to use instead: pairs with advantage, pairs with disadvantage, "
        "then the rest.",
        examples=[[]],
    )


class RiskRequest(UuneRequest):
    """A risk to roll."""

    skill: int = Field(0, ge=0, le=MAX_LEVELS, description="The level in a relevant skill.")
    faces: Faces = Field([], description="The face of a physical die.", examples=[[]])


class LuckRequest(Frozen, NullIsDefault):
    """A luck check to roll."""

    coin: bool = Field(False, description="Flip a coin, on which 2 is heads, instead of a d6.")
    faces: Faces = Field([], description="The face of a physical die.", examples=[[]])


def find_quality_odds(query: PlanQuery) -> uune.Odds:
    """The exact chance of at least each quality in an Uune challenge."""
    return uune.odds(query, query.rulings)


def roll_challenge(request: PlanRequest) -> uune.PoolRoll:
    """Roll resources toward an Uune challenge. Nothing is stored."""
    return uune.roll_plan(request, source_of(request.faces), request.rulings)


def roll_risk(request: RiskRequest) -> uune.RiskRoll:
    """Roll for risk in Uune. The die and its bands are a house ruling."""
    return uune.roll_risk(request.skill, source_of(request.faces), request.rulings)


def roll_luck(request: LuckRequest) -> uune.Luck:
    """Make an Uune luck check, which goes your way half the time."""
    return uune.roll_luck(source_of(request.faces), coin=request.coin)
