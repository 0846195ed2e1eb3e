from gametable.plaintext.gematria import render
from kabbalah.gematria import find_number
from yetzirah.searching import search_command

command = search_command(find_number, render)
