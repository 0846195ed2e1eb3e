"""A word read as an acronym."""

from pydantic import Field

from kabbalah.letters import hebrew_letter
from kabbalah.meaning import embed, theme
from kabbalah.notarikon.beam import expand
from kabbalah.notarikon.tuning import BEAM
from kabbalah.own_names import Extra, own_names
from kabbalah.search import Offensive, PagedQuery, Result
from kabbalah.themes import forgiving_theme
from wordlists.alphabet import HEBREW, LATIN
from wordlists.errors import InputError
from wordlists.text import fold, letters_of

MAX_ACRONYM = 12
_SILENT = {"א": "a", "ע": "o"}


class ExpansionQuery(PagedQuery):
    q: str = Field(examples=["SNOW"])
    """The acronym. Each Hebrew letter is taken as the Latin letter that it sounds like."""
    about: str = Field("", examples=["secret weapon"])
    """The theme of the phrase. By default, the meaning of the acronym itself if it is a word."""
    offensive: Offensive = False
    extra: Extra = ""


class Expansion(Result):
    text: str
    """Capitals mark the acronym; small words such as “of” may come between."""
    words: list[str]
    """One for each letter."""


class ExpansionResult(Result):
    acronym: str
    exhaustive: bool = False
    """Always false: the search keeps only the 200 most promising phrases."""
    total: int
    results: list[Expansion]
    notes: list[str] = Field(default_factory=list)


def _latin(letter: str) -> str:
    if letter in HEBREW and (hebrew := hebrew_letter(letter)):
        return _SILENT.get(letter) or hebrew.sounds[0][0].lower()
    return LATIN.keep(letter)


@forgiving_theme
def find_expansions(query: ExpansionQuery) -> ExpansionResult:
    """Expand an acronym into readable English phrases on a theme."""
    acronym = "".join(map(_latin, letters_of(query.q)))
    if not 2 <= len(acronym) <= MAX_ACRONYM:
        raise InputError(
            f"An acronym needs 2 to {MAX_ACRONYM} Latin or Hebrew letters; this has {len(acronym)}."
        )
    about = theme(query.about) if query.about else embed(query.q)
    names = [name for name in own_names(query.extra, query.q) if " " not in name]
    phrases = expand(acronym, about, BEAM, query.offensive, names)
    left = dict.fromkeys(each for each in fold(query.q) if each.isalnum() and not _latin(each))
    return ExpansionResult(
        acronym=acronym.upper(),
        total=len(phrases),
        results=[Expansion(text=each.text, words=list(each.words)) for each in query.page(phrases)],
        notes=[f"Left out: {' '.join(left)}"] if left else [],
    )
