"""The exact odds of a check."""

from math import fsum

from pydantic import Field

from rules.distribution import (
    NEGLIGIBLE,
    Distribution,
    certain,
    exploding_dice,
    joined,
    plain_dice,
)
from rules.errors import MalformedError
from rules.model import Frozen
from rules.outcomes import RAREST_LISTED, Outcome, outcomes
from rules.unsong.checks import Check, Roll, Stance, worth
from rules.unsong.house import HOUSE, HouseRules

_ROUNDING = 1e-12


class Odds(Frozen):
    """The odds of a check."""

    chance: float | None = Field(description="Of success, from 0 to 1; null without a DC.")
    mean: float = Field(description="The average total.")
    distribution: tuple[Outcome, ...] = Field(
        description="Each total, lowest first, but for ends rarer than 1 in 10^12."
    )


def chance(check: Check, house: HouseRules = HOUSE) -> float:
    """The chance that a check succeeds, from 0 to 1."""
    if check.dc is None:
        raise MalformedError("A chance of success needs a DC.")
    if check.reroll:
        return _totals(check, house).at_least(check.dc)
    # One tail sum for each value of the modifier is much less work than the whole convolution.
    pool, modifier = _pool(len(check.reasons), house), _modifier(check, house)
    if pool.low + modifier.low >= check.dc:
        return 1.0
    tails = pool.tails()
    needed = ((max(check.dc - change - pool.low, 0), weight) for change, weight in modifier)
    return min(fsum(tails[at] * weight for at, weight in needed if at < len(tails)), 1.0)


def odds(check: Check, house: HouseRules = HOUSE) -> Odds:
    """The chance of success together with the chance of every total."""
    totals = _totals(check, house)
    return Odds(
        chance=None if check.dc is None else totals.at_least(check.dc),
        mean=totals.mean(),
        distribution=outcomes(totals),
    )


def dc_for(check: Check, wanted: float, house: HouseRules = HOUSE) -> int:
    """The highest DC that this check meets with at least the wanted chance.

    It is below 0 if resistance makes even DC 0 less likely than that.
    """
    if not RAREST_LISTED <= wanted <= 1:
        raise MalformedError(f"The wanted chance must be from {RAREST_LISTED} to 1.")
    if wanted == 1:
        return _least_total(check, house)
    totals = _totals(check.but(reroll=False), house)
    low, high = totals.low, totals.low + len(totals.chances)
    cases = _by_lowest_die(check, high, house) if check.reroll else []
    while high - low > 1:
        middle = (low + high) // 2
        reached = _with_reroll(cases, middle) if cases else totals
        if reached.at_least(middle) >= wanted * (1 - _ROUNDING):
            low = middle
        else:
            high = middle
    return low


def totals_after_reaction(
    result: Roll, stance: Stance, dice: int, house: HouseRules
) -> Distribution:
    """What a roll already made can come to once it is assisted or resisted."""
    half = _pool(dice, house).mapped(house.half)
    return (half if stance == "assist" else -half).shifted(result.total)


def totals_after_reroll(result: Roll, position: int, house: HouseRules) -> Distribution:
    """What a roll already made can come to once the die at a position is rerolled."""
    sides = result.rolled[position].sides
    explodes = sides == 10 and house.rerolled_ten_explodes
    fresh = _pool(1, house) if explodes else plain_dice(1, sides)
    gain = fresh.shifted(-worth(result.rolled, position))
    if house.reroll_keeps == "better":
        gain = gain.mapped(lambda change: max(change, 0))
    return gain.shifted(result.total)


def _least_total(check: Check, house: HouseRules) -> int:
    if check.resist and house.explosions_chain:
        raise MalformedError("No DC is certain against a target whose dice can explode.")
    return max(len(check.reasons), 1) + _modifier(check, house).low


def _pool(dice: int, house: HouseRules) -> Distribution:
    if not dice:
        return plain_dice(1, 4)
    if house.explosions_chain:
        return exploding_dice(dice, 10)
    d10 = plain_dice(1, 10)
    return joined([d10.split(10)[0], d10.shifted(10).scaled(0.1)]).repeated(dice)


def _modifier(check: Check, house: HouseRules) -> Distribution:
    modifier = plain_dice(1, 4) if check.conducive else None
    for stance, dice in check.reactions:
        half = _pool(dice, house).mapped(house.half)
        change = half if stance == "assist" else -half
        modifier = modifier + change if modifier else change
    return modifier or certain(0)


def _totals(check: Check, house: HouseRules) -> Distribution:
    if check.reroll and check.dc is not None:
        return _with_reroll(_by_lowest_die(check, check.dc, house), check.dc)
    return _pool(len(check.reasons), house) + _modifier(check, house)


def _by_lowest_die(
    check: Check, dc: int, house: HouseRules
) -> list[tuple[Distribution, Distribution]]:
    """For each value of the lowest die: the totals that have it, and what rerolling it gains.

    The lowest is exactly v when all the dice are at least v, but not all at least v + 1. Values
    too high to fail `dc` are never rerolled, and make one last case.
    """
    count = len(check.reasons)
    die, modifier = _pool(min(count, 1), house), _modifier(check, house)
    fresh = die if house.rerolled_ten_explodes or not count else plain_dice(1, 10)
    cases: list[tuple[Distribution, Distribution]] = []
    all_from = die.repeated(max(count, 1))
    for value, weight in die:
        if sum(all_from.chances) < NEGLIGIBLE:
            break
        if all_from.low + modifier.low >= dc:
            return [*cases, (all_from + modifier, certain(0))]
        if not weight:
            continue
        all_above = die.split(value + 1)[1].repeated(max(count, 1))
        gain = fresh.shifted(-value)
        if house.reroll_keeps == "better":
            gain = gain.mapped(lambda change: max(change, 0))
        cases.append((joined([all_from, all_above.scaled(-1)]) + modifier, gain))
        all_from = all_above
    return cases


def _with_reroll(cases: list[tuple[Distribution, Distribution]], dc: int) -> Distribution:
    parts = []
    for totals, gain in cases:
        failed, passed = totals.split(dc)
        parts += [passed, failed + gain]
    return joined(parts)
