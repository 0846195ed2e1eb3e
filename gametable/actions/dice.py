"""Rolls that any table can make."""

from typing import Literal

from gametable import dice
from gametable.actions.unsong.checks import NewRoll, roll_check
from gametable.actions.uune.rolls import roll_pool
from gametable.entries import LogEntry
from gametable.stateless.unsong_dice import LetterRequest, roll_letters
from gametable.transaction import Transaction


class Lot(dice.Rolling):
    die: Literal["d22", "d72"]
    secret: bool = False


def roll(tx: Transaction, new: NewRoll) -> LogEntry:
    """Roll, and log every die.

    At an Unsong table this is a check. At a Uune table `dice` is a number of resources and `dc`
    the difficulty; a character's own resources are rolled into a challenge instead.
    """
    return roll_check(tx, new) if tx.table.system == "unsong" else roll_pool(tx, new)


def cast_lot(tx: Transaction, lot: Lot) -> LogEntry:
    """Roll a d22 for a Hebrew letter, or a d72 for a triplet of Exodus 14:19-21."""
    sides: Literal[22, 72] = 22 if lot.die == "d22" else 72
    die = dice.roll(tx, dice.LotPlan(sides), lot)
    drawn = roll_letters(LetterRequest(sides=sides, faces=[die.value]))
    heading = f"{tx.me.name} rolls a {lot.die}"
    result = f"{drawn.transliteration}, {drawn.text} ({drawn.gloss})"
    return tx.log(
        "lot",
        f"{heading}. {die.value}: {result}.",
        heading=heading,
        total=die.value,
        result=result,
        rolled=(die,),
    )
