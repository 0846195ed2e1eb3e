"""The best of every engine for one name."""

from collections.abc import Iterator
from typing import Any

from gametable.plaintext import render as render
from gametable.plaintext.anagrams import anagram_row
from gametable.plaintext.parts import Heading, Notes, Parts, Table
from kabbalah.dossier import Dossier


def _word(found: Any) -> list[str]:
    return [found.text, " ".join(filter(None, [found.transliteration, found.gloss]))]


def _sections(found: Dossier) -> Iterator[tuple[str, list[list[Any]]]]:
    if found.case and found.case.points:
        yield "The case", [[found.case.speech]]
    if found.origins:
        yield "Origin", [[each.why] for each in found.origins.results]
    if found.meanings:
        yield "Meaning", [[each.word, each.meaning] for each in found.meanings]
    if found.anagrams:
        yield "Anagrams", [anagram_row(each) for each in found.anagrams.results]
    if found.skeletons:
        yield "Consonants", [[each.skeleton, *_word(each)] for each in found.skeletons.results]
    if found.sounds:
        yield "Sounds like", [[each.text, each.sound] for each in found.sounds.results]
    if found.hebrew:
        yield "Spelling", [[*_word(each), f"({each.why})"] for each in found.hebrew.results]
    if found.gematria:
        sums = (count.sums[0] for count in found.gematria.counts)
        yield "Numbers", [[each.cipher, each.value, each.working] for each in sums]
    if found.matches:
        yield f"Also worth {found.matches.value}", [_word(each) for each in found.matches.results]
    if found.tree:
        yield "On the Tree", [[line] for line in found.tree.reading]
    if found.passages:
        yield "Verses", [[each.label, each.text] for each in found.passages.results]
    if found.metaphors:
        yield "Metaphors", [[each.text, each.why] for each in found.metaphors.results]


@render.register
def _dossier(found: Dossier) -> Parts:
    for title, rows in _sections(found):
        if rows:
            yield Heading(title)
            yield Table(["", *row] for row in rows)
    yield Notes(*found.notes, *(f"No {section}: {why}" for section, why in found.refused.items()))
