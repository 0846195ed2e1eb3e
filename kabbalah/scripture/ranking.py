"""Scores the passages and episodes of a corpus by the query's words and by its overall meaning."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from kabbalah.corpus import Corpus, bible
from kabbalah.corpus.episode_index import Episodes
from kabbalah.meaning import embed
from kabbalah.scripture.concepts import Reading
from kabbalah.scripture.hits import Hits, Wanted
from kabbalah.scripture.weights import WEIGHTS
from wordlists.bible_index import Scores
from wordlists.packed import best_places
from wordlists.stems import tokens_of
from wordlists.text_index import NEGATIONS, VECTOR_SCALE, PassageVectors

_LEAST_SCORE = 1e-6


@dataclass
class Request:
    """A query, ready to be scored against any corpus."""

    text: str
    reading: Reading
    wanted: Wanted = field(init=False)

    def __post_init__(self) -> None:
        self.wanted = Wanted(self.reading.concepts)
        self.vector = embed(self.text + self.reading.gloss)
        self.is_negated = not set(NEGATIONS).isdisjoint(tokens_of(self.text))

    def closeness(self, vectors: PassageVectors) -> Scores:
        from kabbalah.cosine_kernel import rounded_cosines  # a reference needs no numba

        size = len(vectors.bytes)
        if self.vector is None:
            return np.zeros(size, np.float32)
        scales, rows = np.full(size, 1 / VECTOR_SCALE, np.float32), np.arange(size, dtype=np.int32)
        return rounded_cosines(vectors.bytes, scales, rows, vectors.turned(self.vector))


class EpisodeScores(NamedTuple):
    scores: Scores
    hits: Hits
    closeness: Scores  # of each of their phrases
    key_fits: Scores  # of each of their passages, to stand for its episode


class Scored(NamedTuple):
    """How all of a corpus answers a request."""

    corpus: Corpus
    scores: Scores  # of each passage; 0 means that nothing in it matches
    hits: Hits
    episodes: EpisodeScores | None = None


def _with_context(strengths: Scores) -> Scores:
    spread = strengths.copy()
    for distance, share in enumerate(WEIGHTS.context, 1):
        near = strengths * np.float32(share)
        np.maximum(spread[:, distance:], near[:, :-distance], out=spread[:, distance:])
        np.maximum(spread[:, :-distance], near[:, distance:], out=spread[:, :-distance])
    return spread


def _passage_scores(corpus: Corpus, request: Request, strengths: Scores, meaning: Scores) -> Scores:
    matched, weights = strengths.max(axis=0, initial=0) > 0, request.wanted.weights
    if corpus is bible():
        wording = weights @ _with_context(strengths) + np.float32(WEIGHTS.fame) * bible().fame
    else:
        wording = (weights @ strengths) ** np.float32(WEIGHTS.plain_text_power)
    for phrase in request.reading.phrases:
        found = corpus.with_phrase(phrase)
        if len(modern := corpus.with_modern_phrase(phrase)):
            wording[np.setdiff1d(modern, found)] += WEIGHTS.modern_phrase
        wording[found] += WEIGHTS.phrase
        matched[found] = matched[modern] = True
    if request.is_negated:
        wording[corpus.index.negated] += WEIGHTS.negation
    around = np.roll(meaning, 1) + np.roll(meaning, -1) if corpus.continuous else meaning
    wording += WEIGHTS.meaning * (meaning + WEIGHTS.neighbours_meaning * around)
    wording -= WEIGHTS.length * np.log(corpus.index.lengths + np.float32(WEIGHTS.length_floor))
    scores: Scores = np.maximum(wording + WEIGHTS.length_offset, _LEAST_SCORE) * matched
    return scores


def alone(scores: Scores) -> Scores:
    """Passages' scores on the scale of episodes', beside which only a close match is as good."""
    steep = WEIGHTS.lone_slope * scores - WEIGHTS.lone_offset
    rescaled: Scores = np.maximum(steep, WEIGHTS.lone_least * scores)
    return rescaled


def _feedback(episodes: Episodes, scores: Scores) -> Scores:
    """How like the other best episodes each one is. One that only shares a word is unlike them."""
    best = best_places(scores, WEIGHTS.feedback_episodes)
    votes = np.tile(np.exp(WEIGHTS.feedback_sharpness * scores[best]), (len(scores), 1))
    votes[best, np.arange(len(best))] = 0
    likeness = (episodes.gists @ episodes.gists[best].T * votes).sum(axis=1) / votes.sum(axis=1)
    bonus: Scores = WEIGHTS.feedback * (likeness - WEIGHTS.usual_likeness)
    return bonus


def _episode_scores(
    episodes: Episodes, request: Request, strengths: Scores, of_passages: Scores, meaning: Scores
) -> EpisodeScores:
    wanted, members, starts = request.wanted, episodes.members, episodes.member_starts
    hits, strengths = wanted.in_index(episodes.index), strengths[:, members]
    own = wanted.strengths(hits, len(episodes), WEIGHTS.second_match_in_episode)
    in_text = np.maximum.reduceat(strengths, starts, axis=1)
    either = own + WEIGHTS.episode_text * in_text * (1 - own)
    wording = wanted.weights @ either ** np.float32(WEIGHTS.episode_power)
    for phrase in request.reading.phrases:
        wording[episodes.index.with_phrase(phrase)] += WEIGHTS.episode_phrase
    for pair in (pairs := request.reading.pairs):
        wording[episodes.index.with_phrase(pair)] += WEIGHTS.episode_pairs / len(pairs)
    closeness, firsts = request.closeness(episodes.vectors), episodes.phrase_starts[:-1]
    best_passage = np.maximum.reduceat(of_passages[members], starts)
    scores = (
        WEIGHTS.episode_wording * wording
        + WEIGHTS.episode_best_phrase * np.maximum.reduceat(closeness, firsts)
        + WEIGHTS.episode_all_phrases * np.add.reduceat(closeness, firsts) / episodes.phrase_counts
        + WEIGHTS.episode_passage * best_passage
    )
    if episodes is bible().episodes:
        scores = scores + _feedback(episodes, scores)
    key_fits = (
        of_passages[members]
        + WEIGHTS.key_wording * wanted.weights @ strengths
        + WEIGHTS.key_meaning * meaning[members]
        + WEIGHTS.key_coverage * episodes.coverage
    )
    scores = np.maximum(scores * (wording > 0), alone(best_passage)).astype(np.float32)
    return EpisodeScores(scores, hits, closeness, key_fits)


def score(corpus: Corpus, request: Request) -> Scored:
    hits, meaning = request.wanted.in_corpus(corpus), request.closeness(corpus.vectors)
    strengths = request.wanted.strengths(hits, len(corpus), WEIGHTS.second_match)
    scores = _passage_scores(corpus, request, strengths, meaning)
    if corpus.episodes is None:
        return Scored(corpus, scores, hits)
    episodes = _episode_scores(corpus.episodes, request, strengths, scores, meaning)
    return Scored(corpus, scores, hits, episodes)


def score_mentions(corpus: Corpus, request: Request) -> Scored:
    """A score of 1 for each passage that answers every word of the query."""
    hits = request.wanted.in_corpus(corpus)
    strengths = request.wanted.strengths(hits, len(corpus), second_match=0)
    return Scored(corpus, (strengths >= WEIGHTS.mention).all(axis=0).astype(np.float32), hits)
