"""`yetzirah metaphors`."""

from gametable.plaintext.metaphors import render
from kabbalah.metaphors import find_metaphors
from yetzirah.searching import search_command

command = search_command(find_metaphors, render)
