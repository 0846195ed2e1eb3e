"""The search for several words that share a name's consonants: CHRN is chai and Aaron."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations
from typing import Literal

from pydantic import Field

from kabbalah.lexicon import FUNCTION_WORDS
from kabbalah.meaning import theme_of
from kabbalah.search import PagedQuery, Result
from kabbalah.skeletons import sources, tuning
from kabbalah.skeletons.consonants import dashed
from kabbalah.skeletons.models import ConsonantQuery, SkeletonReading
from kabbalah.skeletons.reading import Skeleton
from kabbalah.skeletons.search import notes_on, readings
from kabbalah.skeletons.splitter import Part, Split, Splitter, usual_most_words
from kabbalah.skeletons.vocabularies import IndexedWords, language_codes, vocabulary
from wordlists.bigrams import bigrams
from wordlists.english import lexicon
from wordlists.errors import InputError
from wordlists.text import letters_of, words_of

MAX_SPLIT_CONSONANTS = 24
MAX_SPLIT_WORDS = 8
MAX_SPLITS = 200
_MOST_SKELETONS = 60
_MOST_WORDS_ORDERED = 4


class SplitQuery(PagedQuery, ConsonantQuery):
    match: Literal["same", "permuted"] = Field(
        "permuted", description="same: keep the consonants in order. permuted: in any order."
    )
    lang: str = Field("en", description="The code or name of one language.")
    include: str = Field("", description="A word that every split must use.")
    max_words: int | None = Field(
        None, ge=2, le=MAX_SPLIT_WORDS, description="By default, as few as the length allows."
    )


class SplitChoice(Result):
    text: str
    lang: str
    gloss: str | None
    transliteration: str | None


class SplitPart(Result):
    skeleton: str
    """The consonants of the first choice."""
    choices: list[SplitChoice]
    """Words that can stand here, best first."""


class SplitWords(Result):
    text: str
    words: list[str]
    source: str
    """The consonants that were shared out."""
    in_order: bool
    parts: list[SplitPart]


class SplitResult(Result):
    skeletons: list[SkeletonReading]
    """How the query was read, before letters were added or removed."""
    exhaustive: bool
    """False if a budget cut the search short."""
    results: list[SplitWords]
    notes: list[str]


def _keeping_vowels(words: IndexedWords, text: str, removed: str) -> Callable[[int], float]:
    """A bonus for words still spelled out in the text, since a small change is the point."""
    typed = words_of(text)
    left = [word.translate(dict.fromkeys(map(ord, removed))) for word in typed]
    before, after, whole = "".join(typed), "".join(left), {*typed, *left}

    def bonus(row: int) -> float:
        word = words.text(row).lower()
        if word not in before and word not in after:
            return 0.0
        refund = tuning.FUNCTION_WORD_REFUND * float(words.rarity[row]) * (word in FUNCTION_WORDS)
        return tuning.UNCHANGED_LETTER_BONUS * (len(word) + (word in whole)) + refund

    return bonus


def _beside(word: str, skeletons: Sequence[Skeleton], query: SplitQuery) -> dict[Skeleton, str]:
    """What is left of the skeletons once a word is taken out, with the word's key in each case."""
    left: dict[Skeleton, str] = {}
    needs = sources.read(word, query.by)
    for skeleton in skeletons:
        for need in needs:
            if Counter(need.key) <= Counter(skeleton.key):
                rest = skeleton.key
                for consonant in need.key:
                    rest = rest.replace(consonant, "", 1)
                left.setdefault(Skeleton(rest, skeleton.by), need.key)
    if not left:
        raise InputError(f"“{word}” needs {needs[0]}, which {skeletons[0]} cannot spare.")
    return left


def _readable(parts: Sequence[Part], words: IndexedWords) -> Sequence[Part]:
    """The order in which English words follow each other most naturally."""
    if words.language.code != "en" or len(parts) > _MOST_WORDS_ORDERED:
        return parts
    texts = [words.text(part.rows[0]) for part in parts]
    fit = {pair: bigrams().association(*pair) for pair in permutations(texts, 2)}
    orders = permutations(range(len(parts)))
    best = max(orders, key=lambda order: sum(fit[texts[a], texts[b]] for a, b in pairwise(order)))
    return [parts[place] for place in best]


def _part(part: Part, words: IndexedWords) -> SplitPart:
    choices = [
        SplitChoice(
            text=words.text(row),
            lang=words.language.code,
            gloss=words.gloss(row),
            transliteration=words.transliteration(row),
        )
        for row in part.rows
    ]
    return SplitPart(skeleton=dashed(part.key), choices=choices)


def _result(split: Split, words: IndexedWords, included: str, key: str) -> SplitWords:
    ordered = split.parts if split.in_order else _readable(split.parts, words)
    parts = [_part(part, words) for part in ordered]
    if included:
        choice = SplitChoice(
            text=included, lang=words.language.code, gloss=None, transliteration=None
        )
        parts.insert(0, SplitPart(skeleton=dashed(key), choices=[choice]))
    texts = [part.choices[0].text for part in parts]
    return SplitWords(
        text=" + ".join(texts),
        words=texts,
        source=dashed(key + split.skeleton.key),
        in_order=split.in_order and not included,
        parts=parts,
    )


def find_splits(query: SplitQuery) -> SplitResult:
    """Share a name's consonants among several words, with free vowels."""
    code, *others = language_codes(query.lang or "en")
    if others:
        raise InputError("Splits are in one language at a time.")
    if query.include and query.match == "same":
        raise InputError("A word to include needs the consonants in any order (permuted).")
    read = sources.read(query.q, query.by)
    skeletons = sources.edited(read, query.add, query.remove, ordered=True)
    if len(skeletons[0].key) > MAX_SPLIT_CONSONANTS:
        raise InputError(
            f"That is too long to split: the limit is {MAX_SPLIT_CONSONANTS} consonants."
        )
    most = query.max_words or usual_most_words(len(skeletons[0].key))
    taken = _beside(query.include, skeletons, query) if query.include else {}
    skeletons = [each for each in taken or skeletons if each.key]

    words, changed = vocabulary(code), bool(query.add or query.remove)
    own = [lexicon().rows.get(word, -1) for word in words_of(query.q)] if code == "en" else []
    splitter = Splitter(
        words,
        by=query.by,
        theme=theme_of(query.about),
        offensive=query.offensive,
        barred=() if changed else own,
        favour=_keeping_vowels(words, query.q, letters_of(query.remove)) if changed else None,
    )
    sizes = range(1, most) if taken else range(2, most + 1)
    found = splitter.best(
        skeletons[:_MOST_SKELETONS], MAX_SPLITS, sizes, any_order=query.match == "permuted"
    )
    exhaustive = splitter.exhaustive and len(skeletons) <= _MOST_SKELETONS
    notes = notes_on(query.q, query.about, [words])
    if not exhaustive:
        notes.append("The search was cut short, so better splits may exist.")
    if len(found) == MAX_SPLITS <= query.offset + query.limit:
        notes.append(
            f"Only the best {MAX_SPLITS} are kept. Give a meaning or a word to see others."
        )
    return SplitResult(
        skeletons=readings(read),
        exhaustive=exhaustive,
        results=[
            _result(split, words, query.include, taken.get(split.skeleton, ""))
            for split in query.page(found)
        ],
        notes=notes,
    )
