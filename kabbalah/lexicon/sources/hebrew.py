"""Hebrew of every period, with the forms that the Bible's verses give its words."""

from bisect import bisect_left

from kabbalah.lexicon.biblical import Entries, spelled
from wordlists.lexicons import Entry, entry


def uses_in_verses(word: str) -> list[tuple[int, Entry]]:
    """For each way that the Bible points these letters, a position in its text and the entry."""
    from wordlists.bible import hebrew_bible, lemma_id

    bible = hebrew_bible()
    form = bisect_left(bible.forms, word)
    positions = bible.pointings(form) if bible.forms[form : form + 1] == [word] else []
    lemmas = ((position, int(bible.lemmas[position])) for position in positions)
    return [(position, entry(lemma_id(lemma))) for position, lemma in lemmas if lemma]


class Hebrew(Entries):
    languages = ("he",)

    def find(self, word: str, lang: str) -> tuple[Entry, ...]:
        return spelled(word, lang) or tuple(dict.fromkeys(e for _, e in uses_in_verses(word)))


SOURCE = Hebrew()
