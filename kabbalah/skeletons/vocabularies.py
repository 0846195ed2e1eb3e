"""The languages that skeletons are searched in."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from kabbalah import lexicon
from kabbalah.meaning import (
    Vector,
    cosines,
    embed_all,
    gloss_vectors,
    lexicon_rows,
    theme,
    vector_rows,
)
from kabbalah.skeletons import living, scripts, tuning
from kabbalah.skeletons.english import english
from kabbalah.skeletons.index import SOUND, SPELLING, Ids, SkeletonIndex
from kabbalah.skeletons.reading import Reading, skeletons_of
from wordlists import languages, wordnet
from wordlists.derived import derived
from wordlists.english import lexicon as english_list
from wordlists.errors import unknown
from wordlists.glosses import english_words, glossed_words
from wordlists.languages import Language
from wordlists.lexicons import Entry, greek_lexicon, hebrew_lexicon
from wordlists.store import Arrays, once
from wordlists.text import fold, letters_of, words_of

Floats = NDArray[np.float32]

ENGLISH = Language("en", "English", "Germanic", "Latin")
HEBREW = Language("he", "Hebrew", "Semitic", "Hebrew")
GREEK = Language("el", "Biblical Greek", "Hellenic", "Greek")
_LONGEST_GLOSS = 90
READINGS: dict[Reading, int] = {"spelling": SPELLING, "sound": SOUND}
_OTHER_NAMES = {"biblicalhebrew": "he", "hbo": "he", "greek": "el", "grc": "el", "farsi": "fa"}


@dataclass(frozen=True, eq=False)
class IndexedWords:
    """A language's vocabulary, with the skeletons and costs of its rows."""

    language: Language
    words: lexicon.Vocabulary
    index: SkeletonIndex
    rarity: Floats
    closeness: Callable[[Ids, Vector], Floats]
    """How near in meaning some rows are to a theme; 0 where the meaning is unknown."""

    @property
    def offensive(self) -> NDArray[np.bool_]:
        return self.words.offensive

    def text(self, row: int) -> str:
        return self.words.words[row]

    def transliteration(self, row: int) -> str | None:
        return self.words.transliteration(row) or None

    def gloss(self, row: int) -> str | None:
        return self.words.gloss(row) or None


@lru_cache(maxsize=16_384)
def _english_gloss(word: str) -> str:
    """A Bible name's meaning, or the start of an uncommon word's usual definition."""
    if word in english().bible_names and (origin := lexicon.name_meaning(word)):
        return f"a Bible name: {'' if origin.certain else 'perhaps '}{origin.meaning}"
    if english_list().zipf(word.lower()) < lexicon.COMMON:
        for base, sense in wordnet.senses_of_form(word):
            if (base if word.islower() else word) in sense.words:  # a name's only for a name
                text = sense.definition.partition(";")[0].strip()
                is_short = len(text) <= _LONGEST_GLOSS
                return text if is_short else textwrap.shorten(text, _LONGEST_GLOSS, placeholder="…")
    return ""


def _english() -> IndexedWords:
    known, listed = english(), lexicon.vocabulary()
    names = known.words[len(listed.words) :]
    words = lexicon.Vocabulary(
        known.words,
        np.pad(listed.familiarity, (0, len(names))),
        np.pad(listed.is_name, (0, len(names)), constant_values=True),
        known.offensive,
        lambda row: _english_gloss(known.words[row]),
    )
    vectors = once(lambda: np.append(lexicon_rows(), vector_rows(map(str.lower, names))))
    return IndexedWords(
        ENGLISH, words, known.skeletons, known.rarity, lambda rows, to: cosines(vectors()[rows], to)
    )


def _biblical_gloss(entry: Entry) -> str:
    if not (origin := entry.is_name and lexicon.name_meaning(entry.bare, entry.lang)):
        return entry.gloss
    return f"{entry.gloss} ({'' if origin.certain else 'perhaps '}“{origin.meaning}”)"


def _biblical(language: Language, entries: list[Entry]) -> IndexedWords:
    code: Literal["he", "el"] = "he" if language is HEBREW else "el"
    words = lexicon.vocabulary(code)

    def build() -> Arrays:
        minor = [each.is_name or each.part_of_speech == "other" for each in entries]
        rarity = (lexicon.EVERYDAY - words.familiarity).clip(0)
        rarity += tuning.MINOR_ENTRY_COST * np.array(minor, np.float32)
        distinct: dict[tuple[str, str, bool], int] = {}
        for row in np.argsort(rarity, kind="stable").tolist():
            entry = entries[row]
            distinct.setdefault((entry.bare, entry.transliteration.lower(), entry.is_name), row)
        rows = list(distinct.values())
        bare = [entries[row].bare for row in rows]
        # The usual transliteration counts too, and its C and H may part, as in the novel's "chai".
        written = [scripts.romanised(letters_of(entries[row].transliteration)) for row in rows]
        spelled = [key.replace("c", "CH") for key in written]
        if language is HEBREW:
            spelled += [*map(scripts.hebrew_spelled, bare), *map(scripts.hebrew_letters, bare)]
            sounded = [key.replace("c", "k") for key in written]
        else:
            sounded = list(map(scripts.greek_spelled, bare))
            spelled += sounded
        offensive = words.offensive | [lexicon.is_offensive(each.bare, code) for each in entries]
        return {
            "rarity": rarity,
            "offensive": offensive,
            **_index(spelled + written, sounded, rows),
        }

    arrays = derived(f"skeletons_{code}", build)
    words = replace(
        words, offensive=arrays["offensive"], gloss=lambda row: _biblical_gloss(entries[row])
    )
    index = SkeletonIndex.restored(arrays, "index")
    return IndexedWords(
        language, words, index, arrays["rarity"], lambda rows, to: (gloss_vectors(code) @ to)[rows]
    )


