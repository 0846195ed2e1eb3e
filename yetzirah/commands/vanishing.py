"""`yetzirah vanishing`."""

import click

from kabbalah.vanishing import VanishingResult, find_destinations
from yetzirah.output import note
from yetzirah.searching import search_command


def _render(result: VanishingResult) -> None:
    note(*result.notes)
    if not result.results:
        note("No destination found. Say what is happening, in plain verbs.")
    for place in result.results:
        click.echo(f"{place.text}\n  {place.why}")


command = search_command(find_destinations, _render)
