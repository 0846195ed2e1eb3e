"""Our tables of given names, surnames and places (model-labelled)."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from wordlists.store import once, read_lines
from wordlists.text import letters_of

NameKind = Literal["given name", "place", "surname"]
FILES: dict[NameKind, str] = {
    "given name": "given_names.tsv",
    "place": "places.tsv",
    "surname": "surnames.tsv",
}
REFERENCE = re.compile(r"\{(.*?)\}")


class Name(NamedTuple):
    kind: NameKind
    name: str
    language: str = ""
    source_word: str = ""
    meaning: str = ""
    """`{Alexander}` in it refers to that name's row."""
    link: str = ""
    """How it comes from the one name that is its meaning: form, pet or from. Usually blank."""
    disputed: str = ""


@once
def _tables() -> dict[NameKind, dict[str, str]]:
    """Each table's lines by the letters of their names. A line is split only when it is wanted."""
    return {
        kind: {
            letters_of(line.partition("\t")[0]): line
            for line in read_lines(Path(__file__).with_name(file))
            if line[0] != "#"
        }
        for kind, file in FILES.items()
    }


def rows_for(name: str) -> list[Name]:
    """The rows for a name, however it is spaced, hyphenated or accented."""
    key, tables = letters_of(name), _tables().items()
    return [Name(kind, *lines[key].split("\t")) for kind, lines in tables if key in lines]


def all_rows() -> Iterator[Name]:
    for kind, lines in _tables().items():
        yield from (Name(kind, *line.split("\t")) for line in lines.values())


def referred_to(row: Name, name: str) -> Name:
    """The row that `{name}` stands for in another row's meaning.

    A form is in the same table. Otherwise a given name comes first, and a place is named for a
    person before another place.
    """
    order: list[NameKind] = ["given name", "place", "surname"]
    if row.link in ("form", "pet"):
        order.insert(0, row.kind)
    elif row.kind == "place":
        order = ["given name", "surname", "place"]
    others = (other for other in rows_for(name) if other != row)
    return min(others, key=lambda other: (other.link == "from", order.index(other.kind)))
