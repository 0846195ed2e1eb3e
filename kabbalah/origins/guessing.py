"""Reading an unknown or invented name by its parts: Eisen + baum, Mac + Tavish, Petr + ov."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kabbalah import lexicon
from kabbalah.lexicon.facts import Ancestor, Origin
from wordlists.store import once, read_rows
from wordlists.text import letters_of

SOURCE = "a guess from its parts"
SHORTEST_STEM = 3
SHORTEST_ENGLISH_PART = 4  # shorter words turn up inside any name by chance
LONGEST_NAME = 30
# What an ending may have worn off a given name, or put after it: Petr-ov, Fernand-ez, Mark-s-on.
_STEM_ENDINGS = ("o", "e", "a", "us", "y", "i")
_TELLING_PREFIXES = ("mc", "mac", "fitz", "abdul")
_JOINTS = ("", "s", "e", "en", "n", "o", "er", "i")
# How much a letter of each sort of part counts towards a reading.
_LISTED, _NAME, _ENGLISH = 10, 9, 8
_MIXED_LANGUAGES = 15


class Part(NamedTuple):
    letters: str
    language: str
    meaning: str
    """With `…` where it takes in the other part: `son of …`."""
    weight: int


@once
def _parts() -> dict[tuple[str, str], list[Part]]:
    """By their letters, and `first` or `last`."""
    found: dict[tuple[str, str], list[Part]] = {}
    for written, language, meaning in read_rows(Path(__file__).with_name("name_parts.tsv")):
        letters = written.strip("-")
        places = (
            ["last"]
            if written[0] == "-"
            else ["first"]
            if written[-1] == "-"
            else ["first", "last"]
        )
        for place in places:
            found.setdefault((letters, place), []).append(Part(letters, language, meaning, _LISTED))
    return found


def _readings(letters: str, place: str, *, as_name: bool = False) -> Iterator[Part]:
    yield from _parts().get((letters, place), ())
    if len(letters) < SHORTEST_STEM:
        return
    spellings = [letters]
    if len(letters) > SHORTEST_STEM:
        spellings += [f"{letters[:-1]}e{letters[-1]}", *(letters + it for it in _STEM_ENDINGS)]
    for spelling in spellings if as_name else ():
        for name in lexicon.origins(spelling):
            if name.kind == "given name":
                yield Part(letters, "", f"{name.word} ({name.meaning})", _NAME)
    if (
        len(letters) >= SHORTEST_ENGLISH_PART
        and (letters, place) not in _parts()
        and lexicon.familiarity(letters) >= lexicon.COMMON
        and lexicon.base_forms(letters)
        and not lexicon.is_name(letters)
        and letters not in lexicon.FUNCTION_WORDS
    ):
        yield Part(letters, "English", letters, _ENGLISH)


def _score(parts: tuple[Part, ...]) -> int:
    languages = {part.language.removeprefix("Old ") for part in parts if part.language}
    return sum(part.weight * len(part.letters) for part in parts) - _MIXED_LANGUAGES * (
        len(languages) > 1
    )


def _fit(first: Part, last: Part) -> bool:
    """Names mix English, German and Norse freely, and other languages hardly at all."""
    languages = {part.language for part in (first, last) if part.language}
    northern = {"English", "Old English", "German", "Germanic", "Old Norse", "Swedish", "Dutch"}
    return (len(languages) == 1 or languages <= northern) and not (
        "…" in first.meaning and "…" in last.meaning
    )


def _splits(name: str) -> Iterator[tuple[Part, Part]]:
    for cut in range(1, len(name) - 1):
        head, tail = name[:cut], name[cut:]
        for last in _readings(tail, "last"):
            for joint in (each for each in _JOINTS if head.endswith(each)):
                stem = head.removesuffix(joint)
                for first in _readings(
                    stem,
                    "first",
                    as_name=last.weight == _LISTED
                    and ("…" in last.meaning or not joint.strip("s")),
                ):
                    yield first, last
        for first in _parts().get((head, "first"), ()):
            if "…" in first.meaning:
                for letters in (tail, head[-1] + tail):  # McCarl, but also McArl
                    yield from ((first, last) for last in _readings(letters, "last", as_name=True))


def _half_read(name: str) -> Iterator[tuple[Part, Part]]:
    """A telling affix beside something unknown: Mac + Zorn. Short ones fit too many names."""
    for cut in range(2, len(name) - 1):
        head, tail = name[:cut], name[cut:]
        for first in _parts().get((head, "first"), ()):
            if "…" in first.meaning and len(tail) >= SHORTEST_STEM and head in _TELLING_PREFIXES:
                yield first, Part(tail, "", tail.capitalize(), 0)
        for last in _parts().get((tail, "last"), ()):
            telling = "…" in last.meaning or len(tail) >= SHORTEST_ENGLISH_PART
            if telling and len(head) >= SHORTEST_STEM:
                yield Part(head, "", head.capitalize(), 0), last


def _meaning(first: Part, last: Part) -> str:
    if "…" in first.meaning:
        return first.meaning.replace("…", last.meaning)
    if "…" in last.meaning:
        return last.meaning.replace("…", first.meaning)
    return f"{first.meaning} {last.meaning}" if first.weight else last.meaning


def guess_name(text: str) -> list[Origin]:
    """The best reading of a name by its parts, or none."""
    name = letters_of(text)
    if not name.isascii() or len(name) > LONGEST_NAME:
        return []
    if name.endswith("ian") and lexicon.base_forms(name):  # a Martian is no Armenian
        return []
    if name.startswith("mac") and (known := lexicon.name_meaning(f"mc{name[3:]}")):
        why = f"{text} is probably {known.word}. {known.why}"
        return [known._replace(word=text, kind="guess", certain=False, why=why)]
    readings = [parts for parts in _splits(name) if _fit(*parts)] or list(_half_read(name))
    if not readings:
        return []
    first, last = parts = max(readings, key=_score)
    shown, meaning = text[0].upper() + text[1:], _meaning(first, last)
    said = " + ".join(
        f"{part.letters} “{part.meaning}”"
        if part.weight and part.meaning != part.letters
        else part.letters
        for part in parts
    )
    language = last.language or first.language
    guess = f"it is {language} {said}: “{meaning}”"
    if meaning == last.meaning:
        guess = f"it ends in {language} {last.letters}, “{meaning}”"
    why = f"{shown} is not a name that we know. At a guess {guess}."
    descent = tuple(
        Ancestor(
            part.language or language,
            part.letters,
            part.meaning if part.weight else "",
            part is last,
        )
        for part in parts
    )
    source_word = f"{first.letters} + {last.letters}"
    return [Origin(shown, meaning, language, "guess", SOURCE, False, why, "", source_word, descent)]
