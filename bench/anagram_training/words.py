"""Two vectors for each common word, from what the teacher expects after it."""

import numpy as np

from wordlists.bigrams import bigrams
from wordlists.build.output import write_arrays
from wordlists.english import LEVELS, lexicon
from wordlists.phrase_model import AXES, STEPS_PER_UNIT, WORDS_FILE
from wordlists.store import pack_strings
from wordlists.vectors import vectors

CONTEXTS = ("", "the ")
GRAMMAR_WORD = 5.3  # so familiar that it is mostly a word of grammar, and nonsense after "the"


def chosen_words():
    listed = lexicon()
    zipfs, levels = listed.zipfs, listed.levels
    known = (zipfs >= 2.6) | (levels <= LEVELS["small"]) & (zipfs >= 2)
    rows = np.flatnonzero(known & (levels <= LEVELS["medium"]) & ~listed.shadowed)
    return sorted(word for row in rows if len(word := listed.words[row]) <= 13)


def _centred(rows, weights):
    rows = rows - weights @ rows / weights.sum()
    return rows, (rows.T * weights) @ rows / weights.sum()


def _factors(states, embeddings, whole, weights):
    """The best few axes for the product of a word's state and the next word's embedding."""
    embeddings, spread = _centred(embeddings, weights[whole])
    values, axes = np.linalg.eigh(spread)
    roots = np.sqrt(np.maximum(values, values[-1] * 1e-6))
    states, spread = _centred(states @ (axes * roots), weights)
    values, best = (each[..., ::-1][..., :AXES] for each in np.linalg.eigh(spread))
    return states @ best / np.sqrt(values), embeddings @ (axes / roots) @ best, np.sqrt(values)


def write_words(words, states, chances, teacher):
    """`states` and `chances` are the teacher's last layer and readings, for each of `CONTEXTS`."""
    keys = [word.lower() for word in words]
    zipfs = np.array([lexicon().zipf(key) for key in keys], np.float32)
    tokens = [teacher.tokens(f" {word}") for word in words]
    whole = np.array([len(each) == 1 for each in tokens])
    embeddings = teacher.embeddings.numpy()[[each[0] for each in tokens]][whole]
    alone, after_the = (each.astype(np.float32) for each in states)
    mixed = np.where((zipfs > GRAMMAR_WORD)[:, None], alone, (alone + after_the) / 2)
    weights = 10 ** (np.minimum(zipfs, 6.5) / 2)
    after, known_before, scales = _factors(mixed, embeddings, whole, weights)

    # A word of several tokens has no embedding, so its vector is predicted from its states.
    meanings = vectors().unit([vectors().rows.get(key, 0) for key in keys])
    clues = np.hstack([alone, after_the, meanings])
    clues = (clues - clues[whole].mean(axis=0)) / clues.std(axis=0)
    ridge = clues[whole].T @ clues[whole] + 1000 * np.eye(clues.shape[1], dtype=np.float32)
    mean = known_before.mean(axis=0)
    before = mean + clues @ np.linalg.solve(ridge, clues[whole].T @ (known_before - mean))
    before[whole] = known_before

    likely = np.column_stack([chances[0][:, :2], chances[1][:, 1:3], zipfs])
    likely = 2 * (likely - likely.mean(axis=0)) / likely.std(axis=0)
    marks = np.column_stack([whole, [word[0].isupper() for word in words], np.ones(len(words))])
    columns = np.hstack([after, before, likely, marks])
    classes = np.array([bigrams().class_of(word) for word in words])
    rarity = np.exp(-2 * zipfs)  # an unlisted word is like the rarest of its class
    stand_ins = np.zeros((len(bigrams().between_classes), columns.shape[1]))
    for each in np.unique(classes):
        stand_ins[each] = np.average(columns[classes == each], 0, rarity[classes == each])
    stand_ins[:, -1] = 0
    rounded = np.rint(np.vstack([stand_ins, columns]) * STEPS_PER_UNIT).clip(-127, 127)
    write_arrays(
        WORDS_FILE,
        words=pack_strings(keys),
        columns=rounded.T.astype(np.int8, order="C"),
        scales=scales.astype(np.float32),
    )
