from gametable.plaintext.correspondences import render
from kabbalah.correspondences import find_letters
from yetzirah.searching import search_command

command = search_command(find_letters, render)
