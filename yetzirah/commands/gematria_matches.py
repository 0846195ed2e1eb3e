from gametable.plaintext.gematria import render
from kabbalah.gematria import find_gematria_matches
from yetzirah.searching import search_command

command = search_command(find_gematria_matches, render)
