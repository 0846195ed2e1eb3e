import click

from kabbalah.correspondences import SephirahResult, find_sephirot
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _render(result: SephirahResult) -> None:
    note(*result.notes)
    print_rows(
        (each.number, each.hebrew, each.name, each.meaning, each.why or each.summary)
        for each in result.results
    )
    click.echo()
    print_rows(
        (each.hebrew, each.name, each.meaning, ", ".join(each.sephirot)) for each in result.worlds
    )


command = search_command(find_sephirot, _render)
