"""Fits the ranking's weights to famous anagrams: `python -m bench.anagram_fit` rewrites them.

Each famous anagram should win a softmax over its phrase's shortlist. The shortlist and the word
orders depend on the weights, so fitting starts from frequency alone and repeats.
"""

from pathlib import Path

import numpy as np

from bench.measure import ROOT, cases
from kabbalah.anagrams import AnagramQuery
from kabbalah.anagrams.problem import pose
from kabbalah.anagrams.ranking import SHORTLIST, Ranker
from wordlists.store import read_rows
from wordlists.text import words_of

# The log of each word's chance, which is what "frequency only" ranks by.
FREQUENCY = {"frequency": np.log(10), "word": -9 * np.log(10)}
START = {
    "shortlist": {name: weight / 2 for name, weight in FREQUENCY.items()},
    "final": {"frequency": 1.0, "word": -9.0, "association": 0.3, "grammar": 0.3},
}
ROUNDS = 2
SHRINKAGE = 0.5
# Reading results for ordinary names shows faults that famous anagrams are too few to teach.
HELD = {"clash": -2.0, "obscure_name": -1.0}
TONE_SHRINKAGE = 3.0


def sample_pairs():
    return [(row["phrase"], row["anagram"]) for row in cases("anagram_pairs_known.tsv")]


def recalled_pairs():
    return [tuple(row) for row in read_rows(Path(__file__).with_name("recalled_anagrams.tsv"))]


def _example(phrase, famous, weights):
    """The features of a shortlist, the famous anagram first, and their unfitted scores."""
    ranker = Ranker(pose(AnagramQuery(q=phrase)), weights=weights)
    numbers = {word.lower(): number for number, word in enumerate(ranker.facts.words)}
    if not all(word in numbers for word in words_of(famous)):
        return None
    target = np.array([[numbers[word] for word in words_of(famous)]], np.int32)
    rivals = next(ranker.shortlists(SHORTLIST // 2), target)
    lowest = np.append(ranker.points, 0)[rivals].sum(axis=1).min()
    # One below the shortlist would be compared with only the best few of its many rivals.
    if ranker.points[target].sum() < lowest or ranker.facts.leaning[target].any():
        return None
    parts = [ranker.whole_features(rows) for rows in (target, rivals)]
    features = {name: np.concatenate([part[1][name] for part in parts]) for name in parts[0][1]}
    for name, values in zip(ranker.facts.names, ranker.facts.features, strict=True):
        padded = np.append(values, np.float32(0))
        features[name] = np.concatenate([padded[rows].sum(axis=1) for rows in (target, rivals)])
    fixed = np.concatenate([ranker.fixed_scores(part[0]) for part in parts])
    same = np.isin(rivals, [-1, *target[0]]).all(axis=1)
    fixed[1:][same] = -np.inf
    return features, fixed, ranker.facts.names


def _softmax_fit(examples, names):
    tables = [np.column_stack([f[name] for name in names]).astype(float) for f, _, _ in examples]
    weights = np.array([HELD.get(name, 0.0) for name in names])
    free = np.array([name not in HELD for name in names])
    shrinkage = np.array([TONE_SHRINKAGE if "tone" in name else SHRINKAGE for name in names])
    for step in range(25):
        gradient, curvature = -shrinkage * weights, np.diag(shrinkage)
        for table, (_, fixed, _) in zip(tables, examples, strict=True):
            scores = table @ weights + fixed
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            mean = chances @ table
            gradient += table[0] - mean
            likely = chances > 1e-5
            spread = table[likely] - mean
            curvature += (spread * chances[likely, None]).T @ spread
        move = np.linalg.solve(curvature[free][:, free], gradient[free])
        weights[free] += move * (0.4 if step < 4 else 1)
        if np.abs(move).max() < 5e-3:
            break
    return dict(zip(names, np.round(weights, 3).tolist(), strict=True))


def fit(pairs):
    weights = START
    for _ in range(ROUNDS):
        examples = list(filter(None, (_example(*pair, weights) for pair in pairs)))
        features, _, additive = examples[0]
        weights = {
            "shortlist": _softmax_fit(examples, additive),
            "final": _softmax_fit(examples, list(features)),
        }
    return weights


def main():
    lines = ["# Nats for each feature of features.py, ordering.py and ranking.py."]
    lines.append("# Written by `python -m bench.anagram_fit`.")
    for stage, weights in fit(sample_pairs() + recalled_pairs()).items():
        lines += ["", f"[{stage}]", *(f"{name} = {weight}" for name, weight in weights.items())]
    (ROOT / "kabbalah/anagrams/weights.toml").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
