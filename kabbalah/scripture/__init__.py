"""Scripture: passages by wording and meaning, references, and the texts that users add."""

from pathlib import Path

from kabbalah.scripture.library import AddedText, add_text, list_texts, remove_text
from kabbalah.scripture.models import Passage
from kabbalah.scripture.references import Reference, parse_reference
from kabbalah.scripture.search import (
    PassageQuery,
    PassageResult,
    RandomPassageQuery,
    find_passages,
    random_passage,
)
from kabbalah.scripture.storage import sweep
from kabbalah.scripture.themed import best_passages as best_passages
from kabbalah.scripture.together import verses_with_both

__all__ = [
    "AddedText",
    "Passage",
    "PassageQuery",
    "PassageResult",
    "RandomPassageQuery",
    "Reference",
    "add_text",
    "find_passages",
    "list_texts",
    "parse_reference",
    "random_passage",
    "remove_text",
    "verses_with_both",
    "warm_up",
]


def warm_up(folder: Path | None = None) -> None:
    if folder:
        sweep(folder)
    find_passages(PassageQuery(q="let there be light"), folder)
