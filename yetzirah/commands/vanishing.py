"""`yetzirah vanishing`."""

from gametable.plaintext.vanishing import render
from kabbalah.vanishing import find_destinations
from yetzirah.searching import search_command

command = search_command(find_destinations, render)
