"""Making a command out of a search: its options are the fields of its query."""

import enum
import inspect
import typing
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import click
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from gametable.plaintext.parts import Renderer
from kabbalah.signature import bare_type, is_list, models_of
from wordlists.files import data_folder
from yetzirah.output import print_parts

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    callback=lambda _context, _option, chosen: data_folder(chosen),
    help="The folder for tables and added texts. By default, your user data folder.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _option(key: str, name: str, field: FieldInfo) -> click.Option:
    flag, kind = key.replace("_", "-"), bare_type(field.annotation)
    explanation = field.description or ""
    if kind is bool:
        flags = f"--{flag}/--no-{flag}" if field.default else f"--{flag}"
        return click.Option([flags, name], is_flag=True, default=None, help=explanation)
    metavar = "N" if kind in (int, float) else "TEXT"
    if typing.get_origin(kind) is typing.Literal:
        metavar = "|".join(map(str, typing.get_args(kind)))
    elif isinstance(kind, enum.EnumType):
        metavar = "|".join(str(member.value) for member in typing.cast(type[enum.Enum], kind))
    if isinstance(field.default, str | int | float) and field.default != "":
        explanation += f" [default: {field.default}]"
    multiple = is_list(kind)
    return click.Option([f"--{flag}", name], multiple=multiple, metavar=metavar, help=explanation)


def parameters_for(model: type[BaseModel], arguments: Sequence[str]) -> list[click.Parameter]:
    """`arguments` are given by position; a lone one takes all the words, so needs no quotes."""
    model.model_rebuild()
    fields = model.model_fields
    parameters: list[click.Parameter] = [
        click.Argument(
            [name],
            required=fields[name].is_required(),
            nargs=-1 if len(arguments) == 1 else 1,
            metavar="TEXT" if name == "q" else name.strip("_").upper(),
        )
        for name in arguments
    ]
    # Subclasses list the paging fields first, but they matter least.
    for name in sorted(fields, key=lambda name: name in ("limit", "offset")):
        if name not in arguments:
            parameters.append(_option(fields[name].alias or name, name, fields[name]))
    return [*parameters, click.Option(["--json", "as_json"], is_flag=True, help="Print JSON.")]


def query_from(model: type[BaseModel], values: Mapping[str, Any]) -> Any:
    given = {
        name: " ".join(value)
        if isinstance(value, tuple) and not is_list(model.model_fields[name].annotation)
        else value
        for name, value in values.items()
        if value not in (None, ())
    }
    return model.model_validate(given, by_name=True)


def print_result(result: BaseModel, render: Renderer, as_json: bool) -> None:
    if as_json:
        click.echo(result.model_dump_json(by_alias=True))
    else:
        print_parts(render(result) or ())


def search_command(
    find: Callable[..., BaseModel], render: Renderer, arguments: Sequence[str] = ("q",)
) -> click.Command:
    """A command that runs `find` and shows its result with `render`, or as JSON.

    An option that is added to it and is no field of the query, such as `data_option`, is passed to
    `find` after the query.
    """
    model, _ = models_of(find)

    def run(as_json: bool, **values: Any) -> None:
        added = [values.pop(name) for name in list(values) if name not in model.model_fields]
        print_result(find(query_from(model, values), *added), render, as_json)

    parameters = parameters_for(model, arguments)
    return click.Command(None, callback=run, params=parameters, help=inspect.getdoc(find))
