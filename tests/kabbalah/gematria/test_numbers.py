from itertools import accumulate
from math import prod

import pytest
from hebrew import Hebrew
from hypothesis import given
from hypothesis import strategies as st

from kabbalah.gematria import NumberQuery, find_number, hebrew_numeral, numerals, value_of
from kabbalah.gematria import read_hebrew_numeral as read_hebrew
from kabbalah.gematria.arithmetic import kinds, prime_factors
from kabbalah.gematria.mentions import numbers_in
from kabbalah.gematria.notation import read_notation
from wordlists.errors import InputError


def read_number(text):
    return read_notation(text)[0]


def number(text, **options):
    return find_number(NumberQuery(q=str(text), **options))


@pytest.mark.parametrize(
    ("value", "written"),
    [(15, "ט״ו"), (16, "ט״ז"), (5, "ה׳"), (915, "תתקט״ו"), (1757, "א׳תשנ״ז"), (5000, "ה׳ אלפים")],
)
def test_hebrew_numerals(value, written):
    assert hebrew_numeral(value) == written
    assert read_hebrew(written) == value


def test_numerals_below_a_thousand_agree_with_the_hebrew_package():
    assert all(hebrew_numeral(n) == Hebrew.from_number(n).string for n in range(1, 1000))


@pytest.mark.parametrize("text", ["ה'תשע\"ז", "ה׳תשע״ז", "ה’תשע”ז", "התשע״ז", "ה' תשע''ז"])
def test_a_year_however_it_is_marked(text):
    assert read_hebrew(text) == 5777


def test_reordered_numerals_are_read_but_words_are_not():
    assert [read_hebrew(text) for text in ("ער״ב", "תשד״ם", "ח״י")] == [272, 744, 18]
    assert [read_hebrew(text) for text in ("משיח", "אא", '"', "")] == [None] * 4


@given(st.integers(1, numerals.MAX_HEBREW) | st.integers(1, numerals.MAX_ROMAN))
def test_every_numeral_reads_back(value):
    for write in (hebrew_numeral, numerals.greek_numeral, numerals.roman_numeral, "{:,}".format):
        assert read_number(write(value) or str(value)) == value


@given(st.text("אהטיקתך'\"׳״ αϛς͵ʹIVXM,0²٣", max_size=8))
def test_any_text_is_a_number_or_a_clear_refusal(text):
    try:
        assert read_number(text) >= 1
    except InputError as refusal:
        assert "number" in str(refusal)


@pytest.mark.parametrize("text", ["0", "-5", "1..5", "IIII", "messiah", "1" + "0" * 13, "two two"])
def test_refusals(text):
    with pytest.raises(InputError, match="number"):
        number(text)


def test_kinds_agree_with_their_definitions():
    upto = range(1, 600)
    fibonacci = [1, 2]
    while fibonacci[-1] < 600:
        fibonacci.append(sum(fibonacci[-2:]))
    expected = {
        "prime": {n for n in upto if sum(n % d == 0 for d in range(1, n + 1)) == 2},
        "perfect": {6, 28, 496},
        "triangular": set(accumulate(upto)),
        "square": {n * n for n in upto[1:]},
        "cube": {n**3 for n in upto[1:]},
        "hexagon": {3 * n * (n - 1) + 1 for n in upto[1:]},
        "star": {6 * n * (n - 1) + 1 for n in upto[1:]},
        "Fibonacci": set(fibonacci[1:]),
    }
    found = {n: dict(kinds(n)) for n in upto}
    for kind, members in expected.items():
        assert {n for n in upto if kind in found[n]} == members & set(upto), kind


@given(st.integers(1, 10**9))
def test_factors_are_prime_and_multiply_back(value):
    factors = prime_factors(value)
    assert prod(factors) == value
    assert all(f % d for f in factors for d in range(2, int(f**0.5) + 1))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("his number is Six hundred threescore and six.", [666]),
        ("an hundred and forty and four thousand", [144000]),
        ("six hundred thousand and three thousand and five hundred and fifty", [603550]),
        ("threescore and fifteen souls", [75]),
        ("two and twenty years", [22]),
        ("the seven and twentieth day of the second month", [27, 2]),
        ("the six hundredth and first year", [601]),
        ("two hundred thousand thousand", [200_000_000]),
        ("they went in two and two", [2, 2]),
        ("five hundred and fifty thousand", [550_000]),
        ("an hundred sheep, and fifty goats", [100, 50]),
        ("some thirty, and some sixty", [30, 60]),
        ("a thousand and seven hundred and threescore", [1760]),
        ("none went alone", []),
    ],
)
def test_numbers_as_the_king_james_bible_words_them(text, found):
    assert [value for value, _, _ in numbers_in(text)] == found


def test_496_is_perfect_and_leviathan_and_malkuth():
    result = number(496)
    assert {"perfect", "triangular"} <= {kind.name for kind in result.kinds}
    assert {"לויתן", "מלכות"} <= {each.text for each in result.words[0].results}


def test_600_is_dc_and_the_shekels_of_ornan():
    result = number("DC", limit=100)
    assert (result.number, result.numerals.roman) == (600, "DC")
    assert "1Chr.21.25" in [each.ref for each in result.results]
    assert all(each.text[each.start :].startswith(each.wording) for each in result.results)
    assert "gold" in number(600, about="gold").results[0].text


@pytest.mark.parametrize("value", [10, 22, 72, 613, 666])
def test_lore(value):
    assert number(value).lore


@pytest.mark.parametrize(
    ("value", "words"),
    [(13, "אחד אהבה"), (70, "יין סוד"), (86, "אלהים הטבע"), (314, "שדי מטטרון"), (345, "משה השם")],
)
def test_the_equalities_that_the_lore_claims(value, words):
    assert number(value).lore
    assert {value_of(word, "he.hechrachi") for word in words.split()} == {value}
