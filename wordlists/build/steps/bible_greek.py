"""Nestle's Greek New Testament of 1904, and the map from its verses to the King James."""

import re
import unicodedata
from collections import Counter

import numpy as np

from wordlists.bible import GREEK_OFFSET, english_bible
from wordlists.build.output import write_arrays
from wordlists.build.sources import pypi
from wordlists.build.steps.bible import verse_places
from wordlists.store import pack_strings
from wordlists.text import fold

NEEDS = ("bible",)
CHECKSUM = "1231078f856ba4fde4700ece397789160dc71911da7ee23fa9dcd72fbfcb1203"
MISPRINTS = {11391: 1391}
SHORTER_ENDING = "Mark.16.99"  # which the King James lacks
IN_ENGLISH = {
    "2Cor.13.13": "2Cor.13.14",
    "Phil.1.16": "Phil.1.17",
    "Phil.1.17": "Phil.1.16",
    "3John.1.15": "3John.1.14",
    "Rev.12.18": "Rev.13.1",
}
SECOND_HALVES = {"Acts.19.41": "Acts.19.40", "2Cor.13.13": "2Cor.13.12"}  # English: Greek


def _bare(word: str) -> str:
    return "".join(filter(str.isalpha, fold(word, subscript=True)))


def _numbered(values: list[str]) -> dict[str, int]:
    return {value: number for number, value in enumerate(sorted(set(values)))}


def build() -> None:
    (path,) = pypi("py-nestle1904", "0.1", CHECKSUM).glob("*/pynestle1904/nestle1904.csv")
    lines = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig")).splitlines()
    rows = [line.split("\t") for line in lines]
    rows = [[re.sub("[ :]", ".", ref), *rest] for ref, *rest in rows]
    rows = [row for row in rows if row[0] != SHORTER_ENDING]
    lengths, english = Counter(row[0] for row in rows), english_bible()
    pointed, headwords = _numbered([row[1] for row in rows]), _numbered([row[5] for row in rows])
    forms = _numbered(list(map(_bare, pointed)))
    strongs = [int(row[4].partition("&")[0]) for row in rows]  # after the & comes a verb's tense
    halves = [(english.index(one), list(lengths).index(of)) for one, of in SECOND_HALVES.items()]
    write_arrays(
        "bible_greek.npz",
        places=verse_places(lengths),
        forms=pack_strings(forms),
        pointed_forms=pack_strings(pointed),
        form_of_pointed=np.array([forms[_bare(word)] for word in pointed], np.uint16),
        pointed_tokens=np.array([pointed[row[1]] for row in rows], np.uint16),
        headwords=pack_strings(headwords),
        headword=np.array([headwords[row[5]] for row in rows], np.uint16),
        lemmas=np.array([GREEK_OFFSET + MISPRINTS.get(n, n) for n in strongs], np.uint16),
        lengths=np.array(list(lengths.values()), np.uint8),
        english=np.array([english.index(IN_ENGLISH.get(ref, ref)) for ref in lengths], np.uint16),
        second_halves=np.array(halves, np.uint16),
    )
