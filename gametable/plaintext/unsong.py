"""The Unsong RPG's rolls and odds."""

from itertools import groupby

from gametable.plaintext import render as render
from gametable.plaintext.dice import faces_of
from gametable.plaintext.parts import Entry, Parts, Table
from gametable.stateless.unsong_dice import CheckOdds, LetterRoll, RolledCheck
from rules.percent import percent

_BAR = 30
_WORTH_SHOWING = 0.005


@render.register
def _roll(result: RolledCheck) -> Parts:
    verdict = "Success" if result.success else "Failure"
    yield result.sum if result.dc is None else f"{verdict} against DC {result.dc}: {result.sum}"
    for (why, sides), dice in groupby(result.rolled, lambda die: (die.why, die.sides)):
        yield Entry(("", f"{why:<10} d{sides:<3} {faces_of(dice)}"))


@render.register
def _odds(result: CheckOdds) -> Parts:
    if result.chance is not None:
        yield f"Chance of success: {percent(result.chance)}"
    if result.dc_for_wanted is not None:
        yield f"Highest DC with the wanted chance: {result.dc_for_wanted}"
    yield f"Average total: {result.mean:.1f}"
    if result.chance is None and result.dc_for_wanted is None:
        yield "  DC  Chance"
        for outcome in result.distribution:
            if _WORTH_SHOWING <= outcome.at_least <= 1 - _WORTH_SHOWING:
                bar = "█" * round(_BAR * outcome.at_least)
                yield f"{outcome.total:>4}  {percent(outcome.at_least):>6}  {bar}"


@render.register
def _letters(result: LetterRoll) -> Parts:
    face, worth = f"d{result.sides}: {result.value}", f"worth {result.gematria}"
    yield Table([[face, result.text, result.transliteration, result.gloss, worth]])
