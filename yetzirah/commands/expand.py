from gametable.plaintext.notarikon import render
from kabbalah.notarikon import find_expansions
from yetzirah.searching import search_command

command = search_command(find_expansions, render)
