"""What both games' rolls and sheets share."""

from collections.abc import Iterable

from gametable.plaintext import render as render
from gametable.plaintext.parts import Parts
from rules.dice import Die
from rules.verdict import Verdict


def faces_of(dice: Iterable[Die]) -> str:
    """Faces in a row, with those that do not count in brackets."""
    return " ".join(str(die.value) if die.kept else f"({die.value})" for die in dice)


@render.register
def _verdict(verdict: Verdict) -> Parts:
    if not verdict.problems:
        yield "No problems."
    kinds = ("Problem", "Warning", "Overruled")
    for kind, findings in zip(kinds, dict(verdict).values(), strict=True):
        yield from (f"{kind}: {finding.message} [{finding.code}]" for finding in findings)
