"""The skeletons of words in the living languages and Latin."""

import re
from collections.abc import Sequence
from pathlib import Path

from anyascii import anyascii

from kabbalah.skeletons.consonants import key_of
from kabbalah.skeletons.scripts import romanised, undoubled
from wordlists.languages import Language, foreign_languages, romanise
from wordlists.store import once, read_toml

OTHER_SCRIPTS = re.compile("([\u0400-\u04ff]+|[\u0621-\u06d3]+|[\u0900-\u0963]+|[가-힣]+)")
"""A word in Cyrillic, Arabic, Devanagari or Hangul."""
# Sounds already settled by a rule are moved out of the way of the letter-by-letter pass.
_SETTLED = 0xE000


class _LetterSounds(dict[int, str]):
    """A table for `str.translate` that fills itself. A lone Y or W is taken for a vowel."""

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        if _SETTLED <= code < _SETTLED + 128:
            sound = chr(code - _SETTLED)
        else:
            sound = "H" if anyascii(letter).lower() == "h" else romanised(letter)
        self[code] = sound
        return sound


@once
def _rules() -> dict[str, dict[str, str]]:
    return read_toml(Path(__file__).with_name("language_sounds.toml"))


def typed_keys(word: str) -> list[str]:
    """A word that `OTHER_SCRIPTS` finds, as each language of its script would sound it."""
    return [
        sounded_keys([word], language)[0]
        for language in foreign_languages().values()
        if re.search(f"[{language.consonants}{language.vowels}]", word)
    ] or [romanised(word)]


def sounded_keys(words: Sequence[str], language: Language) -> list[str]:
    if language.script == "Hangul":  # whose signs are syllables
        return [romanised(romanise(word, language) or "") for word in words]
    rules = _rules().get(language.code, {})
    text = "\n".join(words)
    if rules:
        pattern = "|".join(f"({rule})" for rule in rules).replace("V", f"[{language.vowels}]")
        sounds = [
            "".join(chr(_SETTLED + ord(consonant)) for consonant in key_of(names.split()))
            for names in rules.values()
        ]
        text = re.sub(pattern, lambda found: sounds[(found.lastindex or 1) - 1], text, flags=re.M)
    if language.vowels:  # elsewhere an unwritten vowel stands between two like letters
        text = undoubled(text)
    return text.translate(_LetterSounds()).split("\n")


def spelled_keys(words: Sequence[str], language: Language) -> list[str]:
    """For a language in Latin letters."""
    text = undoubled("\n".join(words))
    text = text.translate({ord(letter): anyascii(letter) for letter in set(text)})
    vowels = "[aeiouy]" if "y" in language.vowels else "[aeiou]|(?<=[glnt])y|y(?![aeiou])"
    return re.sub(vowels, "", text).upper().split("\n")


def keys_of(words: Sequence[str], language: Language) -> tuple[list[str], list[str]]:
    """Each word's key by spelling, and by sound."""
    sounded = sounded_keys(words, language)
    # In other scripts, a letter romanised as KH is one consonant however it is read.
    return spelled_keys(words, language) if language.script == "Latin" else sounded, sounded
