from gametable.plaintext.temurah import render
from kabbalah.temurah import find_temurah
from yetzirah.searching import search_command

command = search_command(find_temurah, render)
