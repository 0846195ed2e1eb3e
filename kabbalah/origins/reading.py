"""Reading a text as names and words, and choosing which of a word's origins comes first."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kabbalah import lexicon
from kabbalah.lexicon import Origin
from kabbalah.origins.guessing import guess_name
from wordlists.alphabet import GREEK, HEBREW
from wordlists.text import fold, words_of

LONGEST_NAME_WORDS = 4
_TITLES = frozenset(
    [
        "mr",
        "mrs",
        "ms",
        "dr",
        "jr",
        "sr",
        "st",
        "ii",
        "iii",
        "iv",
        "de",
        "del",
        "della",
        "di",
        "da",
        "du",
        "la",
        "le",
        "van",
        "von",
        "der",
        "bin",
        "ibn",
        "al",
        "el",
    ]
)
_WORD = re.compile(
    r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7]|['’](?=[^\W\d_]))*"
)


def _is_ordinary(text: str) -> bool:
    """Whether it is better known as a word than as a name."""
    return bool(lexicon.base_forms(text)) and not lexicon.is_name(text)


@lru_cache(maxsize=4096)
def origins_of(text: str, guess: bool = False) -> tuple[Origin, ...]:
    """The origins of one word or name, best first. `guess` reads an unknown name by its parts.

    A capital makes it a name first: Sanders is a surname, and sanders are tools.
    """
    text = re.sub(r"['’]s$", "", text.strip())
    lang = "he" if HEBREW.keep(text) else "el" if GREEK.keep(text) else "en"
    found = lexicon.origins(text, lang)
    if lang != "en":
        return tuple(found)
    if text.islower() and _is_ordinary(text):
        # The Bible has a So, an On and a Put.
        found = [each for each in found if each.kind != "bible name"]
        found.sort(key=lambda each: each.kind != "word")
    elif any(each.kind == "word" for each in found) and _is_ordinary(text):
        found.sort(key=lambda each: each.kind == "bible name")
    if guess and not found and not (text.islower() and _is_ordinary(text)):
        found = guess_name(text)
    return tuple(found)


def _whole_name(text: str) -> tuple[Origin, ...]:
    """Several words are one name only if it is written so: a dam is not Adam."""
    if re.search(r"[,;:!?/]", text):
        return ()
    if " " not in text or HEBREW.keep(text):
        return tuple(each for each in origins_of(text) if each.kind != "word")
    capitalised = text.split()[-1][0].isupper()
    return tuple(
        each
        for each in origins_of(text)
        if len(words_of(each.word)) > 1 or (capitalised and each.kind not in ("given name", "word"))
    )


def read(text: str) -> Iterator[tuple[str, tuple[Origin, ...]]]:
    """Each name or word of a text with its origins, which are none if it is unknown."""
    matches, start = list(_WORD.finditer(text)), 0
    words = [match[0] for match in matches]
    while start < len(words):
        for stop in range(min(len(words), start + LONGEST_NAME_WORDS), start + 1, -1):
            span = text[matches[start].start() : matches[stop - 1].end()]
            if found := _whole_name(span):
                yield span, found
                start = stop
                break
        else:
            word, start = words[start], start + 1
            if len(words) == 1:
                yield word, origins_of(word, True)
            elif len(word) > 1 and not _is_filler(word, start == 1):
                # In a person's name, the last word is the surname.
                wanted = "surname" if start == len(words) else "given name"
                ranked = origins_of(word, True)
                if ranked and ranked[0].kind in ("given name", "surname"):
                    ranked = tuple(sorted(ranked, key=lambda each: each.kind != wanted))
                yield word, ranked


def _is_filler(word: str, is_first: bool) -> bool:
    """Will and May are names if they have a capital, and Al is one if it comes first."""
    if fold(word) not in lexicon.FUNCTION_WORDS and fold(word) not in _TITLES:
        return False
    named = word[0].isupper() and any(each.kind == "given name" for each in origins_of(word))
    return not named or (fold(word) in _TITLES and not is_first)


def origins_in(text: str) -> list[Origin]:
    """The origins of each name or word in a text, in its order, guesses included."""
    return list(dict.fromkeys(origin for _, found in read(text) for origin in found))
