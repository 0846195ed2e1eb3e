"""`yetzirah character`: start, check and describe saved characters."""

import sys

import click

from gametable.plaintext.dice import render
from gametable.stateless import sheets
from rules import unsong, uune
from rules.files import read_json, system_of
from yetzirah.dice import file_text
from yetzirah.searching import json_option, print_result

_SYSTEMS = click.Choice(["unsong", "uune"], case_sensitive=False)
_UUNE_ONLY = {"xp", "features", "bonds", "inventory", "stamina"}
_setting_option = click.option("--setting", metavar="FILE", help="For Uune: a setting in TOML.")


@click.group()
def command() -> None:
    """Start or check a saved character of either game."""


@command.command()
@click.argument("system", type=_SYSTEMS)
@click.argument("name")
@click.option("--dice", default=10, show_default=True, help="For Unsong: the starting total.")
@click.option("--level", default=0, show_default=True, help="For Uune: the starting level.")
@_setting_option
def new(system: str, name: str, dice: int, level: int, setting: str | None) -> None:
    """Print a blank character to fill in."""
    if system == "unsong":
        saved = unsong.save_character(unsong.Character.parse({"name": name, "total_dice": dice}))
    else:
        saved = uune.save_character(uune.new_character(name, _setting(setting), level))
    click.echo(saved, nl=False)


@command.command()
@click.argument("file")
@click.option("--house", metavar="FILE", help="For Unsong: house rulings in TOML.")
@_setting_option
@json_option
def check(file: str, house: str | None, setting: str | None, as_json: bool) -> None:
    """List a character's problems and warnings. Exits 1 if there is a problem."""
    text = file_text(file)
    fields = read_json(text)
    if system_of(fields, "uune" if _UUNE_ONLY & set(fields) else "unsong") == "uune":
        verdict = uune.validate(uune.load_character(text), _setting(setting))
    else:
        rulings = unsong.load_house(file_text(house)) if house else unsong.HOUSE
        verdict = unsong.validate(unsong.load_character(text), rulings)
    print_result(verdict, render, as_json)
    sys.exit(1 if verdict.problems else 0)


@command.command()
@click.argument("system", type=_SYSTEMS)
def schema(system: str) -> None:
    """Print the JSON Schema of a saved character."""
    describe = sheets.unsong_schema if system == "unsong" else sheets.uune_schema
    click.echo(describe(sheets.SchemaQuery()).model_dump_json(indent=2))


def _setting(path: str | None) -> uune.Setting:
    return uune.load_setting(file_text(path)) if path else uune.unsong_setting()
