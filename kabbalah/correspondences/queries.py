"""What the queries about letters, sephirot and the Tree share."""

from kabbalah.correspondences.tables import DEFAULT_TRADITION
from kabbalah.search import Query
from wordlists.errors import InputError
from wordlists.text import fold, words_of

MAX_WORDS = 100


class TraditionQuery(Query):
    tradition: str = DEFAULT_TRADITION
    """Whose signs, body parts and paths: unsong, short, gra or golden_dawn."""


def check_words(text: str, about: str) -> None:
    if text and not any(each.isalnum() for each in fold(text)):
        raise InputError("There are no letters or digits to look up.")
    if max(len(words_of(each)) for each in (text, about)) > MAX_WORDS:
        raise InputError(f"Describe it in at most {MAX_WORDS} words.")
