"""`yetzirah origins`."""

import click

from kabbalah.origins import OriginResult, find_origins
from yetzirah.output import isolate, note
from yetzirah.searching import search_command


def render(result: OriginResult) -> None:
    if result.relation:
        click.echo(isolate(result.relation.why))
    for each in result.results:
        doubt = "" if each.certain or each.kind == "guess" else ", doubtful"
        click.echo(isolate(f"{each.word} ({each.kind}{doubt}): {each.meaning}"))
        click.echo(isolate(f"  {each.why}"))
        if each.kin:
            click.echo(f"  Kin: {', '.join(kin.word for kin in each.kin)}")
    if result.unknown:
        note(f"Nothing is known of {', '.join(result.unknown)}.")


command = search_command(find_origins, render)
