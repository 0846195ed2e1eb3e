"""What one thing can stand for, and why."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kabbalah.hebrew import translations
from kabbalah.meaning import embed
from kabbalah.metaphors import tuning
from kabbalah.metaphors.symbols import Symbol, symbol_called, symbols_by_sense, table, theme_called
from kabbalah.senses.clauses import clause
from kabbalah.senses.prose import gloss, named, quoted, without_asides
from kabbalah.senses.terms import fitting, sense_vector, terms_of
from wordlists.text import fold
from wordlists.wordnet import Sense
from wordlists.wordnet.facts import facts_of
from wordlists.wordnet.usages import CONCRETE, USUAL, Usage, base_of, is_name, usages

MOST_MEANINGS = 7
_ANCESTORS = 4
_LACK = re.compile(r"\b(absence|lack|loss) of")
_PLAIN = ("synonym", "form", "kind_of", "defined_by")


class Thing(NamedTuple):
    """One term of a query, with the sense in which it is taken if it has one."""

    word: str
    usage: Usage | None
    symbol: Symbol | None

    @property
    def phrase(self) -> str:
        if self.symbol and self.symbol.word in (self.word, base_of(self.word)):
            return self.symbol.phrase
        return named(self.usage) if self.usage else quoted(self.word)

    @property
    def is_concrete(self) -> bool:
        domain = self.usage.sense.domain if self.usage else ""
        return self.symbol is not None or domain in CONCRETE or domain == "noun.person"

    @property
    def is_name(self) -> bool:
        """Whether it names one person or place, as Hindu and Cuban do not."""
        is_one = self.usage is None or bool(self.usage.sense.related("instance_of"))
        return is_one and self.word.isascii() and is_name(self.word)


class Meaning(NamedTuple):
    theme: str
    score: float
    clause: str
    source: str
    symbol: Symbol | None = None


def thing_called(term: str, context: str = "") -> Thing:
    """A term as a thing, in the sense that suits the other words of its scene."""
    symbol, base = symbol_called(term), base_of(term)
    if symbol:
        return Thing(term, symbol.usage(base if base in table().by_word else term), symbol)
    choices = usages(base, offensive=True)
    nouns = [
        usage for usage in choices if usage.sense.pos == "n" and usage.known >= tuning.USUAL_NOUN
    ]
    concrete = [
        u for u in nouns if u.sense.domain in CONCRETE and u.known >= tuning.USUAL_CONCRETE_NOUN
    ]
    if theme_called(term):  # safety is an idea before it is a catch on a gun
        concrete, nouns = [], [usage for usage in nouns if usage.sense.domain not in CONCRETE]
    return Thing(term, fitting(concrete or nouns or choices, context), None)


def _by_symbol(symbol: Symbol, lead: str, weight: float, source: str) -> Iterator[Meaning]:
    for rank, theme in enumerate(symbol.reasons):
        why = f"{lead} {symbol.claim(theme)}"
        yield Meaning(theme, weight * tuning.NEXT_MEANING**rank, why, source, symbol)


def _listed(thing: Thing, symbol: Symbol) -> Iterator[Meaning]:
    if thing.phrase == symbol.phrase:
        return _by_symbol(symbol, symbol.phrase, 1.0, "table")
    return _by_symbol(
        symbol, kinship(thing.phrase, thing.usage, symbol), tuning.OTHER_NAME, "table"
    )


def kinship(phrase: str, usage: Usage | None, symbol: Symbol) -> str:
    """How a sentence gets from one of a symbol's kin to the symbol."""
    if usage and symbol.word in usage.sense.words:
        return f"{quoted(usage.written)} is another word for {symbol.phrase}, which"
    if usage and any(symbol.word in up.words for _, up in _ancestors(usage.sense)):
        return f"{phrase} is a kind of {symbol.word}, and {symbol.phrase}"
    return f"{phrase} calls to mind {symbol.phrase}, which"


def _ancestors(sense: Sense) -> Iterator[tuple[int, Sense]]:
    level = [sense]
    for depth in range(_ANCESTORS):
        level = [up for each in level for up in each.related("kind_of", "instance_of")]
        yield from ((depth, up) for up in level)


def _inherited(usage: Usage) -> Iterator[Meaning]:
    symbols = symbols_by_sense()
    if symbol := symbols.get(usage.sense):
        yield from _by_symbol(
            symbol, f"{named(usage)} is much like {symbol.phrase}, which", tuning.SAME_SENSE, "kind"
        )
    for depth, ancestor in _ancestors(usage.sense):
        if (symbol := symbols.get(ancestor)) and symbol.word in ancestor.words:
            relation = "instance_of" if usage.sense.related("instance_of") else "kind_of"
            link = clause(relation, usage, Usage(symbol.word, ancestor))
            yield from _by_symbol(
                symbol,
                f"{link}, and {symbol.phrase}",
                tuning.KIND - tuning.PER_ANCESTOR * depth,
                "kind",
            )
    for fact in facts_of(usage):
        symbol = symbols.get(fact.target.sense)
        if symbol and fact.relation in tuning.RELATED and fact.target.word == symbol.word:
            weight = tuning.RELATED[fact.relation] * min(1, tuning.FULL_RELATION_COST / fact.cost)
            lead = f"{clause(fact.relation, usage, fact.target)}, and {symbol.phrase}"
            source = "use" if fact.relation == "defined_by" else "part"
            yield from list(_by_symbol(symbol, lead, weight, source))[:1]


