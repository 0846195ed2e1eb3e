"""Fetching a pinned conda-forge package with micromamba, and checking it."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

NLTK_DATA = (
    "nltk_data",
    "2022.05.27",
    "d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e",
)


def conda(name: str, version: str, sha256: str) -> Path:
    """The root of an environment that holds only this package."""
    cache = user_cache_path("yetzirah", False, ensure_exists=True) / "sources"
    cache.mkdir(exist_ok=True)
    folder = cache / sha256
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            prefix = Path(scratch, "content")
            create = ["micromamba", "create", "--yes", "--quiet", "--no-deps", "--prefix", prefix]
            channel = ["--override-channels", "--channel", "conda-forge"]
            subprocess.run([*map(str, create), *channel, f"{name}={version}"], check=True)
            # micromamba has checked the download against the checksum in this record.
            (record,) = (prefix / "conda-meta").glob(f"{name}-*.json")
            found = json.loads(record.read_bytes())["sha256"]
            if found != sha256:
                raise SystemExit(f"{name} has checksum {found}, not the pinned {sha256}")
            shutil.move(prefix, folder)
    return folder


def nltk_corpus(name: str) -> Path:
    """The folder of one of NLTK's corpora, such as `gutenberg` or `omw-1.4`."""
    return conda(*NLTK_DATA) / "lib/nltk_data/corpora" / name
