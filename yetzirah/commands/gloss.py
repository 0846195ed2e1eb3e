"""`yetzirah gloss`: what a word means in the living languages and Latin."""

from gametable.plaintext.skeletons import render
from kabbalah.skeletons import find_glosses
from yetzirah.searching import search_command

command = search_command(find_glosses, render)
