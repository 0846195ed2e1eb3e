"""The books of the Bible, and how a verse is named."""

from pathlib import Path
from typing import NamedTuple

from wordlists.store import once, read_rows

# Sefaria has four of the Ten Commandments in one verse, which begins here.
_JOINED_ON_SEFARIA = {("Exod", "20"): 13, ("Deut", "5"): 17}


class Book(NamedTuple):
    id: str  # OSIS, such as 1Kgs
    name: str
    section: str  # torah, tanakh (the rest of the Hebrew Bible) or new
    sefaria: str
    hebrew: str
    aliases: tuple[str, ...]


@once
def books() -> dict[str, Book]:
    """The 66 books by OSIS id, in the order of an English Bible."""
    rows = read_rows(Path(__file__).with_name("books.tsv"))
    return {
        id: Book(id, name, section, sefaria, hebrew, tuple(filter(None, aliases.split(", "))))
        for id, name, section, sefaria, hebrew, aliases in rows
    }


def ref_label(ref: str) -> str:
    """An OSIS id as people write it: `Ps.89.10` is Psalm 89:10."""
    book, *numbers = ref.split(".")
    name = "Psalm" if book == "Ps" and numbers else books()[book].name
    return f"{name} {':'.join(numbers)}".strip()


def sefaria_link(hebrew_ref: str) -> str:
    """The address on Sefaria of an OSIS id in Hebrew numbering."""
    book, chapter, verse = hebrew_ref.replace("Num.25.19", "Num.26.1").split(".")
    if int(verse) > (joined := _JOINED_ON_SEFARIA.get((book, chapter), int(verse))):
        verse = str(max(joined, int(verse) - 3))
    return f"https://www.sefaria.org/{books()[book].sefaria}.{chapter}.{verse}"
