"""English: the word list, its frequencies, and WordNet's senses."""

from kabbalah.lexicon.facts import Gloss, Vocabulary
from kabbalah.lexicon.sources import Source
from wordlists import inflections, wordnet
from wordlists.english import Kind, lexicon
from wordlists.store import once
from wordlists.wordnet.usages import commonness


@once
def _vocabulary() -> Vocabulary:
    listed = lexicon()
    return Vocabulary(listed.words, listed.zipfs, listed.kinds == Kind.NAME, listed.offensive)


class English(Source):
    priority = 10

    def base_forms(self, word: str, lang: str) -> list[str]:
        archaic = (base for base in inflections.base_forms(word) if wordnet.senses(base, "v"))
        return wordnet.base_forms(word) or list(archaic)[:1]

    def familiarity(self, word: str, lang: str) -> float:
        return max(0.0, commonness(word))

    def glosses(self, word: str, lang: str) -> list[Gloss]:
        return [
            Gloss(sense.definition, base, "WordNet", sense.pos)
            for base, sense in wordnet.senses_of_form(word)
        ]

    def is_name(self, word: str, lang: str) -> bool:
        return lexicon().is_name(word)

    def vocabulary(self, lang: str) -> Vocabulary:
        return _vocabulary()


SOURCE = English()
