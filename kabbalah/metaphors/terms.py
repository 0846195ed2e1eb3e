"""Reading a query as things, ideas and names."""

import re
from functools import lru_cache
from typing import NamedTuple

from kabbalah import lexicon
from kabbalah.lexicon.facts import Origin
from kabbalah.metaphors import tuning
from kabbalah.metaphors.symbols import Symbol, symbol_called, table, theme_called
from kabbalah.senses.prose import named, quoted
from kabbalah.senses.terms import fitting, terms_of
from kabbalah.things.everyday import Everyday, thing_named, things_standing_for
from kabbalah.things.famous import Famous, bearers_of, famous_named, famous_standing_for
from wordlists.text import fold
from wordlists.wordnet.usages import CONCRETE, Usage, base_of, usages

_LONGEST_NAME = 5
_WORD = re.compile(r"[^\W_][\w'’./-]*|[,;]")
_named = lru_cache(maxsize=256)(named)  # each result's sentence names the thing again


class Thing(NamedTuple):
    """One term of a query, with the sense in which it is taken and its rows in the tables."""

    word: str
    usage: Usage | None
    symbol: Symbol | None
    everyday: Everyday | None = None
    bearers: tuple[Famous, ...] = ()
    origin: Origin | None = None
    """What it means as a name."""
    is_name: bool = False

    @property
    def is_symbol(self) -> bool:
        """Whether it is a symbol itself, and not just one of a symbol's kin."""
        return self.symbol is not None and self.symbol.word in (self.word, base_of(self.word))

    @property
    def phrase(self) -> str:
        if self.is_name and self.bearers:
            return self.bearers[0].phrase
        if self.symbol and self.is_symbol:
            return self.symbol.phrase
        if self.everyday and fold(self.everyday.word) in (self.word, base_of(self.word)):
            return self.everyday.phrase
        if self.usage:
            return _named(self.usage)
        return self.word.title() if self.is_name else quoted(self.word)

    @property
    def is_concrete(self) -> bool:
        domain = self.usage.sense.domain if self.usage else ""
        listed = self.symbol or self.everyday or self.is_name
        return bool(listed) or domain in CONCRETE or domain == "noun.person"

    @property
    def is_idea(self) -> bool:
        """Whether it is an abstraction that something in the tables stands for."""
        stood_for = things_standing_for(self.word) or famous_standing_for(self.word)
        return bool(stood_for) and not self.is_concrete


def _name(term: str, context: str) -> Thing:
    """Liza is not a mullet: a name has only the senses that name one person or place."""
    bearers = bearers_of(term)
    places = [
        usage
        for usage in usages(term, "n")
        if usage.sense.related("instance_of") and usage.sense.domain != "noun.person"
    ]
    usage = None if bearers else fitting(places, context)
    return Thing(term, usage, None, None, bearers, lexicon.name_meaning(term), is_name=True)


def thing_called(term: str, context: str = "", *, capitalized: bool = False) -> Thing:
    """A term as a thing, in the sense that suits the other words of its scene."""
    symbol, everyday, base = symbol_called(term), thing_named(term), base_of(term)
    choices = usages(base, offensive=True)
    is_word = (symbol or everyday or choices) and term.isalpha()
    if famous_named(term) and (capitalized or not is_word):
        return _name(term, context)
    bearers, origin = bearers_of(term), lexicon.name_meaning(term)
    is_known_name = bool(bearers or origin)
    if lexicon.is_name(term) or not choices:
        is_unknown_name = lexicon.is_name(term) and all(u.written != u.word for u in choices)
        is_name = (is_known_name or is_unknown_name) and (capitalized or not (symbol or everyday))
    else:  # Sanders is a name, though a sander is a tool
        is_name = capitalized and is_known_name and base != term and not (symbol or everyday)
    if is_name and term.isascii():
        return _name(term, context)
    if not capitalized or theme_called(term):
        bearers, origin = (), None
    if symbol:
        usage = symbol.usage(base if base in table().by_word else term)
        return Thing(term, usage, symbol, everyday, bearers, origin)
    nouns = [u for u in choices if u.sense.pos == "n" and u.known >= tuning.USUAL_NOUN]
    concrete = [u for u in nouns if u.sense.domain in CONCRETE]
    if theme_called(term):  # safety is an idea before it is a catch on a gun
        concrete, nouns = [], [usage for usage in nouns if usage not in concrete]
    elif not everyday:
        concrete = [usage for usage in concrete if usage.known >= tuning.USUAL_CONCRETE_NOUN]
    sense = fitting(concrete or nouns or choices, context)
    return Thing(term, sense, None, everyday, bearers, origin)


def _listed_at(words: list[str], start: int) -> int:
    """How many words from `start` make up one name in the tables; 0 if none needs keeping whole."""
    for size in range(min(_LONGEST_NAME, len(words) - start), 0, -1):
        run = words[start : start + size]
        text = " ".join(run)
        needs_keeping = size > 1 or not text.isalpha()
        is_trimmed = fold(run[0]) not in lexicon.ARTICLES and not {",", ";"} & set(run)
        if needs_keeping and is_trimmed and (famous_named(text) or thing_named(text)):
            return size
    return 0


def things_of(text: str) -> list[Thing]:
    """The things that a text names. Names and compounds in the tables are kept whole."""
    words = _WORD.findall(text)
    terms: list[str] = []
    start = read_to = 0
    while start < len(words):
        if size := _listed_at(words, start):
            before = terms_of(" ".join(words[read_to:start]))
            terms += (term for term in before if term not in lexicon.FILLERS)
            terms.append(fold(" ".join(words[start : start + size])).rstrip("."))
            read_to = start + size
        start += size or 1
    rest = terms_of(" ".join(words[read_to:]) if read_to else text)
    terms = list(dict.fromkeys(terms + [t for t in rest if not terms or t not in lexicon.FILLERS]))
    capitals = {fold(word).rstrip(".") for word in words if word[0].isupper()}
    return [
        thing_called(
            term, " ".join(t for t in terms if t != term), capitalized=term.split()[0] in capitals
        )
        for term in terms
    ]
