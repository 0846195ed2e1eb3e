"""The plans of Uune's rolls: resources, risk and luck."""

from collections.abc import Sequence
from dataclasses import dataclass

from gametable.dice import PlannedRoll
from gametable.records import Character, Scene, Settings
from gametable.transaction import Transaction
from rules import uune
from rules.dice import Source, rolling
from rules.uune.chances import pool_odds
from rules.uune.resources import bonuses, die_for
from rules.uune.rolls import resource_from


@dataclass(frozen=True)
class ResourcesPlan:
    dice: Sequence[uune.ResourceDie]
    house: uune.HouseRules
    challenge: uune.Challenge | None
    who: str = ""

    def odds(self) -> list[PlannedRoll]:
        challenge = self.challenge or uune.Challenge(character="Anyone", difficulty=0)
        odds = pool_odds(challenge, challenge.pool, self.dice, self.house)
        dice = [6 for die in self.dice for _ in range(1 if die.edge == "normal" else 2)]
        qualities = challenge.thresholds if self.challenge else {}
        outcomes = {str(quality): getattr(odds, quality) for quality in qualities}
        mean = odds.mean - challenge.pool
        return [PlannedRoll(who=self.who, dice=dice, mean=mean, outcomes=outcomes)]

    def roll(self, source: Source) -> list[uune.ResourceRoll]:
        with rolling(source) as roller:
            return [resource_from(roller, die, self.house) for die in self.dice]


def resource_dice(
    tx: Transaction, character: Character, uses: Sequence[uune.Use]
) -> list[tuple[uune.ResourceDie, list[tuple[str, int]]]]:
    """How a character rolls each resource, and the skill, conditions and effects in its bonus."""
    sheet, world = character.as_uune, tx.single(Settings).world
    effects = tx.single(Scene).effects_on(character.id)
    from_effects = [(effect.description, effect.dice) for effect in effects if effect.dice]
    dice = []
    for use in uses:
        parts = bonuses(sheet, world, use) + from_effects
        dice.append((die_for(sheet, world, use).but(bonus=sum(n for _, n in parts)), parts))
    return dice


@dataclass(frozen=True)
class RiskPlan:
    skill: int
    house: uune.HouseRules

    def odds(self) -> list[PlannedRoll]:
        sides, chances = self.house.risk_die, uune.risk_odds(self.skill, self.house)
        outcomes = {str(outcome): chance for outcome, chance in chances.items()}
        return [PlannedRoll(dice=[sides], mean=(sides + 1) / 2 + self.skill, outcomes=outcomes)]

    def roll(self, source: Source) -> uune.RiskRoll:
        return uune.roll_risk(self.skill, source, self.house)


@dataclass(frozen=True)
class LuckPlan:
    coin: bool

    def odds(self) -> list[PlannedRoll]:
        sides = 2 if self.coin else 6
        return [PlannedRoll(dice=[sides], mean=(sides + 1) / 2, outcomes={"in favour": 1 / 2})]

    def roll(self, source: Source) -> uune.Luck:
        return uune.roll_luck(source, coin=self.coin)
