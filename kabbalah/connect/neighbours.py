"""The familiar words that are nearest in meaning to a text."""

import numpy as np
from numpy.typing import NDArray

from kabbalah import lexicon
from kabbalah.meaning import cosines, embed, lexicon_rows
from wordlists.store import once


@once
def _familiar() -> NDArray[np.intp]:
    english = lexicon.vocabulary()
    plain = ~english.is_name & (lexicon_rows() >= 0) & (english.familiarity < lexicon.UBIQUITOUS)
    return np.flatnonzero(plain & (english.familiarity >= lexicon.FAMILIAR))


def neighbours(text: str, least: float) -> list[tuple[str, float]]:
    """Each word with its cosine, nearest first."""
    if (vector := embed(text)) is None:
        return []
    near = cosines(lexicon_rows()[_familiar()], vector)
    places = sorted(np.flatnonzero(near >= least), key=lambda place: -near[place])
    found = ((lexicon.vocabulary().words[_familiar()[at]], float(near[at])) for at in places)
    return [(word, cosine) for word, cosine in found if word.isalpha() and word.islower()]
