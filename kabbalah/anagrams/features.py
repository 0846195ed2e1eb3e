"""What is known of each word in a problem that bears on how good an anagram it makes."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kabbalah import meaning
from kabbalah.anagrams import tuning
from kabbalah.anagrams.links import LINKS, link_words, look_up
from kabbalah.anagrams.own_words import ECHO, description, english_words, leaning_on
from kabbalah.anagrams.problem import Problem
from kabbalah.anagrams.word_text import WordText
from wordlists.english import UNSEEN_ZIPF, Kind, lexicon
from wordlists.text import words_of
from wordlists.vectors import vectors
from wordlists.word_classes import TAGS

Floats = NDArray[np.float32]
TONES = 24
"""The main axes of the word vectors, which tell vivid words from technical ones."""


@dataclass(frozen=True, eq=False)
class WordFacts:
    """A row for each of `Problem.words`."""

    words: list[str]
    english: bool
    links: NDArray[np.void]
    function: NDArray[np.bool_]
    zipfs: Floats
    own: NDArray[np.bool_]
    """Is a word of the phrase."""
    leaning: NDArray[np.bool_]
    """Is a content word of the phrase, or an inflection of one."""
    names: list[str]
    features: Floats
    """A row for each of `names`, and a column for each word."""

    def weighed(self, weights: Mapping[str, float]) -> Floats:
        return np.array([weights.get(name, 0) for name in self.names], np.float32) @ self.features

    def feature(self, name: str) -> Floats:
        row: Floats = self.features[self.names.index(name)]
        return row

    def closeness(self, about: str) -> Floats:
        # The commonest words are a little close to everything, and so prove less.
        common, discount = tuning.COMMON_DISCOUNT
        scores = meaning.closeness(self.links["vector"], about)
        scores -= discount * np.maximum(self.zipfs - common, 0)
        return np.where(self.function | self.links["filler"], 0, scores)


def gather_facts(problem: Problem) -> WordFacts:
    vocabulary, rows, words = problem.vocabulary, problem.rows, problem.words
    listed = WordText(words)
    english = vocabulary.language in ("en", None)
    outside = words[len(rows) :]
    added = [look_up(word, vocabulary.language) for word in outside]
    links = np.concatenate([link_words(vocabulary, rows), np.array(added, LINKS)])
    function = links["function"]

    def column(values: NDArray[np.number], otherwise: float) -> Floats:
        return np.append(values[rows], [otherwise] * len(outside)).astype(np.float32)

    zipfs = column(vocabulary.zipfs, tuning.EXTRA_FAMILIARITY)
    if vocabulary.language is None:
        zipfs[: len(rows)] = [
            lexicon().zipf(key) or UNSEEN_ZIPF for key in listed.keys[: len(rows)]
        ]
    zipfs[links["filler"]] = tuning.FILLER_FAMILIARITY
    kinds = column(vocabulary.kinds, Kind.WORD)
    lengths = column(vocabulary.spellings.lengths, 5)

    typed = words_of(problem.options.q)
    known = english_words(problem.options.q) if english else []
    own, leaning = leaning_on(listed, typed, known)
    leaning &= ~function

    vector_rows = np.ascontiguousarray(links["vector"])
    kinship = np.zeros(len(words), np.float32)
    if (vector := meaning.embed(" ".join(known))) is not None:
        kinship = meaning.cosines(vector_rows, vector) * ~(leaning | function)
    described = np.zeros(len(words), np.float32)
    if (vector := meaning.embed(description(known))) is not None:
        described = meaning.cosines(vector_rows, vector) * ~(leaning | function)
    well_known, most_obscure = tuning.OBSCURE_NAME
    runs = {problem.phrase[at : at + ECHO] for at in range(len(problem.phrase) - ECHO + 1)}
    features: dict[str, NDArray[np.number | np.bool_]] = {
        "word": np.ones(len(words), np.float32),
        "word_of_long_phrase": np.full(len(words), (min(len(problem.phrase), 22) - 14) / 8),
        "frequency": zipfs,
        "everyday": np.maximum(zipfs - 5, 0),
        "rare": np.maximum(3 - zipfs, 0),
        "spoken": -np.log10(np.where(links["bigram"] < 0, 80_000, links["bigram"] + 10)),
        "length": np.minimum(lengths, 11) ** 2 / 30,
        "level": column(vocabulary.levels, 20) / 50,
        "function": function,
        "scrap": (lengths <= 2) & ~function,
        "short": (lengths == 3) & ~function,
        "name": kinds == Kind.NAME,
        "obscure_name": (kinds == Kind.NAME) * np.clip(well_known - zipfs, 0, most_obscure),
        "contraction": kinds == Kind.CONTRACTION,
        "kinship": np.minimum(kinship, tuning.MOST_KINSHIP),
        "described": described,
        "echo": np.minimum(listed.holding(runs), 4) * ~function,
    }
    features |= {f"tag_{tag}": links["tag"] == place for place, tag in enumerate(TAGS)}
    tones = vectors().bytes[vector_rows, :TONES].T * (
        vectors().scales[vector_rows] * (vector_rows >= 0) * ~function
    )
    names = [*features, *(f"tone_{axis}" for axis in range(TONES))]
    table = np.vstack([*features.values(), tones], dtype=np.float32, casting="unsafe")
    return WordFacts(words, english, links, function, zipfs, own, leaning, names, table)
