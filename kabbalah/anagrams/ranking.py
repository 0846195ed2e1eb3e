"""Ranking a problem's anagrams.

A score that adds up over words picks a shortlist exactly. Each anagram on it is then put in its
best order and scored as a whole.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kabbalah.anagrams import tuning
from kabbalah.anagrams.distinct import distinct_rows
from kabbalah.anagrams.expansion import Combinations
from kabbalah.anagrams.features import Floats, gather_facts
from kabbalah.anagrams.ordering import AN, PAIR_FEATURES, A, Orderer
from kabbalah.anagrams.problem import Problem
from kabbalah.anagrams.puzzle import NO_WORD, Whole
from kabbalah.anagrams.solver import Solutions, solve
from kabbalah.anagrams.tuning import POINTS
from kabbalah.anagrams.variety import varied
from wordlists.packed import stable_order
from wordlists.store import once, read_toml
from wordlists.word_classes import TAGS

Weights = Mapping[str, Mapping[str, float]]
"""Nats for each feature, under `shortlist` and `final`."""

SHORTLIST = 4000
FRESH_ROUNDS = 2
FRESH_WORDS = 2000


@once
def fitted_weights() -> Weights:
    return read_toml(Path(__file__).with_name("weights.toml"))


@dataclass(frozen=True)
class Ranked:
    words: list[str]
    on_theme: list[str]
    score: float


def _of_each(values: NDArray[np.number | np.bool_], combinations: Combinations) -> Floats:
    """A value for each word of each combination, and 0 for its padding."""
    padded: Floats = np.append(values, 0).astype(np.float32)
    # Column by column in memory, since numpy is slow to sum or maximise many short rows.
    return padded[np.ascontiguousarray(combinations.T)].T


class Ranker:
    def __init__(self, problem: Problem, about: str = "", weights: Weights | None = None) -> None:
        self.problem = problem
        self.weights = weights or fitted_weights()
        self.facts = facts = gather_facts(problem)
        self.exhaustive = True
        pair_weights = [
            self.weights["final"].get(name, 0) * facts.english for name in PAIR_FEATURES
        ]
        self.orderer = Orderer(facts.links, np.array(pair_weights, np.float32))
        closeness = facts.closeness(about) if about else np.zeros(len(facts.words), np.float32)
        self.on_theme = closeness >= tuning.ON_THEME
        known = np.clip((facts.zipfs - 1) / 2, tuning.RARE_THEME_SHARE, 1)
        self.theme = (
            tuning.THEME_GAIN * np.interp(closeness, *tuning.APTNESS) * known * ~facts.leaning
        )
        scores = (
            facts.weighed(self.weights["shortlist"])
            + self.theme
            - tuning.LEANING_COST * facts.leaning
        )
        self.points: Whole = np.rint(scores * POINTS).astype(np.int64)

    def _solve(self, count: int) -> Solutions:
        def follows(word: int | None, others: Whole) -> Floats:
            return POINTS * self.orderer.follows(word, others)

        return solve(self.problem.puzzle(self.points), count, follows)

    def _fresh_rounds(self, first: Combinations) -> Iterator[Combinations]:
        """More candidates, without the few words that a full shortlist is built around."""
        points, latest = self.points.copy(), first
        for _ in range(FRESH_ROUNDS):
            uses = np.bincount(latest.ravel() + 1, minlength=len(points) + 1)[1:]
            dominant = (uses > tuning.DOMINANT_SHARE * len(latest)) & ~self.facts.function
            if not dominant.any():
                return
            points[dominant] -= 20 * POINTS
            puzzle = self.problem.puzzle(points)
            words = np.sort(stable_order(-puzzle.worths().astype(np.int64))[:FRESH_WORDS])
            found = solve(puzzle.only(words), SHORTLIST // 3, effort=tuning.FRESH_EFFORT)
            latest = np.append(words, NO_WORD).astype(np.int32)[found.combinations]
            yield latest

    def shortlists(self, wanted: int) -> Iterator[Combinations]:
        """Tiers of new candidates, enough to rank `wanted`. A tier never depends on `wanted`."""
        found = self._solve(SHORTLIST)
        self.exhaustive = found.exhaustive and self.problem.complete
        tiers = [found.combinations]
        more = found.exhaustive and len(found.scores) == SHORTLIST
        if more:
            tiers = [np.concatenate([*tiers, *self._fresh_rounds(found.combinations)])]
        if more and wanted > SHORTLIST // 2:
            found = self._solve((wanted // SHORTLIST + 2) * SHORTLIST)
            self.exhaustive &= found.exhaustive
            tiers += np.split(found.combinations, range(SHORTLIST, len(found.scores), SHORTLIST))
        rows = self.with_included(np.concatenate(tiers))
        kept = np.zeros(len(rows), bool)
        kept[distinct_rows(np.sort(rows, axis=1))[1]] = True
        kept &= _of_each(~self.facts.own, rows).any(axis=1)
        ends = np.cumsum([len(tier) for tier in tiers])
        for tier, new in zip(np.split(rows, ends), np.split(kept, ends), strict=True):
            if new.any():
                yield tier[new]

    def with_included(self, combinations: Combinations) -> Combinations:
        included = np.arange(len(self.problem.counts), len(self.facts.words), dtype=np.int32)
        width = (combinations != NO_WORD).any(axis=0).sum()
        return np.hstack([np.tile(included, (len(combinations), 1)), combinations[:, :width]])

    def whole_features(self, combinations: Combinations) -> tuple[Combinations, dict[str, Floats]]:
        """The combinations in reading order, and their features that are not sums over words."""
        facts = self.facts
        ordered, pairs = self.orderer.arrange(combinations)
        sizes = (ordered != NO_WORD).sum(axis=1)
        features = dict(zip(PAIR_FEATURES, pairs.T * facts.english, strict=True))
        features["closest"] = _of_each(facts.feature("kinship"), ordered).max(axis=1)
        features["best_described"] = _of_each(facts.feature("described"), ordered).max(axis=1)
        features["rarest"] = _of_each(9 - facts.zipfs, ordered).max(axis=1)
        features |= {f"words_{size}": sizes == size for size in (1, 2, 3)}
        features["clash"] = features["clash"] + self._unfinished(ordered, sizes)
        return ordered, features

    def _unfinished(self, ordered: Combinations, sizes: Whole) -> NDArray[np.bool_]:
        """Ending as in "to read a warm", which no pair of its words gives away."""
        rows, links = np.arange(len(ordered)), self.facts.links
        last_three = [ordered[rows, np.maximum(sizes - back, 0)] for back in (1, 2, 3)]
        adjective = (links["tag"] == TAGS.index("A"))[last_three]
        article = (links["traits"] & (A | AN) > 0)[last_three]
        unfinished: NDArray[np.bool_] = adjective[0] & (article[1] | adjective[1] & article[2])
        return unfinished

    def fixed_scores(self, ordered: Combinations) -> Floats:
        """The part of the score that is policy, and not fitted."""
        themes = _of_each(self.theme, ordered)
        alike = np.sort(ordered, axis=1)
        repeats = ((alike[:, 1:] == alike[:, :-1]) & (alike[:, 1:] != NO_WORD)).sum(axis=1)
        leaning = _of_each(self.facts.leaning, ordered).sum(axis=1)
        theme = themes.max(axis=1)
        theme += tuning.FURTHER_THEME_SHARE * (themes.sum(axis=1) - theme)
        scores: Floats = theme - tuning.REPEAT_COST * repeats - tuning.LEANING_COST * leaning
        return scores

    def score(self, combinations: Combinations) -> tuple[Combinations, Floats]:
        ordered, features = self.whole_features(combinations)
        final = self.weights["final"]
        scores = self.fixed_scores(ordered) + _of_each(self.facts.weighed(final), ordered).sum(
            axis=1
        )
        for name, values in features.items():
            scores = scores + final.get(name, 0) * values
        return ordered, scores

    def spell_out(self, combination: NDArray[np.int32], score: float) -> Ranked:
        numbers = [word for word in combination.tolist() if word != NO_WORD]
        words = self.facts.words
        themed = [words[word] for word in dict.fromkeys(numbers) if self.on_theme[word]]
        return Ranked([words[word] for word in numbers], themed, float(score))

    @staticmethod
    def _reuse_cost(scores: Floats) -> float:
        """In step with how far apart the best scores lie, which a theme or a long phrase widens."""
        best = np.sort(scores)[::-1][:300]
        return max(
            tuning.REUSE_COST, tuning.REUSE_COST * float(best[len(best) // 30] - best[-1]) / 3
        )

    def best(self, start: int, stop: int) -> tuple[list[Ranked], bool]:
        """The anagrams ranked from `start` to `stop`, and whether any seen was on the theme."""
        ranked: list[Ranked] = []
        themed, passed = False, 0
        for tier in self.shortlists(stop):
            themed = themed or bool(_of_each(self.on_theme, tier).any())
            if passed + len(tier) > start:
                ordered, scores = self.score(tier)
                places = varied(
                    ordered, scores, self.facts.words, stop - passed, self._reuse_cost(scores)
                )
                shown = places[max(0, start - passed) :]
                ranked += [self.spell_out(ordered[place], scores[place]) for place in shown]
            passed += len(tier)
            if passed >= stop:
                break
        return ranked, themed
