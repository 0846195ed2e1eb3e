"""`yetzirah roll`: an Unsong check."""

from gametable.plaintext.unsong import render
from gametable.stateless.unsong_dice import roll_check
from yetzirah.dice import dice_command

command = dice_command(roll_check, render, ["dice"])
