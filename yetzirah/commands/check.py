from gametable.plaintext.anagrams import render
from kabbalah.anagrams import check_anagram
from yetzirah.searching import search_command

command = search_command(check_anagram, render, arguments=("q", "other"))
