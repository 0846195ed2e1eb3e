"""Rolling a check: exploding d10s, the two d4s, reactions and a blessing's reroll."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from rules.dice import Die, Roller, Source, roll_die, rolling
from rules.errors import IllegalError, MalformedError
from rules.model import Frozen, unknown
from rules.unsong.house import HOUSE, HouseRules

MAX_DICE = 100
MAX_BONUS_DICE = 20
MAX_DC = 1000
MAX_EXPLOSIONS = 30
"""Of one die in a row. A fair die gets there once in 10^30; a stuck source must still end."""

Stance = Literal["assist", "resist"]


class Check(Frozen):
    """Everything that decides a check, for rolling it or for its odds."""

    dice: int = Field(ge=0, le=MAX_DICE, description="Dice in the ability.", examples=[3])
    dc: int | None = Field(
        None, ge=0, le=MAX_DC, description="The total to meet or beat.", examples=[15]
    )
    skill: int = Field(
        0,
        ge=0,
        le=MAX_BONUS_DICE,
        description="Dice from a skill: 2 if directly relevant, 1 if somewhat.",
    )
    extra: int = Field(
        0,
        ge=-MAX_BONUS_DICE,
        le=MAX_BONUS_DICE,
        description="Dice added by blessings, less those taken by curses.",
    )
    naming: int = Field(
        0, ge=0, le=MAX_DICE, description="When deducing a Name, the Naming dice: half are added."
    )
    conducive: bool = Field(False, description="Circumstances help, which adds a d4.")
    assist: int = Field(
        0, ge=0, le=MAX_DICE, description="Dice of a target who helps; half their roll is added."
    )
    resist: int = Field(
        0, ge=0, le=MAX_DICE, description="Dice of a target who resists; half their roll is lost."
    )
    assist_d4: bool = Field(False, description="A target with no dice helps, rolling a d4.")
    resist_d4: bool = Field(False, description="A target with no dice resists, rolling a d4.")
    reroll: bool = Field(False, description="A blessing rerolls the lowest die after a failure.")

    @property
    def reasons(self) -> list[str]:
        """Why each d10 is in the pool. With none, a d4 is rolled instead."""
        pool = ["ability"] * self.dice + ["skill"] * self.skill + ["naming"] * (self.naming // 2)
        return (pool + ["blessing"] * self.extra)[: max(len(pool) + self.extra, 0)]

    @property
    def reactions(self) -> list[tuple[Stance, int]]:
        """Each reaction, with the dice of the party who makes it."""
        both: list[tuple[Stance, int, bool]] = [
            ("assist", self.assist, self.assist_d4),
            ("resist", self.resist, self.resist_d4),
        ]
        return [(stance, dice) for stance, dice, d4 in both if dice or d4]


class Reaction(Frozen):
    """A target's answer to a check."""

    stance: Stance
    total: int = Field(description="What the target rolled.")
    change: int = Field(description="Half of that, added to the check or taken from it.")


class Roll(Frozen):
    """A check as it fell."""

    total: int = Field(description="The actor's dice, with any reaction applied.")
    dc: int | None = Field(description="The total that was needed, if one was set.")
    success: bool | None = Field(description="Whether the DC was met; null without a DC.")
    rolled: tuple[Die, ...] = Field(description="Every die, in the order it was rolled.")
    reactions: tuple[Reaction, ...] = ()

    @property
    def rerollable(self) -> list[int]:
        """The positions in `rolled` of the dice that a blessing could reroll."""
        return [
            at
            for at, die in enumerate(self.rolled)
            if die.kept and die.after is None and die.why not in ("assist", "resist")
        ]

    @property
    def working(self) -> str:
        """The sum written out, such as "10 + 4 + 7 − 2 (half of 5, resisting) = 19"."""
        others = {at for at, die in enumerate(self.rolled) if die.why in ("assist", "resist")}
        others = {at for first in others for at in _chain(self.rolled, first)}
        own = [die for at, die in enumerate(self.rolled) if die.kept and at not in others]
        text = " + ".join(str(die.value) for die in own)
        for reaction in self.reactions:
            sign = "+" if reaction.stance == "assist" else "−"
            text += (
                f" {sign} {abs(reaction.change)} (half of {reaction.total}, {reaction.stance}ing)"
            )
        return text if text == str(self.total) else f"{text} = {self.total}"

    def against(self, dc: int | None) -> "Roll":
        """The same dice, judged by a DC that was set afterwards."""
        return self.but(dc=dc, success=None if dc is None else self.total >= dc)


def roll(check: Check, source: Source, house: HouseRules = HOUSE) -> Roll:
    """Roll a check.

    Typed faces go in this order: the d10s, their explosions, the conducive d4, the assisting
    dice, the resisting dice, the reroll.
    """
    with rolling(source) as roller:
        return roll_from(roller, check, house)


