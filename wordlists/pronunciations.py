"""How English words sound, in the one-character phones of `wordlists.phones`."""

import lzma
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordlists.derived import disk_cached
from wordlists.letter_sounds import guess
from wordlists.packed import ranges
from wordlists.store import DATA

DICTIONARY_FILE = "pronunciations.tsv.xz"
GUESSES_FILE = "guessed-pronunciations.tsv.xz"


class _Table:
    """Rows of a word and one pronunciation, sorted by word, the usual pronunciation first."""

    def __init__(self, name: str) -> None:
        cells = lzma.decompress((DATA / name).read_bytes()).split()
        self.words = np.array(cells[0::2])
        self.phones = np.array(cells[1::2])

    def get(self, word: str) -> list[str]:
        key = word.encode()
        # A longer key would make numpy copy the whole table to its width.
        if len(key) > self.words.itemsize:
            return []
        rows = slice(self.words.searchsorted(key), self.words.searchsorted(key, "right"))
        return [phones.decode() for phones in self.phones[rows].tolist()]


@disk_cached
def _dictionary() -> _Table:
    return _Table(DICTIONARY_FILE)


def listed(word: str) -> list[str]:
    """The dictionary's pronunciations of a folded word, the usual one first; none if unknown."""
    return _dictionary().get(word)


def guessed(word: str) -> str:
    """A folded word's likely pronunciation, from its parts and its spelling."""
    return guess(word.replace("'", ""), lambda part: next(iter(listed(part)), None))


@lru_cache(maxsize=8192)
def pronounce(word: str) -> tuple[str, ...]:
    """The pronunciations of a folded word in a to z: the dictionary's, or else one guess."""
    return tuple(listed(word) or [guessed(word)])


def pronounce_all(
    words: Sequence[str],
) -> tuple[NDArray[np.intp], NDArray[np.bytes_], NDArray[np.bool_]]:
    """Every pronunciation of many words: the word's position, its phones, and if it is a guess.

    The same as `pronounce` on each, but fast, since the English list's guesses are shipped.
    """
    keys = np.array(words, "S")
    positions, phones = [], []
    missing = np.arange(len(words))
    for table in (_dictionary(), _Table(GUESSES_FILE)):
        starts = table.words.searchsorted(keys[missing])
        stops = table.words.searchsorted(keys[missing], "right")
        rows, owners = ranges(starts, stops)
        positions.append(missing[owners])
        phones.append(table.phones[rows])
        missing = missing[starts == stops]
    positions.append(missing)
    phones.append(np.array([guessed(words[position]) for position in missing.tolist()], "S"))
    every = np.concatenate(positions)
    return every, np.concatenate(phones), np.arange(len(every)) >= len(positions[0])
