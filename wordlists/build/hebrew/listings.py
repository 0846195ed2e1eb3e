"""Pairs of an English and a Hebrew word, from our own tables and from the Hebrew WordNet."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from wordlists import wordnet
from wordlists.build.conda import nltk_corpus
from wordlists.frequent import by_frequency
from wordlists.offensive import is_offensive
from wordlists.store import once, read_rows
from wordlists.text import words_of
from wordlists.transliteration import (
    DAGESH,
    HIRIQ,
    HOLAM,
    QAMATS,
    QAMATS_QATAN,
    SHEVA,
    as_spoken_today,
)

KINDS = {"n": "noun", "v": "verb", "a": "adjective", "r": "other", "o": "other", "p": "name"}
# How well a pair fits, from 0 to 1.
OWN_FITS = (1.0, 0.92, 0.9)  # by its place among our own table's words for the English
TRADITIONAL_FIT = 0.86  # a rabbinic or kabbalistic word
WORDNET_FIT = 0.72  # in the English word's usual sense; less in the others
LOOSE = 0.8  # the Hebrew WordNet marks some words with an exclamation mark
CONFIRMED_BONUS = 0.12  # Wiktionary gives the same word for the same sense
COMMON_BONUS = 0.008  # for each tenfold of the Hebrew word's frequency: only breaks ties
LATER_SYNONYM = 0.95  # for each English word that comes before this one in its sense
LEAST_KNOWN = 0.5
# A spelling loses to a shorter one that is this many tenfolds commoner.
RARER_SPELLING = 1.5

_KUBUTZ = "\u05bb"
_MARKS = "[\u05b0-\u05c2\u05c7]"


class Listing(NamedTuple):
    english: str
    written: str  # as it is spelled today, with points where they are known
    spoken: str
    kind: str
    fit: float
    own: bool
    short: str = ""  # its letters when it is pointed, which leaves out some vowel letters
    period: str = "modern"
    gloss: str = ""


def own_listings() -> Iterator[Listing]:
    folder = Path(__file__).parent
    places: dict[str, int] = {}
    for english, kind, written, spoken in read_rows(folder / "first_words.tsv"):
        place = places[english] = places.get(english, -1) + 1
        fit = OWN_FITS[min(place, len(OWN_FITS) - 1)]
        yield Listing(english, written, spoken, KINDS[kind], fit, own=True)
    for written, spoken, kind, period, gloss, words in read_rows(folder / "traditional.tsv"):
        for english in words.split(", "):
            facts = (KINDS[kind], TRADITIONAL_FIT, True, "", period, gloss)
            yield Listing(english, written, spoken, *facts)


@once
def _frequencies() -> dict[str, float]:
    return dict(by_frequency("he", "best"))


def _frequency(written: str) -> float:
    return _frequencies().get("".join(words_of(written)), 0.0)


def _ways_to_write(letters: list[str], place: int) -> tuple[str, ...]:
    """A pointed letter with the vowel letter that unpointed Hebrew may add, then as it is."""
    letter, after = letters[place], "".join(letters[place + 1 : place + 2])
    if _KUBUTZ in letter:
        return (letter.replace(_KUBUTZ, "") + "ו" + DAGESH,)
    if (HOLAM in letter or QAMATS_QATAN in letter) and letter[0] != "ו" and after not in "אה":
        return re.sub(f"[{HOLAM}{QAMATS_QATAN}]", "", letter) + "ו" + HOLAM, letter
    is_consonant = re.search("[\u05b0-\u05b8]", letter) and place and after
    if letter[0] in "וי" and is_consonant and letters[place - 1] != "י" and after != "י":
        doubled = letter[0] == "ו" or after[0] not in "וה"
        return (letter + letter[0], letter) if doubled else (letter,)
    if HIRIQ in letter and after and after != "י" and SHEVA not in after:
        return letter + "י", letter
    return (letter,)


def _in_full(pointed: str) -> str:
    """The fullest spelling of a word that people really use."""
    letters = re.findall(f".{_MARKS}*", pointed)
    choices = product(*(_ways_to_write(letters, place) for place in range(len(letters))))
    ways = sorted(map("".join, choices), key=lambda way: -len(words_of(way)[0]))
    commonest = max(map(_frequency, ways))
    return next(way for way in ways if _frequency(way) >= commonest - RARER_SPELLING)


@cache
def _sense(synset: str) -> wordnet.Sense | None:
    line = _synset_lines().get(synset)
    if line is None:
        return None
    first = re.sub(r"\(.*", "", line.split()[4]).replace("_", " ")
    senses = wordnet.senses(first, synset[-1])
    return next((s for s in senses if line.partition("| ")[2].startswith(s.definition[:30])), None)


@once
def _synset_lines() -> dict[str, str]:
    files = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
    return {
        f"{line[:8]}-{letter}": line
        for letter, name in files.items()
        for line in (nltk_corpus("wordnet") / f"data.{name}").read_text("latin-1").splitlines()
    }


def lemmas(path: Path) -> Iterator[tuple[wordnet.Sense, str]]:
    """The senses and Hebrew words of a file of the Open Multilingual Wordnet."""
    for synset, kind, *word in read_rows(path):
        if kind == "heb:lemma" and (sense := _sense(synset.replace("-s", "-a"))):
            yield sense, unicodedata.normalize("NFD", re.sub("[-־_]", " ", word[0]).strip())


def wiktionary() -> set[tuple[wordnet.Sense, str]]:
    path = nltk_corpus("extended_omw") / "wikt/wn-wikt-heb.tab"
    return {(sense, " ".join(words_of(word))) for sense, word in lemmas(path)}


def wordnet_listings() -> Iterator[Listing]:
    confirmed = wiktionary()
    for sense, lemma in lemmas(nltk_corpus("omw-1.4") / "heb/wn-data-heb.tab"):
        # In a dictionary's headword, a qamats in a closed syllable that is not the last is an o.
        closed = f"{QAMATS}(?={_MARKS}*[א-ת]{SHEVA}{_MARKS}*[א-ת]{_MARKS}*[א-ת])"
        pointed = re.sub(closed, QAMATS_QATAN, lemma.lstrip("!"))
        if not re.fullmatch(f"(?:[א-ת]{_MARKS}*)+(?: (?:[א-ת]{_MARKS}*)+)?", pointed):
            continue
        spoken = as_spoken_today(pointed)
        if not spoken.islower() or re.search(r"(?:^| )[^aeiou ]+(?: |$)", spoken):
            continue
        full = " ".join(map(_in_full, pointed.split())).replace(QAMATS_QATAN, QAMATS)
        fit = WORDNET_FIT * (LOOSE if lemma[0] == "!" else 1) + COMMON_BONUS * _frequency(full)
        fit += CONFIRMED_BONUS * ((sense, " ".join(words_of(full))) in confirmed)
        if sense.related("instance_of") or any(map(is_offensive, sense.words[:1])):
            continue
        written, short = unicodedata.normalize("NFC", full), " ".join(words_of(pointed))
        for place, english in enumerate(sense.words):
            known = sense.known_as(english)
            if (known >= LEAST_KNOWN or not place) and not is_offensive(english):
                sure = fit * known * LATER_SYNONYM**place
                yield Listing(english, written, spoken, KINDS[sense.pos], sure, False, short)
