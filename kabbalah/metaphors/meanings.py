"""What one thing can stand for, and why."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kabbalah.meaning import embed
from kabbalah.metaphors import tuning
from kabbalah.metaphors.symbols import Symbol, symbol_called, symbols_by_sense, table, theme_called
from kabbalah.metaphors.terms import Thing
from kabbalah.metaphors.terms import thing_called as thing_called
from kabbalah.senses.clauses import clause
from kabbalah.senses.prose import gloss, named, quoted, without_asides
from kabbalah.senses.terms import sense_vector, terms_of
from kabbalah.things.effects import effects
from kabbalah.things.everyday import Everyday
from kabbalah.things.famous import famous_named
from kabbalah.things.names import without_article
from wordlists.wordnet import Sense
from wordlists.wordnet.facts import facts_of
from wordlists.wordnet.usages import USUAL, Usage, base_of, usages

MOST_MEANINGS = 7
_ANCESTORS = 4
_LACK = re.compile(r"\b(absence|lack|loss) of")
_SETTLEMENTS = ("city", "village", "country", "house")  # in too many place names to say much
_PLAIN = ("synonym", "form", "kind_of", "defined_by")


class Meaning(NamedTuple):
    theme: str
    score: float
    clause: str
    source: str
    symbol: Symbol | None = None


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
    return f"{quoted(usage.written) if usage else phrase} calls to mind {symbol.phrase}, which"


def _ancestors(sense: Sense) -> Iterator[tuple[int, Sense]]:
    level = [sense]
    for depth in range(_ANCESTORS):
        level = [up for each in level for up in each.related("kind_of", "instance_of")]
        yield from ((depth, up) for up in level)


def _inherited(usage: Usage) -> Iterator[Meaning]:
    symbols = symbols_by_sense()
    if symbol := symbols.get(usage.sense):
        lead = symbol.phrase
        if symbol.word not in (usage.word, base_of(usage.word)):
            lead = f"{named(usage)} is much like {symbol.phrase}, which"
        yield from _by_symbol(symbol, lead, tuning.SAME_SENSE, "kind")
    if usage.sense.related("instance_of") and usage.sense.domain != "noun.object":
        return  # every city is a city, which says nothing of this one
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


def _famous(thing: Thing) -> Iterator[Meaning]:
    for place, bearer in enumerate(thing.bearers):
        weight = tuning.FAMOUS
        if bearer is not famous_named(thing.word):
            weight = tuning.FAMOUS_BEARER if thing.is_name else tuning.BEARER_OF_WORD
        for rank, idea in enumerate(bearer.stands_for):
            score = weight * tuning.NEXT_BEARER**place * tuning.NEXT_MEANING**rank
            yield Meaning(without_article(idea), score, bearer.claim(idea), "famous")


def _everyday(thing: Everyday, weight: float) -> Iterator[Meaning]:
    for rank, idea in enumerate(thing.stands_for):
        score = weight * tuning.NEXT_MEANING**rank
        yield Meaning(without_article(idea), score, thing.claim(idea), "everyday")
    for rank, effect in enumerate(thing.does):
        if theme := theme_called(effect):
            why = f"{thing.effect_clause(effect)}, and so can stand for {table().phrases[theme]}"
            if (
                effects()[effect].noun == theme
            ):  # not "goggles protect, and so stand for protection"
                why = thing.claim(table().phrases[theme])
            yield Meaning(theme, tuning.EFFECT * tuning.NEXT_MEANING**rank, why, "everyday")


def _by_name(thing: Thing) -> Iterator[Meaning]:
    """What a name means: Peter is a rock."""
    if (origin := thing.origin) is None:
        return
    meaning = without_asides(origin.meaning)
    lead = f"the name {origin.word} {'means' if origin.certain else 'may mean'} {quoted(meaning)}"
    weight = tuning.NAME_MEANING * (1 if thing.is_name and not thing.bearers else tuning.OUTRANKED)
    if thing.is_name and famous_named(thing.word):
        weight = tuning.NAME_OF_FAMOUS
    for word in terms_of(meaning):
        if (symbol := symbol_called(word)) and symbol.word not in _SETTLEMENTS:
            link = symbol.phrase
            if symbol.word != base_of(word):
                if thing.bearers:
                    continue
                link = kinship(quoted(word), None, symbol)
            yield from _by_symbol(symbol, f"{lead}, and {link}", weight, "name")
        elif theme := theme_called(word):
            why = (
                lead if word == theme else f"{lead}, which has to do with {table().phrases[theme]}"
            )
            yield Meaning(theme, weight, why, "name")


def _within_famous(usage: Usage) -> Iterator[Meaning]:
    """For a place with no row of its own: what the place around it stands for."""
    for region in usage.sense.related("part_of")[:1]:
        around = next(filter(None, map(famous_named, region.words)), None)
        if around and around.kind == "place" and around.name in region.words:
            for rank, idea in enumerate(around.stands_for):
                why = f"{named(usage)} is in {around.phrase}; {around.claim(idea)}"
                score = tuning.WITHIN_FAMOUS * tuning.NEXT_MEANING**rank
                yield Meaning(without_article(idea), score, why, "famous")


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
            lead = f"{quoted(thing.word)} calls to mind {symbol.phrase}, which"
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


def _borrowed(thing: Thing) -> list[Meaning]:
    """The meanings that it has from the table of symbols, directly or through WordNet."""
    found = list(_listed(thing, thing.symbol)) if thing.symbol else []
    if thing.usage and thing.usage.sense.pos == "n":
        found += () if thing.everyday else _used_for(thing.usage)
        if not thing.symbol:
            found += _inherited(thing.usage)
    if thing.everyday and not thing.is_symbol:
        # A microwave is not just a stove.
        kinds = (m for m in found if m.source != "part" and "calls to mind" not in m.clause)
        return [meaning._replace(score=meaning.score * tuning.OUTRANKED) for meaning in kinds]
    return found


@lru_cache(maxsize=1024)
def meanings_of(thing: Thing) -> tuple[Meaning, ...]:
    """The themes that a thing can stand for, surest first."""
    found = [*_famous(thing), *_by_name(thing)]
    if theme := theme_called(thing.word):
        why = f"{quoted(thing.word)} has to do with {table().phrases[theme]}"
        score = tuning.SYMBOL_AS_THEME_WORD if thing.symbol else tuning.THEME_WORD
        found.append(Meaning(theme, score, why, "word"))
    if thing.is_concrete or not theme:
        found += _borrowed(thing)
    if thing.everyday:
        weight = tuning.EVERYDAY_SYMBOL if thing.is_symbol else tuning.EVERYDAY
        found += _everyday(thing.everyday, weight)
    if thing.is_name and thing.usage:
        found += _within_famous(thing.usage)
    if thing.is_idea and thing.word != theme:
        why = f"{quoted(thing.word)} is an idea"
        found.append(Meaning(thing.word, tuning.THEME_WORD, why, "word"))
    is_listed = thing.symbol or thing.everyday or thing.is_name or (theme and not thing.is_concrete)
    if not is_listed and sum(meaning.score >= tuning.SURE_MEANING for meaning in found) < 2:
        found += _associated(thing)
    if not found and not thing.is_name:
        found += _neighbouring(thing)
    best: dict[str, Meaning] = {}
    for meaning in sorted(found, key=lambda meaning: -meaning.score):
        if meaning.source == "word" or meaning.theme != thing.word:
            best.setdefault(meaning.theme, meaning)
    return tuple(best.values())[:MOST_MEANINGS]
