"""Sound-alikes: homophones, near homophones, and pairs of words that run together into one."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from anyascii import anyascii
from pydantic import Field

from kabbalah.lexicon import FAMILIAR
from kabbalah.meaning import theme_of
from kabbalah.own_names import Extra, own_names
from kabbalah.search import Offensive, PagedQuery, Result
from kabbalah.skeletons import tuning
from kabbalah.skeletons.english import GUESSED, english
from kabbalah.skeletons.index import Postings
from kabbalah.skeletons.matching import theme_bonus, theme_notes
from kabbalah.skeletons.reading import run_together
from kabbalah.skeletons.search import notes_on
from kabbalah.skeletons.sound_distance import slips, within
from kabbalah.skeletons.vocabularies import vocabulary
from kabbalah.themes import forgiving_theme
from wordlists.english import Kind, lexicon
from wordlists.errors import InputError
from wordlists.phones import VOWELS, respell
from wordlists.pronunciations import listed, pronounce
from wordlists.text import words_of
from wordlists.transliteration import transliterate_greek, transliterate_hebrew

MAX_SOUND_LETTERS = 60
_VOWEL = re.compile(f"[{re.escape(VOWELS)}]")
_OWN_ENDINGS = re.compile("(?:'?s|e?d|es|ing|e?r|ly|y)?")


class SoundAlikeQuery(PagedQuery):
    q: str = Field(description="A word, a name or a short phrase.", examples=["prophet"])
    about: str = Field("", description="A meaning to rank by.", examples=["money"])
    exact: bool = Field(False, description="Only words that sound exactly the same.")
    offensive: Offensive = False
    extra: Extra = ""


class SoundAlikeWord(Result):
    text: str
    words: list[str]
    kind: Literal["homophone", "near"]
    sound: str
    """The pronunciation, respelled: p-r-ah-f-i-t."""
    cost: float
    """How unlike it sounds: 0 for a homophone, about 0.5 for a slip, 1 for a sound added."""
    guessed: bool
    """Whether the pronunciation is guessed from the spelling."""


class SoundAlikeResult(Result):
    sounds: list[str]
    """The query's pronunciations, respelled."""
    guessed: bool
    """Whether they are guessed from the spelling."""
    total: int
    results: list[SoundAlikeWord]
    notes: list[str]


class SoundAlike(NamedTuple):
    """An English word that sounds like another."""

    text: str
    cost: float
    """0 for a homophone, and up to 0.6 for one slight change."""
    sound: str
    guessed: bool
    rarity: float


class _Heard(NamedTuple):
    rows: tuple[int, ...]
    phones: tuple[str, ...]
    distance: int
    guessed: bool


def _latin_words(text: str) -> list[str]:
    if not text.isascii():
        text = re.sub("(?<=[A-Z])-(?=[A-Z])", "a", transliterate_hebrew(text))
        text = anyascii(" ".join(words_of(transliterate_greek(text))))
    return words_of(text)


def _pronunciations(words: Sequence[str]) -> list[str]:
    joined = run_together([pronounce(word) for word in words])
    return [phones for phones in dict.fromkeys(joined) if phones]


def _singles(ids: Sequence[int], distances: Sequence[int]) -> Iterator[_Heard]:
    sounds = english().sounds
    entries, places = sounds.entries(np.array(ids, np.intp))
    rows, flags = sounds.rows[entries].tolist(), sounds.flags[entries].tolist()
    for row, flag, place in zip(rows, flags, places.tolist(), strict=True):
        yield _Heard((row,), (sounds.key(ids[place]),), distances[place], flag == GUESSED)


def _pairs(phones: str, exact: bool) -> Iterator[_Heard]:
    """Two familiar words that run together into these sounds, or into one slip from them."""
    known, plain = english(), lexicon()
    cuts = [
        (heard[:cut], heard[start:], distance)
        for heard, distance in ({phones: 0} if exact else slips(phones)).items()
        for cut in range(1, len(heard))
        # A consonant at the join may serve both words, as in "night train".
        for start in ((cut,) if heard[cut - 1] in VOWELS else (cut, cut - 1))
    ]
    parts = sorted({part for cut in cuts for part in cut[:2] if _VOWEL.search(part)})
    words: dict[str, list[int]] = {}
    for key_id, place in zip(*known.sounds.find(parts), strict=True):
        span = slice(*known.sounds.starts[key_id : key_id + 2])
        rows = known.sounds.rows[span][known.sounds.flags[span] != GUESSED]
        rows = rows[rows < len(plain.words)]
        rows = rows[(plain.zipfs[rows] >= FAMILIAR) & (plain.kinds[rows] == Kind.WORD)]
        words[parts[place]] = rows[np.argsort(-plain.zipfs[rows], kind="stable")].tolist()
    for head, tail, distance in cuts:
        spellings = 1 if distance else 2
        for first in words.get(head, [])[:spellings]:
            for second in words.get(tail, [])[:spellings]:
                yield _Heard((first, second), (head, tail), distance, False)


def _is_own_form(found: str, typed: str) -> bool:
    """Whether one is just the other with an ending, as prophets is of prophet."""
    short, long = sorted((found, typed), key=len)
    stem = short.removesuffix("e") if len(short) > 3 and not long.startswith(short) else short
    return long.startswith(stem) and _OWN_ENDINGS.fullmatch(long, len(stem)) is not None


