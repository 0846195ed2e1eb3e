"""A passage as it is shown."""

from typing import Literal

from kabbalah.corpus import Corpus
from kabbalah.search import Result


class Match(Result):
    """How a passage answers one word of the query."""

    word: str
    found: str
    """The word that stood for it: itself, a synonym, or something close in meaning."""
    place: Literal["text", "original", "topic", "context"]
    """In the passage's `text`; among the meanings of its `original` Hebrew or Greek; in a
    `topic` under which Nave's index cites it; or in the `context` next to it."""


class HebrewVerse(Result):
    """The Hebrew behind an English verse."""

    ref: str
    """The OSIS id in Hebrew numbering, of the first verse if there are several."""
    text: str
    transliteration: str


class Neighbour(Result):
    ref: str
    label: str
    text: str


class Passage(Result):
    ref: str
    """For the Bible, an OSIS id in English numbering; otherwise a folio, chapter or paragraph."""
    label: str
    """The reference as people write it."""
    source: str
    """`bible`, `stories` (our summaries of the Talmud), or the id of an added text."""
    title: str = ""
    """The heading of a Psalm, or the name of a story."""
    text: str
    hebrew: HebrewVerse | None = None
    link: str | None = None
    """The passage on Sefaria."""
    before: Neighbour | None = None
    after: Neighbour | None = None
    matches: list[Match] = []  # noqa: RUF012
    marked: list[str] = []  # noqa: RUF012
    """The folded words of `text` that matched."""


def _neighbour(corpus: Corpus, number: int) -> Neighbour:
    return Neighbour(ref=corpus.ref(number), label=corpus.label(number), text=corpus.text(number))


def passage_at(corpus: Corpus, number: int) -> Passage:
    book, original = corpus.book(number), corpus.original(number)
    return Passage(
        source=corpus.id,
        title=corpus.heading(number),
        hebrew=HebrewVerse(**original._asdict()) if original else None,
        link=corpus.link(number),
        before=_neighbour(corpus, number - 1) if number - 1 in book else None,
        after=_neighbour(corpus, number + 1) if number + 1 in book else None,
        **_neighbour(corpus, number).model_dump(),
    )
