from kabbalah.anagrams import Word, Words, find_words
from yetzirah.anagrams import words_option
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _row(word: Word) -> list[str]:
    changes = [sign + it.upper() for sign, it in (("+", word.added), ("-", word.left)) if it]
    gloss = f"{word.gloss.transliteration} {word.gloss.gloss or '(no gloss)'}" if word.gloss else ""
    mark = "[on theme]" * word.matched + "[opposite]" * word.opposed
    return [word.text, " ".join(changes), f"{gloss} {mark}".strip()]


def _render(words: Words) -> None:
    note(*words.notes)
    print_rows(map(_row, words.results), "No words found.")


command = words_option(search_command(find_words, _render))
