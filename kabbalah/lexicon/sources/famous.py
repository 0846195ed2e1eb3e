"""The famous bearers of a name."""

from kabbalah.lexicon.facts import Bearer
from kabbalah.lexicon.sources import Source
from kabbalah.things.famous import bearers_of


class FamousNames(Source):
    priority = 20

    def bearers(self, word: str, lang: str) -> list[Bearer]:
        return [
            Bearer(each.name, each.kind, each.clause, "famous names", each.stands_for)
            for each in bearers_of(word)
        ]


SOURCE = FamousNames()
