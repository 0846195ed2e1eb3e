"""The best combinations of words for a bag of letters, by a score that adds up over words.

Budgets are counted in steps, not seconds, so the same puzzle always gets the same answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kabbalah.anagrams import tuning
from kabbalah.anagrams.distinct import distinct_rows
from kabbalah.anagrams.expansion import Combinations, RowWriter
from kabbalah.anagrams.lattice import lattice_of
from kabbalah.anagrams.openings import Follows, Opener
from kabbalah.anagrams.puzzle import NO_WORD, Puzzle, Whole
from kabbalah.anagrams.spellings import Spellings, bag_of
from kabbalah.anagrams.tuning import POINTS
from kabbalah.anagrams.walk import LOWEST, Walk
from wordlists.packed import stable_order

MAX_STATES = 6_000_000
MAX_LATTICE_STEPS = 200_000_000
MAX_WALK_STEPS = 200_000_000
BLIND_WALK_STEPS = 25_000_000
OPENINGS = 48
ENDINGS = 12
ENDING_LETTERS = 18
_PLENTY_OF_WORDS = 15_000


@dataclass(frozen=True, eq=False)
class Solutions:
    """Best first. If `exhaustive`, nothing left out scores more than the last one here."""

    combinations: Combinations
    scores: Whole
    exhaustive: bool

    def words(self, place: int) -> list[int]:
        return [word for word in self.combinations[place].tolist() if word != NO_WORD]


def _best_of(parts: list[tuple[Combinations, Whole]], count: int) -> tuple[Combinations, Whole]:
    scores = np.concatenate([scores for _, scores in parts])
    order = stable_order(-scores)[:count]
    return np.concatenate([rows for rows, _ in parts])[order], scores[order]


def _nothing(puzzle: Puzzle) -> tuple[Combinations, Whole]:
    return np.empty((0, puzzle.most_words), np.int32), np.empty(0, np.int64)


def _collect(walk: Walk, floor: int, count: int) -> tuple[Solutions, bool]:
    """The best that reach `floor`, and whether the floor kept anything out."""
    writer = RowWriter(walk.puzzle, floor)
    parts, held = [_nothing(walk.puzzle)], 0
    for batch in walk.batches(floor):
        for part in writer.rows(batch):
            parts.append(part)
            held += len(part[1])
            if held >= 2 * count:
                parts, held = [_best_of(parts, count)], count
                writer.floor = int(parts[0][1][-1]) + 1
                walk.raise_floor(writer.floor)
    return Solutions(*_best_of(parts, count), walk.finished), walk.pruned or writer.pruned


def _blind_steps(puzzle: Puzzle, effort: float) -> int:
    """A walk with no lattice gets steps by its hope of finishing."""
    if effort == 1 and puzzle.bag.max() <= 1:  # a perfect pangram has few answers
        return MAX_WALK_STEPS
    endless = len(puzzle.scores) > _PLENTY_OF_WORDS and puzzle.most_words == puzzle.letters
    return int(effort * BLIND_WALK_STEPS / (8 if endless else 1))


def search_whole(puzzle: Puzzle, count: int, effort: float = 1.0) -> Solutions:
    """Search all of a puzzle, unless its share `effort` of the budgets runs out."""
    if not puzzle.letters:
        return Solutions(np.empty((1, 0), np.int32), np.zeros(1, np.int64), True)
    lattice = lattice_of(puzzle, int(effort * MAX_STATES), effort * MAX_LATTICE_STEPS)
    if lattice is None:
        return _collect(Walk(puzzle, None, _blind_steps(puzzle, effort)), LOWEST, count)[0]
    walk = Walk(puzzle, lattice, int(effort * MAX_WALK_STEPS))
    found, slack = Solutions(*_nothing(puzzle), True), 0.0
    while walk.best[-1] > LOWEST:
        deeper, pruned = _collect(walk, max(LOWEST, int(walk.best[-1] - slack)), count)
        if not deeper.exhaustive and len(deeper.scores) < len(found.scores):
            return Solutions(found.combinations, found.scores, False)
        found = deeper
        if len(found.scores) == count or not pruned or not found.exhaustive:
            break
        # The number of answers grows about as fast as the exponential of the slack.
        missing = np.log(2 * count / (len(found.scores) + 1))
        slack += max(slack / 5, tuning.SLACK_GROWTH * POINTS * missing)
    return found


def finish(puzzle: Puzzle, opening: list[int], count: int) -> tuple[Combinations, Whole]:
    """The best few whole combinations that start with `opening`, from a brief search."""
    rest, words = puzzle.after(opening)
    endings = search_whole(rest, count, effort=tuning.ENDING_EFFORT)
    rows = np.full((len(endings.scores), puzzle.most_words), NO_WORD, np.int32)
    rows[:, : len(opening)] = opening
    renumbered = np.append(words, NO_WORD)[endings.combinations]
    rows[:, len(opening) : len(opening) + rest.most_words] = renumbered
    return rows, endings.scores + puzzle.scores[opening].sum()


def solve(
    puzzle: Puzzle, count: int, follows: Follows | None = None, effort: float = 1.0
) -> Solutions:
    """The best `count` combinations, or good ones where the puzzle is too large to be sure."""
    whole = search_whole(puzzle, count, effort)
    if whole.exhaustive or not len(puzzle.scores):
        return whole
    parts = []
    for balance in tuning.BALANCES:
        openings = Opener(puzzle, follows, balance).openings(
            [], ENDING_LETTERS, int(effort * OPENINGS)
        )
        parts += [finish(puzzle, opening, ENDINGS) for opening in openings]
        if (found := sum(len(scores) for _, scores in parts)) >= effort * OPENINGS:
            break
    # What an unfinished walk found is one corner of the space: worth little beside the openings.
    corner = len(whole.scores) if found < OPENINGS else ENDINGS
    rows, scores = _best_of([*parts, (whole.combinations[:corner], whole.scores[:corner])], 10**9)
    kept = distinct_rows(np.sort(rows, axis=1))[1][:count]
    return Solutions(rows[kept], scores[kept], False)


def best_combinations(
    words: Sequence[str] | Spellings,
    letters: str,
    scores: Sequence[float] | np.ndarray,
    count: int,
    *,
    max_words: int | None = None,
    repeats: bool = True,
) -> tuple[list[list[int]], bool]:
    """The best ways to spend `letters` on `words`, and whether the search was exhaustive.

    Words are strings of any symbols, and `scores` are about a log-likelihood each. A combination
    is a list of places in `words`.
    """
    spellings = words if isinstance(words, Spellings) else Spellings(words)
    rows, _ = spellings.within(letters)
    points = np.rint(np.asarray(scores, np.float64)[rows] * POINTS).astype(np.int64)
    puzzle = Puzzle(bag_of(letters), spellings.counts(rows, letters), points, max_words, repeats)
    found = solve(puzzle, count)
    return [rows[found.words(n)].tolist() for n in range(len(found.scores))], found.exhaustive
