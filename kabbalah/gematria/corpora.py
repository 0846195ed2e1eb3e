"""The two Bibles as running text: whole verses of a value, and runs of words inside a verse."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import count

import numpy as np

from kabbalah import lexicon
from kabbalah.corpus import bible
from kabbalah.gematria import tuning
from kabbalah.gematria.ciphers import Script
from kabbalah.gematria.columns import Ints, Texts, Verses, column, rows_worth
from kabbalah.gematria.hits import Hits, Match, Scores, Wanted
from kabbalah.meaning import Vector, cosines, gloss_vectors, vector_rows
from wordlists.derived import disk_cached
from wordlists.english import lexicon as english_list
from wordlists.lexicons import hebrew_lexicon
from wordlists.store import once
from wordlists.text import fold
from wordlists.topics import topics

MAX_RUNS = 200_000
"""Longer runs are not looked for once this many are in hand."""
# A word with no lemma is a preposition with a pronoun attached; H853 only marks a verb's object.
_UNGLOSSED = {0: "(to, in)", 853: "(object)"}


@once
def fame() -> Scores:
    """For each English verse, the log of how many of Nave's topics single it out."""
    runs = topics().runs
    return np.log10(1 + np.bincount(runs[runs[:, 1] <= 2, 0], minlength=len(bible().english)))


class VerseIndex:
    verses: Verses
    priors: Scores
    """For each verse."""
    opens: Scores
    closes: Scores
    """For each word, how well a quotation starts or stops there."""

    def closeness(self, theme: Vector) -> Scores:
        """Each word's cosine to a theme."""
        raise NotImplementedError

    def describe(self, verse: int, start: int = 0, stop: int | None = None) -> Match:
        raise NotImplementedError

    def on_theme(self, theme: Vector | None, starts: Ints, stops: Ints) -> Scores:
        """A bonus for stretches of words: steep, so one apt word beats many faint ones."""
        if theme is None:
            return np.zeros(len(starts))
        near = self.closeness(theme)
        strengths = near.clip(tuning.FAINT, tuning.CLOSE) - tuning.FAINT
        strengths = (strengths + tuning.PAST_CLOSE_SHARE * (near - tuning.CLOSE).clip(0)) ** 2
        running = np.concatenate([[0], np.cumsum(strengths, dtype=np.float64)])
        within = np.maximum(running[stops] - running[starts], 0)
        lengths = np.maximum(stops - starts, 1) ** tuning.LENGTH_POWER
        bonus: Scores = tuning.VERSE_THEME_WEIGHT * np.sqrt(within) / lengths
        return bonus

    def rank(self, found: Ints, theme: Vector | None) -> Scores:
        """Scores for whole verses."""
        if theme is None:
            return self.priors[found]
        starts = self.verses.starts
        return self.priors[found] + self.on_theme(theme, starts[found], starts[found + 1])

    def whole_verses(self, wanted: Wanted) -> Hits:
        found = rows_worth(column(self.verses, wanted.cipher), wanted.low, wanted.high)
        return Hits(self.rank(found, wanted.theme), lambda place: self.describe(int(found[place])))

    def runs(self, wanted: Wanted, longest: int = 1000) -> Hits:
        found = self.verses.runs(wanted.cipher, wanted.low, wanted.high, longest)
        return self.quotations(found, wanted.theme)

    def quotations(self, runs: Iterable[tuple[int, Ints]], theme: Vector | None) -> Hits:
        """Rank runs, given as lengths with their starts: each wording once, where it reads best."""
        found, total, exhaustive = [np.empty((3, 0), np.int64)], 0, True
        for length, starts in runs:
            if total >= MAX_RUNS:
                exhaustive = False
                break
            found.append(np.array([starts, starts + length, self._wordings(starts, length)]))
            total += len(starts)
        starts, stops, wordings = np.hstack(found)
        verses = self.verses.starts.searchsorted(starts, "right") - 1
        scores = (
            self.opens[starts] + self.closes[stops - 1] + tuning.FAME_WEIGHT * self.priors[verses]
        )
        scores = scores - tuning.WORD_COST * (stops - starts) + self.on_theme(theme, starts, stops)
        order = np.argsort(-scores, kind="stable")
        _, firsts, uses = np.unique(wordings[order], return_index=True, return_counts=True)
        best = order[firsts]

        def describe(place: int) -> Match:
            run = best[place]
            first = int(self.verses.starts[verses[run]])
            return self.describe(
                int(verses[run]), int(starts[run]) - first, int(stops[run]) - first
            )

        repeats = tuning.REPEAT_WEIGHT * np.log10(np.minimum(uses, tuning.MOST_REPEATS))
        return Hits(scores[best] + repeats, describe, exhaustive)

    def spellings(self, positions: Ints) -> Ints:
        """A number for the word at each position, the same wherever its letters are."""
        return self.verses.tokens[positions]

    def _wordings(self, starts: Ints, length: int) -> Ints:
        hashes = np.zeros(len(starts), np.int64)
        for offset in range(length):
            hashes = hashes * 1_000_003 + self.spellings(starts + offset) + 1
        return hashes


