from gametable.plaintext.gematria import render
from kabbalah.gematria import compare_gematria
from yetzirah.searching import search_command

command = search_command(compare_gematria, render, arguments=("q", "with_"))
