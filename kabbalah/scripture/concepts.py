"""What a query asks for: its content words, each with the words that could stand for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kabbalah import lexicon
from kabbalah.corpus import Corpus
from kabbalah.hebrew import Rendering, into_hebrew
from kabbalah.meaning import cosines, embed
from kabbalah.scripture.weights import WEIGHTS
from wordlists import english, wordnet
from wordlists.alphabet import HEBREW
from wordlists.inflections import irregular_forms
from wordlists.number_words import CARDINALS
from wordlists.stems import stem, tokens_of

MAX_CONCEPTS = 24
MOST_KINDS = 1_500  # A word with more kinds than this, such as "person", is too wide to follow.
_LINKS = ("kind_of", "derived", "similar", "pertains_to")
_NUMBER_WORDS = {str(value): word for word, value in CARDINALS.items()}


@dataclass(frozen=True)
class Concept:
    word: str
    hebrew: str = ""  # its bare letters, if it is a Hebrew word
    lemmas: tuple[str, ...] = ()


@dataclass
class Reading:
    concepts: list[Concept] = field(default_factory=list)
    phrases: list[list[str]] = field(default_factory=list)  # runs of tokens worth finding whole
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Substitute:
    term: int
    word: str
    worth: float  # 1 for the word itself


def uses_of(word: str, corpora: Sequence[Corpus]) -> int:
    """How many passages are listed under a word."""
    terms = ((corpus.index, corpus.index.terms.find(stem(word))) for corpus in corpora)
    return sum(int(index.counts[term]) for index, term in terms if term is not None)


def _halves(word: str, corpora: Sequence[Corpus]) -> tuple[str, str] | None:
    """The two words that a compound is made of: Armstrong is arm and strong."""
    splits = [(word[:cut], word[cut:]) for cut in range(3, len(word) - 2)]
    real = [pair for pair in splits if all(wordnet.base_forms(half) for half in pair)]
    uses = {pair: min(uses_of(half, corpora) for half in pair) for pair in real}
    return max((pair for pair in real if uses[pair] >= 5), key=uses.__getitem__, default=None)


def _is_ordinary(word: str) -> bool:
    bases = wordnet.base_forms(word)
    return any(base in sense.words for base in bases for sense in wordnet.senses(base))


def _is_bare_name(word: str) -> bool:
    """A name that means nothing more. Its vector follows its spelling, not a sense."""
    shown = english.lexicon().display(word)
    return shown.istitle() and not any(shown in sense.words for sense in wordnet.senses(word))


def _read_as_hebrew(
    typed: str, hebrew: Rendering, corpora: Sequence[Corpus], reading: Reading
) -> None:
    reading.concepts.append(Concept(typed, hebrew=hebrew.text, lemmas=(hebrew.id or "",)))
    reading.notes.append(f"“{typed}” was read as the Hebrew for “{hebrew.gloss}”.")
    if not hebrew.uses:  # a later term, which the Bible has only the idea of
        senses = set(tokens_of(hebrew.gloss.partition(",")[0])) - lexicon.STOP_WORDS - {typed}
        reading.concepts += [Concept(each) for each in sorted(senses) if uses_of(each, corpora)]


def _as_one_term(words: list[str], corpora: Sequence[Corpus]) -> Rendering | None:
    """Ein Sof is neither an eye nor an end."""
    if 1 < len(words) <= 4 and not all(uses_of(w, corpora) or _is_ordinary(w) for w in words):
        found = into_hebrew(" ".join(words), "transliteration")[:1]
        return next((each for each in found if each.id), None)
    return None


def _read_word(word: str, corpora: Sequence[Corpus], reading: Reading) -> None:
    if HEBREW.keep(word):
        lemmas = tuple(found.id for found in into_hebrew(word)[:2] if found.id)
        reading.concepts.append(Concept(word, hebrew=word, lemmas=lemmas))
    elif word in _NUMBER_WORDS and not uses_of(word, corpora):
        reading.concepts.append(Concept(_NUMBER_WORDS[word]))
    elif uses_of(word, corpora) or _is_ordinary(word) or not word.isalpha():
        reading.concepts.append(Concept(word))
    elif halves := _halves(word, corpora):
        reading.concepts += [Concept(half) for half in halves]
        reading.phrases += [list(halves), list(halves[::-1])]
        reading.notes.append(f"“{word}” is in no passage, so it was read as {' + '.join(halves)}.")
    elif (found := into_hebrew(word)[:1]) and found[0].method == "transliteration":
        _read_as_hebrew(word, found[0], corpora, reading)
    elif embed(word) is not None and not _is_bare_name(word):
        reading.concepts.append(Concept(word))
    else:
        reading.notes.append(f"“{word}” is in no passage and has no known meaning.")


def read_query(text: str, corpora: Sequence[Corpus]) -> Reading:
    tokens = tokens_of(text)
    words = [
        word for word in dict.fromkeys(tokens) if word.removesuffix("'s") not in lexicon.STOP_WORDS
    ]
    reading = Reading(phrases=[tokens] if len(tokens) > 1 or not words else [])
    if len(words) > MAX_CONCEPTS:
        words = sorted(words, key=lambda word: uses_of(word, corpora) or 10**9)[:MAX_CONCEPTS]
        reading.notes.append(f"Only the {MAX_CONCEPTS} most telling words were searched for.")
    if term := _as_one_term(words, corpora):
        _read_as_hebrew(" ".join(words), term, corpora, reading)
        return reading
    if len(words) > 1 and all(_is_bare_name(w) and not uses_of(w, corpora) for w in words):
        # Somebody's full name, whose parts only happen to sound like Hebrew.
        reading.notes.append("That name is in no passage. Try what it means, or what they did.")
        return reading
    for word in words:
        _read_word(word, corpora, reading)
    return reading


def _kinds(sense: wordnet.Sense) -> Iterator[wordnet.Sense]:
    level, seen = [sense], 0
    while (level := [kind for each in level for kind in each.related("has_kind")]) and (
        seen := seen + len(level)
    ) <= MOST_KINDS:
        yield from level


def _usual_words(sense: wordnet.Sense) -> Iterator[str]:
    plain = (word for word in sense.words[:3] if word.isalpha() and word.islower())
    return (word for word in plain if sense.known_as(word) > WEIGHTS.known_relative)


@lru_cache(maxsize=512)
def _relatives(word: str) -> tuple[tuple[str, str, list[float]], ...]:
    """WordNet's synonyms, kinds (a raven is a bird), near links and defining words, with stems."""
    synonyms = wordnet.synonyms(word, known=WEIGHTS.known_synonym)[:8]
    found = [(each, WEIGHTS.synonym) for each in synonyms if each.isalpha()]
    for base in wordnet.base_forms(word)[:2]:
        for sense in wordnet.senses(base, known=WEIGHTS.known_sense)[:3]:
            linked = sense.related(*_LINKS)
            found += [(each, WEIGHTS.kind) for kind in _kinds(sense) for each in _usual_words(kind)]
            found += [(each, WEIGHTS.linked) for other in linked for each in _usual_words(other)]
            found += [(each, WEIGHTS.defining) for each in tokens_of(sense.definition)]
    # A gat is a gun, but in the Bible it is the past of "get".
    plain = (
        pair
        for pair in found
        if pair[0] not in lexicon.STOP_WORDS and pair[0] not in irregular_forms()
    )
    return tuple((each, stem(each), how) for each, how in plain)


