"""`yetzirah languages`: a few consonants followed through every language."""

from gametable.plaintext.skeletons import render
from kabbalah.skeletons import find_in_languages
from yetzirah.searching import search_command

command = search_command(find_in_languages, render)
