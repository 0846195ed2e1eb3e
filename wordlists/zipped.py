"""Long lines that are read a few at a time, held compressed at a third of their size."""

import zlib
from collections.abc import Sequence

import numpy as np

from wordlists.store import Arrays

BLOCK = 32  # lines; part of the stored format


class ZippedLines:
    def __init__(self, arrays: Arrays) -> None:
        self._blocks, self._starts = arrays["blocks"], arrays["block_starts"]

    @staticmethod
    def arrays(lines: Sequence[str]) -> Arrays:
        starts = range(0, len(lines), BLOCK)
        blocks = [zlib.compress("\n".join(lines[at : at + BLOCK]).encode()) for at in starts]
        return {
            "blocks": np.frombuffer(b"".join(blocks), np.uint8),
            "block_starts": np.cumsum([0, *map(len, blocks)], dtype=np.int64),
        }

    def __getitem__(self, number: int) -> str:
        block, line = divmod(number, BLOCK)
        zipped = self._blocks[self._starts[block] : self._starts[block + 1]]
        return zlib.decompress(zipped.tobytes()).split(b"\n")[line].decode()
