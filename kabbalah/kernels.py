"""Compiling inner loops with numba, cached wherever there is a folder to write to.

numba's cache notices edits only to a kernel's own file, so a kernel calls only kernels of the
same module. Constants are frozen in too: after changing an imported one, delete `__pycache__`.
"""

import contextlib
import io
import os
import pickle
import stat
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, runtime, serialize

F = TypeVar("F", bound=Callable[..., Any])


class _CodeUnpickler(pickle.Unpickler):
    """Does not import the parts of numba that code came from: machine code never reads them."""

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        if name != "_rebuild_env":
            return found
        return lambda source, *rest: found(
            "numba" if source.startswith("numba.") else source, *rest
        )


class _CheckedCode(caching.CompileResultCacheImpl):  # type: ignore[misc]
    """Wrapped by zlib for its checksum: damaged machine code would kill the process."""

    def reduce(self, compiled: Any) -> bytes:
        return zlib.compress(serialize.dumps(super().reduce(compiled)), 0)

    def rebuild(self, context: Any, saved: bytes) -> Any:
        return super().rebuild(context, _CodeUnpickler(io.BytesIO(zlib.decompress(saved))).load())


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """Only ever a short cut: what cannot be read is compiled again, and need not be saved."""

    _impl_class = _CheckedCode

    def load_overload(self, signature: Any, context: Any) -> Any:
        # numba's own method first imports its whole compiler, a fifth of a command's time.
        # Compiled code for numbers and arrays needs only the runtime.
        runtime.rtsys.initialize(context)
        try:
            return self._load_overload(signature, context)
        except Exception:  # a damaged pickle can raise anything
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with contextlib.suppress(Exception):  # a full disk, or a damaged index that is read-only
            super().save_overload(signature, compiled)


def _private_temporary_folder() -> Path | None:
    """A folder that lasts between runs and that no other user can plant compiled code in."""
    user = os.getuid() if hasattr(os, "getuid") else 0
    try:
        folder = Path(tempfile.gettempdir(), f"yetzirah-kernels-{user}")
        folder.mkdir(mode=0o700, exist_ok=True)
        found = folder.lstat()
    except OSError:
        return None
    private = stat.S_ISDIR(found.st_mode) and found.st_uid == user and not found.st_mode & 0o077
    return folder if private else None


def _compile(function: F, **options: object) -> F:
    # Without nogil, one search would stall every other request.
    compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
    try:
        compiled._cache = _Cache(function)
    except RuntimeError:  # neither the install nor the home folder is writable
        folder = _private_temporary_folder()
        if folder is not None and str(folder) != numba.config.CACHE_DIR:
            os.environ["NUMBA_CACHE_DIR"] = numba.config.CACHE_DIR = str(folder)
            return _compile(function, **options)
    return cast(F, compiled)


def kernel(function: F) -> F:
    """Compile `function` on its first call."""
    return _compile(function)


def inlined(function: F) -> F:
    """A small helper of other kernels, compiled into each of them."""
    return cast(F, numba.njit(inline="always")(function))


def tight_kernel(function: F) -> F:
    """A kernel that makes no arrays, and so can skip the reference counts in its inner loop."""
    return _compile(function, _nrt=False)


def float_kernel(function: F) -> F:
    """A kernel whose sums may be taken in any order, which lets them use vector instructions."""
    return _compile(function, fastmath={"reassoc", "contract", "nsz"})
