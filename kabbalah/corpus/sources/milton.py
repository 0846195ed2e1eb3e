"""John Milton's Paradise Lost."""

from collections.abc import Iterator

from kabbalah.corpus.text import Piece, ShippedText
from wordlists.store import read_rows


class Milton(ShippedText):
    id, title = "milton", "Paradise Lost"
    searched_by_default = False

    def pieces(self) -> Iterator[Piece]:
        return (Piece(*row) for row in read_rows("milton.tsv.xz"))


CORPUS = Milton()
