"""The words that a phrase is made of, which its anagrams should not lean on."""

import re
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from kabbalah import lexicon
from kabbalah.anagrams import tuning
from kabbalah.anagrams.word_text import WordText
from wordlists import english, wordnet
from wordlists.inflections import base_forms, irregular_forms
from wordlists.store import once
from wordlists.text import words_of

Marks = NDArray[np.bool_]
ECHO = 4
"""This many letters in a row are enough to recall the phrase."""
_SKIPPED_LETTER_COST = 1.9
_STEM = 3
_LOST_TO_ENDINGS = re.compile("(?<=..)(an|e|y)$")  # firemen, baking, dried


def _segmented(letters: str) -> list[str]:
    """The likeliest words in a run of letters, which may also hold letters of no word."""
    listed = english.lexicon()
    best: list[tuple[float, list[str]]] = [(0.0, [])]
    for end in range(1, len(letters) + 1):
        options = [(best[-1][0] + _SKIPPED_LETTER_COST, best[-1][1])]
        for start in range(max(0, end - 20), end - 2):
            row = listed.rows.get(word := letters[start:end])
            if row is not None and listed.levels[row] <= english.LEVELS["medium"]:
                options.append((best[start][0] + 9 - listed.zipf(word), [*best[start][1], word]))
        best.append(min(options))
    return best[-1][1]


def english_words(phrase: str) -> list[str]:
    """The known words of a phrase, even one typed without its spaces."""
    known = english.lexicon().rows
    typed = [word if word in known else word.removesuffix("'s") for word in words_of(phrase)]
    return [
        part
        for word in typed
        for part in ([word] if word in known else _segmented(word.replace("'", "")))
    ]


def description(words: list[str]) -> str:
    """What a dictionary says of a phrase and of its words: Morse code has dots."""
    content = [word for word in words if word not in lexicon.FUNCTION_WORDS][:8]
    senses = [
        sense
        for entry in dict.fromkeys([" ".join(content), *content])
        for base in wordnet.base_forms(entry)
        for sense in wordnet.senses(base)[:3]
    ]
    return " ".join(text for sense in senses for text in (sense.definition, *sense.words))


@once
def _irregular_forms_of() -> dict[str, list[str]]:
    forms: dict[str, list[str]] = {}
    for form, base in irregular_forms().items():
        forms.setdefault(base, []).append(form)
    return forms


def _bases(word: str) -> set[str]:
    zipf = english.lexicon().zipf
    return {word} | {base for base in base_forms(word) if zipf(base) > lexicon.RARE}


def leaning_on(listed: WordText, typed: list[str], known: list[str]) -> tuple[Marks, Marks]:
    """Which words are a phrase's own, and which are those, their inflections or large pieces."""
    content = set(known) - lexicon.FUNCTION_WORDS
    bases = {base for word in content for base in _bases(word) if len(base) >= _STEM} | content
    spelt = {form for word in (*typed, *known) for form in (word, word.replace("'", ""))}
    irregular = {form for base in bases for form in _irregular_forms_of().get(base, ())}
    pieces = {  # "contradict" from "contradiction"
        word[at:end]
        for word in known
        for at, end in combinations(range(len(word) + 1), 2)
        if end - at >= max(ECHO, tuning.LARGE_PIECE * len(word))
    }
    own = np.zeros(len(listed.keys), bool)
    leaning = listed.holding({word for word in content if len(word) > ECHO}) > 0
    for place in listed.places_of(spelt | irregular | pieces):
        own[place], leaning[place] = listed.keys[place] in spelt, True
    for place in listed.starting({_LOST_TO_ENDINGS.sub("", base) for base in bases}):
        leaning[place] |= not bases.isdisjoint(_bases(listed.keys[place]))
    return own, leaning
