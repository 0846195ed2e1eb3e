"""Trains the phrase model, and rewrites its two files in wordlists/data.

It needs torch, safetensors, tokenizers and huggingface_hub, and about half an hour of one core.
Candidates come from the present ranker, so afterwards run `python -m bench.anagram_fit`.
"""

import sys

from bench.anagram_training import student, words
from bench.anagram_training.candidates import candidates
from bench.anagram_training.probe import spread_labels
from bench.anagram_training.teacher import LAYERS, Teacher
from bench.measure import cases

EPOCHS = 14


def write_words(teacher):
    chosen = words.chosen_words()
    read = [teacher.read([before + word for word in chosen], LAYERS) for before in words.CONTEXTS]
    states, chances = [each.states[:, 0] for each in read], [each.chances for each in read]
    words.write_words(chosen, states, chances, teacher)


def write_network(teacher):
    grades = {row["phrase"]: int(row["grade"]) for row in cases("anagram_phrase_labels.tsv")}
    broad = candidates(names=1500, best=45, others=45, shuffled=0.2, seed=1)
    best = candidates(names=1300, best=36, others=0, shuffled=0, seed=2)
    phrases = sorted({*broad, *best, *grades})
    read = teacher.read(phrases)
    odds = spread_labels(phrases, read.chances, read.states, grades)
    student.train(phrases, read.chances, odds, grades, EPOCHS).write()


STEPS = {"words": write_words, "network": write_network}
if len(sys.argv) != 2 or sys.argv[1] not in STEPS:
    sys.exit("Name one step: `network`, or `words` and then `network`.")
STEPS[sys.argv[1]](Teacher())
