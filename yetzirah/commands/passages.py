"""`yetzirah passages`."""

from pathlib import Path
from typing import Any

import click

from kabbalah.scripture import (
    PassageQuery,
    PassageResult,
    RandomPassageQuery,
    find_passages,
    random_passage,
)
from yetzirah.output import isolate, note
from yetzirah.searching import data_option, parameters_for, print_result, query_from


def _render(result: PassageResult) -> None:
    note(*result.notes)
    if not result.results:
        note("No passage found.")
    elif result.mode != "best" and result.total > len(result.results):
        note(f"Showing {len(result.results)} of {result.total:,}; see --limit and --offset.")
    for number, passage in enumerate(result.results):
        heading, original = passage.label, passage.hebrew or passage.greek
        if original and original.ref != passage.ref:
            language = "Hebrew" if passage.hebrew else "Greek"
            heading += f" ({':'.join(original.ref.split('.')[1:])} in {language})"
        if passage.source == "stories":
            heading += " (retold)"
        lines = [passage.title, passage.text, passage.quotation]
        if passage.modern not in ("", passage.text):
            lines.append(f"Modern: {passage.modern}")
        if passage.why:
            lines.append(f"Why: {passage.why}")
        if passage.parallels:
            lines.append(f"Also at {'; '.join(other.label for other in passage.parallels)}")
        lines += [original.text, original.transliteration] if original else []
        click.echo("\n" * bool(number) + isolate(heading))
        for line in filter(None, [*lines, passage.link]):
            click.echo(f"  {isolate(line)}")


_parameters = parameters_for(PassageQuery, ["q"])
_parameters[0].required = False


@click.command(params=_parameters)
@click.option("--random", "at_random", is_flag=True, help="A passage at random, in place of TEXT.")
@click.option("--seed", type=int, metavar="N", help="Makes --random repeatable.")
@data_option
def command(at_random: bool, data: Path, as_json: bool, **values: Any) -> None:
    """Find the verses and stories that fit a situation, a phrase or a reference."""
    if at_random == bool(values["q"]):
        raise click.UsageError("Give either something to search for or --random.")
    if at_random:
        result = random_passage(query_from(RandomPassageQuery, values), data)
    else:
        result = find_passages(query_from(PassageQuery, values), data)
    print_result(result, _render, as_json)
