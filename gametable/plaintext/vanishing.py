"""Where the Vanishing Name would lead."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import Entry, Notes, Parts
from kabbalah.vanishing import VanishingResult


@render.register
def _destinations(result: VanishingResult) -> Parts:
    yield Notes(*result.notes)
    if not result.results:
        yield Notes("No destination found. Say what is happening, in plain verbs.")
    yield from (Entry(place.text, ("", place.why)) for place in result.results)
