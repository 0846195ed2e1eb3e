"""Blake's Songs and Thel by stanza, and Paradise Lost by sentence, from Project Gutenberg."""

import re
import string
from collections import Counter
from collections.abc import Iterator

from wordlists.build.conda import nltk_corpus
from wordlists.build.output import write_rows

FEWEST_LINES, MOST_LINES = 4, 12
_SENTENCE_END = re.compile(r"[.?!][\"')]*$")
_CLAUSE_END = re.compile(r"[;:][\"')]*$")
_NOT_VERSE = re.compile(r"SONGS OF .*|APPENDIX|THEL|[IV]+\.?|The Author & Printer.*|\[.*\]\W*")


def _lines(name: str) -> list[str]:
    text = (nltk_corpus("gutenberg") / name).read_text(encoding="latin-1")
    return [" ".join(line.replace("\x1a", "").split()) for line in text.split("\n")]


def _passages(lines: list[str]) -> Iterator[str]:
    held: list[str] = []
    for number, line in enumerate(lines, 1):
        held.append(line)
        ends = _SENTENCE_END if len(held) < 2 * FEWEST_LINES else _CLAUSE_END
        complete = len(held) >= FEWEST_LINES and (ends.search(line) or _SENTENCE_END.search(line))
        if complete or len(held) == MOST_LINES or number == len(lines):
            yield " / ".join(held)
            held = []


def _numbered(passages: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    counts: Counter[str] = Counter()
    for part, text in passages:
        counts[part] += 1
        yield f"{part} ¶{counts[part]}", text


def _blake() -> list[tuple[str, str]]:
    text = "\n".join(_lines("blake-poems.txt")).partition("\nSONGS OF INNOCENCE\n")[2]
    stanzas, titles = [], [""]
    for block in re.split("\n\n+", text.strip()):
        lines = [line for line in block.split("\n") if not _NOT_VERSE.fullmatch(line)]
        if lines and re.fullmatch("[A-Z' -]+( of THEL| Motto)?", lines[0]):
            title = string.capwords(lines.pop(0)).replace("Chimney-sweeper", "Chimney Sweeper")
            title = re.sub(r"(?<= )(Of|The|And|To)\b", lambda word: word[0].lower(), title)
            again = title in titles and "Thel" not in title
            titles.append(f"{title} (Experience)" if again else title)
        stanzas += [(f"Blake, {titles[-1]}", passage) for passage in _stanza(lines)]
    return stanzas


def _stanza(lines: list[str]) -> Iterator[str]:
    return _passages(lines) if len(lines) > MOST_LINES else filter(None, [" / ".join(lines)])


def _milton() -> list[tuple[str, str]]:
    """This edition drops and splits a few lines, so passages do not go by line number."""
    books = re.split(r"\nBook [IVX]+\n", "\n".join(_lines("milton-paradise.txt")))[1:]
    return [
        (f"Paradise Lost, Book {number}", passage)
        for number, book in enumerate(books, 1)
        for passage in _passages(
            [line for line in book.split("\n") if line and not _NOT_VERSE.fullmatch(line)]
        )
    ]


def build() -> None:
    write_rows("blake.tsv.xz", _numbered(_blake()))
    write_rows("milton.tsv.xz", _numbered(_milton()))
