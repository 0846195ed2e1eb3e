"""The two kinds of pun: between the senses of a word, and between words of one sound."""

from functools import lru_cache

from kabbalah.meaning import Vector, embed
from kabbalah.senses import tuning
from kabbalah.senses.prose import is_proper
from kabbalah.senses.terms import same_root
from kabbalah.senses.tuning import PUN as PUN
from kabbalah.senses.tuning import SAME_SENSE as SAME_SENSE
from kabbalah.skeletons.sounds import sound_alikes
from wordlists.text import letters_of, words_of
from wordlists.wordnet import base_forms
from wordlists.wordnet.usages import CONCRETE, Usage, is_familiar


@lru_cache(maxsize=4096)
def _without_the_word(usage: Usage) -> Vector | None:
    kinds = (kind.words[0] for kind in usage.sense.related("kind_of"))
    words = words_of(" ".join([*usage.sense.words, usage.sense.definition, *kinds]))
    return embed(" ".join(word for word in words if word[:4] != usage.word[:4]))


def are_namesakes(first: Usage, second: Usage) -> bool:
    """Whether they are two things that only share a name, as two Husseins do."""
    return first.sense != second.sense and is_proper(first) and is_proper(second)


@lru_cache(maxsize=8192)
def distance(first: Usage, second: Usage) -> float:
    """How unlike two senses of a word are: 0 for the same, about 1 for nothing in common."""
    if are_namesakes(first, second):
        return SAME_SENSE  # neither one thing nor a pun
    if first.sense == second.sense or second.sense in first.sense.related("derived"):
        return 0.0
    one, other = _without_the_word(first), _without_the_word(second)
    if one is None or other is None:
        return 0.0
    pair = (first.sense, second.sense)
    concrete = sum(sense.domain in CONCRETE for sense in pair)
    extended = any(first.word in words_of(sense.definition) for sense in pair)
    return (
        1
        - float(one @ other)
        + tuning.CONCRETE_DISTANCE[concrete]
        - tuning.EXTENSION_DISCOUNT * extended
    )


def homophones(word: str) -> list[str]:
    """Familiar words that sound exactly like this one and are not just its other spellings."""
    heard = (alike.text for alike in sound_alikes(word, offensive=True) if alike.cost == 0)
    return [
        other
        for other in heard
        if other.islower()
        and is_familiar(other)
        and letters_of(other) != letters_of(word)
        and base_forms(other)
        and not same_root(word, other)
    ]
