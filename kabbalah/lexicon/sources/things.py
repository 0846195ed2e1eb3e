"""Everyday things that WordNet lacks, such as a smartphone."""

from kabbalah.lexicon.facts import Gloss
from kabbalah.lexicon.sources import Source


class EverydayThings(Source):
    priority = 80

    def glosses(self, word: str, lang: str) -> list[Gloss]:
        from kabbalah.things.everyday import thing_named
        from wordlists.wordnet import base_forms

        if base_forms(word) or not (thing := thing_named(word)):
            return []
        subject = "things" if thing.is_plural else "something"
        return [Gloss(f"{subject} that {thing.fact}", word, "everyday things", "n")]


SOURCE = EverydayThings()
