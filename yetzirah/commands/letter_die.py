"""`yetzirah letter-die`: a d22 or a d72."""

from gametable.plaintext.unsong import render
from gametable.stateless.unsong_dice import roll_letters
from yetzirah.dice import dice_command

command = dice_command(roll_letters, render, ["sides"])
