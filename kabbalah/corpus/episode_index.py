"""Episodes: runs of passages, each told in a plain line with the situations it is a case of."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kabbalah.meaning import embed_all
from wordlists.american import in_american
from wordlists.episodes import Line, phrase_key
from wordlists.packed import Lines, ranges
from wordlists.stems import tokens_of
from wordlists.store import Arrays, pack_strings, read_arrays
from wordlists.text_index import IndexBuilder, PassageVectors, Source, TextIndex, rounded_vectors

ENCODER_SHARE = 0.65  # of a phrase's vector; the rest is the mean of its words
OTHER_SPELLING = 0.9  # as much as a word of the line itself
_TINY = 1e-6
Matrix = NDArray[np.float32]


def _unit(rows: Matrix) -> Matrix:
    scaled: Matrix = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), _TINY)
    return scaled


def _vectors(phrases: list[str]) -> Matrix:
    """A phrase written since the vectors were built has only the mean of its words."""
    stored = read_arrays("episode_vectors.npz")
    keys = np.array(list(map(phrase_key, phrases)), np.uint64)
    rows = np.searchsorted(stored["keys"], keys) % len(stored["keys"])
    encoded = PassageVectors(stored).rows(rows) * (stored["keys"][rows] == keys)[:, None]
    return _unit(ENCODER_SHARE * encoded + (1 - ENCODER_SHARE) * embed_all(phrases))


def _coverage(summary: str, span: range, index: TextIndex) -> Matrix:
    """How much of a summary each of its passages says. A word that all have tells none apart."""
    shares = np.zeros(len(span), np.float32)
    for word in dict.fromkeys(re.findall(r"\b[a-z]+", summary)):  # which leaves out names
        if (term := index.term(word)) is not None:
            passages, _, sources = index.postings(term)
            rows = slice(*passages.searchsorted(np.array([span.start, span.stop], passages.dtype)))
            having = passages[rows][sources[rows] != Source.TOPIC] - span.start
            shares[having] += np.log(len(index) / max(len(passages), 1)) / max(len(having), 1)
    shares /= shares.sum() + 1
    return shares


def index_episodes(lines: Sequence[Line], spans: Sequence[range], index: TextIndex) -> Arrays:
    builder = IndexBuilder()
    for line in lines:
        text = " ".join([line.title, line.summary, *line.situations])
        respelled = re.sub(r"\b[a-z]+", lambda word: in_american(word[0]), text)  # not names
        american = sorted(set(tokens_of(respelled)) - set(tokens_of(text)))
        builder.add(text, dict.fromkeys(american, (OTHER_SPELLING, Source.MODERN)))
    phrases = [text for line in lines for text in (line.summary, *line.situations)]
    starts = np.cumsum([0, *(1 + len(line.situations) for line in lines)])
    firsts, stops = np.array([(span.start, span.stop) for span in spans]).T
    return {
        **builder.arrays(),
        **PassageVectors.arrays(rounded_vectors(_vectors(phrases))),
        "phrases": pack_strings(phrases),
        "phrase_starts": starts,
        "firsts": firsts,
        "stops": stops,
        "coverage": np.concatenate(
            [_coverage(line.summary, span, index) for line, span in zip(lines, spans, strict=True)]
        ),
    }


class Episodes:
    """`phrases[phrase_starts[n]]` is an episode's summary, and its situations follow."""

    def __init__(self, arrays: Arrays) -> None:
        self.index, self.vectors = TextIndex(arrays), PassageVectors(arrays)
        self.phrases, self.phrase_starts = Lines(arrays["phrases"]), arrays["phrase_starts"]
        self.phrase_counts = np.diff(self.phrase_starts)
        self.firsts, self.stops = arrays["firsts"], arrays["stops"]
        self.members, self.owners = ranges(self.firsts, self.stops)
        """Every episode's passages, laid end to end, and beside each its episode."""
        self.member_starts = np.searchsorted(self.owners, np.arange(len(self.firsts)))
        self.coverage: Matrix = arrays["coverage"]
        """Beside `members`: how much of its episode's summary a passage says."""

    def __len__(self) -> int:
        return len(self.firsts)

    @cached_property
    def gists(self) -> Matrix:
        """A unit vector for each episode: the mean of its phrases'."""
        return _unit(np.add.reduceat(self.vectors.bytes, self.phrase_starts[:-1], dtype=np.float32))

    def span(self, episode: int) -> range:
        return range(self.firsts[episode], self.stops[episode])

    def summary(self, episode: int) -> str:
        return self.phrases[self.phrase_starts[episode]]

    def situations(self, episode: int) -> range:
        """Their places in `phrases`."""
        return range(self.phrase_starts[episode] + 1, self.phrase_starts[episode + 1])
