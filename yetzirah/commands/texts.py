"""`yetzirah texts`."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from kabbalah.scripture import AddedText, add_text, list_texts, remove_text
from kabbalah.scripture.fetching import TERMS, Fetch
from kabbalah.scripture.key import make_key, read_key, remove_key
from kabbalah.scripture.library import MAX_FILE_BYTES, FetchStatus, TextList
from kabbalah.scripture.storage import sweep
from wordlists.errors import InputError
from wordlists.files import read_bytes
from yetzirah.output import isolate, note, print_rows
from yetzirah.searching import data_option, json_option, print_result


@click.group()
def command() -> None:
    """Add, download, list and remove texts, which `passages` searches."""


@contextlib.contextmanager
def _progress() -> Iterator[Callable[[float], None]]:
    """A bar on a terminal; in a log, a line for each tenth."""
    if sys.stderr.isatty():
        with click.progressbar(length=100, label="Indexing", file=sys.stderr) as bar:
            yield lambda share: bar.update(int(100 * share) - bar.pos)
        return
    told = {0}

    def tell(share: float) -> None:
        if (tenths := int(10 * share)) not in told:
            told.add(tenths)
            note(f"Indexing: {10 * tenths}%")

    yield tell


def _counted(text: AddedText) -> str:
    return f"{text.passages:,} passage{'s' * (text.passages != 1)}"


def _say(done: str) -> Callable[[AddedText], None]:
    return lambda text: click.echo(isolate(f"{done} {text.title} ({text.id}): {_counted(text)}."))


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--title", default="", help="By default, the export's title or the file's name.")
@click.option("--replace", is_flag=True, help="Replace a text that has the same title.")
@data_option
@json_option
def add(file: Path, title: str, replace: bool, data: Path, as_json: bool) -> None:
    """Add plain text, Markdown, or Sefaria's JSON export."""
    content = read_bytes(file, MAX_FILE_BYTES)
    with _progress() as progress:
        added = add_text(data, content, file.name, title=title, replace=replace, progress=progress)
    print_result(added, _say("Added"), as_json)


def _fetch_progress() -> Callable[[FetchStatus], None]:
    """A line for each book and stage, which on a terminal counts up."""
    last = None

    def tell(status: FetchStatus) -> None:
        nonlocal last
        step = status.book, status.stage
        line = f"{status.book} ({min(status.done + 1, status.books)} of {status.books}): {step[1]}"
        if sys.stderr.isatty():
            amount = (
                f"{status.indexed:.0%}" if status.indexed else f"{status.received // 1000:,} kB"
            )
            click.echo(f"\r{line} {amount}".ljust(60), nl=False, err=True)
        elif step != last:
            note(line)
        last = step

    return tell


def _render_fetched(status: FetchStatus) -> None:
    for text in status.added:
        _say("Added")(text)
        click.echo(isolate(f"  {text.credit}"))
    if status.skipped:
        click.echo(isolate(f"Already here: {', '.join(status.skipped)}. See --replace."))


@command.command()
@click.argument("title", nargs=-1, required=True)
@click.option("--replace", is_flag=True, help="Download again what is here already.")
@data_option
@json_option
def fetch(title: tuple[str, ...], replace: bool, data: Path, as_json: bool) -> None:
    """Download a book in English from Sefaria, and add it. `talmud` is every tractate.

    If it is cut short, run it again: books that are here already are skipped.
    """
    download = Fetch(data, " ".join(title), replace=replace)
    note(TERMS)
    status = download.run(_fetch_progress())
    if sys.stderr.isatty():
        click.echo(err=True)
    print_result(status, _render_fetched, as_json)
    if status.problems:
        again = " Run this again to fetch only what is missing." * (status.books > 1)
        raise InputError(" ".join(status.problems) + again)


def _render(texts: TextList) -> None:
    rows = [(t.id, t.title, t.kind, _counted(t), t.credit) for t in texts.results]
    print_rows(rows, empty="No texts have been added.")


@command.command("list")
@data_option
@json_option
def list_(data: Path, as_json: bool) -> None:
    """List the added texts."""
    sweep(data)
    print_result(TextList(results=list_texts(data)), _render, as_json)


@command.command()
@click.argument("name", nargs=-1, required=True)
@data_option
@json_option
def remove(name: tuple[str, ...], data: Path, as_json: bool) -> None:
    """Remove a text, by its id or title."""
    print_result(remove_text(data, " ".join(name)), _say("Removed"), as_json)


@command.command()
@click.option("--new", is_flag=True, help="Replace the key with another.")
@click.option("--remove", is_flag=True, help="Go back to allowing only this computer.")
@data_option
def key(new: bool, remove: bool, data: Path) -> None:
    """Print the key for changing texts over the network, making one if there is none.

    Once there is a key, the site and the API ask everyone for it.
    """
    sweep(data)
    if remove:
        remove_key(data)
    else:
        click.echo((None if new else read_key(data)) or make_key(data))
