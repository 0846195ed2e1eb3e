"""A vector for each verse: the encoder's reading of it, blended with the mean of its words."""

import numpy as np

from wordlists.bible import english_bible
from wordlists.bible_index import bible_index
from wordlists.build.encoder import encode
from wordlists.build.output import write_arrays
from wordlists.stop_words import STOP_WORDS
from wordlists.text_index import PassageVectors, rounded_vectors
from wordlists.vectors import vectors

NEEDS = ("bible_index", "vectors")
ENCODER_SHARE = 0.45


def build() -> None:
    index, table = bible_index(), vectors()
    encoded = encode(english_bible().texts())
    encoded -= encoded.mean(axis=0)
    encoded = encoded / np.linalg.norm(encoded, axis=1, keepdims=True) @ table.axes
    words = [index.words.lines[number] for number in range(len(index.term_of_word))]
    known = np.array([word in table.rows and word not in STOP_WORDS for word in words])
    rarity = np.log(len(index) / (index.counts[index.term_of_word] + 5.0))
    weighted = table.unit([table.rows.get(word, 0) for word in words])
    weighted *= (known * np.clip(rarity / 4, 0, 1))[:, None]
    means = np.array(
        [weighted[run].sum(axis=0) for run in np.split(index.tokens, index.starts[1:-1])]
    )
    means /= np.maximum(np.linalg.norm(means, axis=1, keepdims=True), 1e-6)
    blended = ENCODER_SHARE * encoded + (1 - ENCODER_SHARE) * means
    write_arrays("bible_vectors.npz", **PassageVectors.arrays(rounded_vectors(blended)))
