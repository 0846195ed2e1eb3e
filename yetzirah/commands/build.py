from gametable.plaintext.anagrams import render
from kabbalah.anagrams import build_anagram
from yetzirah.anagrams import words_option
from yetzirah.searching import search_command

command = words_option(search_command(build_anagram, render))
