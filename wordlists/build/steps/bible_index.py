"""The Bible's word index.

Modern words reach old verses through the World English Bible, glosses and Nave's headings.
"""

import re
from collections import Counter, defaultdict
from functools import cache

import numpy as np

from wordlists.bible import english_bible, hebrew_bible, lemma_id
from wordlists.bible_index import MOST_SENSES
from wordlists.build.output import write_arrays
from wordlists.lexicons import entry, senses
from wordlists.stems import stem, tokens_of
from wordlists.stop_words import STOP_WORDS
from wordlists.store import Arrays, unpack_strings
from wordlists.text import words_of
from wordlists.text_index import IndexBuilder, Source, TextIndex
from wordlists.topics import topics

NEEDS = ("bible", "bible_modern", "bible_tags", "lexicons", "stems", "topics")
LONGEST_RUN = 40
COMMON_WORD = 400  # uses, above which a word's lesser senses would be everywhere
# What a word counts for, where one of the King James text counts for 0.9.
MODERN, GLOSS, LESSER_SENSE, HEADING = 0.9, 0.85, 0.6, 0.85
PART_OF_GLOSS = 0.75
RUN_POWER = 0.2  # A heading says the more about a verse the shorter the run that it cites.
GLOSS_USES = 3  # A gloss tells as much of a word's meaning as this many translations.
_FILING = "instances unclassified scriptures relating concerning miscellany miscellaneous catalogue"
_LEFT_OUT = STOP_WORDS | set(_FILING.split())
Implied = dict[str, tuple[float, Source]]

_stem = cache(stem)


def _content_words(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in _LEFT_OUT and len(word) > 1]


@cache
def _meanings(id: str) -> dict[str, float]:
    try:
        word = entry(id)
    except KeyError:  # The tags use a few numbers that Strong left vacant.
        return {}
    if word.is_name or word.part_of_speech == "other":
        return {}
    lesser = senses(id)[:6] if word.uses < COMMON_WORD else []
    weights: dict[str, float] = {}
    for phrases, weight in ((lesser, LESSER_SENSE), (word.gloss.split(", "), GLOSS)):
        for words in map(_content_words, phrases):
            weights |= dict.fromkeys(words, weight if len(words) == 1 else PART_OF_GLOSS * weight)
    return weights


def _headings() -> dict[int, Implied]:
    nave = topics()
    implied: defaultdict[int, Implied] = defaultdict(dict)
    for heading, (first, count) in zip(nave.heading_of_run, nave.runs.tolist(), strict=True):
        if count <= LONGEST_RUN:
            text = f"{nave.names[nave.topic_of_heading[heading]]} {nave.headings[int(heading)]}"
            weight, words = HEADING / count**RUN_POWER, _content_words(text)
            for verse in range(first, first + count):
                for word in words:
                    if implied[verse].get(word, (0,))[0] < weight:
                        implied[verse][word] = weight, Source.TOPIC
    return implied


def _lemmas(verse: int) -> list[str]:
    bible = english_bible()
    ids = [id for each in bible.hebrew(verse) for id in hebrew_bible().lemma_ids(each) if id]
    return ids or bible.lemma_ids(verse)


def _translated(verse: int) -> dict[str, str]:
    """The Hebrew or Greek word behind each of a verse's terms."""
    text, tags = english_bible().text(verse), english_bible().translations(verse)
    return {
        _stem(word): lemma_id(lemma)
        for lemma, start, stop in tags
        for word in _content_words(text[start:stop])
    }


def _senses(index: TextIndex, terms: list[str]) -> Arrays:
    """A term's senses are the Hebrew and Greek words that it translates; see `Senses`."""
    verses = range(len(index))
    translated, lemmas = list(map(_translated, verses)), list(map(_lemmas, verses))
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for term, lemma in (pair for verse in translated for pair in verse.items()):
        uses[term][lemma] += 1
    for lemma in sorted({lemma for verse in lemmas for lemma in verse}):
        for word, weight in _meanings(lemma).items():
            uses[_stem(word)][lemma] += GLOSS_USES if weight == GLOSS else 1
    numbers: dict[str, int] = {}
    rows, posted = [], []
    for number, term in enumerate(terms):
        listed = uses[term].most_common(MOST_SENSES)
        ranks = {lemma: rank for rank, (lemma, _) in enumerate(listed, 1)}
        rows += [(number, numbers.setdefault(lemma, len(numbers)), n) for lemma, n in listed]
        for verse in index.postings(number)[0].tolist():
            known = ranks.get(translated[verse].get(term, ""))
            posted.append(known or min((ranks[x] for x in lemmas[verse] if x in ranks), default=0))
    return {"senses": np.array(rows, np.uint16), "posted_senses": np.array(posted, np.uint8)}


def build() -> None:
    bible, builder, headings = english_bible(), IndexBuilder(), _headings()
    modern = [tokens_of(bible.modern(verse)) for verse in range(len(bible))]
    for verse, words in enumerate(modern):
        implied = headings[verse]
        for id in _lemmas(verse):
            for word, weight in _meanings(id).items():
                if implied.get(word, (0,))[0] <= weight:
                    implied[word] = weight, Source.ORIGINAL
        glossed = {_stem(word) for word, (_, by) in implied.items() if by == Source.ORIGINAL}
        for word in (word for word in words if word not in STOP_WORDS):
            implied[word] = MODERN, Source.ORIGINAL if _stem(word) in glossed else Source.MODERN
        builder.add(f"{bible.title(verse)} {bible.text(verse)}", implied)
    modern_tokens = [builder.number(word) for words in modern for word in words]
    arrays = builder.arrays()
    index, terms = TextIndex(arrays), unpack_strings(arrays["terms"])
    text = " ".join([*bible.texts(), *map(bible.modern, range(len(bible)))])
    in_lower_case = {_stem(word) for word in set(re.findall(r"(?<![\w-])[a-z]+", text))}
    only_capitalised = {_stem(word) for word in set(words_of(text))} - in_lower_case
    write_arrays(
        "bible_index.npz",
        names=np.array([term in only_capitalised for term in terms]),
        modern_tokens=np.array(modern_tokens, np.uint16),
        modern_lengths=np.array(list(map(len, modern)), np.uint8),
        **_senses(index, terms),
        **arrays,
    )
