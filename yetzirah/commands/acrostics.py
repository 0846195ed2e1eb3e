from gametable.plaintext.notarikon import render
from kabbalah.notarikon import find_acrostics
from yetzirah.searching import search_command

command = search_command(find_acrostics, render)
