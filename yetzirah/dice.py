"""What the dice commands share."""

from collections.abc import Sequence
from pathlib import Path

import click

from gametable.plaintext.parts import Renderer
from kabbalah.signature import Search
from rules.files import MAX_FILE_BYTES
from wordlists.files import read_text
from yetzirah.searching import search_command


def file_text(path: str | Path) -> str:
    """A character, a setting or a file of rulings, however it was saved."""
    return read_text(Path(path), MAX_FILE_BYTES)


def dice_command(find: Search, render: Renderer, arguments: Sequence[str] = ()) -> click.Command:
    """A search command whose `--house` names a file, where the API takes the file's text."""
    command = search_command(find, render, arguments)
    for option in command.params:
        if isinstance(option, click.Option) and option.name == "house":
            option.metavar, option.help = "FILE", "House rulings to change, in a TOML file."
            option.callback = lambda _context, _option, path: path and file_text(path)
    return command
