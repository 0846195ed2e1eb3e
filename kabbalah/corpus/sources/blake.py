"""William Blake's Songs of Innocence and of Experience, and The Book of Thel."""

from collections.abc import Iterator

from kabbalah.corpus.text import Piece, ShippedText
from wordlists.store import read_rows


class Blake(ShippedText):
    id, title = "blake", "Blake"
    searched_by_default = False

    def pieces(self) -> Iterator[Piece]:
        return (Piece(*row) for row in read_rows("blake.tsv.xz"))


CORPUS = Blake()
