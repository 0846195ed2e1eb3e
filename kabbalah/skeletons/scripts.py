"""The consonants of words in Hebrew, in Greek, and in the Latin letters of a transliteration."""

import re

import numpy as np
from anyascii import anyascii

from wordlists.alphabet import GREEK, HEBREW

# Aleph and ayin have no sound of their own in English, so they are as free as vowels.
_HEBREW = str.maketrans("בגדהוזחטיכלמנספצקרשת", "BGDHVZkTYKLMNSPxKRsT", "אע")
_SOFTENED = str.maketrans("בכפ", "וחF")
_VOWEL_LETTERS = re.compile("(?<!^)[וי]")
_GREEK = str.maketrans("βγδζθκλμνπρστφχ", "BGDZtKLMNPRSTFk", "αεηιουω")
_ROMAN_DIGRAPHS = {
    "tsch": "c", "sch": "s", "ch": "c", "kh": "k", "ph": "F", "sh": "s", "th": "t", "ts": "x",
    "tz": "x", "zh": "z", "ck": "K", "c": "K", "q": "K", "x": "KS",
}  # fmt: skip
_ROMAN_CONSONANT = re.compile(
    "|".join([*_ROMAN_DIGRAPHS, "[yw](?=[aeiou])", "h(?=[aeiouy])", "[bdfgjklmnprstvz]", "\n"])
)
_DOUBLED = re.compile(r"(.)(?=\1)")


def undoubled(text: str) -> str:
    """Each run of one letter as a single letter. Line breaks stay."""
    if len(text) < 1000:
        return _DOUBLED.sub("", text)
    codes = np.frombuffer(text.encode("utf-32-le"), np.uint32)  # far faster on a whole list
    last = np.append(codes[:-1] != codes[1:], True) | (codes == ord("\n"))
    return str(codes[last].tobytes(), "utf-32-le")


def hebrew_letters(word: str) -> str:
    """Every letter as a consonant, vav and yod too."""
    return HEBREW.spell(word).translate(_HEBREW)


def hebrew_spelled(word: str) -> str:
    """Without the vav and yod that stand for vowels, as they mostly do after the first letter."""
    return _VOWEL_LETTERS.sub("", HEBREW.spell(word)).translate(_HEBREW)


def hebrew_sounded(word: str) -> str:
    """As unpointed Hebrew is most often read: later bet, kaf and pe soft, a last he silent."""
    letters = _VOWEL_LETTERS.sub("", HEBREW.spell(word))
    return (letters[:1] + letters[1:].removesuffix("ה").translate(_SOFTENED)).translate(_HEBREW)


def greek_spelled(word: str) -> str:
    letters = re.sub("γ(?=[γκξχ])", "ν", GREEK.spell(word))
    return undoubled(letters).replace("ξ", "κσ").replace("ψ", "πσ").translate(_GREEK)


def romanised(text: str) -> str:
    """The consonants of a transliteration, in which KH, SH, TZ and the like are one each."""
    letters = undoubled(anyascii(text).lower())
    return "".join(
        _ROMAN_DIGRAPHS.get(found) or found.upper() for found in _ROMAN_CONSONANT.findall(letters)
    )
