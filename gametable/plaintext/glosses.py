"""Foreign words and readings, with how they are said and what they mean."""

from gametable.plaintext.parts import isolate
from kabbalah.gematria.hits import Match
from kabbalah.gematria.readings import Reading


def glossed(found: Match | Reading) -> str:
    """Such as `משיח mashiach (anointed)`."""
    gloss = f"({found.gloss})" if found.gloss else None
    return " ".join(filter(None, [isolate(found.text), found.transliteration, gloss]))


def explained(reading: Reading) -> str:
    return glossed(reading) + ("" if reading.method == "typed" else f": {reading.why}")