def _foreign(language: Language) -> IndexedWords:
    words, listed = lexicon.vocabulary(language.code), glossed_words(language.code)

    def build() -> Arrays:
        rows = range(len(words.words))
        texts, bases = [words.words[row] for row in rows], [listed.base(row) for row in rows]
        spelled, sounded = living.keys_of(texts, language)
        least, most = tuning.LIVING_BEST_RANGE
        rarity = np.maximum(least - words.familiarity, words.familiarity - most).clip(0)
        rarity += tuning.NAME_COST * words.is_name + tuning.UNGLOSSED_COST * (np.array(bases) == "")
        rarity += tuning.INFLECTION_COST * (np.array(bases) != np.array(texts))
        # A gloss has one or two meanings, and the nearer of them counts.
        meanings = [english_words(listed.gloss(row)) for row in rows]
        vectors = np.stack([vector_rows(each[place] for each in meanings) for place in (0, -1)])
        return {"rarity": rarity, "vectors": vectors, **_index(spelled, sounded, rows)}

    def closeness(rows: Ids, theme: Vector) -> Floats:
        first, second = (cosines(vectors[rows], theme) for vectors in arrays["vectors"])
        nearer: Floats = np.maximum(first, second)
        return nearer

    arrays = derived(f"skeletons_{language.code}", build)
    index = SkeletonIndex.restored(arrays, "index")
    return IndexedWords(language, words, index, arrays["rarity"], closeness)


def index_names(names: Sequence[str]) -> list[IndexedWords]:
    """A campaign's names as one more vocabulary, or none if no name has a consonant."""
    entries = [
        (skeleton.key, row, flag)
        for row, name in enumerate(names)
        for by, flag in READINGS.items()
        for skeleton in skeletons_of(name, by)
    ]
    if not entries:
        return []
    keys, rows, flags = zip(*entries, strict=True)
    index = SkeletonIndex(np.array(keys, "S"), np.array(rows, np.int32), np.array(flags, np.uint8))
    every = np.ones(len(names), bool)
    words = lexicon.Vocabulary(
        names, every * np.float32(lexicon.EVERYDAY), every, ~every, lambda _: "one of your names"
    )
    rarity = every * np.float32(tuning.OWN_NAME_RARITY)
    return [
        IndexedWords(ENGLISH, words, index, rarity, lambda rows, to: embed_all(names)[rows] @ to)
    ]


def english_rows(words: Iterable[str]) -> list[int]:
    """Where some words are in the English vocabulary, so that a search can leave them out."""
    rows = english_list().rows
    return [rows[word] for word in map(fold, words) if word in rows]


def _index(spelled: Sequence[str], sounded: Sequence[str], rows: Sequence[int]) -> Arrays:
    """`sounded` has a key for each row; `spelled` has one or more such runs."""
    keys = np.array([*spelled, *sounded], "S")
    flags = np.repeat(np.array([SPELLING, SOUND], np.uint8), [len(spelled), len(sounded)])
    return SkeletonIndex(keys, np.resize(np.array(rows, np.int32), len(keys)), flags).stored(
        "index"
    )


@once
def all_languages() -> dict[str, Language]:
    return {"en": ENGLISH, "he": HEBREW, "el": GREEK} | languages.foreign_languages()


@once
def _loaders() -> dict[str, Callable[[], IndexedWords]]:
    return {code: once(partial(_foreign, each)) for code, each in all_languages().items()} | {
        "en": once(_english),
        "he": once(lambda: _biblical(HEBREW, hebrew_lexicon())),
        "el": once(lambda: _biblical(GREEK, greek_lexicon())),
    }


def vocabulary(code: str) -> IndexedWords:
    return _loaders()[code]()


def language_codes(names: str) -> list[str]:
    """The codes for `all`, or for codes and names set apart by commas."""
    every = all_languages()
    codes = _OTHER_NAMES | {letters_of(each.name): code for code, each in every.items()}
    codes |= {code: code for code in every}
    chosen: list[str] = []
    for name in filter(str.strip, names.split(",")):
        if letters_of(name) == "all":
            chosen += every
        elif letters_of(name) in codes:
            chosen.append(codes[letters_of(name)])
        elif len(words_of(name)) > 1 and all(word in codes for word in words_of(name)):
            chosen += [codes[word] for word in words_of(name)]
        else:
            raise unknown("language", name, [each.name for each in every.values()])
    return list(dict.fromkeys(chosen)) or ["en", "he", "el"]


def build_indexes() -> None:
    wordnet.warm_up()
    for code in all_languages():
        words = vocabulary(code)
        words.closeness(np.zeros(1, np.intp), theme("word"))
        words.index.matching(["B"], "permuted")
        words.index.matching(["B"], "bank")
        words.index.matching(["ZZZ"], "contains")
