"""Writing a file under `texts/` so that it appears whole or not at all."""

import contextlib
import os
import shutil
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO

from wordlists.errors import InputError

_UNFINISHED = ".adding-"
_ATTEMPTS = 3

writing = threading.RLock()


class StorageError(InputError):
    status = 507

    def __init__(self, cause: OSError) -> None:
        reason = cause.strerror or "the disk may be full"
        super().__init__(f"The data folder cannot be written to ({reason}). Nothing was changed.")


def sweep(folder: Path) -> None:
    """Remove what a killed process left half written."""
    with writing:
        for leftover in (folder / "texts").glob(f"{_UNFINISHED}*"):
            shutil.rmtree(leftover, ignore_errors=True)


def _write(path: Path, write: Callable[[IO[bytes]], object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=_UNFINISHED) as scratch:
        unfinished = Path(scratch, "file")
        unfinished.touch(0o600)
        with unfinished.open("wb") as file:
            write(file)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)


def write_whole(path: Path, write: Callable[[IO[bytes]], object]) -> None:
    """Write a file that only its owner can read."""
    with writing:
        sweep(path.parents[1])
        for attempts_left in reversed(range(_ATTEMPTS)):
            try:
                _write(path, write)
                return
            except OSError as error:
                # Another process's sweep cannot tell our unfinished file from a leftover.
                if not (attempts_left and isinstance(error, FileNotFoundError)):
                    with contextlib.suppress(OSError):
                        path.parent.rmdir()  # only if it is empty
                    raise StorageError(error) from error


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(error) from error
    sweep(path.parents[1])
