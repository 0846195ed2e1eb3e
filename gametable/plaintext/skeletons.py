"""Words that share consonants or sounds, and their glosses."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import NOTHING, Notes, Parts, Table, isolate
from kabbalah.skeletons import (
    GlossResult,
    LanguagesResult,
    SkeletonResult,
    SoundAlikeResult,
    SplitResult,
)
from kabbalah.skeletons.models import SkeletonWord
from kabbalah.skeletons.splits import SplitChoice, SplitPart

_CHOICES_SHOWN = 5


def _working(word: SkeletonWord) -> str:
    parts = [f"{word.skeleton} by {word.by}", *(f"{swap.old} → {swap.new}" for swap in word.swaps)]
    parts += [f"cost {word.cost:g}"] * bool(word.swaps)
    return ", ".join(parts + [f"leaving {word.unused}"] * bool(word.unused))


@render.register
def _skeletons(result: SkeletonResult) -> Parts:
    yield Notes(*result.notes)
    rows = (
        (word.text, word.transliteration, word.lang, _working(word), word.gloss)
        for word in result.results
    )
    yield Table(rows, NOTHING)


def _shown(word: SkeletonWord) -> str:
    cost = f"cost {word.cost:g}" if word.swaps else None
    details = ": ".join(filter(None, (word.transliteration, word.gloss, cost)))
    return isolate(word.text) + (f" ({details})" if details else "")


@render.register
def _languages(result: LanguagesResult) -> Parts:
    yield Notes(*result.notes)
    rows = ((row.name, ", ".join(map(_shown, row.words))) for row in result.results if row.words)
    yield Table(rows, NOTHING)


def _choice(choice: SplitChoice) -> str:
    details = ": ".join(filter(None, (choice.lang, choice.transliteration, choice.gloss)))
    return isolate(choice.text) + (f" ({details})" if details and choice.lang != "en" else "")


def _part(part: SplitPart) -> str:
    return f"{part.skeleton}: {'/'.join(map(_choice, part.choices[:_CHOICES_SHOWN]))}"


@render.register
def _splits(result: SplitResult) -> Parts:
    yield Notes(*result.notes)
    rows = ((split.text, " + ".join(map(_part, split.parts))) for split in result.results)
    yield Table(rows, NOTHING)


@render.register
def _sounds(result: SoundAlikeResult) -> Parts:
    if result.guessed:
        yield Notes(f"Guessed from the spelling: {result.sounds[0]}")
    yield Notes(*result.notes)
    rows = (
        (word.text, word.sound, f"cost {word.cost:g}" if word.cost else "homophone")
        for word in result.results
    )
    yield Table(rows, NOTHING)


@render.register
def _glosses(result: GlossResult) -> Parts:
    yield Notes(*result.notes)
    rows = (
        (
            word.text,
            word.transliteration,
            word.language,
            word.gloss or "(meaning unknown)",
            word.base and f"from {word.base}",
        )
        for word in result.results
    )
    yield Table(rows, NOTHING)
