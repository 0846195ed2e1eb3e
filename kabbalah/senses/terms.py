"""Reading a text for its things, and judging words and senses by their meaning."""

from functools import lru_cache

from kabbalah.lexicon import ARTICLES, FILLERS
from kabbalah.meaning import Vector, embed, relatedness
from kabbalah.senses import tuning
from wordlists import wordnet
from wordlists.text import words_of
from wordlists.wordnet import Sense
from wordlists.wordnet.usages import Usage

_LONGEST_COMPOUND = 4


def terms_of(text: str, *, join: bool = True) -> list[str]:
    """The words and compounds that a text is about, folded. `join` keeps compounds whole."""
    words = [word.removesuffix("'s") for word in words_of(text)]
    terms, place = [], 0
    while place < len(words):
        size = min(_LONGEST_COMPOUND, len(words) - place) if join else 1
        while size > 1 and not _is_compound(words[place : place + size]):
            size -= 1
        terms.append(" ".join(words[place : place + size]))
        place += size
    content = [term for term in terms if not _is_filler(term, terms)]
    return list(dict.fromkeys(content or terms))


def _is_compound(words: list[str]) -> bool:
    edges = {words[0], words[-1]}
    return not edges & FILLERS and bool(wordnet.base_forms(" ".join(words), "n"))


def _is_filler(term: str, terms: list[str]) -> bool:
    """After an article, "well", "can" and "will" are things."""
    before = terms[max(0, terms.index(term) - 1)]
    is_thing = term in ("well", "can", "will") and before in ARTICLES
    return len(term) == 1 or (term in FILLERS and not is_thing)


def same_root(first: str, second: str) -> bool:
    """Whether two words are plainly one, as king and kingly are."""
    if set(first.split()) & set(second.split()):
        return True
    if set(wordnet.base_forms(first)) & set(wordnet.base_forms(second)):
        return True
    short, long = sorted((first, second), key=len)
    runs = {short, *(short[at : at + 5] for at in range(len(short) - 4))}
    overlap = short[:4] == long[:4] or any(run in long for run in runs)
    return overlap and relatedness(first, second) > tuning.SAME_ROOT_COSINE


@lru_cache(maxsize=8192)
def sense_vector(sense: Sense) -> Vector | None:
    return embed(f"{' '.join(sense.words[:3])} {sense.definition}")


def fitting(
    choices: list[Usage], context: str, trust: float = tuning.USUAL_SENSE_WEIGHT
) -> Usage | None:
    """The usage that best suits some other words. `trust` favours the better known."""
    if len(choices) == 1:
        return choices[0]
    around = embed(context)

    def fit(usage: Usage) -> float:
        vector = sense_vector(usage.sense)
        near = 0.0 if around is None or vector is None else float(around @ vector)
        return near + trust * usage.known

    return max(choices, key=fit, default=None)
