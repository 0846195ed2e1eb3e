from gametable.plaintext.gematria import render
from kabbalah.gematria import find_gematria
from yetzirah.searching import search_command

command = search_command(find_gematria, render)
