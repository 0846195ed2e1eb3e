from gametable.plaintext.dossier import render
from kabbalah.dossier import find_dossier
from yetzirah.searching import data_option, search_command

command = data_option(search_command(find_dossier, render))
