"""`yetzirah splits`: a name's consonants shared among several words."""

from gametable.plaintext.skeletons import render
from kabbalah.skeletons import find_splits
from yetzirah.searching import search_command

command = search_command(find_splits, render)
