"""`yetzirah splits`: a name's consonants shared among several words."""

from kabbalah.skeletons import SplitResult, find_splits
from kabbalah.skeletons.splits import SplitChoice, SplitPart
from yetzirah.output import isolate, note, print_rows
from yetzirah.searching import search_command

_CHOICES_SHOWN = 5


def _choice(choice: SplitChoice) -> str:
    details = ": ".join(filter(None, (choice.lang, choice.transliteration, choice.gloss)))
    return isolate(choice.text) + (f" ({details})" if details and choice.lang != "en" else "")


def _part(part: SplitPart) -> str:
    return f"{part.skeleton}: {'/'.join(map(_choice, part.choices[:_CHOICES_SHOWN]))}"


def _render(result: SplitResult) -> None:
    note(*result.notes)
    print_rows((split.text, " + ".join(map(_part, split.parts))) for split in result.results)


command = search_command(find_splits, _render)
