"""`yetzirah board`: one move on the Yetzirah board, and what can follow it."""

from gametable.plaintext.board import render
from kabbalah.board import play_board
from yetzirah.searching import search_command

command = search_command(play_board, render)
