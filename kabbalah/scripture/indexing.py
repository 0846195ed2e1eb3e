"""Turning a user's file into the arrays that are stored and searched."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import PureWindowsPath

from kabbalah.corpus.added import About
from kabbalah.corpus.text import Piece, index_text
from kabbalah.scripture.sefaria import read_export, split_export
from kabbalah.scripture.splitting import split_markdown, split_plain
from wordlists.errors import InputError
from wordlists.files import decode
from wordlists.store import Arrays

MAX_PASSAGES = 300_000
MAX_DISTINCT_WORDS = 400_000


def split_file(
    content: bytes, name: str, title: str, clean_title: Callable[[str], str]
) -> tuple[About, Iterator[Piece]]:
    file, text = PureWindowsPath(name), decode(content, name)
    if re.match(r"\s*<(!doctype|html|\?xml)", text, re.I):
        raise InputError(f"{name} is a web page or XML. Save it as plain text and try again.")
    if file.suffix.lower() == ".json" or re.match(r'\s*\{\s*"', text):
        export = read_export(text, name)
        title, on_sefaria = clean_title(title or export.title), clean_title(export.title)
        about = About(
            title, "sefaria", credit=export.credit, by_folio=export.by_folio,
            sefaria_title=on_sefaria,
        )  # fmt: skip
        return about, split_export(export, title)
    title = clean_title(title or file.stem.replace("_", " "))
    if file.suffix.lower() in (".md", ".markdown") or re.match(r"\s*#{1,3} \w", text):
        return About(title, "markdown"), split_markdown(text, title)
    return About(title, "text"), split_plain(text, title)


def index_pieces(title: str, pieces: Iterable[Piece], progress: Callable[[float], None]) -> Arrays:
    def check(share: float, distinct_words: int) -> None:
        if distinct_words > MAX_DISTINCT_WORDS:
            raise InputError(f"{title} has more than {MAX_DISTINCT_WORDS:,} different words.")
        progress(share)

    # JSON can carry half a surrogate pair.
    valid = (Piece(*(part.encode(errors="replace").decode() for part in each)) for each in pieces)
    passages = list(islice(valid, MAX_PASSAGES + 1))
    if len(passages) > MAX_PASSAGES:
        raise InputError(f"{title} has more than {MAX_PASSAGES:,} passages.")
    if not passages:
        raise InputError(f"{title} has no words in it.")
    return index_text(passages, check)
