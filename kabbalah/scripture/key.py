"""The key that lets other devices add and remove texts."""

import secrets
from pathlib import Path

from kabbalah.scripture.storage import remove, write_whole


def _path(folder: Path) -> Path:
    return folder / "texts" / "key"


def read_key(folder: Path) -> str | None:
    try:
        return _path(folder).read_text(encoding="utf-8", errors="replace").strip()
    except (FileNotFoundError, NotADirectoryError):
        return None


def make_key(folder: Path) -> str:
    """A new key, in place of any old one, in a file that only its owner can read."""
    key = secrets.token_urlsafe(16)
    write_whole(_path(folder), lambda file: file.write(f"{key}\n".encode()))
    return key


def remove_key(folder: Path) -> None:
    remove(_path(folder))
