"""`yetzirah uune`: rolls, odds and settings for Uune."""

import click

from gametable.plaintext.uune import render
from gametable.stateless.uune_dice import find_quality_odds, roll_challenge, roll_luck, roll_risk
from rules import uune
from yetzirah.dice import dice_command, file_text
from yetzirah.searching import json_option, print_result


@click.group()
def command() -> None:
    """Rolls, odds and settings for Uune."""


@command.command()
@click.argument("file", required=False)
@json_option
def setting(file: str | None, as_json: bool) -> None:
    """Check a setting's TOML file. With no file, print the Unsong setting to start from."""
    if file:
        print_result(uune.load_setting(file_text(file)), render, as_json)
    elif as_json:
        print_result(uune.unsong_setting(), render, as_json)
    else:
        click.echo(uune.unsong_setting_toml(), nl=False)


command.add_command(dice_command(find_quality_odds, render, ["resources"]), "odds")
command.add_command(dice_command(roll_challenge, render, ["resources"]), "roll")
command.add_command(dice_command(roll_risk, render), "risk")
command.add_command(dice_command(roll_luck, render), "luck")
