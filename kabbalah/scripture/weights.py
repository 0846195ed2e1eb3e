"""The numbers in `weights.toml`."""

from pathlib import Path
from types import SimpleNamespace

from wordlists.store import read_toml

WEIGHTS = SimpleNamespace(**read_toml(Path(__file__).with_name("weights.toml")))
