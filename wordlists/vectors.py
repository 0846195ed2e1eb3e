"""Static word vectors for English, one row of bytes a word."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordlists.derived import disk_cached
from wordlists.store import read_arrays, unpack_strings


@dataclass(frozen=True, eq=False)
class Vectors:
    words: list[str]
    """In lower case and alphabetical order."""
    rows: dict[str, int]
    bytes: NDArray[np.int8]
    scales: NDArray[np.float32]
    """What makes each row of `bytes` a unit vector."""
    mean: NDArray[np.float32]
    axes: NDArray[np.float32]
    """`(encoded - mean) @ axes` brings the encoder's output into this space."""

    def unit(self, rows: NDArray[np.integer] | list[int]) -> NDArray[np.float32]:
        scaled: NDArray[np.float32] = self.bytes[rows] * self.scales[rows, None]
        return scaled


@disk_cached
def vectors() -> Vectors:
    arrays = read_arrays("vectors.npz")
    words = unpack_strings(arrays["words"])
    table = arrays["vectors"]
    squares = np.einsum("ij,ij->i", table, table, dtype=np.int32)
    scales = (1 / np.sqrt(squares)).astype(np.float32)
    rows = {word: row for row, word in enumerate(words)}
    return Vectors(words, rows, table, scales, arrays["mean"], arrays["axes"])
