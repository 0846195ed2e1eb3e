"""`yetzirah origins`."""

from gametable.plaintext.origins import render
from kabbalah.origins import find_origins
from yetzirah.searching import search_command

command = search_command(find_origins, render)
