"""What a renderer yields. A terminal and a chat each lay the same parts out in their own way."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
LEFT_TO_RIGHT_MARK = "\u200e"

Row = Sequence[object]


class Notes:
    """What is said about the results, and is not one of them."""

    def __init__(self, *lines: str) -> None:
        self.lines = lines


class Heading:
    """Starts a section. When room is short, every section keeps its best results."""

    def __init__(self, text: str = "") -> None:
        self.text = text


class Table:
    """One result a row, best first. A blank first cell indents. With no rows, `empty` is noted."""

    def __init__(self, rows: Iterable[Row], empty: str = "") -> None:
        self.rows = list(rows)
        self.empty = empty


class Entry:
    """One result of several lines, which stay together."""

    def __init__(self, *lines: str | Row, spaced: bool = False) -> None:
        self.rows: list[Row] = [[line] if isinstance(line, str) else line for line in lines]
        self.spaced = spaced


Part = str | Notes | Heading | Table | Entry
"""A bare string is a result of one line."""
Parts = Iterable[Part]
Renderer = Callable[[Any], Parts | None]
"""A command that is no search may print for itself, and return nothing."""

NOTHING = "Nothing found."


def isolate(text: object) -> str:
    """Text that leaves its neighbours in order: a number after Hebrew would jump to its left."""
    shown = _CONTROL.sub(" ", "" if text is None else str(text))
    if _RIGHT_TO_LEFT.search(shown):
        return f"{LEFT_TO_RIGHT_MARK}{shown}{LEFT_TO_RIGHT_MARK}"
    return shown