def _opposites(word: str) -> list[str]:
    senses = (
        s
        for base in wordnet.base_forms(word)[:2]
        for s in wordnet.senses(base, known=WEIGHTS.known_sense)
    )
    return [stem(w) for s in senses for other in s.related("opposite") for w in _usual_words(other)]


def substitutes(word: str, corpus: Corpus) -> list[Substitute]:
    """The terms of a corpus that could stand for a word, the word's own first."""
    index, vector = corpus.index, embed(word)
    of_term: NDArray[np.float32] = np.zeros(len(index.counts), np.float32)
    close: dict[int, tuple[float, str]] = {}
    if vector is not None:
        of_word = cosines(corpus.vector_rows, vector)
        np.maximum.at(of_term, index.term_of_word, of_word)
        near = np.flatnonzero(
            (of_word > WEIGHTS.unrelated) & (of_word == of_term[index.term_of_word])
        )
        for number in near[np.argsort(-of_word[near], kind="stable")][
            : WEIGHTS.nearest_terms
        ].tolist():
            close[int(index.term_of_word[number])] = of_word[number], index.words.lines[number]
    relatives = _relatives(word)
    terms = index.terms.find_all([term for _, term, _ in relatives])
    for (relative, _, (share, bonus)), term in zip(relatives, terms, strict=True):
        if term is not None:
            close[term] = max(close.get(term, (0, "")), (share * of_term[term] + bonus, relative))
    own = index.terms.find(stem(word))
    itself = [] if own is None else [Substitute(own, word, 1.0)]
    if word in CARDINALS:
        return itself
    for term in index.terms.find_all(_opposites(word)):  # which vectors take for near neighbours
        close.pop(-1 if term is None else term, None)
    return itself + [
        Substitute(term, other, _worth(float(closeness)))
        for term, (closeness, other) in close.items()
        if closeness > WEIGHTS.unrelated and term != own
        if not index.is_name[term] or (of_term[term] > WEIGHTS.close_name and len(other) > 2)
    ]


def _worth(closeness: float) -> float:
    return float(
        WEIGHTS.best_substitute
        * min(1, (closeness - WEIGHTS.unrelated) / (WEIGHTS.same - WEIGHTS.unrelated))
        ** WEIGHTS.worth_power
    )
