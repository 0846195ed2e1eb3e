"""American spellings for British ones, most of which have no word vectors."""

import re
from functools import lru_cache

from wordlists.english import lexicon
from wordlists.stems import american
from wordlists.vectors import vectors

_CHANGES = (
    (r"(?<=...[iy])s(?=e|ing|ation)", "z"),
    (r"(?<=en)c(?=e)", "s"),
    (r"(?<=[aeio]l)l(?=ed|ing|er|or|ous)", ""),
    (r"(?<=.)[ao](?=e..)", ""),
    (r"(?<=.)ou(?=r|l)", "o"),
    (r"(?<=pl)ough", "ow"),
    (r"(?<=og)ue(?=s?$)", ""),
    (r"(?<=ship)p", ""),
    (r"^sc(?=ep)", "sk"),
)


@lru_cache(maxsize=4096)
def in_american(word: str) -> str:
    """A folded word as the word vectors spell it; itself if they have it, or nothing like it."""
    known = vectors().rows
    # Coello is no cello.
    if word in known or not word.isascii() or lexicon().is_name(word):
        return word
    spellings = (american(word), *(re.sub(old, new, word) for old, new in _CHANGES))
    return next((each for each in spellings if each.removesuffix("'s") in known), word)
