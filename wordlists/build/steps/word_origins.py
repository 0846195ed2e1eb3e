"""Where English words come from, and what they first meant."""

from wordlists.build.etymology.tracing import Tracer
from wordlists.build.etymology.webster import read_articles
from wordlists.build.etymology.wiktionary import read_forms
from wordlists.build.output import write_rows
from wordlists.english import LEVELS, Kind, lexicon
from wordlists.origins.words import FILE

NEEDS = ("english", "wordnet")
RAREST_LEVEL = 70


def _words(level: int) -> set[str]:
    listed = lexicon()
    rows = zip(listed.words, listed.kinds, listed.levels, strict=True)
    return {
        word for word, kind, its in rows if kind == Kind.WORD and its <= level and word.islower()
    }


def build() -> None:
    tracer = Tracer(read_articles(), read_forms(), _words(LEVELS["medium"]) | {"a"})
    words = sorted(_words(RAREST_LEVEL) | tracer.words.keys() | tracer.roots.keys())
    # Short words first, so that a word is traced before those that are made from it.
    for word in sorted(words, key=len):
        tracer.histories(word)
    write_rows(FILE, (history.row() for word in words for history in tracer.histories(word)))
