"""The rows of the tables of episodes and Talmud stories, which the build reads too."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from wordlists.store import read_rows

_TABLES = Path(__file__).parents[1] / "kabbalah" / "corpus"


class Line(NamedTuple):
    ref: str  # Gen.4.8-10, or Berakhot 3b
    summary: str
    situations: list[str]
    title: str = ""
    original: str = ""  # a few words that stand on the folio


def bible_episodes() -> list[Line]:
    rows = (row for path in sorted(_TABLES.glob("episodes/*.tsv")) for row in read_rows(path))
    return [Line(ref, summary, situations.split("; ")) for ref, summary, situations in rows]


def talmud_stories() -> list[Line]:
    return [
        Line(folio, retelling, situations.split("; "), title, original)
        for folio, title, retelling, original, situations in read_rows(_TABLES / "talmud.tsv")
    ]


def phrase_key(text: str) -> int:
    """Vectors are stored by their phrase, so that editing one row leaves the others' valid."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
