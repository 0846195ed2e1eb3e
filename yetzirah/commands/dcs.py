"""`yetzirah dcs`: the example DCs of the Unsong RPG."""

from gametable.plaintext.reference import render
from gametable.stateless.reference import find_dcs
from yetzirah.searching import search_command

command = search_command(find_dcs, render)
