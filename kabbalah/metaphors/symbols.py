"""The table of symbols, and the themes that they stand for."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kabbalah.meaning import Vector, embed_all
from kabbalah.senses.terms import fitting
from wordlists.derived import disk_cached
from wordlists.store import once, read_rows
from wordlists.wordnet import Sense, base_forms
from wordlists.wordnet.usages import Usage, usages

_ARTICLE = re.compile("^(an?|the) ")
_PLURALS = ("dice", "scissors", "spectacles", "tears")
PLACES = ("place", "land")
# WordNet's fields in which each of the table's domains is likeliest to be found.
_FIELDS = {
    "animal": "animal",
    "body": "body",
    "food": "food plant",
    "land": "object location",
    "machine": "artifact",
    "object": "artifact possession communication",
    "person": "person group",
    "place": "artifact location group",
    "plant": "plant",
    "sky": "object time phenomenon",
    "substance": "substance phenomenon object",
    "weapon": "artifact",
    "weather": "phenomenon",
}


@dataclass(frozen=True, eq=False)
class Symbol:
    phrase: str
    """With its article: a key, the sun, fire."""
    word: str
    domain: str
    kin: list[str]
    """Other things that stand for the same."""
    reasons: dict[str, str]
    """Why it stands for each theme, the most traditional theme first."""

    def claim(self, theme: str) -> str:
        """What follows its name in a sentence: "stands for a journey: it eats up the road"."""
        verb = "stand" if self.word in _PLURALS else "stands"
        return f"{verb} for {self.because(theme)}"

    def because(self, theme: str) -> str:
        return f"{table().phrases[theme]}: {self.reasons[theme]}"

    @cache  # noqa: B019 (the table's symbols last as long as the process)
    def usage(self, word: str = "") -> Usage | None:
        """The sense in which this symbol's word, or one of its kin, is meant."""
        word = word or self.word
        bases = base_forms(word, "n")
        nouns = usages(bases[0], "n") if bases else []
        fields = _FIELDS[self.domain].split()
        likely = [usage for usage in nouns if usage.sense.domain[5:] in fields]
        context = [other for other in (self.word, *self.kin, *self.reasons) if other != word]
        return fitting(likely or nouns, " ".join(context))


class Table:
    def __init__(self) -> None:
        folder = Path(__file__).parent
        self.symbols = [
            Symbol(
                phrase,
                _ARTICLE.sub("", phrase),
                domain,
                kin.split(", ") if kin else [],
                dict(reason.split(": ", 1) for reason in reasons),
            )
            for phrase, domain, kin, *reasons in read_rows(folder / "symbols.tsv")
        ]
        phrased = read_rows(folder / "themes.tsv")
        self.phrases = {_ARTICLE.sub("", phrase): phrase for phrase, *_ in phrased}
        rows = [(_ARTICLE.sub("", phrase), words, others) for phrase, words, others in phrased]
        cues = {theme: words.split() for theme, words, _ in rows}
        near = [(theme, other) for theme, _, others in rows for other in others.split(", ")]
        near += [(other, theme) for theme, other in near]
        self.neighbours = {theme: {b for a, b in near if a == theme} for theme in cues}
        self.themes = list(cues)
        self.by_cue = {cue: theme for theme, words in cues.items() for cue in words}
        self.by_cue |= {theme: theme for theme in cues}
        self.by_word = {word: symbol for symbol in self.symbols for word in symbol.kin}
        self.by_word |= {symbol.word: symbol for symbol in self.symbols}
        self.by_theme = {t: [s for s in self.symbols if t in s.reasons] for t in self.themes}
        self.theme_vectors: Vector = embed_all(f"{t} {t} {' '.join(cues[t])}" for t in cues)
        self.symbol_vectors: Vector = embed_all(symbol.word for symbol in self.symbols)


table = once(Table)


@disk_cached
def _symbol_words() -> dict[Sense, str]:
    found: dict[Sense, str] = {}
    own = [(symbol.word, symbol) for symbol in table().symbols]
    for word, symbol in [*own, *table().by_word.items()]:
        if usage := symbol.usage(word):
            found.setdefault(usage.sense, symbol.word)
    return found


@once
def symbols_by_sense() -> dict[Sense, Symbol]:
    """Each symbol under the sense of its own word, and of its kin."""
    return {sense: table().by_word[word] for sense, word in _symbol_words().items()}


def symbol_called(word: str) -> Symbol | None:
    """The symbol with this name or kin, in the singular or plural."""
    forms = [word, *base_forms(word, "n")]
    return next((table().by_word[form] for form in forms if form in table().by_word), None)


def theme_called(word: str) -> str | None:
    """The theme that a word plainly speaks of: betrayal for "traitors"."""
    forms = [word, *base_forms(word)]
    return next((table().by_cue[form] for form in forms if form in table().by_cue), None)
