"""A kernel's cache is only a short cut, whatever state it is in."""

import errno
import importlib.util

import pytest
from numba.core import caching

SOURCE = """
from kabbalah.kernels import kernel

@kernel
def double(number):
    return 2 * number
"""
DAMAGE = {
    "empty": lambda content: b"",
    "truncated": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: content[:60] + bytes(len(content) - 90) + content[-30:],
}


@pytest.fixture
def fresh_kernel(tmp_path):
    """Each call gives the kernel as a new process would find it."""
    (tmp_path / "doubling.py").write_text(SOURCE)

    def load():
        spec = importlib.util.spec_from_file_location("<dynamic>", tmp_path / "doubling.py")
        spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
        return module.double

    return load


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_rebuilt(fresh_kernel, tmp_path, suffix, damage):
    assert fresh_kernel()(2) == 4
    (path,) = tmp_path.rglob(f"*.{suffix}")
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    for hits in (0, 1):
        double = fresh_kernel()
        assert (double(21), len(double.stats.cache_hits)) == (42, hits)


def test_a_full_disk_is_done_without(fresh_kernel, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(caching.IndexDataCacheFile, "_open_for_write", full)
    assert fresh_kernel()(21) == 42
    assert not list(tmp_path.rglob("*.nb?"))
