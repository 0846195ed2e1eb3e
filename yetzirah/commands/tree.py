import inspect
from typing import Any

import click

from gametable.plaintext.correspondences import render
from kabbalah.correspondences import TreeQuery, find_paths
from yetzirah.searching import parameters_for, print_result, query_from


@click.command(params=parameters_for(TreeQuery, ("q",)), help=inspect.getdoc(find_paths))
@click.option("--svg", is_flag=True, help="Print the picture.")
def command(as_json: bool, svg: bool, **values: Any) -> None:
    result = find_paths(query_from(TreeQuery, values))
    print_result(result, (lambda tree: click.echo(tree.svg)) if svg else render, as_json)
