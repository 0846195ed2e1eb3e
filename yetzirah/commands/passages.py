"""`yetzirah passages`."""

from pathlib import Path
from typing import Any

import click

from gametable.plaintext.passages import render
from kabbalah.scripture import (
    PassageQuery,
    RandomPassageQuery,
    find_passages,
    random_passage,
)
from yetzirah.searching import data_option, parameters_for, print_result, query_from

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
    print_result(result, render, as_json)
