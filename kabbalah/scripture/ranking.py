"""Scores the passages of a corpus by the query's words, their substitutes, and overall meaning."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from kabbalah.corpus import Corpus, bible
from kabbalah.lexicon import is_offensive
from kabbalah.meaning import embed
from kabbalah.scripture.concepts import Concept, Reading, Substitute, substitutes, uses_of
from kabbalah.scripture.models import Match
from kabbalah.scripture.weights import WEIGHTS
from wordlists.stems import tokens_of
from wordlists.text_index import Source

_NEGATIONS = ("not", "no", "never", "neither", "nor", "without", "don't", "can't", "cannot")
_PLACES: dict[int, Literal["text", "original", "topic"]] = {
    Source.TEXT: "text",
    Source.ORIGINAL: "original",
    Source.TOPIC: "topic",
}
Scores = NDArray[np.float32]


@dataclass(frozen=True)
class Hits:
    """Every place where one concept, or a substitute, occurs in a corpus: parallel columns."""

    concept: Concept
    words: list[str]
    terms: list[int]  # beside `words`, less any Hebrew ones at the end
    passages: NDArray[Any]
    strengths: Scores
    sources: NDArray[np.uint8]
    which: NDArray[np.int64]  # into `words`

    def best(self, size: int) -> Scores:
        """Each passage's strongest hit."""
        best = np.zeros(size, np.float32)
        np.maximum.at(best, self.passages, self.strengths)
        return best

    def around(self, wanted: NDArray[np.bool_]) -> "Hits":
        """Only those in or beside the wanted passages."""
        rows = np.flatnonzero((wanted | np.roll(wanted, 1) | np.roll(wanted, -1))[self.passages])
        columns = (self.passages[rows], self.strengths[rows], self.sources[rows], self.which[rows])
        return Hits(self.concept, self.words, self.terms, *columns)


def rarity(concept: Concept, corpora: Sequence[Corpus]) -> float:
    """The inverse document frequency of a concept's own word."""
    uses = uses_of(concept.word, corpora)
    return (
        max(WEIGHTS.least_rarity, math.log(sum(map(len, corpora)) / (uses + 5)))
        if uses
        else WEIGHTS.absent_rarity
    )


def hits_in(corpus: Corpus, concepts: list[Concept], rarities: list[float]) -> list[Hits]:
    """Each concept's hits. A term counts in full only for the concept that it fits best."""
    options = [substitutes(concept.word, corpus) for concept in concepts]
    best: dict[int, Substitute] = {}
    for substitute in sorted((each for some in options for each in some), key=lambda s: s.worth):
        best[substitute.term] = substitute
    shared = [
        [
            each
            if each.worth >= best[each.term].worth
            else replace(each, worth=each.worth * WEIGHTS.taken)
            for each in some
        ]
        for some in options
    ]
    return [_hits(*each, corpus) for each in zip(concepts, shared, rarities, strict=True)]


def _hits(concept: Concept, options: list[Substitute], own_rarity: float, corpus: Corpus) -> Hits:
    words, columns = [], []
    for substitute in options:
        passages, weights, sources = corpus.index.postings(substitute.term)
        # A common word says less than the rare one that it stands for.
        common = math.log((len(corpus) + 2000) / (len(passages) + 5)) / own_rarity
        worth = substitute.worth * (
            min(1, common) ** WEIGHTS.common_power if substitute.worth < 1 else 1
        )
        words.append(substitute.word)
        columns.append((passages, weights * np.float32(worth / 100), sources))
    if concept.hebrew:
        for form, passages in enumerate(corpus.with_original(concept.hebrew, concept.lemmas)):
            worth = WEIGHTS.other_form if form else 1
            words.append(concept.hebrew)
            strengths = np.full(len(passages), worth, np.float32)
            columns.append((passages, strengths, np.full(len(passages), Source.ORIGINAL, np.uint8)))
    columns.append((np.zeros(0, np.intp), np.zeros(0, np.float32), np.zeros(0, np.uint8)))
    passages, strengths, sources = (np.concatenate(column) for column in zip(*columns, strict=True))
    which = np.repeat(np.arange(len(columns)), [len(column[0]) for column in columns])
    return Hits(
        concept, words, [each.term for each in options], passages, strengths, sources, which
    )


