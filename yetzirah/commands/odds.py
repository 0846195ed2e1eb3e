"""`yetzirah odds`: the exact odds of an Unsong check."""

from gametable.plaintext.unsong import render
from gametable.stateless.unsong_dice import find_odds
from yetzirah.dice import dice_command

command = dice_command(find_odds, render, ["dice"])
