"""Sheets of numbered items for a blind judge, and the verdicts that come back."""

from pathlib import Path


def numbered(items, first=1, separator=". "):
    return [f"{number}{separator}{item}" for number, item in enumerate(items, first)]


def write_sheet(path, instructions, lines):
    Path(path).write_text("\n".join([instructions, *lines]) + "\n", encoding="utf-8")


def read_verdicts(path):
    """Whether each item was accepted, by its number. A verdict is a number, a tab, and y or n."""
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if line[:1].isdigit())
    return {int(number): verdict == "y" for number, verdict, *_ in rows}
