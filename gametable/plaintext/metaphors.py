"""What things stand for."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import Heading, Notes, Parts, Table
from kabbalah.metaphors import MetaphorResult


@render.register
def _metaphors(result: MetaphorResult) -> Parts:
    if result.unknown:
        yield Notes(f"No meaning is known for {', '.join(result.unknown)}.")
    if not result.results:
        yield Notes("No metaphor found.")
    for heading, metaphors in result.groups():
        yield Heading(heading)
        yield Table(("", metaphor.text, metaphor.why) for metaphor in metaphors)
