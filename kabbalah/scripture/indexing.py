"""Turning a user's file into the arrays that are stored and searched."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import PurePath

from kabbalah.corpus.added import About
from kabbalah.corpus.text import Piece, index_text
from kabbalah.scripture.sefaria import Export, read_export, split_export
from kabbalah.scripture.splitting import split_markdown, split_plain, without_gutenberg_licence
from wordlists.errors import InputError
from wordlists.files import decode
from wordlists.store import Arrays

MAX_PASSAGES = 300_000
MAX_DISTINCT_WORDS = 400_000
MAX_TITLE_CHARACTERS = 100


def clean_title(title: str) -> str:
    title = " ".join("".join(c if c.isprintable() else " " for c in title).split())
    if len(title) > MAX_TITLE_CHARACTERS:
        raise InputError(f"A title may have at most {MAX_TITLE_CHARACTERS} characters.")
    return title or "Untitled"


def split_sefaria(export: Export, title: str) -> tuple[About, Iterator[Piece]]:
    on_sefaria = clean_title(export.title)
    about = About(
        title or on_sefaria,
        "sefaria",
        credit=export.credit,
        by_folio=export.folio_depth == 0,
        sefaria_title=on_sefaria,
    )
    return about, split_export(export, about.title)


def split_file(content: bytes, file: PurePath, title: str) -> tuple[About, Iterator[Piece]]:
    name, suffix = file.name[:MAX_TITLE_CHARACTERS] or "The file", file.suffix.lower()
    text = decode(content, name)
    if re.match(r"\s*<(!doctype|html|\?xml)", text, re.I):
        raise InputError(f"{name} is a web page or XML. Save it as plain text and try again.")
    if suffix == ".json" or re.match(r'\s*\{\s*"', text):
        return split_sefaria(read_export(text, name), title)
    title = title or clean_title(file.stem[:MAX_TITLE_CHARACTERS].replace("_", " "))
    text = without_gutenberg_licence(text)
    if suffix in (".md", ".markdown") or re.match(r"\s*#{1,3} \w", text):
        return About(title, "markdown"), split_markdown(text, title)
    return About(title, "text"), split_plain(text, title)


def listed(title: str, pieces: Iterable[Piece]) -> list[Piece]:
    # JSON can carry half a surrogate pair.
    valid = (Piece(*(part.encode(errors="replace").decode() for part in each)) for each in pieces)
    passages = list(islice(valid, MAX_PASSAGES + 1))
    if len(passages) > MAX_PASSAGES:
        raise InputError(f"{title} has more than {MAX_PASSAGES:,} passages.")
    if not passages:
        raise InputError(f"{title} has no words in it.")
    return passages


def index_pieces(title: str, pieces: Sequence[Piece], progress: Callable[[float], None]) -> Arrays:
    def check(share: float, distinct_words: int) -> None:
        if distinct_words > MAX_DISTINCT_WORDS:
            raise InputError(f"{title} has more than {MAX_DISTINCT_WORDS:,} different words.")
        progress(share)

    return index_text(pieces, check)