def _strength(hits: Hits, size: int) -> Scores:
    """The best hit in each passage, raised a little by the others."""
    best = hits.best(size)
    others = np.bincount(hits.passages, hits.strengths, size).astype(np.float32) - best
    strength: Scores = best + WEIGHTS.second_match * np.minimum(others, 1) * (1 - best)
    return strength


def _with_context(strength: Scores) -> Scores:
    spread = strength.copy()
    for distance, share in enumerate(WEIGHTS.context, 1):
        np.maximum(spread[distance:], strength[:-distance] * share, out=spread[distance:])
        np.maximum(spread[:-distance], strength[distance:] * share, out=spread[:-distance])
    return spread


def _meaning(corpus: Corpus, text: str) -> Scores:
    vector = embed(text)
    if vector is None:
        return np.zeros(len(corpus), np.float32)
    own = corpus.vectors.closeness(vector)
    around: Scores = np.roll(own, 1) + np.roll(own, -1) if corpus.continuous else own
    return np.float32(WEIGHTS.meaning) * (own + np.float32(WEIGHTS.neighbours_meaning) * around)


def score(
    corpus: Corpus, text: str, reading: Reading, hits: list[Hits], rarities: list[float]
) -> Scores:
    """Higher is better, and 0 means that nothing in the passage matches."""
    wording = np.zeros(len(corpus), np.float32)
    matched = np.zeros(len(corpus), bool)
    weights = np.array(rarities, float) ** WEIGHTS.rarity_power
    for each, weight in zip(hits, (weights / weights.sum()).tolist(), strict=True):
        strength = _strength(each, len(corpus))
        matched |= strength > 0
        wording += weight * (_with_context(strength) if corpus is bible() else strength)
    if corpus is not bible():
        wording **= WEIGHTS.plain_text_power
    for phrase in reading.phrases:
        found = corpus.with_phrase(phrase)
        wording[found] += WEIGHTS.phrase
        matched[found] = True
    if not set(_NEGATIONS).isdisjoint(tokens_of(text)):
        negated = [corpus.index.with_phrase([word]) for word in _NEGATIONS]
        wording[np.concatenate(negated)] += WEIGHTS.negation
    wordiness = np.log(corpus.index.lengths.astype(np.float32) / 25 + WEIGHTS.length_floor)
    total: Scores = (
        np.maximum(wording + _meaning(corpus, text) - WEIGHTS.length * wordiness, 1e-6) * matched
    )
    return total


def explain(corpus: Corpus, hits: list[Hits], number: int) -> tuple[list[Match], list[str]]:
    """How a passage answers each concept, and which of its own words do so."""
    index = corpus.index
    tokens = index.tokens[index.starts[number] : index.starts[number + 1]]
    terms = index.term_of_word[tokens]
    matches, marked = [], []
    for each in hits:
        reach = int(corpus is bible())
        near = np.flatnonzero((each.passages >= number - reach) & (each.passages <= number + reach))
        inside = each.passages[near] == number
        strengths = each.strengths[near] * np.where(inside, 1, WEIGHTS.context[0])
        in_text = near[
            inside & (each.sources[near] == Source.TEXT) & (strengths >= WEIGHTS.shown_match)
        ]
        own_words = {}
        for row in in_text.tolist():
            used = tokens[terms == each.terms[each.which[row]]]
            own_words[row] = [index.words.lines[token] for token in used.tolist()]
            marked += own_words[row]
        if len(near) and strengths.max() >= WEIGHTS.shown_match:
            row, is_inside = int(near[strengths.argmax()]), inside[strengths.argmax()]
            found = (own_words.get(row) or [each.words[each.which[row]]])[0]
            if row in own_words or not is_offensive(found):
                place = _PLACES[int(each.sources[row])] if is_inside else "context"
                matches.append(Match(word=each.concept.word, found=found, place=place))
    return matches, list(dict.fromkeys(marked))