class HebrewVerses(VerseIndex):
    def __init__(self) -> None:
        edition = bible().hebrew
        self.verses = Verses(Texts("hebrew", edition.forms), edition.tokens, edition.starts)
        self.priors = fame()[[edition.english(verse) for verse in range(len(edition))]]
        kinds = ["other", *(entry.part_of_speech for entry in hebrew_lexicon())]
        closes = np.array([tuning.DANGLING * (kind == "other") for kind in kinds], np.float32)
        joined = np.array([form[0] == "ו" for form in edition.forms])[edition.tokens]
        self.closes = closes[edition.lemmas] + tuning.CLAUSE_END * np.roll(joined, -1).astype(
            np.float32
        )
        self.closes[edition.starts[1:] - 1] = tuning.VERSE_END
        self.opens = np.roll(self.closes, 1).clip(tuning.WORST_START, tuning.VERSE_END)
        self.opens += tuning.PARTICLE_START_SHARE * closes[edition.lemmas]
        self.closes[np.array([kind == "name" for kind in kinds])[edition.lemmas]] -= (
            tuning.NAME_END_COST
        )

    def closeness(self, theme: Vector) -> Scores:
        by_lemma = np.concatenate([[0], gloss_vectors("he") @ theme], dtype=np.float32)
        return by_lemma[bible().hebrew.lemmas]

    def describe(self, verse: int, start: int = 0, stop: int | None = None) -> Match:
        edition = bible().hebrew
        words = edition.words(verse)
        if len(words[start:stop]) == len(words):
            gloss = bible().english.text(edition.english(verse))
        else:
            lemmas = edition.lemmas[edition.starts[verse] : edition.starts[verse + 1]][start:stop]
            gloss = " · ".join(map(_chief_sense, lemmas.tolist()))
        return Match(
            text=" ".join(words[start:stop]),
            lang="he",
            gloss=gloss,
            pointed=edition.pointed(verse, start, stop),
            transliteration=edition.transliteration(verse, start, stop),
            ref=edition.ref(verse),
            hebrew_ref=edition.hebrew_ref(verse),
            label=edition.label(verse),
        )


def _chief_sense(lemma: int) -> str:
    if lemma in _UNGLOSSED:
        return _UNGLOSSED[lemma]
    return re.split("[,;]", hebrew_lexicon()[lemma - 1].gloss)[0]


class EnglishVerses(VerseIndex):
    """A word here is whatever stands between spaces, with its capitals and punctuation."""

    def __init__(self) -> None:
        edition = bible().english
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        tokens, ends = array("H"), [0]
        for verse in range(len(edition)):
            tokens.extend(map(numbers.__getitem__, edition.text(verse).split()))
            ends.append(len(tokens))
        words = [re.sub("[^a-z]", "", fold(form)) for form in numbers]
        running, starts = np.array(tokens), np.array(ends)
        same = {word: number for number, word in enumerate(words)}
        closes = np.array(list(map(self._closes, numbers, words)), np.float16)[running]
        closes[starts[1:] - 1] = tuning.ENGLISH_STOP
        # A word that never comes in lower case is a name, and lists of names make dull quotations.
        common = {word for form, word in zip(numbers, words, strict=True) if form.islower()}
        names = np.array([word not in common for word in words])[running]
        self.words, self.priors = words, fame()
        self.verses = Verses(Texts("latin", words), running, starts)
        self.opens, self.closes = np.roll(closes, 1).clip(0) - names, closes - names
        self._spellings = np.array([same[word] for word in words])
        modern = (w if w in english_list().rows else re.sub("e(th|st)$", "ed", w) for w in words)
        self._vector_rows = vector_rows(
            "" if word in lexicon.FUNCTION_WORDS else word for word in modern
        )

    @staticmethod
    def _closes(form: str, word: str) -> float:
        if not form[-1].isalpha():
            return tuning.ENGLISH_COMMA if form[-1] == "," else tuning.ENGLISH_STOP
        return tuning.ENGLISH_DANGLING * (word in lexicon.FUNCTION_WORDS)

    def closeness(self, theme: Vector) -> Scores:
        return cosines(self._vector_rows, theme)[self.verses.tokens]

    def spellings(self, positions: Ints) -> Ints:
        return self._spellings[self.verses.tokens[positions]]

    def describe(self, verse: int, start: int = 0, stop: int | None = None) -> Match:
        edition = bible().english
        text = edition.text(verse)
        if stop is not None:
            text = " ".join(text.split()[start:stop]).strip(",;:.()")
        return Match(text=text, lang="en", ref=edition.ref(verse), label=edition.label(verse))


hebrew_corpus = disk_cached(HebrewVerses)
english_corpus = disk_cached(EnglishVerses)


def corpus_in(script: Script) -> VerseIndex:
    """The Hebrew Bible for Hebrew letters, and the King James Bible for Latin ones."""
    return hebrew_corpus() if script == "hebrew" else english_corpus()
