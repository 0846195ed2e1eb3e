"""Plausible Hebrew and Greek spellings of any name, from its Latin letters."""

import re
from pathlib import Path

from kabbalah.hebrew.israeli import by_sound, listed_names
from kabbalah.hebrew.rendering import Rendering, distinct
from wordlists.alphabet import HEBREW, LATIN
from wordlists.lexicons import Language
from wordlists.store import once, read_rows
from wordlists.text import words_of

_MODERN = 1
# Each style's column in spellings.tsv, language and description.
_STYLES: tuple[tuple[int, Language, str], ...] = (
    (_MODERN, "he", "by its sounds, in the modern way"),
    (2, "he", "with the letters usual in the Bible's names"),
    (3, "he", "by its consonants"),
    (4, "he", "as Yiddish would, with every vowel"),
    (5, "el", "in Greek letters"),
)
_FINALS = {letter: final for final, letter in HEBREW.variants.items()} | {"σ": "ς"}


@once
def _rules() -> tuple[re.Pattern[str], list[list[str]]]:
    rows = read_rows(Path(__file__).with_name("spellings.tsv"))
    return re.compile("|".join(f"({row[0]})" for row in rows)), rows


def by_rules(word: str, column: int = _MODERN) -> str:
    pattern, rows = _rules()
    parts = (rows[(found.lastindex or 0) - 1][column] for found in pattern.finditer(word))
    spelled = (column == _MODERN and by_sound(word)) or "".join(parts)
    spelled = spelled.replace("ן", "נ").replace("ייי", "יי").replace("ווו", "ווא")
    if word.endswith(("p", "pe")) and spelled.endswith("פ"):  # A final pe would be read as f.
        return spelled
    return re.sub(".(?=׳?$)", lambda last: _FINALS.get(last[0], last[0]), spelled)


def _spell(word: str, column: int) -> str:
    is_listed = column == _MODERN and word in listed_names()
    return listed_names()[word][0] if is_listed else by_rules(word, column)


def spellings(name: str, lang: Language = "he") -> list[Rendering]:
    """`name` written by its sounds, in each style that gives other letters."""
    words = [letters for word in words_of(name) if (letters := LATIN.keep(word))]
    spoken, found = " ".join(words), []
    for column, language, style in _STYLES:
        written = language == lang and " ".join(filter(None, (_spell(w, column) for w in words)))
        if written:
            is_listed = column == _MODERN and listed_names().keys() >= set(words)
            found.append(
                Rendering(
                    text=written.replace("׳", ""), pointed=written, transliteration=spoken,
                    gloss="", lang=lang, method="spelling",
                    why=f"“{spoken}” spelled {'as Israelis do' if is_listed else style}",
                )
            )  # fmt: skip
    return distinct(found)