def _used_for(usage: Usage) -> Iterator[Meaning]:
    """Themes that the definition names, as a helmet's names protection."""
    if _LACK.search(usage.sense.definition):
        return
    for mention in usage.sense.mentions():
        theme = theme_called(mention.word)
        vectors = sense_vector(usage.sense), sense_vector(mention.sense)
        if theme and vectors[0] is not None and vectors[1] is not None:
            idea = table().theme_vectors[table().themes.index(theme)]
            fit, meant = float(idea @ vectors[0]), float(idea @ vectors[1])
            least = tuning.THEME_FITS_DEFINITION + tuning.ADJECTIVE_MARGIN * (
                mention.sense.pos == "a"
            )
            if fit >= least and meant >= tuning.THEME_FITS_MENTION:
                text = quoted(gloss(usage.sense, mention.word))
                why = f"{named(usage)} can stand for {table().phrases[theme]}, being {text}"
                yield Meaning(theme, min(tuning.MOST_DEFINED, tuning.DEFINED + fit), why, "use")


def _by_name(thing: Thing) -> Iterator[Meaning]:
    """What a name in the Bible means: Peter is a rock."""
    for rendering in (*translations(thing.word)[:1], *translations(thing.word, "el")[:1])[:1]:
        meaning = without_asides(rendering.name_meaning)
        lead = f"the name {thing.word.title()} means {quoted(meaning)}"
        for word in terms_of(meaning) if fold(rendering.gloss) == thing.word else ():
            if symbol := symbol_called(word):
                yield from _by_symbol(
                    symbol, f"{lead}, and {symbol.phrase}", tuning.NAME_MEANING, "name"
                )
            elif theme := theme_called(word):
                yield Meaning(
                    theme,
                    tuning.NAME_MEANING,
                    f"{lead}, which has to do with {table().phrases[theme]}",
                    "name",
                )


def _associated(thing: Thing) -> Iterator[Meaning]:
    """The nearest symbol or theme, if both the word and its definition are near it."""
    word = embed(thing.word)
    meant = sense_vector(thing.usage.sense) if thing.usage else word
    if word is None or meant is None:
        return
    if thing.is_concrete:
        fits = np.minimum(
            table().symbol_vectors @ word, table().symbol_vectors @ meant + tuning.DEFINITION_MARGIN
        )
        symbol = table().symbols[int(fits.argmax())]
        if fits.max() >= tuning.NEAR_SYMBOL + tuning.PERSON_MARGIN * (symbol.domain == "person"):
            lead = f"{thing.phrase} calls to mind {symbol.phrase}, which"
            yield from list(
                _by_symbol(symbol, lead, tuning.ASSOCIATED * float(fits.max()), "association")
            )[:1]
        return
    fits = np.minimum(
        table().theme_vectors @ word, table().theme_vectors @ meant + tuning.DEFINITION_MARGIN
    )
    if fits.max() >= tuning.NEAR_THEME:
        theme = table().themes[int(fits.argmax())]
        why = f"{quoted(thing.word)} has to do with {table().phrases[theme]}"
        yield Meaning(theme, float(fits.max()), why, "word")


def _neighbouring(thing: Thing) -> Iterator[Meaning]:
    """A last resort: a symbol or a theme one plain fact away, in any usual sense of the word."""
    usual = [usage for usage in usages(base_of(thing.word)) if usage.known >= tuning.USUAL_NOUN]
    for fact in (fact for usage in usual for fact in facts_of(usage)):
        if (
            fact.cost > tuning.MOST_NEIGHBOUR_COST
            or fact.relation not in _PLAIN
            or fact.target.known < USUAL
        ):
            continue
        lead, word = clause(*fact[:3]), fact.target.word
        if (symbol := symbols_by_sense().get(fact.target.sense)) and word in table().by_word:
            link = (
                symbol.phrase
                if word == symbol.word
                else kinship(named(fact.target), fact.target, symbol)
            )
            yield from list(
                _by_symbol(symbol, f"{lead}, and {link}", tuning.NEIGHBOUR, "neighbour")
            )[:1]
        elif theme := theme_called(word):
            why = f"{lead}, so it can stand for {table().phrases[theme]}"
            yield Meaning(
                theme,
                tuning.NEIGHBOUR / max(1, fact.cost / tuning.FULL_NEIGHBOUR_COST),
                why,
                "neighbour",
            )


@lru_cache(maxsize=1024)
def meanings_of(thing: Thing) -> tuple[Meaning, ...]:
    """The themes that a thing can stand for, surest first."""
    found = list(_listed(thing, thing.symbol)) if thing.symbol else []
    if theme := theme_called(thing.word):
        why = f"{quoted(thing.word)} has to do with {table().phrases[theme]}"
        found.append(
            Meaning(
                theme,
                tuning.SYMBOL_AS_THEME_WORD if thing.symbol else tuning.THEME_WORD,
                why,
                "word",
            )
        )
        if not thing.is_concrete:
            return tuple(found)
    found += _by_name(thing)
    if thing.usage and thing.usage.sense.pos == "n":
        found += _used_for(thing.usage)
        if not thing.symbol:
            found += _inherited(thing.usage)
    if not thing.symbol and sum(meaning.score >= tuning.SURE_MEANING for meaning in found) < 2:
        found += _associated(thing)
    if not found:
        found += _neighbouring(thing)
    best: dict[str, Meaning] = {}
    for meaning in sorted(found, key=lambda meaning: -meaning.score):
        best.setdefault(meaning.theme, meaning)
    return tuple(best.values())[:MOST_MEANINGS]
