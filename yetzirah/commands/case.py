"""`yetzirah case`."""

from gametable.plaintext.case import render
from kabbalah.case import make_case
from yetzirah.searching import search_command

command = search_command(make_case, render)
