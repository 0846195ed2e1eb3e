from gametable.plaintext.anagrams import render
from kabbalah.anagrams import find_words
from yetzirah.anagrams import words_option
from yetzirah.searching import search_command

command = words_option(search_command(find_words, render))
