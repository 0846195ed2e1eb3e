from gametable.plaintext.notarikon import render
from kabbalah.notarikon import find_initials
from yetzirah.searching import search_command

command = search_command(find_initials, render)
