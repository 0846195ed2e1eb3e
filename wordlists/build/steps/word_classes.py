"""Each common word's usual part of speech, from how often WordNet saw its senses used."""

from collections import defaultdict

from wordlists.build.output import write_rows
from wordlists.english import LEVELS, Kind, lexicon
from wordlists.stop_words import FUNCTION_WORDS
from wordlists.word_classes import TAGS
from wordlists.wordnet import Sense, base_forms
from wordlists.wordnet.tables import tables

NEEDS = ("english", "wordnet")
LEAST_ZIPF = 2.3


def _uses(word: str, pos: str) -> float:
    data = tables()
    rows = [row for row in data.entries_of(word) if Sense(data.entry_senses[row]).pos == pos]
    return sum(data.entry_counts[row] + 0.5 for row in rows)


def _tag(word: str) -> str | None:
    uses: defaultdict[str, float] = defaultdict(float)
    for pos in "nvar":
        for base in base_forms(word, pos):
            if base == word:
                uses[pos.upper()] += _uses(base, pos)
            elif pos == "v":
                # A verb's uses are shared among its four or five forms.
                form = "G" if word.endswith("ing") else "Z" if word.endswith("s") else "D"
                uses[form] += _uses(base, pos) / 5
            else:
                uses["S" if pos == "n" else pos.upper()] += _uses(base, pos) / 3
    uses["V"] /= 2.5
    best = max(uses, key=uses.__getitem__)
    return best if uses[best] else None


def build() -> None:
    english = lexicon()
    tags = {
        word: _tag(word)
        for word, row in sorted(english.rows.items())
        if english.kinds[row] == Kind.WORD
        and english.levels[row] <= LEVELS["medium"]
        and english.zipfs[row] >= LEAST_ZIPF
        and len(word) > 2
        and word not in FUNCTION_WORDS
    }
    rows = ([tag, *(word for word in tags if tags[word] == tag)] for tag in TAGS)
    write_rows("word_classes.tsv.xz", rows)
