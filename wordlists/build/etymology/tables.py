"""Our own tables of roots and of words (model-labelled). They overrule the dictionaries."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from wordlists.origins.words import Ancestor
from wordlists.store import read_rows


class Root(NamedTuple):
    ancestor: Ancestor
    proto: str
    """The reconstructed root behind it; blank if none is given."""


def read_roots() -> dict[str, list[Root]]:
    """The roots of each word, in their order within it."""
    found: defaultdict[str, list[Root]] = defaultdict(list)
    for language, form, meaning, proto, words in read_rows(Path(__file__).with_name("roots.tsv")):
        for word in words.split():
            found[word].append(Root(Ancestor(language, form, meaning), proto))
    for word, roots in found.items():
        roots.sort(key=lambda root: _place(root.ancestor.form, word))
    return dict(found)


def _place(form: str, word: str) -> int:
    spelled = form.replace("k", "c")
    places = (word.replace("k", "c").find(spelled[:length]) for length in (4, 3, 2, 1))
    return next((place for place in places if place >= 0), 0)


def read_withheld() -> set[str]:
    """The words whose descent, as we read it from the dictionaries, is known to be false."""
    return {word for (word,) in read_rows(Path(__file__).with_name("withheld.tsv"))}


def read_words() -> dict[str, tuple[Ancestor, bool]]:
    """Each word's source, and whether that is certain."""
    rows = read_rows(Path(__file__).with_name("words.tsv"))
    return {
        word: (Ancestor(language, form, meaning), not disputed)
        for word, language, form, meaning, *disputed in rows
    }
