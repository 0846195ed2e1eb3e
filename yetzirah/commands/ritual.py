"""`yetzirah ritual`."""

from gametable.plaintext.ritual import render
from gametable.ritual import plan_ritual
from yetzirah.searching import search_command

command = search_command(plan_ritual, render, ("target", "effect", "things"))
