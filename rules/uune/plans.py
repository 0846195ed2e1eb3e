"""A challenge as bare numbers, for a player with no sheet."""

from typing import Self

from pydantic import Field, model_validator

from rules.dice import Source, rolling
from rules.model import Frozen
from rules.uune.challenges import MAX_DIFFICULTY, MAX_RESOURCES, Challenge, Quality, plain_challenge
from rules.uune.character import MAX_LEVELS
from rules.uune.house import HOUSE, HouseRules
from rules.uune.rolls import Edge, ResourceDie, ResourceRoll, resource_from


class Plan(Frozen):
    """A challenge and the resources to be spent on it, as bare numbers."""

    resources: int = Field(ge=0, le=MAX_RESOURCES, description="How many are rolled.", examples=[4])
    difficulty: int = Field(ge=0, le=MAX_DIFFICULTY, description="As the GM set it.", examples=[10])
    skill: int = Field(0, ge=0, le=MAX_LEVELS, description="The level added to every roll.")
    advantage: int = Field(0, ge=0, le=MAX_RESOURCES, description="How many have advantage.")
    disadvantage: int = Field(0, ge=0, le=MAX_RESOURCES, description="How many have disadvantage.")
    battered: int = Field(0, ge=0, le=MAX_LEVELS, description="Levels: each adds 1 difficulty.")
    gashed: int = Field(0, ge=0, le=MAX_LEVELS, description="Levels: each takes 1 from every roll.")
    extra_turns: int = Field(0, ge=0, le=MAX_RESOURCES, description="Each adds 5 difficulty.")
    pool: int = Field(0, ge=0, le=3 * MAX_DIFFICULTY, description="The total already rolled.")

    @model_validator(mode="after")
    def _enough_resources(self) -> Self:
        if max(self.advantage, self.disadvantage) > self.resources:
            raise ValueError("more rolls have advantage or disadvantage than there are resources")
        return self

    @property
    def dice(self) -> list[ResourceDie]:
        """Each roll. Advantage and disadvantage share a roll, and cancel, only if they must."""
        both = max(self.advantage + self.disadvantage - self.resources, 0)
        edges: list[Edge] = ["advantage"] * (self.advantage - both)
        edges += ["disadvantage"] * (self.disadvantage - both)
        edges += ["normal"] * (self.resources - len(edges))
        return [ResourceDie(edge=edge, bonus=self.skill - self.gashed) for edge in edges]

    def challenge(self, house: HouseRules = HOUSE) -> Challenge:
        """The challenge that these numbers describe, before any roll."""
        plain = plain_challenge(self.difficulty, house)
        return plain.but(hindrance=self.battered, extra_turns=self.extra_turns)


class PoolRoll(Frozen):
    """Every planned resource, rolled."""

    pool: int = Field(description="The total, with what was already rolled.")
    target: int = Field(description="The difficulty with Battered and extra turns added.")
    quality: Quality | None = Field(description="Null while the pool is short of the target.")
    rolls: tuple[ResourceRoll, ...]


def roll_plan(plan: Plan, source: Source, house: HouseRules = HOUSE) -> PoolRoll:
    """Roll them all: those with advantage, those with disadvantage, then the rest."""
    with rolling(source) as roller:
        rolls = tuple(resource_from(roller, die, house) for die in plan.dice)
    challenge, pool = plan.challenge(house), plan.pool + sum(each.total for each in rolls)
    return PoolRoll(
        pool=pool, target=challenge.target, quality=challenge.quality_of(pool), rolls=rolls
    )
