"""`yetzirah hebrew`."""

from gametable.plaintext.hebrew import render
from kabbalah.hebrew import find_hebrew
from yetzirah.searching import search_command

command = search_command(find_hebrew, render)
