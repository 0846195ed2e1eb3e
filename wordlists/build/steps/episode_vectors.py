"""The encoder's reading of each phrase in the tables of episodes and Talmud stories."""

import numpy as np

from wordlists.build.averages import unit
from wordlists.build.encoder import encode
from wordlists.build.output import write_arrays
from wordlists.episodes import bible_episodes, phrase_key, talmud_stories
from wordlists.text_index import PassageVectors, rounded_vectors
from wordlists.vectors import vectors

NEEDS = ("vectors",)


def build() -> None:
    lines = [*bible_episodes(), *talmud_stories()]
    phrases = {text for line in lines for text in (line.summary, *line.situations)}
    ordered = sorted(sorted(phrases), key=phrase_key)
    encoded = encode(ordered)
    reduced = unit(unit(encoded - encoded.mean(axis=0)) @ vectors().axes)
    write_arrays(
        "episode_vectors.npz",
        keys=np.array(list(map(phrase_key, ordered)), np.uint64),
        **PassageVectors.arrays(rounded_vectors(reduced)),
    )
