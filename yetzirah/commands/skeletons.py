"""`yetzirah skeletons`: words with the same consonants."""

from gametable.plaintext.skeletons import render
from kabbalah.skeletons import find_skeletons
from yetzirah.searching import search_command

command = search_command(find_skeletons, render)
