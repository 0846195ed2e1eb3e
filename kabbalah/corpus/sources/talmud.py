"""Stories, laws and sayings of the Babylonian Talmud, retold."""

from collections.abc import Iterator
from pathlib import Path

from kabbalah.corpus.text import Piece, ShippedText, sefaria_address
from wordlists.store import read_toml

_TABLE = read_toml(Path(__file__).parents[1] / "talmud.toml")
TRACTATES: list[str] = _TABLE["tractates"]


class Stories(ShippedText):
    id, title = "stories", "The Talmud, retold"
    continuous, is_talmud = False, True

    def pieces(self) -> Iterator[Piece]:
        return (Piece(ref, f"{title}\t{summary}") for ref, title, summary in _TABLE["stories"])

    @property
    def names(self) -> list[str]:
        return TRACTATES

    def heading(self, number: int) -> str:
        return super().text(number).partition("\t")[0]

    def text(self, number: int) -> str:
        return super().text(number).partition("\t")[2]

    def link(self, number: int) -> str:
        return sefaria_address(self.ref(number))


CORPUS = Stories()
