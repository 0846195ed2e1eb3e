"""English into Hebrew or Greek: by the dictionaries, and then by way of a synonym."""

from collections.abc import Iterator
from functools import lru_cache

from kabbalah import lexicon
from kabbalah.hebrew import tuning
from kabbalah.hebrew.rendering import Rendering, distinct, from_entry
from kabbalah.hebrew.words import good_translations, ranked_translations
from wordlists import wordnet
from wordlists.lexicons import Language, Translation

MOST_BRIDGES = 4
_RELATIONS = {"synonym": "another word for", "similar": "close to"}


def _why(found: Translation) -> str:
    if found.times > 1:
        return f"translated “{found.english}” {found.times:,} times in the King James Bible"
    if found.entry.is_name:
        return f"the name “{found.english.title()}”"
    period = found.entry.period
    return f"means “{found.english}”" + (f" in {period} Hebrew" if period != "biblical" else "")


@lru_cache(maxsize=2048)
def translations(english: str, lang: Language = "he") -> tuple[Rendering, ...]:
    """The words that mean a folded English word, name or set phrase, the usual one first."""
    found = ranked_translations(english, lang)
    return tuple(distinct([from_entry(each.entry, "translation", _why(each)) for each in found]))


def _bridges(english: str) -> Iterator[tuple[str, str, float]]:
    """English words that could stand in for `english`, how each is related, and how surely."""
    for base in lexicon.base_forms(english)[:2]:
        for sense in wordnet.senses(base, known=tuning.OWN_SENSE)[:4]:
            if sense.related("instance_of"):
                continue  # Paris is spelled, not translated as "capital".
            steps = [(sense, "synonym")]
            steps += [(other, "similar") for other in sense.related("similar", "derived")]
            for parent in sense.related("kind_of"):
                steps += [(parent, "parent")]
                steps += [(top, "grandparent") for top in parent.related("kind_of")]
            for other, step in steps:
                for word in map(str.lower, other.words):
                    known = other.known_as(word)
                    if word != base and known >= tuning.BRIDGE_SENSE:
                        sureness = tuning.SURENESS[step] * (known * sense.known_as(base)) ** 2
                        yield word, _RELATIONS.get(step, "a wider word for"), sureness


@lru_cache(maxsize=1024)
def related_translations(english: str, lang: Language = "he") -> tuple[Rendering, ...]:
    """Translations of the nearest English words that have any: a squall is a storm."""
    found: list[tuple[float, Rendering]] = []
    for word, relation, sureness in _bridges(english):
        if lexicon.is_offensive(word):
            continue
        # A second-best word for a loose synonym is too far.
        most = MOST_BRIDGES if sureness > tuning.SURE_SYNONYM else 1
        words = [each.entry for each in good_translations(word, lang) if not each.entry.is_name]
        for rank, each in enumerate(words[:most]):
            why = f"means “{word}”, {relation} “{english}”"
            found.append((sureness / (1 + rank), from_entry(each, "related", why)))
    found.sort(key=lambda pair: -pair[0])
    return tuple(distinct([rendering for _, rendering in found])[:MOST_BRIDGES])
