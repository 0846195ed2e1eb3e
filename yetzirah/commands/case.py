"""`yetzirah case`."""

import click

from kabbalah.case import Case, make_case
from yetzirah.output import isolate, note, print_rows
from yetzirah.searching import search_command


def _render(result: Case) -> None:
    note(*result.notes)
    if result.points:
        click.echo(f"{isolate(result.speech)}  (strength {result.strength:.2f})\n")
        print_rows((each.kind, f"{each.strength:.2f}", each.id) for each in result.points)


command = search_command(make_case, _render)