def roll_from(roller: Roller, check: Check, house: HouseRules = HOUSE) -> Roll:
    """Roll a check as one part of a longer action."""
    rolled = _pool(roller, check.reasons, "no dice", 0, house)
    if check.conducive:
        rolled.append(roller.roll(4, "conducive"))
    total = sum(die.value for die in rolled)
    result = Roll(total=total, dc=None, success=None, rolled=tuple(rolled)).against(check.dc)
    for stance, dice in check.reactions:
        result = _react(roller, result, stance, dice, house)
    if check.reroll and result.success is False:
        result = _reroll(roller, result, _lowest(result), house)
    return result


def react(
    result: Roll, stance: Stance, dice: int, source: Source, house: HouseRules = HOUSE
) -> Roll:
    """An aware target assists or resists a roll already made. With no dice they roll a d4."""
    if stance not in ("assist", "resist"):
        raise unknown("reaction", stance, ["assist", "resist"])
    if not 0 <= dice <= MAX_DICE:
        raise MalformedError(f"A reaction takes 0 to {MAX_DICE} dice.")
    with rolling(source) as roller:
        return _react(roller, result, stance, dice, house)


def reroll(result: Roll, source: Source, die: int | None = None, house: HouseRules = HOUSE) -> Roll:
    """Use a blessing on the die at a position in `rolled`, or else on the lowest."""
    position = die_to_reroll(result, die)
    with rolling(source) as roller:
        return _reroll(roller, result, position, house)


def die_to_reroll(result: Roll, die: int | None) -> int:
    """The position in `rolled` that was chosen, or else that of the lowest die."""
    if die is not None and die not in result.rerollable:
        raise IllegalError("Only one of the actor's own dice, not an explosion, can be rerolled.")
    return _lowest(result) if die is None else die


def roll_d22(source: Source) -> Die:
    """A d22, whose faces are the Hebrew letters in order."""
    return roll_die(22, "letter", source)


def roll_d72(source: Source) -> Die:
    """A d72, whose faces are the triplets of Exodus 14:19-21 in order."""
    return roll_die(72, "triplet", source)


def _pool(
    roller: Roller, reasons: list[str], if_none: str, start: int, house: HouseRules
) -> list[Die]:
    """Roll the d10s together, then the explosions a wave at a time, as a hand would."""
    if not reasons:
        return [roller.roll(4, if_none)]
    rolled = [roller.roll(10, why) for why in reasons]
    seen = 0
    for _ in range(MAX_EXPLOSIONS if house.explosions_chain else 1):
        tens = [at for at in range(seen, len(rolled)) if rolled[at].value == 10]
        seen = len(rolled)
        rolled += [roller.roll(10, "explosion", after=start + at) for at in tens]
    return rolled


def _react(roller: Roller, result: Roll, stance: Stance, dice: int, house: HouseRules) -> Roll:
    rolled = _pool(roller, [stance] * dice, stance, len(result.rolled), house)
    total = sum(die.value for die in rolled)
    change = house.half(total) * (1 if stance == "assist" else -1)
    return result.but(
        total=result.total + change,
        rolled=(*result.rolled, *rolled),
        reactions=(*result.reactions, Reaction(stance=stance, total=total, change=change)),
    ).against(result.dc)


def _reroll(roller: Roller, result: Roll, at: int, house: HouseRules) -> Roll:
    start, sides = len(result.rolled), result.rolled[at].sides
    if sides == 10 and house.rerolled_ten_explodes:
        fresh = _pool(roller, ["reroll"], "reroll", start, house)
    else:
        fresh = [roller.roll(sides, "reroll")]
    rolled = [*result.rolled, *fresh]
    gain = worth(rolled, start) - worth(rolled, at)
    if gain < 0 and house.reroll_keeps == "better":
        at, gain = start, 0
    for dropped in _chain(rolled, at):
        rolled[dropped] = rolled[dropped].but(kept=False)
    return result.but(total=result.total + gain, rolled=rolled).against(result.dc)


def _lowest(result: Roll) -> int:
    """The lowest of the pool. The conducive d4 is passed over: a d10 has more to gain."""
    dice = result.rolled
    pool = [at for at in result.rerollable if dice[at].why != "conducive"]
    return min(pool, key=lambda at: (-dice[at].sides, worth(dice, at)))


def worth(dice: Sequence[Die], first: int) -> int:
    """The value of a die with its explosions."""
    return sum(dice[at].value for at in _chain(dice, first))


def _chain(dice: Sequence[Die], first: int) -> list[int]:
    """The positions of a die and of the explosions that followed from it."""
    chain = [first]
    for at in range(first + 1, len(dice)):
        if dice[at].after == chain[-1]:
            chain.append(at)
    return chain
