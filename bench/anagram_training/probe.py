"""Spreads the labels to every phrase that the teacher read, by a regression on its readings."""

import numpy as np

from wordlists.english import lexicon

CHANCE_OF_GRADE = np.array([0.0, 0.6, 1.0], np.float32)
STATE_SCALE = 0.03  # small, so that the penalty holds the many states harder than the few sums
PENALTY = 1.0


def _sums(phrases, chances):
    """How likely each phrase is, outright and against its words' frequencies."""
    expected = np.zeros_like(chances)
    sizes = np.array([phrase.count(" ") + 1 for phrase in phrases])
    zipf = {word: lexicon().zipf(word.lower()) for word in set(" ".join(phrases).split())}
    for row, phrase in zip(expected, phrases, strict=True):
        row[: phrase.count(" ") + 1] = [(zipf[word] - 9) * np.log(10) for word in phrase.split()]
    gains = chances - expected
    ending = chances[np.arange(len(sizes)), sizes]
    sums = [chances.sum(1), gains.sum(1), gains.sum(1) / sizes, gains[:, 0], ending]
    sums += [chances.min(1), gains.min(1), gains.max(1), expected.min(1)]
    sums = np.column_stack([*sums, *(sizes == size for size in range(2, 6))])
    return ((sums - sums.mean(0)) / sums.std(0)).astype(np.float32)


def logistic(table, targets):
    weights, ridge = np.zeros(table.shape[1]), PENALTY * np.eye(table.shape[1])
    for _ in range(6):
        chances = 1 / (1 + np.exp(-table @ weights))
        scaled = table * np.sqrt(chances * (1 - chances), dtype=np.float32)[:, None]
        gradient = (targets - chances) @ table - PENALTY * weights
        weights += np.linalg.solve(scaled.T @ scaled + ridge, gradient)
    return weights.astype(np.float32)


def spread_labels(phrases, chances, states, grades):
    """The log-odds that each phrase reads well. `grades` has some of them, from 0 to 2."""
    sums, states = _sums(phrases, chances), states.reshape(len(phrases), -1)
    mean, spread = (each(states[::50].astype(np.float32), 0) for each in (np.mean, np.std))

    def table(rows):
        scaled = (states[rows].astype(np.float32) - mean) * (STATE_SCALE / spread)
        return np.hstack([scaled, sums[rows], np.full((len(rows), 1), 5, np.float32)])

    labelled = np.flatnonzero([phrase in grades for phrase in phrases])
    weights = logistic(table(labelled), CHANCE_OF_GRADE[[grades[phrases[row]] for row in labelled]])
    parts = np.array_split(np.arange(len(phrases)), 100)
    return np.concatenate([table(rows) @ weights for rows in parts])
