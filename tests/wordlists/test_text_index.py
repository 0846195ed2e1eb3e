import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlists.bible_index import Senses
from wordlists.stems import stem, tokens_of
from wordlists.stop_words import STOP_WORDS
from wordlists.text_index import IndexBuilder, Source, TextIndex, term_of
from wordlists.vectors import vectors
from wordlists.zipped import ZippedLines

words = st.sampled_from(["the", "king", "kings", "loveth", "loved", "40", "אור"])
passages = st.lists(st.lists(words, max_size=6), min_size=1, max_size=8)


def indexed(texts):
    builder = IndexBuilder()
    for text in texts:
        builder.add(" ".join(text))
    return TextIndex(builder.arrays())


@given(passages, st.lists(words, min_size=1, max_size=3))
def test_phrases_agree_with_a_scan(texts, phrase):
    expected = [
        n for n, text in enumerate(texts) if f" {' '.join(phrase)} " in f" {' '.join(text)} "
    ]
    assert indexed(texts).with_phrase(phrase).tolist() == expected


@given(passages, words.filter(lambda word: word not in STOP_WORDS))
def test_postings_agree_with_a_scan(texts, word):
    index = indexed(texts)
    term = index.term(word)
    found = [] if term is None else index.postings(term)[0].tolist()
    assert found == [n for n, text in enumerate(texts) if stem(word) in map(stem, text)]


def test_a_word_in_the_text_outranks_an_implied_one():
    builder = IndexBuilder()
    builder.add("an ass", {"asses": (1.0, Source.TOPIC), "donkey": (0.8, Source.ORIGINAL)})
    index = TextIndex(builder.arrays())
    sources = [index.postings(index.term(word))[2][0] for word in ("ass", "donkey")]
    assert sources == [Source.TEXT, Source.ORIGINAL]


def test_old_and_new_forms_share_a_stem():
    for forms in ("love loveth lovest loved", "speak spake spoke", "see seeth", "show sheweth"):
        assert len({stem(form) for form in forms.split()}) == 1
    assert [stem("harbours"), stem("theatre")] == [stem("harbor"), stem("theater")]
    assert stem("seed") != stem("see")
    assert tokens_of("Room 101, Cæsar’s") == ["room", "101", "caesar's"]


@given(st.lists(st.text("aé ", max_size=3), min_size=1, max_size=100))
def test_zipped_lines_read_back(lines):
    zipped = ZippedLines(ZippedLines.arrays(lines))
    assert [zipped[number] for number in range(len(lines))] == lines


@given(
    st.dictionaries(st.tuples(st.integers(0, 4), st.integers(0, 3)), st.integers(1, 50), min_size=1)
)
def test_a_sense_fits_as_its_other_terms_do(uses):
    rows = [(*pair, count) for pair, count in sorted(uses.items())]
    closeness = np.array([0.9, 0.1, -0.2, 0.5, 0.3], np.float32)
    fits = Senses(np.array(rows, np.uint16), 5).fit(np.arange(len(rows)), closeness)
    for (term, lemma, _), fit in zip(rows, fits, strict=True):
        others = [(max(closeness[t], 0), n**0.5) for t, of, n in rows if of == lemma and t != term]
        total = sum(weight for _, weight in others) or np.nan
        expected = (sum(near**2 * weight for near, weight in others) / total) ** 0.5
        assert fit == pytest.approx(expected, abs=1e-3, nan_ok=True)


def test_the_stored_stems_are_the_stemmers():
    words = [*vectors().words[::50], "xqzzies"]
    assert list(map(term_of, words)) == list(map(stem, words))
