"""The `yetzirah` command. It imports only the subcommand that was typed."""

import atexit
import gc
import importlib
import io
import os
import pkgutil
import sys
from typing import Any, NoReturn

import click

from wordlists.errors import InputError, unknown
from yetzirah import commands


def _refuse(message: str) -> NoReturn:
    click.echo(f"yetzirah: {' '.join(message.split())}", err=True)
    sys.exit(2)


def refusal(error: ValueError) -> str | None:
    """The message for an error that bad input caused; None for a fault of ours."""
    from pydantic import ValidationError

    from rules.errors import RulesError
    from wordlists.validation import describe

    if isinstance(error, ValidationError):
        return describe(error)
    return str(error) if isinstance(error, InputError | RulesError) else None


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(commands.__path__))
        return sorted(name.replace("_", "-") for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.list_commands(ctx):
            raise unknown("command", cmd_name, self.list_commands(ctx))
        module = importlib.import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        command.name = cmd_name
        return command

    def main(self, *arguments: Any, **options: Any) -> Any:
        # Starting up makes a great many lasting objects, and sweeping them is a fifth of the time.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)  # nor is there any use in sweeping them on the way out
        # Our matrices are small, and idle BLAS threads spin on cores that other requests need.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        # On Windows click would turn the `w*` of `--pattern "w*"` into the names of files.
        options |= {"standalone_mode": False, "windows_expand_args": False}
        try:
            sys.exit(super().main(*arguments, **options))
        except click.exceptions.NoArgsIsHelpError as error:
            click.echo(error.format_message())
        except click.ClickException as error:
            _refuse(error.format_message())
        except click.Abort:
            sys.exit(130)
        except ValueError as error:
            if (message := refusal(error)) is None:
                raise
            _refuse(message)


@click.group("yetzirah", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="yetzirah")
def main() -> None:
    """Anagrams, gematria, verses and dice for the Unsong tabletop RPG."""
