from gametable.plaintext.gematria import render
from kabbalah.gematria import list_ciphers
from yetzirah.searching import search_command

command = search_command(list_ciphers, render, arguments=())
