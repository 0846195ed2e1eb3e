"""Hebrew and Greek in Latin letters, spelled to be read aloud rather than reversed."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

SHEVA, HIRIQ, TSERE, SEGOL, PATAH, QAMATS, HOLAM = "\u05b0\u05b4\u05b5\u05b6\u05b7\u05b8\u05b9"
HATAF_QAMATS, QAMATS_QATAN, DAGESH, SIN_DOT = "\u05b3\u05c7\u05bc\u05c2"

_VOWELS = {
    "\u05b1": "e", "\u05b2": "a", HATAF_QAMATS: "o", HIRIQ: "i", TSERE: "e", SEGOL: "e",
    PATAH: "a", QAMATS: "a", HOLAM: "o", "\u05ba": "o", "\u05bb": "u", QAMATS_QATAN: "o",
}  # fmt: skip
_CONSONANTS = {
    "א": "", "ב": "v", "ג": "g", "ד": "d", "ה": "h", "ו": "v", "ז": "z", "ח": "ch", "ט": "t",
    "י": "y", "כ": "kh", "ך": "kh", "ל": "l", "מ": "m", "ם": "m", "נ": "n", "ן": "n", "ס": "s",
    "ע": "", "פ": "f", "ף": "f", "צ": "tz", "ץ": "tz", "ק": "k", "ר": "r", "ש": "sh", "ת": "t",
}  # fmt: skip
_HARD = {"ב": "b", "כ": "k", "ך": "k", "פ": "p", "ף": "p"}
_UNPOINTED = _CONSONANTS | _HARD | {"א": "a", "ע": "o", "ך": "kh", "ף": "f", "ק": "q"}
_LETTER = re.compile("([א-ת])([\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]*)")
_WORD = re.compile(f"(?:{_LETTER.pattern})+")
_INVISIBLE = re.compile("[\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DIVINE_NAME = re.compile("([ובכלמש]{0,2})יהוה")


@dataclass
class _Sound:
    """A consonant and the vowel after it."""

    letter: str
    marks: str
    vowel: str
    long: bool = False


def transliterate_hebrew(text: str) -> str:
    """Read pointed Hebrew aloud: מָשִׁיחַ is mashiach. Unpointed words give letters: M-SH-Y-CH."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKD", text))
    spoken = _WORD.sub(lambda word: _hebrew_word(word[0]), text)
    return " ".join(re.sub("[׀׃׆]", " ", spoken).replace("־", "-").split())


def as_spoken_today(text: str) -> str:
    """As `transliterate_hebrew`, without the shevas that Israelis drop: kvish, not kevish."""
    return " ".join(_hebrew_word(word, modern=True) for word in text.split())


@lru_cache(maxsize=8192)
def _hebrew_word(word: str, modern: bool = False) -> str:
    letters: list[tuple[str, str]] = _LETTER.findall(word)
    if name := _DIVINE_NAME.fullmatch("".join(letter for letter, _ in letters)):
        prefix = "".join(letter + marks for letter, marks in letters[: len(name[1])])
        return f"{_hebrew_word(prefix)}-YHVH" if prefix else "YHVH"
    if not any(mark in _VOWELS or mark in (SHEVA, DAGESH) for mark in word):
        return "-".join(_UNPOINTED[letter].upper() for letter, _ in letters)
    sounds = _sounds(letters)
    spoken = ""
    for place, sound in enumerate(sounds):
        consonant, vowel = _consonant(sound), _vowel(sounds, place)
        if modern and SHEVA in sound.marks and not _needs_sheva(sounds, place):
            vowel = ""
        if place == len(sounds) - 1 > 0 and sound.letter in "חעה" and PATAH in sound.marks:
            spoken += "a" + consonant  # The furtive patah sounds before its letter.
        elif not consonant and vowel and spoken and (modern or spoken[-1] in "aeiou"):
            spoken += "'" + vowel
        else:
            spoken += consonant + vowel
    return spoken


