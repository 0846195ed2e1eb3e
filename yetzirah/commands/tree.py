import inspect
from typing import Any

import click

from kabbalah.correspondences import TreeQuery, TreeResult, find_paths
from yetzirah.glosses import explained
from yetzirah.output import note
from yetzirah.searching import parameters_for, print_result, query_from


def _render(result: TreeResult) -> None:
    note(*result.notes)
    if result.by == "hebrew" and result.hebrew:
        click.echo(explained(result.hebrew))
    elif result.consonants:
        click.echo(result.consonants)
    click.echo("\n".join(result.reading))


@click.command(params=parameters_for(TreeQuery, ("q",)), help=inspect.getdoc(find_paths))
@click.option("--svg", is_flag=True, help="Print the picture.")
def command(as_json: bool, svg: bool, **values: Any) -> None:
    result = find_paths(query_from(TreeQuery, values))
    print_result(result, (lambda tree: click.echo(tree.svg)) if svg else _render, as_json)
