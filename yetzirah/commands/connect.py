"""`yetzirah connect`."""

from gametable.plaintext.connect import render
from kabbalah.connect import find_chains
from yetzirah.searching import search_command

command = search_command(find_chains, render, ("source", "target"))
