"""Which words, and which of their senses, a table of players would know."""

import re
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import NamedTuple

from wordlists.bigrams import bigrams
from wordlists.english import FAMILIAR_ZIPF, lexicon
from wordlists.offensive import offensive_words
from wordlists.stop_words import FILLERS
from wordlists.stop_words import VAGUE as VAGUE
from wordlists.text import fold, words_of
from wordlists.wordnet.words import Sense, base_forms, senses

KNOWN = 0.45
"""A sense less well known than this convinces nobody."""
USUAL = 0.66
"""A sense this well known needs no explaining."""
_SURELY_KNOWN = 0.65
_SOLID_FIELDS = "animal artifact body food location object phenomenon plant substance"
CONCRETE = frozenset(f"noun.{field}" for field in _SOLID_FIELDS.split())
# A sense is rude for how it is said, or for naming the body's private parts and acts. Having to
# do with sex is not enough: virgin, lust and adultery are the Bible's own words.
_RUDE = re.compile(
    r"(?:offensive|derogatory|disparaging|vulgar|obscene|slang) (?:\w+ )?"
    r"(?:terms?|names?|words?|expressions?|slang|for)\b|\bslur\b|\(slang|"
    r"^have (?:sex|intercourse)|^(?:the act of )?sexual (?:intercourse|procreation|activit)|"
    r"sex organ|sexually (?:excited|aroused|attractive)|\bgenital|penis|\bNegro|"
    r"mental(?:ly)? retard|feces|defecat"
)
_INNOCENT_IN_DEFINITIONS = re.compile("horny|retards?|-Gook")  # of hooves, brakes and Korea


class Usage(NamedTuple):
    """A folded word or compound in one of its senses."""

    word: str
    sense: Sense

    @property
    def known(self) -> float:
        return self.sense.known_as(self.word)

    @property
    def is_known(self) -> bool:
        """A lesser sense counts only for a noun that is the sense's own first name.

        WordNet splits verbs very finely, and lists many a rare synonym, such as steel for sword.
        """
        known = self.known
        if known >= _SURELY_KNOWN or known < KNOWN:
            return known >= KNOWN
        return self.sense.pos == "n" and fold(self.sense.words[0]) == self.word

    @property
    def written(self) -> str:
        return next((w for w in self.sense.words if fold(w) == self.word), self.word)


@lru_cache(maxsize=8192)
def commonness(word: str) -> float:
    """A Zipf frequency. A compound's is worked out from how often its words go together."""
    if word.isalpha() or len(parts := words_of(word)) < 2:
        return lexicon().zipf(word)
    zipfs = [lexicon().zipf(part) for part in parts]
    if min(zipfs) < FAMILIAR_ZIPF:
        return min(zipfs) - 0.3
    bonds = sum(bigrams().association(*pair) for pair in pairwise(parts)) / log(10)
    # A compound of plain words is easier to follow than a single word that is as rare.
    return min(min(zipfs) - 0.3, sum(zipfs) - 9 * (len(parts) - 1) + bonds + 0.6)


def is_name(text: str) -> bool:
    """Whether folded text has a word that is best known as a name, or is not known at all."""
    english = lexicon()
    return any(word not in english.rows or english.display(word) != word for word in words_of(text))


def is_rude(word: str) -> bool:
    return not offensive_words().isdisjoint(words_of(word))


@lru_cache(maxsize=8192)
def is_familiar(word: str) -> bool:
    """Whether an answer may bring in this word unasked. Rudeness is judged apart."""
    return len(word) > 2 and word not in FILLERS and commonness(word) >= FAMILIAR_ZIPF


@lru_cache(maxsize=8192)
def is_polite(sense: Sense) -> bool:
    labels = " ".join(label.words[0] for label in sense.related("usage"))
    if _RUDE.search(sense.definition) or re.search("slur|obscenity|disparagement", labels):
        return False
    return not is_rude(_INNOCENT_IN_DEFINITIONS.sub("", sense.definition))


def usages(word: str, pos: str = "nva", *, offensive: bool = False) -> list[Usage]:
    """The senses of a base form that people know, best known first."""
    found = senses(word, pos, known=KNOWN)
    known = (usage for sense in found if (usage := Usage(word, sense)).is_known)
    return [usage for usage in known if offensive or is_polite(usage.sense)]


@lru_cache(maxsize=8192)
def base_of(word: str) -> str:
    """The likeliest dictionary form: key for keys, but news for news."""
    forms = base_forms(word)
    if len(forms) > 1 and forms[0] == word and word.endswith("s"):
        return forms[1] if commonness(forms[1]) >= commonness(word) else word
    return forms[0] if forms else word


def name_of(sense: Sense) -> Usage | None:
    """The word that best calls a sense to mind, if any familiar word does."""
    choices = [Usage(word, sense) for word in map(fold, sense.words[:4]) if is_familiar(word)]
    scores = {
        usage: 3 * usage.known + 0.4 * min(commonness(usage.word), 4.5) - 0.3 * place
        for place, usage in enumerate(choices)
        if usage.is_known
    }
    best = max(scores, key=scores.__getitem__, default=None)
    return None if best is None or best.word in VAGUE else best
