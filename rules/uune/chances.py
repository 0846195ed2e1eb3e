"""The exact odds of each quality, from a sheet or from bare numbers."""

from collections import Counter
from collections.abc import Sequence

from pydantic import ConfigDict, Field

from rules.distribution import Distribution, certain
from rules.errors import MalformedError
from rules.model import Frozen
from rules.outcomes import Outcome, outcomes
from rules.uune.challenges import (
    MAX_RESOURCES,
    QUALITIES,
    Challenge,
    as_it_stands,
    resources_at_hand,
)
from rules.uune.character import Character
from rules.uune.house import HOUSE, HouseRules
from rules.uune.plans import Plan
from rules.uune.resources import Use, die_for, spend
from rules.uune.rolls import Edge, ResourceDie
from rules.uune.setting import Setting

# Of the 36 ways that two dice fall, 2f - 1 have f as the higher.
_WAYS: dict[Edge, list[int]] = {
    "normal": [6] * 6,
    "advantage": [1, 3, 5, 7, 9, 11],
    "disadvantage": [11, 9, 7, 5, 3, 1],
}


class Odds(Frozen):
    """The chance of at least each quality, from 0 to 1."""

    model_config = ConfigDict(title="UuneOdds")

    adequate: float = Field(description="The pool meets the difficulty.")
    flawless: float = Field(description="The pool is twice the difficulty.")
    fantastical: float = Field(description="The pool is three times the difficulty.")
    target: int = Field(description="The difficulty with Battered and extra turns added.")
    mean: float = Field(description="The average pool.")
    distribution: tuple[Outcome, ...] = Field(description="Each pool, lowest first.")


def odds(plan: Plan, house: HouseRules = HOUSE) -> Odds:
    """The odds if every planned resource is rolled."""
    return pool_odds(plan.challenge(house), plan.pool, plan.dice, house)


def challenge_odds(
    challenge: Challenge, character: Character, setting: Setting, uses: Sequence[Use] | None = None
) -> Odds:
    """The odds if a character goes on to roll these resources, or else all that are at hand."""
    if uses is None:
        uses = resources_at_hand(character, setting, challenge)[:MAX_RESOURCES]
    if len(uses) > MAX_RESOURCES:
        raise MalformedError(f"A challenge takes at most {MAX_RESOURCES} resources.")
    dice, spender = [], character
    for use in uses:
        dice.append(die_for(spender, setting, use))
        spender = spend(spender, setting, use)
    return pool_odds(
        as_it_stands(challenge, character, setting), challenge.pool, dice, setting.house
    )


def pool_odds(
    challenge: Challenge, pool: int, dice: Sequence[ResourceDie], house: HouseRules
) -> Odds:
    """The odds if these dice are rolled on top of a pool."""
    totals = certain(pool)
    for die, count in Counter(dice).items():
        totals += _one_roll(die, house).repeated(count)
    needed = challenge.thresholds
    adequate, flawless, fantastical = (
        totals.at_least(needed[quality]) if quality in needed else 0.0 for quality in QUALITIES
    )
    return Odds(
        adequate=adequate if challenge.target else 1.0,
        flawless=flawless,
        fantastical=fantastical,
        target=challenge.target,
        mean=totals.mean(),
        distribution=outcomes(totals),
    )


def _one_roll(die: ResourceDie, house: HouseRules) -> Distribution:
    faces = Distribution(1, [ways / 36 for ways in _WAYS[die.edge]])
    return faces.mapped(lambda face: die.worth(face, house))
