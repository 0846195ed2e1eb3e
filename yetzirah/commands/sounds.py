"""`yetzirah sounds`: homophones and near homophones."""

from gametable.plaintext.skeletons import render
from kabbalah.skeletons import find_sound_alikes
from yetzirah.searching import search_command

command = search_command(find_sound_alikes, render)
