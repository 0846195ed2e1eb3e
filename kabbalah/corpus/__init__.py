"""The Bible, the retold Talmud, other shipped books and added texts, behind one interface."""

import importlib
import pkgutil
from functools import cache

from kabbalah.corpus import sources
from kabbalah.corpus.added import open_texts as open_texts
from kabbalah.corpus.base import Corpus as Corpus
from kabbalah.corpus.sources import bible as _bible


@cache
def corpora() -> dict[str, Corpus]:
    """The `CORPUS` of each module in `sources`, by id. None is loaded until it is used."""
    names = (f"{sources.__name__}.{each.name}" for each in pkgutil.iter_modules(sources.__path__))
    found: list[Corpus] = [importlib.import_module(name).CORPUS for name in names]
    return {corpus.id: corpus for corpus in found}


def bible() -> _bible.Bible:
    return _bible.CORPUS
