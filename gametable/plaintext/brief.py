"""Fitting a result into one message, by leaving out whole results, the weakest first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from gametable.plaintext.parts import NOTHING, Entry, Heading, Notes, Parts, Row, Table, isolate

_BETWEEN_CELLS = " · "  # a chat's letters differ in width, so columns would not line up
_NOTES_SHARE = 3  # notes take at most a third of the room
_LEFT_OUT = "({:,} more left out.)"
_LEFT_OUT_ROOM = len(_LEFT_OUT.format(999_999)) + 1


@dataclass
class _Section:
    heading: str = ""
    results: list[str] = field(default_factory=list)
    shown: int = 0


def _length(text: str) -> int:
    """As chats count it: a character outside the basic plane is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def shorten(text: str, room: int) -> str:
    """The text, or as many of its lines, sentences or words as there is room for."""
    if _length(text) <= room:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * max(room - 2, 0)].decode("utf-16-le", "ignore")
    edges = (kept.rfind(edge) + 1 for edge in ("\n", ". ", " "))
    return kept[: next((at for at in edges if at > len(kept) // 2), len(kept))].rstrip() + " …"


def _line(row: Row, clean: Callable[[str], str]) -> str:
    cells = [" ".join(isolate(cell).split()) for cell in row]
    indent = "  " if cells and not cells[0] else ""
    return indent + clean(_BETWEEN_CELLS.join(filter(None, cells)))


def _gather(parts: Parts, clean: Callable[[str], str]) -> tuple[list[_Section], list[str]]:
    sections = [_Section()]
    notes: list[str] = []
    for part in parts:
        if isinstance(part, Heading):
            sections.append(_Section(clean(" ".join(part.text.split()))))
        elif isinstance(part, Notes):
            notes += part.lines
        elif isinstance(part, Table):
            sections[-1].results += [_line(row, clean) for row in part.rows]
            notes += [] if part.rows else [part.empty]
        elif isinstance(part, Entry):
            sections[-1].results.append("\n".join(_line(row, clean) for row in part.rows))
        else:
            sections[-1].results.append(_line([part], clean))
    lines = [_line([note], clean) for note in dict.fromkeys(notes) if note]
    return [section for section in sections if section.results], lines


def _choose(sections: list[_Section], room: int) -> None:
    """Sections take turns to add their next result, until none has one that fits."""
    growing = list(sections)
    while growing:
        for section in list(growing):
            heading = 0 if section.shown else _length(section.heading) + 2
            if section is sections[0] and not section.shown:  # the best is shown, if only in part
                section.results[0] = shorten(section.results[0], room - heading - 1)
            needed = heading + _length(section.results[section.shown]) + 1
            if needed <= room:
                section.shown += 1
            if needed > room or section.shown == len(section.results):
                growing = [each for each in growing if each is not section]
            room -= needed if needed <= room else 0


def _paragraphs(sections: list[_Section]) -> Iterator[str]:
    for section in sections:
        if section.shown:
            yield "\n".join(filter(None, [section.heading, *section.results[: section.shown]]))


def brief(parts: Parts, room: int, clean: Callable[[str], str] = str) -> str:
    """The results, then the notes, in at most `room` characters. Each line goes through `clean`."""
    sections, notes = _gather(parts, clean)
    for section in sections:
        section.heading = shorten(section.heading, room // _NOTES_SHARE)
    noted = shorten("\n".join(notes), room // _NOTES_SHARE if sections else room)
    _choose(sections, room - _length(noted) - _LEFT_OUT_ROOM - 2)
    left_out = sum(len(section.results) - section.shown for section in sections)
    ending = "\n".join(filter(None, [_LEFT_OUT.format(left_out) * bool(left_out), noted]))
    return "\n\n".join(filter(None, [*_paragraphs(sections), ending])) or NOTHING
