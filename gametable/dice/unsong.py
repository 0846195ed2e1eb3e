"""The plans of Unsong's rolls: checks, reactions and rerolls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from gametable import secrecy
from gametable.dice import PlannedRoll, Rolling, roll
from gametable.entries import CheckMade
from gametable.errors import ConflictError
from gametable.fields import Request
from gametable.records import Character, Scene, Settings
from gametable.transaction import Transaction
from rules import unsong
from rules.dice import Source, rolling
from rules.distribution import Distribution
from rules.unsong.chances import totals_after_reaction, totals_after_reroll
from rules.unsong.checks import Stance, die_to_reroll, roll_from
from rules.unsong.pools import SKILL_DICE, with_modifiers

SkillDice = Annotated[int, Field(ge=0, le=2)]


class Skills(Request):
    skill: SkillDice = 0
    """Dice from a skill: 2 if it is directly relevant, 1 if somewhat."""
    second_skill: SkillDice = 0
    """Counts only where the table's house rules let skills stack."""


class Circumstances(Skills):
    """What the player brings to any Unsong check."""

    conducive: bool = False
    """Circumstances help, which adds a d4."""


class CheckRequest(Circumstances, Rolling):
    """The request of any action that makes an Unsong check."""


@dataclass(frozen=True)
class CheckPlan:
    check: unsong.Check
    house: unsong.HouseRules
    who: str
    character: str | None
    ability: unsong.Ability | None
    may_reroll: bool
    expected_resistance: int | None = None
    """The dice of a target who may resist afterwards."""

    @property
    def assumed(self) -> unsong.Check:
        """The check for the odds. The reroll itself is left for the player to choose."""
        return self.check.but(reroll=self.may_reroll and self.check.dc is not None)

    def chance_at(self, dc: int) -> float:
        return unsong.chance(self.check.but(dc=dc, reroll=self.may_reroll), self.house)

    def odds(self) -> PlannedRoll:
        check, outcomes = self.assumed, {}
        dice = _sides(len(check.reasons)) + [4] * check.conducive
        dice += [sides for _, count in check.reactions for sides in _sides(count)]
        if check.dc is not None and (against := self.expected_resistance) is not None:
            resisted = check.but(resist=against, resist_d4=not against)
            with_dice = f"{against}d10" if against else "a d4"
            outcomes[f"if resisted with {with_dice}"] = unsong.chance(resisted, self.house)
        odds = unsong.odds(check, self.house)
        return PlannedRoll(
            who=self.who,
            dice=dice,
            mean=odds.mean,
            dc=check.dc,
            chance=odds.chance,
            reroll=check.reroll,
            outcomes=outcomes,
        )


@dataclass(frozen=True)
class ChecksPlan:
    """Checks rolled one after another from the same typed faces, as in initiative."""

    checks: Sequence[CheckPlan]

    def odds(self) -> list[PlannedRoll]:
        return [each.odds() for each in self.checks]

    def roll(self, source: Source) -> list[unsong.Roll]:
        with rolling(source) as roller:
            return [roll_from(roller, each.check, each.house) for each in self.checks]


def plan_check(
    tx: Transaction,
    check: unsong.Check,
    ability: unsong.Ability | None,
    actor: Character | str,
    given: Circumstances,
) -> CheckPlan:
    """The check that the rules call for, with everything at the table that bears on it.

    `actor` is a name for somebody with no sheet. Effects touch only checks of an ability.
    """
    scene, house = tx.single(Scene), tx.single(Settings).house
    who, character = (actor, None) if isinstance(actor, str) else (actor.name, actor.id)
    relevance = {dice: name for name, dice in SKILL_DICE.items()}
    skills = [relevance[dice] for dice in (given.skill, given.second_skill) if dice]
    effects = scene.effects_on(character) if ability else []
    check = with_modifiers(check, ability, skills, effects, house)
    check = check.but(conducive=check.conducive or given.conducive)
    may_reroll = bool(scene.rerolls_on(character, ability)) and not secrecy.is_secret(tx)
    return CheckPlan(check, house, who, character, ability, may_reroll)


def roll_checks(tx: Transaction, plans: Sequence[CheckPlan], request: Rolling) -> list[unsong.Roll]:
    fixed = tx.rolls.fixed
    if fixed and len(fixed) != len(plans):
        raise ConflictError("That roll can no longer be made again.")
    results = fixed or roll(tx, ChecksPlan(plans), request)
    if any(plan.may_reroll for plan in plans):
        tx.rolls.rerollable = tuple(
            CheckMade(character=plan.character, ability=plan.ability, roll=result)
            for plan, result in zip(plans, results, strict=True)
        )
    return results


def roll_check(
    tx: Transaction,
    check: unsong.Check,
    ability: unsong.Ability,
    actor: Character | str,
    request: CheckRequest,
) -> unsong.Roll:
    return roll_checks(tx, [plan_check(tx, check, ability, actor, request)], request)[0]


@dataclass(frozen=True)
class ReactionPlan:
    result: unsong.Roll
    stance: Stance
    reacting: CheckPlan

    @property
    def _count(self) -> int:
        return len(self.reacting.check.reasons)

    def odds(self) -> list[PlannedRoll]:
        totals = totals_after_reaction(self.result, self.stance, self._count, self.reacting.house)
        who = f"{self.reacting.who} {self.stance}ing"
        return [_revised_odds(who, _sides(self._count), totals, self.result.dc)]

    def roll(self, source: Source) -> unsong.Roll:
        return unsong.react(self.result, self.stance, self._count, source, self.reacting.house)


@dataclass(frozen=True)
class RerollPlan:
    result: unsong.Roll
    die: int | None
    house: unsong.HouseRules

    def odds(self) -> list[PlannedRoll]:
        position = die_to_reroll(self.result, self.die)
        totals = totals_after_reroll(self.result, position, self.house)
        return [_revised_odds("", [self.result.rolled[position].sides], totals, self.result.dc)]

    def roll(self, source: Source) -> unsong.Roll:
        return unsong.reroll(self.result, source, self.die, self.house)


def _sides(d10s: int) -> list[int]:
    return [10] * d10s or [4]


def _revised_odds(who: str, dice: list[int], totals: Distribution, dc: int | None) -> PlannedRoll:
    chance = None if dc is None else totals.at_least(dc)
    return PlannedRoll(who=who, dice=dice, mean=totals.mean(), dc=dc, chance=chance)


def outcome(result: unsong.Roll) -> str:
    """Such as "12 against DC 10, a success"."""
    if result.dc is None:
        return str(result.total)
    verdict = "a success" if result.success else "a failure"
    return f"{result.total} against DC {result.dc}, {verdict}"


def entry_fields(heading: str, result: unsong.Roll | None) -> dict[str, Any]:
    """The text and the other fields of a log entry that shows a roll, if there was one."""
    if result is None:
        return {"text": f"{heading}.", "heading": heading}
    return {"text": f"{heading}. {outcome(result)}.", "heading": heading, **dict(result)}
