"""Printing results for a terminal."""

from collections.abc import Iterable

import click

from gametable.plaintext.parts import NOTHING, Entry, Heading, Notes, Parts, Row, Table, isolate

__all__ = ["isolate", "note", "print_parts", "print_rows"]


def print_parts(parts: Parts) -> None:
    """Results go to standard output, and notes to standard error."""
    started = False
    for part in parts:
        if isinstance(part, Notes):
            note(*part.lines)
            continue
        if started and (isinstance(part, Heading) or (isinstance(part, Entry) and part.spaced)):
            click.echo()
        if isinstance(part, Table):
            print_rows(part.rows, part.empty)
        elif isinstance(part, Entry):
            print_rows(part.rows, "")
        elif isinstance(part, str):
            click.echo(isolate(part).rstrip())
        elif part.text:
            click.secho(isolate(part.text), bold=True)
        started = started or not isinstance(part, Table) or bool(part.rows)


def print_rows(rows: Iterable[Row], empty: str = NOTHING) -> None:
    """Print aligned columns, or `empty` on standard error."""
    table = [[isolate(cell) for cell in row] for row in rows]
    if empty and not table:
        note(empty)
    widths: dict[int, int] = {}
    for row in table:
        for column, cell in enumerate(row[:-1]):
            widths[column] = max(widths.get(column, 0), _width(cell))
    for row in table:
        padded = [cell + " " * (widths[n] - _width(cell)) for n, cell in enumerate(row[:-1])]
        click.echo("  ".join([*padded, *row[-1:]]).rstrip())


def _width(cell: str) -> int:
    if cell.isascii():  # most are, and rich is slow to import
        return len(cell)
    from rich.cells import cell_len

    return cell_len(cell)


def note(*messages: str) -> None:
    """Say something that is not a result."""
    for message in messages:
        click.echo(isolate(message), err=True)
