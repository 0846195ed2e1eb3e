"""Metaphors that the language has already made: other senses of a word, and its sound."""

from collections.abc import Iterator
from itertools import islice

from kabbalah import lexicon
from kabbalah.metaphors import tuning
from kabbalah.metaphors.meanings import kinship
from kabbalah.metaphors.models import Metaphor
from kabbalah.metaphors.symbols import symbol_called, theme_called
from kabbalah.metaphors.terms import Thing
from kabbalah.senses.prose import gloss, quoted, sentence
from kabbalah.senses.puns import PUN, distance, homophones
from kabbalah.senses.terms import same_root
from kabbalah.skeletons.sounds import sound_alikes
from wordlists.text import fold
from wordlists.wordnet.usages import CONCRETE, USUAL, Usage, base_of, is_familiar, name_of, usages

MOST_PUNS = 3
_LONGEST_PART = 10


def _label(usage: Usage) -> str:
    """A word for a sense other than the word itself: a synonym, or the kind of thing that it is."""
    others = [Usage(fold(word), usage.sense) for word in usage.sense.words]
    others = [o for o in others if is_familiar(o.word) and o.known >= tuning.LABEL_KNOWN]
    others += filter(None, map(name_of, usage.sense.related("kind_of", "similar")))
    fresh = (other.written for other in others if usage.word not in other.word)
    return next(fresh, "")


def sense_puns(thing: Thing, offensive: bool) -> Iterator[Metaphor]:
    """Other well-known senses of the word, in other fields than its own."""
    if thing.usage is None or thing.is_name:
        return
    taken = [thing.usage]
    for usage in usages(thing.usage.word, "na", offensive=offensive):
        elsewhere = usage.sense.domain != thing.usage.sense.domain or usage.sense.domain in CONCRETE
        far = all(distance(usage, other) >= PUN for other in taken)
        if elsewhere and far and len(taken) <= MOST_PUNS and (label := _label(usage)):
            taken.append(usage)
            why = (
                f"{quoted(usage.written)} means {quoted(gloss(thing.usage.sense))}, "
                f"but also {quoted(gloss(usage.sense))}"
            )
            yield Metaphor(
                text=label,
                why=sentence(why),
                kind="pun",
                score=tuning.SENSE_PUN + tuning.PER_KNOWN * usage.known,
            )


def _as_symbol(word: str, lead: str, score: float) -> Metaphor | None:
    if symbol := symbol_called(word):
        theme = next(iter(symbol.reasons))
        link = (
            symbol.phrase if base_of(word) == symbol.word else kinship(quoted(word), None, symbol)
        )
        why = sentence(f"{lead}, and {link} {symbol.claim(theme)}")
        return Metaphor(text=word, why=why, kind="sound", theme=theme, score=score)
    return None


def _heard_as(word: str, lead: str, score: float, offensive: bool) -> Iterator[Metaphor]:
    meant = usages(base_of(word), "n", offensive=offensive)
    if symbolic := _as_symbol(word, lead, score):
        yield symbolic
    elif meant and meant[0].known >= USUAL:
        why = sentence(f"{lead}, which means {quoted(gloss(meant[0].sense))}")
        yield Metaphor(
            text=word,
            why=why,
            kind="sound",
            theme=theme_called(word),
            score=tuning.NOT_A_SYMBOL * score,
        )


def sound_puns(thing: Thing, offensive: bool) -> Iterator[Metaphor]:
    for word in homophones(thing.word):
        lead = f"{quoted(thing.word)} sounds just like {quoted(word)}"
        yield from _heard_as(word, lead, tuning.HOMOPHONE, offensive)


def name_puns(thing: Thing, offensive: bool) -> Iterator[Metaphor]:
    """For a name that stands for nothing: the words that can be heard in it."""
    name = thing.word
    near = (each.text for each in sound_alikes(name) if each.cost and each.text.islower())
    for word in islice(filter(is_familiar, near), MOST_PUNS):
        if not same_root(name, word):
            lead = f"{quoted(name)} sounds almost like {quoted(word)}"
            yield from _heard_as(word, lead, tuning.NEAR_HOMOPHONE, offensive)
    for size in range(3, min(len(name), _LONGEST_PART)):
        for word in (name[:size], name[-size:]):
            plain = is_familiar(word) and not lexicon.is_name(word) and word == base_of(word)
            if plain and (size > 3 or symbol_called(word)) and not same_root(name, word):
                where = "begins" if name.startswith(word) else "ends"
                lead = f"{quoted(name)} {where} with {quoted(word)}"
                yield from _heard_as(
                    word,
                    lead,
                    tuning.WORD_IN_NAME + tuning.PER_SHARE_OF_NAME * size / len(name),
                    offensive,
                )
