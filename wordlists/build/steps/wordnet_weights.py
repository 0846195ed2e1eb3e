"""What WordNet leaves unsaid: how well known each sense is, and which senses define it.

Most senses have no count of use, and a definition is only text. Both gaps are filled by comparing
the vectors of definitions with those of words.
"""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from wordlists.build.averages import Matrix, average, unit
from wordlists.build.encoder import encode
from wordlists.build.output import write_arrays
from wordlists.english import lexicon
from wordlists.frequent import by_frequency
from wordlists.text import fold, words_of
from wordlists.vectors import vectors
from wordlists.wordnet import Sense, base_forms
from wordlists.wordnet.tables import tables

NEEDS = ("wordnet", "vectors")
ENCODED_FROM_ZIPF = 2.7
ENCODED_WORDS = 20
LEAST_MENTION = 0.3
FUNCTION_WORD_ZIPF = 5.75
_ASIDE = re.compile(r"\([^)]*\)|\b(?:not|no|without|unlike|than)\b[^;]*")
_DATED = re.compile("obsolete|archaic|former|no longer")
_SOLID = ("noun.animal", "noun.artifact", "noun.body", "noun.food", "noun.object")


def _definition_vectors(senses: list[Sense]) -> Matrix:
    """Averaged word vectors, improved by the slow encoder for the senses of common words."""
    common = {word for word, zipf in by_frequency("en", "large") if zipf >= ENCODED_FROM_ZIPF}
    chosen = [s for s in senses if s.pos != "r" and any(fold(w) in common for w in s.words)]
    encoded = encode([" ".join(sense.definition.split()[:ENCODED_WORDS]) for sense in chosen])
    found = np.array([average(sense.definition) for sense in senses])
    centred = encoded - encoded.mean(axis=0)
    found[[sense.number for sense in chosen]] += 2 * unit(centred @ vectors().axes)
    return unit(found)


def _known(word: str, rows: range, defined: Matrix) -> Matrix:
    """From 0 to 1 for each of a word's senses. The best known always gets 1."""
    data = tables()
    if len(rows) == 1:
        return np.ones(1, np.float32)
    senses = [Sense(data.entry_senses[row]) for row in rows]
    counts = np.array([data.entry_counts[row] for row in rows])
    context = [" ".join([*s.words, *(k.words[0] for k in s.related("kind_of"))]) for s in senses]
    meant = [
        defined[s.number] + 0.5 * average(c, word) for s, c in zip(senses, context, strict=True)
    ]
    fit = unit(np.array(meant)) @ average(word)
    rank = np.array([[o.pos for o in senses[:n]].count(s.pos) for n, s in enumerate(senses)])
    leads = np.array([fold(sense.words[0]) == word for sense in senses])
    capital = np.array([word not in sense.words for sense in senses])
    wrong_case = capital == lexicon().display(word).islower()
    is_noun = np.array([sense.pos == "n" for sense in senses])
    solid = np.array([sense.domain in _SOLID for sense in senses])
    linked = np.array([len(s.related("has_kind", "has_part", "part_of")) for s in senses])
    dated = np.array([bool(_DATED.search(sense.definition)) for sense in senses])
    evidence = (
        0.5 * np.log1p(np.minimum(counts, 40))
        + 0.45 * (counts > 0)
        + 2.0 * fit
        - 0.3 * np.log1p(rank)
        + 0.7 * leads
        + 0.6 * is_noun
        + 0.4 * solid * leads
        + 0.45 * np.log1p(np.minimum(linked, 4)) * is_noun
        - 1.6 * wrong_case
        - 1.0 * dated
    )
    known: Matrix = np.exp(0.25 * (evidence - evidence.max())).astype(np.float32)
    return known


def _defining_terms(sense: Sense) -> Iterator[tuple[str, list[str]]]:
    """Each content word or compound of a definition, with its base forms."""
    own = {word for name in sense.words for word in words_of(name)}
    words = words_of(_ASIDE.sub(" ", sense.definition))
    place = 0
    while place < len(words):
        pair = " ".join(words[place : place + 2])
        term = pair if base_forms(pair, "n") and lexicon().zipf(words[place]) < 6 else words[place]
        place += term.count(" ") + 1
        bases = base_forms(term, "nva")
        common = lexicon().zipf(term) >= FUNCTION_WORD_ZIPF
        if bases and len(term) > 2 and not common and not own & set(bases):
            yield term, bases


def _mentions(sense: Sense, meanings: Matrix, known: Matrix) -> dict[int, float]:
    """The likeliest entry for each term that bears on a sense, with how closely it does."""
    data = tables()
    found = {}
    for term, bases in _defining_terms(sense):
        choices = []
        for base in bases:
            allowed = {pos for pos in "nva" if base == term or base in base_forms(term, pos)}
            for row in data.entries_of(base):
                other = Sense(data.entry_senses[row])
                if other.pos in allowed and other != sense:
                    closeness = float(meanings[sense.number] @ meanings[other.number])
                    choices.append((closeness + 0.6 * known[row], row, closeness))
        if choices:
            _, row, closeness = max(choices)
            if closeness >= LEAST_MENTION:
                found[row] = closeness
    return found


def _bytes(shares: Matrix | list[float]) -> NDArray[np.uint8]:
    return np.array(np.rint(np.clip(shares, 0, 1) * 100), np.uint8)


def build() -> None:
    data = tables()
    senses = [Sense(number) for number in range(len(data.domains))]
    defined = _definition_vectors(senses)
    known = np.concatenate(
        [_known(data.words[n], data.entries[n], defined) for n in range(len(data.words))]
    )
    meanings = unit(defined + 0.7 * np.array([average(" ".join(s.words[:3])) for s in senses]))
    mentions = [_mentions(sense, meanings, known) if sense.pos != "r" else {} for sense in senses]
    write_arrays(
        "wordnet-weights.npz",
        known=_bytes(known),
        mention_sizes=np.array([len(found) for found in mentions], np.uint8),
        mention_entries=np.array([row for found in mentions for row in found], np.int32),
        mention_closeness=_bytes([share for found in mentions for share in found.values()]),
    )
