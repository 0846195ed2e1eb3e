"""What the owner of the machine can do to its tables, with or without a server running."""

from pathlib import Path

import click

from gametable.actions import seats
from gametable.exports.archive import export_table
from gametable.exports.chronicle import ChronicleQuery, chronicle
from gametable.exports.importing import read_archive
from gametable.fields import GM_ID, System
from gametable.links import site_url, table_link
from gametable.tables import Tables
from wordlists.errors import InputError
from wordlists.files import read_bytes
from yetzirah.output import note, print_rows
from yetzirah.searching import data_option

MAX_IMPORT_BYTES = 1_000_000_000

url_option = click.option(
    "--url",
    default="http://127.0.0.1:8000",
    show_default=True,
    callback=lambda _context, _option, given: site_url(given),
    help="The site's address, for the link.",
)
output_option = click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="A new file. By default it is printed."
)


@click.group()
def command() -> None:
    """List, create, export, import and back up tables, or recover a GM link."""


@command.command("list")
@data_option
def list_tables(data: Path) -> None:
    """List the tables."""
    rows = [(t.id, t.system, day, t.name) for t, day in Tables(data).listing()]
    print_rows(rows, empty="There are no tables.")


@command.command()
@click.argument("name")
@click.option(
    "--system", type=click.Choice(["unsong", "uune"]), default="unsong", show_default=True
)
@url_option
@data_option
def create(name: str, system: System, url: str, data: Path) -> None:
    """Create a table and print its GM link."""
    created = Tables(data).create(seats.NewTable(name=name, system=system))
    click.echo(table_link(url, created.id, created.gm_token))


@command.command()
@click.argument("table")
@click.option("--revoke", is_flag=True, help="Stop the earlier GM links from working.")
@url_option
@data_option
def link(table: str, revoke: bool, url: str, data: Path) -> None:
    """Print a new GM link for a table, given by id or name."""
    with Tables(data).as_owner(table, writing=True) as tx:
        if revoke:
            seats.revoke_tokens(tx, GM_ID)
        token = seats.issue_token(tx, GM_ID)
    click.echo(table_link(url, tx.table.id, token))


@command.command()
@click.argument("table")
@click.option("--private-notes", is_flag=True, help="Include the players' private notes.")
@output_option
@data_option
def export(table: str, private_notes: bool, output: Path | None, data: Path) -> None:
    """Write a whole table as one JSON file."""
    with Tables(data).as_owner(table) as tx:
        _write(export_table(tx, private_notes), output)
    if not private_notes:
        note("The players' private notes are left out. --private-notes includes them.")


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@url_option
@data_option
def import_table(file: Path, url: str, data: Path) -> None:
    """Make a new table from an export, and print its GM link."""
    created = Tables(data).create(read_archive(read_bytes(file, MAX_IMPORT_BYTES)))
    note("The players have no links yet: hand their seats back from the table's More page.")
    click.echo(table_link(url, created.id, created.gm_token))


@command.command("chronicle")
@click.argument("table")
@click.option("--last-game", is_flag=True, help="Only what happened since the last game began.")
@click.option("--secrets", is_flag=True, help="Include the GM's secret entries.")
@output_option
@data_option
def write_chronicle(
    table: str, last_game: bool, secrets: bool, output: Path | None, data: Path
) -> None:
    """Write a table's log as Markdown."""
    with Tables(data).as_owner(table) as tx:
        _write(chronicle(tx, ChronicleQuery(last_game=last_game, secrets=secrets)), output)


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_option
def backup(file: Path, data: Path) -> None:
    """Copy every table, links included, to a new file. Safe while the server runs."""
    database = Tables(data).database
    if not database.path.exists():
        raise InputError(f"There are no tables in {database.path.parent}.")
    database.back_up(file)


def _write(text: str, output: Path | None) -> None:
    if output is None:
        click.echo(text, nl=False)
        return
    try:
        with output.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise InputError(f"{output} already exists. Choose another name.") from error
    except OSError as error:
        if output.is_file():
            output.unlink()  # Half an export would pass for a backup.
        raise InputError(f"Cannot write {output}: {error.strerror}.") from error
