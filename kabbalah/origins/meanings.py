"""From an origin to the English words of its meaning, and back."""

import re
from collections import defaultdict
from functools import lru_cache

from kabbalah import lexicon
from kabbalah.lexicon import Origin
from wordlists.derived import disk_cached
from wordlists.lexicons import hebrew_lexicon
from wordlists.origins.names import all_rows
from wordlists.origins.words import all_histories
from wordlists.text import fold

# The frame of a meaning, not its matter: son of, land of, a little, pertaining to.
_FRAME = re.compile(
    r"\b(?:sons?|descendant|land|follower|dweller|form|feminine|kind|sort|named|pertaining"
    r"|belonging|relating|man|woman) (?=of|by|in|to|for|from)|\bpet\b(?= form)"
)
_CAPITALISED = re.compile(r"\b(?!God\b|Christ\b|Christmas\b|Easter\b|\w+day\b)[A-Z][\w']*")
_NOT_PLURALS = frozenset({"news", "means", "goods", "arms"})
_LIGHT_WORDS = frozenset(
    {"little", "forth", "apart", "together", "back", "towards", "around", "like"}
)


@lru_cache(maxsize=8192)
def _base(word: str) -> str:
    """Its dictionary form. WordNet lists some plurals as words of their own: waters, woods."""
    bases = lexicon.base_forms(word)
    if word.endswith("s") and word[:-1] in bases and word not in _NOT_PLURALS:
        return word[:-1]
    return "man" if word == "men" else next(iter(bases), "")


def _words_in(meaning: str, name: str) -> tuple[str, ...]:
    plain = _CAPITALISED.sub("", _FRAME.sub("", re.sub(r"Jehovah|the Lord", "God", meaning)))
    words = [word for word in lexicon.content_words(plain) if word not in lexicon.FILLERS]
    bases = dict.fromkeys(_base(word) for word in words if word not in _LIGHT_WORDS)
    return tuple(base for base in bases if base and base != fold(name))


def key_words(origin: Origin) -> tuple[str, ...]:
    """The English words that carry its meaning, as dictionary forms, without the word itself."""
    return _words_in(origin.meaning, origin.word)


@disk_cached
def _by_key_word() -> dict[str, str]:
    """For each key word, the names and words that have it, best known first, between tabs."""
    names = {row.name for row in all_rows()}
    names |= {entry.english_name for entry in hebrew_lexicon() if entry.name_meaning}
    meanings = [
        (each.word, each.meaning)
        for name in sorted(names)
        for each in lexicon.origins(name)
        if each.kind != "word"
    ]
    meanings += [(history.word, history.meaning) for history in all_histories() if history.meaning]
    meanings.sort(key=lambda pair: -lexicon.familiarity(pair[0]))
    found: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for word, meaning in meanings:
        for key in _words_in(meaning, word):
            found[key][word] = None
    return {key: "\t".join(words) for key, words in found.items()}


def with_meaning(english: str, limit: int = 200) -> list[Origin]:
    """The names and words whose first meaning holds an English word, best known first.

    Offensive ones are left out.
    """
    key = _base(fold(english))
    words = _by_key_word()[key].split("\t")[:limit] if key in _by_key_word() else []
    found = (origin for word in words for origin in lexicon.origins(word) if origin.word == word)
    proper = (origin for origin in found if not lexicon.is_offensive(origin.word))
    return [origin for origin in proper if key in key_words(origin)][:limit]
