"""`yetzirah names`: the Names of the Unsong RPG."""

from gametable.plaintext.reference import render
from gametable.stateless.reference import find_names
from yetzirah.searching import search_command

command = search_command(find_names, render)
