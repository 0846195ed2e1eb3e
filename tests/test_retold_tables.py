"""The form of the index of episodes and of the retold Talmud."""

import re
from pathlib import Path

import kabbalah.corpus
from kabbalah.corpus.sources.talmud import TRACTATES
from wordlists.bible import english_bible
from wordlists.books import books

FOLDER = Path(kabbalah.corpus.__file__).parent


def rows(pattern):
    return [
        line.split("\t")
        for path in sorted(FOLDER.glob(pattern))
        for line in path.read_text(encoding="utf-8").splitlines()
        if not line.startswith("#")
    ]


def test_episodes_cite_a_few_real_verses_in_order_through_every_book():
    bible, spans, cited = english_bible(), [], set()
    for verses, summary, situation in rows("episodes/*.tsv"):
        chapter, _, numbers = verses.rpartition(".")
        first, _, last = numbers.partition("-")
        start, end = (bible.index(f"{chapter}.{number}") for number in (first, last or first))
        assert 0 <= end - start < 6 and summary and "; " in situation, verses
        spans.append((start, end))
        cited.add(bible.book(start).id)
    assert spans == sorted(set(spans))
    assert cited == set(books())


def test_talmud_passages_quote_a_few_words_and_cover_every_tractate():
    table = rows("talmud.tsv")
    for folio, title, retelling, original, situation in table:
        assert re.fullmatch(r"[A-Za-z ]+ \d+[ab]", folio), title
        assert re.fullmatch("[א-ת]+( [א-ת]+){2,5}", original), title
        assert retelling and "; " in situation, title
    assert {row[0].rpartition(" ")[0] for row in table} == set(TRACTATES)
    assert len({row[1] for row in table}) == len(table)
