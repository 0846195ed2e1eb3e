"""Where English words come from, and what they first meant."""

from wordlists import wordnet
from wordlists.build.etymology.tracing import Tracer
from wordlists.build.etymology.webster import read_articles
from wordlists.build.etymology.wiktionary import read_forms
from wordlists.build.output import write_rows
from wordlists.english import LEVELS, Kind, lexicon
from wordlists.origins.words import FILE

NEEDS = ("english", "wordnet")
LEAST_ZIPF = 2.0  # for a word beyond the medium list. Webster is at his worst on rarer ones


def _words(level: int) -> set[str]:
    listed = lexicon()
    rows = zip(listed.words, listed.kinds, listed.levels, strict=True)
    return {
        word for word, kind, its in rows if kind == Kind.WORD and its <= level and word.islower()
    }


def _is_inflected(word: str) -> bool:
    return word not in (wordnet.base_forms(word) or [word])


def build() -> None:
    tracer = Tracer(read_articles(), read_forms(), _words(LEVELS["medium"]) | {"a"})
    known = {word for word in _words(LEVELS["large"]) if lexicon().zipf(word) >= LEAST_ZIPF}
    headwords = {word for word in tracer.english | known if not _is_inflected(word)}
    words = sorted(headwords | tracer.words.keys() | tracer.roots.keys())
    # Short words first, so that a word is traced before those that are made from it.
    for word in sorted(words, key=len):
        tracer.histories(word)
    write_rows(FILE, (history.row() for word in words for history in tracer.histories(word)))
