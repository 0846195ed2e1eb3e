"""Ranking the words of one vocabulary that match some keys."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kabbalah.meaning import Vector
from kabbalah.skeletons import tuning
from kabbalah.skeletons.consonants import dashed
from kabbalah.skeletons.index import SOUND, SPELLING, Ids, Match, mask_of
from kabbalah.skeletons.reading import By, Reading, skeletons_of
from kabbalah.skeletons.sources import MAX_CONSONANTS, Source
from kabbalah.skeletons.vocabularies import Floats, IndexedWords, vocabulary
from wordlists.packed import best_places, stable_order
from wordlists.text import letters_of

FLAGS: dict[By, int] = {"any": SPELLING | SOUND, "spelling": SPELLING, "sound": SOUND}


def theme_bonus(closeness: Floats) -> Floats:
    bonus: Floats = tuning.THEME_WEIGHT * (closeness - tuning.CHANCE_COSINE).clip(0)
    return bonus


def theme_notes(about: str, closeness: Iterable[float]) -> list[str]:
    """What to say when no result is near the theme."""
    if not about or max(closeness, default=1) >= tuning.ON_THEME_COSINE:
        return []
    return [f"None of these has much to do with “{about}”."]


class Hit(NamedTuple):
    row: int
    key: str
    by: Reading
    source: Source
    score: float
    closeness: float


@dataclass(frozen=True)
class Hits:
    """Matching words as columns, each word once, in no order."""

    vocabulary: IndexedWords
    sources: Sequence[Source]
    rows: Ids
    key_ids: Ids
    source_ids: Ids
    flags: NDArray[np.integer]
    scores: Floats
    closeness: Floats
    """To the theme; 0 without one."""

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, at: int) -> Hit:
        key = self.vocabulary.index.key(self.key_ids[at])
        by: Reading = "spelling" if self.flags[at] & SPELLING else "sound"
        source = self.sources[self.source_ids[at]]
        return Hit(
            int(self.rows[at]), key, by, source, float(self.scores[at]), float(self.closeness[at])
        )

    def best(self, count: int) -> list[Hit]:
        return [self[at] for at in best_places(-self.scores, count)]


def _looseness(
    words: IndexedWords, sources: Sequence[Source], match: Match, ids: Ids, owners: Ids
) -> Floats:
    """How far each key falls short of using the query's consonants and no others."""
    index = words.index
    wanted = np.array([len(source.key) for source in sources], np.float32)[owners]
    spare: Floats = index.lengths[ids] - wanted
    if match == "contains":
        starts = np.array([ord(source.key[0]) for source in sources])[owners]
        spare = tuning.SPARE_CONSONANT_COST * spare - tuning.SAME_START_BONUS * (
            index.codes[ids, 0] == starts
        )
    elif match == "within":
        spare = -tuning.UNUSED_CONSONANT_COST * spare
    elif match == "bank":
        banks = np.array([mask_of(source.key) for source in sources], np.uint32)[owners]
        spare = np.bitwise_count(banks & ~index.masks[ids]) * np.float32(
            tuning.UNUSED_CONSONANT_COST / 2
        )
    return spare.astype(np.float32)


def find_hits(
    words: IndexedWords,
    sources: Sequence[Source],
    match: Match,
    *,
    by: By = "any",
    theme: Vector | None = None,
    offensive: bool = False,
    skip: Sequence[int] = (),
) -> Hits:
    """Every word that matches a source, by its best match. `skip` has rows to leave out."""
    index = words.index
    ids, owners = index.matching([source.key for source in sources], match)
    if not len(ids):
        nothing = np.zeros(0, np.float32)
        return Hits(words, sources, ids, ids, ids, ids, nothing, nothing)
    swap_costs = np.array([source.cost for source in sources], np.float32)[owners]
    costs = tuning.SWAP_WEIGHT * swap_costs + _looseness(words, sources, match, ids, owners)
    # Matches come in the order of their sources, cheapest first, so the first is the one to keep.
    by_id = stable_order(ids)
    firsts = np.sort(by_id[np.diff(ids[by_id], prepend=-1) > 0])
    ids = ids[firsts]
    entries, places = index.entries(ids)
    rows, flags = index.rows[entries], index.flags[entries] & FLAGS[by]
    allowed = (flags > 0) & (offensive | ~words.offensive[rows])
    for row in skip:
        allowed &= rows != row
    usable = np.flatnonzero(allowed)
    matches = firsts[places[usable]]
    order = stable_order(rows[usable])
    usable, matches = usable[order], matches[order]

    starts = np.flatnonzero(np.diff(rows[usable], prepend=-1))
    found = rows[usable[starts]].astype(np.intp)
    best = matches[starts]
    scores = words.rarity[found] + costs[best]
    if match in ("same", "permuted") and len(found):
        strict = np.where(swap_costs[matches] == 0, flags[usable], 0)
        scores -= tuning.TWICE_KIN_BONUS * (
            np.bitwise_or.reduceat(strict, starts) == SPELLING | SOUND
        )
    closeness = np.zeros_like(scores) if theme is None else words.closeness(found, theme)
    scores -= theme_bonus(closeness)
    chosen = usable[starts]
    return Hits(
        words, sources, found, ids[places[chosen]], owners[best], flags[chosen], scores, closeness
    )


class Kin(NamedTuple):
    """An English word with the same consonants as another."""

    text: str
    skeleton: str
    """The other word's consonants, as in `H-R-C-N`."""
    own_skeleton: str
    """This word's, in its own order."""
    by: Reading
    """How this word is read to give them."""
    rarity: float


@lru_cache(maxsize=4096)
def kin(
    word: str, match: Literal["same", "permuted"] = "same", *, offensive: bool = False
) -> tuple[Kin, ...]:
    """A word's English skeleton kin, commonest first: a plain look-up, cheap to call often."""
    words, letters = vocabulary("en"), letters_of(word)
    if len(letters) > 4 * MAX_CONSONANTS:
        return ()
    index = words.index
    found: dict[int, Kin] = {}
    for skeleton in skeletons_of(word):
        shown = str(skeleton)
        for key_id in index.matching([skeleton.key], match)[0].tolist():
            own = dashed(index.key(key_id))
            span = slice(index.starts[key_id], index.starts[key_id + 1])
            for row, flags in zip(
                index.rows[span].tolist(), index.flags[span].tolist(), strict=True
            ):
                text = words.text(row)
                hidden = words.offensive[row] and not offensive
                if row not in found and text.lower() != letters and not hidden:
                    by: Reading = "spelling" if flags & SPELLING else "sound"
                    found[row] = Kin(text, shown, own, by, float(words.rarity[row]))
    return tuple(sorted(found.values(), key=lambda each: each.rarity))
