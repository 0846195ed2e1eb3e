"""The texts that users add. Each is one file, which appears whole or not at all."""

import dataclasses
import json
import os
import re
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

import numpy as np
from anyascii import anyascii

from kabbalah.corpus.added import About, read_about, text_files
from kabbalah.scripture.indexing import index_pieces, split_file
from kabbalah.search import Result
from wordlists.errors import InputError, unknown
from wordlists.store import Arrays, pack_strings

MAX_FILE_BYTES = 25_000_000
MAX_LIBRARY_BYTES = 60_000_000  # of text; all of it is held in memory once searched
MAX_TEXTS = 100
MAX_TITLE_CHARACTERS = 100
SCOPES = ("all", "bible", "tanakh", "torah", "new", "talmud", "stories", "added")

_writing = threading.Lock()


class NoSuchTextError(InputError):
    status = 404


class TextExistsError(InputError):
    status = 409


class AddedText(Result):
    id: str
    title: str
    kind: str
    """`text`, `markdown` or `sefaria`; `damaged` if it has to be removed and added again."""
    passages: int
    size: int
    """Bytes of text."""
    credit: str
    """The edition and licence that a Sefaria export names."""


class TextList(Result):
    results: list[AddedText]
    progress: float | None = None
    """While the server is adding a text, the share of it that is done."""


def text_id(title: str) -> str:
    slug = "-".join(re.findall("[a-z0-9]+", anyascii(title).lower().replace("'", "")))[:60]
    return f"{slug or 'my'}-text" if not slug or slug in SCOPES else slug


def _described(path: Path) -> AddedText:
    return AddedText(id=path.stem, **dataclasses.asdict(read_about(path)))


def list_texts(folder: Path) -> list[AddedText]:
    """The texts added to a data folder."""
    return [_described(path) for path in text_files(folder)]


def _clean_title(title: str) -> str:
    title = " ".join("".join(c if c.isprintable() else " " for c in title).split())
    if len(title) > MAX_TITLE_CHARACTERS:
        raise InputError(f"A title may have at most {MAX_TITLE_CHARACTERS} characters.")
    return title or "Untitled"


def _check_room(folder: Path, about: About, replace: bool) -> None:
    texts, id = list_texts(folder), text_id(about.title)
    others = [text for text in texts if text.id != id]
    if len(others) < len(texts) and not replace:
        raise TextExistsError(
            f"There is already a text called “{about.title}”. Replace it, or give another title."
        )
    if len(others) >= MAX_TEXTS:
        raise InputError(f"There are already {MAX_TEXTS} texts, which is the limit. Remove one.")
    if sum(text.size for text in others) + about.size > MAX_LIBRARY_BYTES:
        most = MAX_LIBRARY_BYTES // 10**6
        raise InputError(f"The added texts would pass the limit of {most} MB. Remove one.")


def _store(path: Path, arrays: Arrays) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".adding-") as scratch:
            with Path(scratch, "text").open("wb") as file:
                np.savez(file, allow_pickle=False, **arrays)
                file.flush()
                os.fsync(file.fileno())
            Path(scratch, "text").replace(path)
    except OSError as error:
        raise InputError(f"Cannot write to {path.parent}: {error.strerror}.") from error


def add_text(
    folder: Path,
    content: bytes,
    filename: str,
    *,
    title: str = "",
    replace: bool = False,
    progress: Callable[[float], None] = lambda _: None,
) -> AddedText:
    """Index plain text, Markdown or a Sefaria JSON export, and keep it in a data folder."""
    name = PureWindowsPath(filename).name[:MAX_TITLE_CHARACTERS] or "The file"  # either slash
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.")
    about, pieces = split_file(content, name, title.strip(), _clean_title)
    _check_room(folder, about, replace)
    arrays = index_pieces(about.title, pieces, progress)
    about = dataclasses.replace(about, passages=len(arrays["lengths"]), size=len(arrays["texts"]))
    arrays["about"] = pack_strings([json.dumps(dataclasses.asdict(about))])
    path = folder / "texts" / f"{text_id(about.title)}.npz"
    with _writing:
        _check_room(folder, about, replace)
        _store(path, arrays)
    return _described(path)


def remove_text(folder: Path, name: str) -> AddedText:
    """Remove the text with an id or a title."""
    paths = {path.stem: path for path in text_files(folder)}
    path = paths.get(name) or paths.get(text_id(name))
    if path is None:
        problem = unknown("text", name, paths) if paths else "No texts have been added."
        raise NoSuchTextError(str(problem))
    removed = _described(path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot remove {path}: {error.strerror}.") from error
    return removed
