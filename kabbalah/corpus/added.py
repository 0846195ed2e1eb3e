"""The texts that users have added to a data folder, each in one file."""

import json
import threading
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kabbalah.corpus.text import Contents, Text, read_contents, sefaria_address
from wordlists.store import Arrays, read_arrays, unpack_strings
from wordlists.text_index import term_arrays
from wordlists.zipped import ZippedLines

FORMAT = 2
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile)

_loading = threading.Lock()
_loaded: dict[Path, tuple[tuple[int, int], "Added | None"]] = {}


@dataclass(frozen=True)
class About:
    """What is stored about a text beside its passages."""

    title: str
    kind: str  # text, markdown, sefaria or damaged
    passages: int = 0
    size: int = 0  # bytes of text
    credit: str = ""
    by_folio: bool = False
    sefaria_title: str = ""
    format: int = FORMAT


class Added(Text):
    def __init__(self, id: str, about: About, contents: Contents) -> None:
        self.id, self.title, self.is_talmud = id, about.title, about.by_folio
        self._sefaria_title, self._contents = about.sefaria_title, contents

    @property
    def contents(self) -> Contents:
        return self._contents

    def link(self, number: int) -> str | None:
        place = self.ref(number).removeprefix(self.title)
        return sefaria_address(self._sefaria_title + place) if self._sefaria_title else None


def text_files(folder: Path) -> list[Path]:
    return sorted((folder / "texts").glob("*.npz"))


def read_about(path: Path) -> About:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            about = About(**json.loads(archive["about"].tobytes()))
    except _UNREADABLE:
        return About(path.stem, "damaged")
    return about if about.format in (1, FORMAT) else About(about.title, "damaged")


def _upgraded(arrays: Arrays) -> Arrays:
    """Format 1 held its passages uncompressed, and its terms came from a cruder stemmer."""
    terms = term_arrays(unpack_strings(arrays["words"]), arrays["tokens"], arrays["lengths"])
    return arrays | terms | ZippedLines.arrays(unpack_strings(arrays["texts"]))


def _open(path: Path) -> Added | None:
    about = read_about(path)
    if about.kind == "damaged":
        return None
    try:
        arrays = read_arrays(path)
        arrays = arrays if about.format == FORMAT else _upgraded(arrays)
        return Added(path.stem, about, read_contents(arrays))
    except _UNREADABLE:
        return None


def open_texts(folder: Path | None) -> tuple[list[Added], list[str]]:
    """The added texts ready to search, and the ids of any that cannot be read.

    The folder is looked at on every call, so a server sees what the command adds or removes.
    """
    if folder is None:
        return [], []
    with _loading:
        current = {}
        for path in text_files(folder):
            try:
                stamp = path.stat().st_mtime_ns, path.stat().st_size
            except OSError:  # removed just now
                continue
            known = _loaded.get(path)
            current[path] = known if known and known[0] == stamp else (stamp, _open(path))
        _loaded.clear()
        _loaded.update(current)
    texts = [text for _, text in current.values() if text is not None]
    return texts, [path.stem for path, (_, text) in current.items() if text is None]