@forgiving_theme
def find_sound_alikes(query: SoundAlikeQuery) -> SoundAlikeResult:
    """Find English words that sound the same, or nearly."""
    typed = _latin_words(query.q)
    if sum(map(len, typed)) > MAX_SOUND_LETTERS:
        raise InputError(f"That is too long: the limit is {MAX_SOUND_LETTERS} letters.")
    pronunciations = _pronunciations(typed)
    if not pronunciations:
        raise InputError("There are no letters here to say aloud. Type a word or a name.")
    known, theme = english(), theme_of(query.about)
    heard: list[_Heard] = []
    budgets = {each: 0 if query.exact else min(20, 2 + 3 * len(each)) for each in pronunciations}
    for phones, budget in budgets.items():
        ids, distances = within(known.sounds, phones, budget)
        heard += [*_singles(ids.tolist(), distances.tolist()), *_pairs(phones, query.exact)]

    rows = np.unique(np.array([row for each in heard for row in each.rows], np.intp))
    closeness = (
        np.zeros(len(rows), "f") if theme is None else vocabulary("en").closeness(rows, theme)
    )
    costs = known.rarity[rows] - theme_bonus(closeness)
    word_costs = dict(zip(rows.tolist(), costs.tolist(), strict=True))
    hidden = set() if query.offensive else set(rows[known.offensive[rows]].tolist())

    def score(each: _Heard) -> float:
        total = sum(word_costs[row] for row in each.rows) + tuning.DISTANCE_WEIGHT * each.distance
        if len(each.rows) > 1:
            total += tuning.PAIR_COST + tuning.NEAR_PAIR_COST * (each.distance > 0)
        return total + tuning.GUESS_COST * each.guessed

    own = _sounding_names(own_names(query.extra, query.q), budgets)
    left_out = {*typed, *(each.text.lower() for each in own)}
    closest: dict[tuple[int, ...], _Heard] = {}
    for each in sorted(heard, key=lambda each: each.distance):
        words = [known.words[row].lower() for row in each.rows]
        trivial = _is_own_form(" ".join(words), " ".join(typed)) and each.distance > 0
        if hidden.isdisjoint(each.rows) and not trivial and not set(words) & left_out:
            closest.setdefault(each.rows, each)
    ranked = sorted(closest.values(), key=score)
    offered = [row for each in ranked for row in each.rows]
    return SoundAlikeResult(
        sounds=list(map(respell, pronunciations)),
        guessed=not all(map(listed, typed)),
        total=len(own) + len(ranked),
        results=query.page([*own, *map(_result, ranked[: query.offset + query.limit])]),
        notes=notes_on(query.q)
        + theme_notes(query.about, closeness[np.isin(rows, offered)].tolist()),
    )


def _sounding_names(names: list[str], budgets: dict[str, int]) -> list[SoundAlikeWord]:
    """The names that are within its budget of any of the query's pronunciations, nearest first."""
    said = [
        (phones, row)
        for row, name in enumerate(names)
        for phones in _pronunciations(_latin_words(name))
    ]
    if not said:
        return []
    keys, rows = zip(*said, strict=True)
    sounds = Postings(np.array(keys, "S"), np.array(rows, np.int32), np.zeros(len(rows), np.uint8))
    near = sorted(
        (int(distance), int(row), sounds.key(key_id))
        for phones, budget in budgets.items()
        for key_id, distance in zip(*within(sounds, phones, budget), strict=True)
        for row in sounds.rows[slice(*sounds.starts[key_id : key_id + 2])]
    )
    found: dict[int, SoundAlikeWord] = {}
    for distance, row, phones in near:
        guessed = not all(map(listed, _latin_words(names[row])))
        found.setdefault(row, _result(_Heard((), (phones,), distance, guessed), names[row]))
    return list(found.values())


def _result(heard: _Heard, name: str = "") -> SoundAlikeWord:
    words = name.split() or [english().words[row] for row in heard.rows]
    return SoundAlikeWord(
        text=" ".join(words),
        words=words,
        kind="near" if heard.distance else "homophone",
        sound=" ".join(map(respell, heard.phones)),
        cost=heard.distance / 10,
        guessed=heard.guessed,
    )


@lru_cache(maxsize=4096)
def sound_alikes(word: str, *, offensive: bool = False) -> tuple[SoundAlike, ...]:
    """Homophones, then words one slip away: a plain look-up, cheap to call often."""
    known, typed = english(), _latin_words(word)
    if sum(map(len, typed)) > MAX_SOUND_LETTERS:
        return ()
    found: dict[str, SoundAlike] = {}
    for phones in _pronunciations(typed):
        near = slips(phones)
        ids, places = known.sounds.find(list(near))
        distances = list(near.values())
        for each in _singles(ids.tolist(), [distances[place] for place in places]):
            (row,), cost = each.rows, each.distance / 10
            text = known.words[row]
            closer = text not in found or cost < found[text].cost
            if closer and [text.lower()] != typed and (offensive or not known.offensive[row]):
                sound, rarity = respell(each.phones[0]), float(known.rarity[row])
                found[text] = SoundAlike(text, cost, sound, each.guessed, rarity)
    return tuple(sorted(found.values(), key=lambda alike: (alike.cost, alike.rarity)))
