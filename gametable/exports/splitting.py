"""Cutting a large JSON document into pieces that can be parsed one at a time.

Parsed whole, an export takes some thirty times its size in memory.
"""

import re
from array import array
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json

from gametable.errors import TableError

MAX_PIECE_VALUES = 300_000
"""In one record or entry. A sheet with every list full has about 10,000."""
# No piece of an export averages less, so a file of smaller ones is not an export.
_LEAST_PIECE_BYTES = 50
_SPARE_PIECES = 100
_STRING = rb'"(?:[^"\\]++|\\.)*+"'
_TO_NEXT_BRACKET = re.compile(rb'(?:[^"\[\]{}]++|%s)*+([\[\]{}])' % _STRING, re.DOTALL)
_TO_NEXT_COMMA = re.compile(rb'(?:[^",\[]++|%s)*+[,\[]' % _STRING, re.DOTALL)


@dataclass(frozen=True)
class Split:
    outline: Any
    """The document, with a piece's number in place of each outermost object that is in a list."""
    content: bytes
    bounds: "array[int]"
    """The start and the end of each piece."""

    @property
    def count(self) -> int:
        return len(self.bounds) // 2

    def piece(self, number: int) -> bytes:
        piece = self.content[self.bounds[2 * number] : self.bounds[2 * number + 1]]
        _refuse_too_many_values(piece, MAX_PIECE_VALUES)
        return piece


def split(content: bytes) -> Split:
    """Raises ValueError if the outline is not JSON. The pieces are not checked."""
    outline, bounds = bytearray(), array("q")
    most = _SPARE_PIECES + len(content) // _LEAST_PIECE_BYTES
    open_brackets, piece_depth, start, copied, position = bytearray(), 0, 0, 0, 0
    while found := _TO_NEXT_BRACKET.match(content, position):
        bracket, position = found[1], found.end()
        if bracket in b"[{":
            if bracket == b"{" and not piece_depth and open_brackets.endswith(b"["):
                piece_depth, start = len(open_brackets) + 1, position - 1
            open_brackets += bracket
            continue
        if piece_depth and len(open_brackets) == piece_depth:
            outline += b"%s%d" % (content[copied:start], len(bounds) // 2)
            bounds.extend((start, position))
            piece_depth, copied = 0, position
            if len(bounds) // 2 > most:
                raise _too_many()
        del open_brackets[-1:]
    if piece_depth:
        raise ValueError("it is cut short")
    outline += content[copied:]
    _refuse_too_many_values(outline, len(bounds) // 2 + MAX_PIECE_VALUES)
    return Split(from_json(outline), content, bounds)


def _refuse_too_many_values(text: bytes | bytearray, most: int) -> None:
    if text.count(b",") + text.count(b"[") <= most:
        return
    # Most may be inside strings, which takes longer to tell.
    position = 0
    for _ in range(most):
        if not (found := _TO_NEXT_COMMA.match(text, position)):
            return
        position = found.end()
    raise _too_many()


def _too_many() -> TableError:
    return TableError("The file is not a table's export: it holds too many values for its size.")