def _needs_sheva(sounds: list[_Sound], place: int) -> bool:
    """Whether the consonants around a sheva cannot be said together."""
    letter, after = sounds[place].letter, "".join(s.letter for s in sounds[place + 1 : place + 2])
    if after in (letter, "א", "ע", "ה"):
        return bool(place == 0 or after == letter or DAGESH in sounds[place].marks)
    if place == 0:
        return letter in "ילמנרו"
    return SHEVA in sounds[place - 1].marks and letter not in "סט" and after != "ר"


def _sounds(letters: list[tuple[str, str]]) -> list[_Sound]:
    """Fold each vav and yod that spells a vowel into the consonant before it."""
    sounds: list[_Sound] = []
    for place, (letter, marks) in enumerate(letters):
        vowel = next((_VOWELS[mark] for mark in marks if mark in _VOWELS), "")
        before = sounds[-1] if sounds and SHEVA not in sounds[-1].marks else None
        rest = letters[place + 1 :]
        carries_vav = bool(rest) and rest[0][0] == "ו" and _vav_vowel(rest[0][1]) != ""
        if letter == "ו" and before and not before.vowel and _vav_vowel(marks):
            before.vowel, before.long = _vav_vowel(marks), True
        elif letter == "ו" and not sounds and _vav_vowel(marks) == "u":
            sounds.append(_Sound("א", "", "u"))
        elif (
            letter == "י"
            and before
            and before.vowel
            and not (vowel or carries_vav or SHEVA in marks)
        ):
            before.long = True
            silent = before.vowel == "i" or SEGOL in before.marks or rest[:1] == [("ו", "")]
            before.vowel += "" if silent else "i"
        else:
            sounds.append(_Sound(letter, marks, vowel))
            if HIRIQ in marks and (PATAH in marks or QAMATS in marks):
                sounds[-1].vowel = "ayi"  # Jerusalem is pointed for a yod that is not written.
    return sounds


def _vav_vowel(marks: str) -> str:
    if HOLAM in marks:
        return "" if DAGESH in marks else "o"
    pointed = any(mark in _VOWELS or mark == SHEVA for mark in marks)
    return "u" if DAGESH in marks and not pointed else ""


def _consonant(sound: _Sound) -> str:
    if sound.letter == "ש" and SIN_DOT in sound.marks:
        return "s"
    if DAGESH in sound.marks and sound.letter in _HARD:
        return _HARD[sound.letter]
    return _CONSONANTS[sound.letter]


def _vowel(sounds: list[_Sound], place: int) -> str:
    sound, after = sounds[place], sounds[place + 1 : place + 2]
    if QAMATS in sound.marks and after and HATAF_QAMATS in after[0].marks:
        return "o"
    if SHEVA not in sound.marks or not after:
        return sound.vowel
    if place == 0:
        return "e"
    if SHEVA in after[0].marks and place + 2 == len(sounds):
        return ""
    before = sounds[place - 1]
    after_long = before.long or any(mark in before.marks for mark in (TSERE, HOLAM))
    after_long |= QAMATS in before.marks and DAGESH not in after[0].marks
    spoken = after_long or SHEVA in before.marks or DAGESH in sound.marks
    return "e" if spoken or sound.letter == after[0].letter else ""


_GREEK = dict(
    zip(
        "αβγδεζηθικλμνξοπρσςτυφχψωϛ",
        "a b g d e z e th i k l m n x o p r s s t y ph ch ps o st".split(),  # noqa: SIM905
        strict=True,
    )
)
_ROUGH_BREATHING = "\u0314"


def transliterate_greek(text: str) -> str:
    """Read Greek aloud: ἅγιος is hagios."""
    return " ".join(_greek_word(word) for word in unicodedata.normalize("NFD", text).split())


def _greek_word(word: str) -> str:
    spoken = "".join(_GREEK.get(c, c) for c in word.lower() if not unicodedata.combining(c))
    spoken = re.sub("g(?=[gkx]|ch)", "n", re.sub("(?<=[aeo])y|y(?=i)", "u", spoken))
    spoken = spoken.replace("’", "'")
    if _ROUGH_BREATHING in word[:4]:
        spoken = "rh" + spoken[1:] if spoken.startswith("r") else "h" + spoken
    return spoken.capitalize() if word[0].isupper() else spoken
