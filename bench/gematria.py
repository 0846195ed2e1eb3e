"""Gematria, temurah, notarikon and correspondences: speed, and agreement with known answers."""

import random
import statistics

from hebrew import Hebrew

from bench.measure import cases, p95_ms, report, seconds
from kabbalah import correspondences, gematria, notarikon, temurah
from kabbalah.gematria.ciphers import cipher, ciphers
from kabbalah.gematria.columns import column
from kabbalah.gematria.corpora import hebrew_corpus
from kabbalah.gematria.hits import Wanted
from kabbalah.gematria.vocabularies import english_words
from wordlists.bible import english_bible, hebrew_bible
from wordlists.english import lexicon

SAMPLES = 100
THEMES = ["", "", "war", "money", "the sea", "angels"]


def known_answer(row):
    text, name = row["text"], row["cipher"]
    if name.endswith(".text"):
        return temurah.substitute(text, name)
    if name == "he.numeral":
        return gematria.hebrew_numeral(int(text))
    if name == "he.numeral.parse":
        return gematria.read_hebrew_numeral(text)
    return gematria.find_gematria(gematria.GematriaQuery(q=text)).values[name]


def known_answers():
    rows = cases("gematria.tsv")
    right = sum(str(known_answer(row)) == row["value"] for row in rows)
    return "Known values", "all", f"{right} of {len(rows)}"


def match_queries(place, words, draw):
    """Values that real texts have, in every cipher. Half of the queries have a theme."""
    queries = []
    for _ in range(SAMPLES):
        each = draw.choice([c for c in ciphers().values() if c.script != "greek"])
        bible = hebrew_bible() if each.script == "hebrew" else english_bible()
        text = " ".join(bible.text(draw.randrange(len(bible))).split()[-words:])
        queries.append(
            gematria.MatchQuery(
                value=each.value(text), cipher=each.id, in_=place, about=draw.choice(THEMES)
            )
        )
    return queries


def against_a_scan(draw):
    """The verses of a value, found by adding up each with the `hebrew` package, and by us."""
    bible, standard = hebrew_bible(), cipher("he.hechrachi")
    texts = [bible.text(verse) for verse in range(len(bible))]
    values = [standard.value(text) for text in draw.sample(texts, SAMPLES)]

    def scan():
        found = [text for text in texts if Hebrew(text).gematria() == values[0]]
        assert len(found) == len(look_up(values[0]).scores)

    def look_up(value):
        return hebrew_corpus().whole_verses(Wanted(standard, value, value))

    def answer(value):
        gematria.find_gematria_matches(gematria.MatchQuery(value=value, in_="verses"))

    look_up(1)
    slow = min(seconds(scan) for _ in range(2))
    for what, function in (
        ("finding them", look_up),
        ("the whole answer, with points, transliteration, English and sums", answer),
    ):
        fast = statistics.median(seconds(function, value) for value in values)
        figure = f"{slow / fast:,.0f}× ({1000 * slow:.0f} ms against {1000 * fast:.3f} ms)"
        yield f"Verses of a value against a scan with `hebrew`: {what}", "1,000×", figure


def searches(draw):
    words = [lexicon().words[row] for row in english_words().common[: 6 * SAMPLES].tolist()]

    def queries(model, text=lambda: words.pop(), **fields):
        return [model(q=text(), about=draw.choice(THEMES), **fields) for _ in range(SAMPLES)]

    def two_words():
        return " ".join(draw.sample(lexicon().words, 2))

    def acronym():
        return draw.choice([word for word in words if 3 <= len(word) <= 7])

    yield "A word's values", 50, gematria.find_gematria, queries(gematria.GematriaQuery)
    for place, length in (("words", 1), ("phrases", 2), ("verses", 100), ("runs", 5)):
        target = 500 if place == "runs" else 50
        found = match_queries(place, length, draw)
        yield f"{place.capitalize()} of a value", target, gematria.find_gematria_matches, found
    compared = queries(gematria.ComparisonQuery, with_="serpent")
    yield "Two words compared", 50, gematria.compare_gematria, compared
    numbers = queries(gematria.NumberQuery, lambda: str(draw.randint(1, 1000)))
    yield "A number", 50, gematria.find_number, numbers
    yield "Temurah", 50, temurah.find_temurah, queries(temurah.TemurahQuery)
    yield "Initials", 50, notarikon.find_initials, queries(notarikon.InitialsQuery, two_words)
    acrostics = queries(notarikon.AcrosticQuery, acronym)
    yield "Verses whose initials spell a word", 500, notarikon.find_acrostics, acrostics
    expansions = queries(notarikon.ExpansionQuery, acronym)[:40]
    yield "An acronym expanded", 500, notarikon.find_expansions, expansions
    letters = queries(correspondences.LetterQuery)
    yield "Letters for a thing", 50, correspondences.find_letters, letters
    yield "A word on the Tree", 50, correspondences.find_paths, queries(correspondences.TreeQuery)


def main():
    draw = random.Random(22)
    for engine in (gematria, notarikon, correspondences):
        engine.warm_up()
    temurah.find_temurah(temurah.TemurahQuery(q="warm"))
    rows = [known_answers(), *against_a_scan(draw)]
    for what, target, find, queries in searches(draw):
        column.cache_clear()  # So the first use of each cipher is timed too.
        rows.append((f"{what}, p95", f"{target} ms", f"{p95_ms(find, queries):.1f} ms"))
    report("Gematria, temurah, notarikon and the Tree", rows)


if __name__ == "__main__":
    main()
