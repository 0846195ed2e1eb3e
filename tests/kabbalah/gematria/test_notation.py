import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kabbalah.gematria import NumberQuery, find_number, known_for, reads_as_number
from kabbalah.gematria.dates import hebrew_date
from kabbalah.gematria.lore import lines_by_key, lore_of
from kabbalah.gematria.notation import read_notation
from wordlists.errors import InputError


@pytest.mark.parametrize(
    ("text", "number", "kind", "known"),
    [
        ("4:33", 433, "time", "John Cage"),
        ("4:20 p.m.", 420, "time", "cannabis"),
        ("0:00", 2400, "time", "Midnight"),
        ("7-11", 711, "digits", "7-Eleven"),
        ("9/11", 911, "digits", "11 September"),
        ("867-5309", 8675309, "digits", "Jenny"),
        ("1.000.000", 10**6, "digits", "million"),
        ("3.14", 314, "digits", "Pi"),
        ("007", 7, "digits", "James Bond"),
        ("586 B.C.E.", 586, "year", "Temple"),
        ("AD 70", 70, "year", "Second Temple"),
        ("1968-12-24", 19681224, "date", "Apollo 8"),
        ("the 4th of July, 1776", 17760704, "date", "Declaration"),
        ("Dec 25", 1225, "date", "Christmas"),
        ("1776", 1776, None, "independence"),
        ("273", 273, None, "Absolute zero"),
    ],
)
def test_times_dates_and_separators_are_read_and_known(text, number, kind, known):
    result = find_number(NumberQuery(q=text))
    assert (result.number, result.reading and result.reading.kind) == (number, kind)
    assert known in result.lore[0]
    assert reads_as_number(text)


@pytest.mark.parametrize(
    ("text", "hebrew", "holiday"),
    [
        ("1968-12-24", "Tuesday 3 Tevet 5729", None),
        ("May 14, 1948", "Friday 5 Iyar 5708", None),
        ("6.10.1973", "Saturday 10 Tishrei 5734", "Yom Kippur"),
        ("3/24/2024", "Sunday 14 Adar II 5784", "Purim"),
    ],
)
def test_a_date_has_its_hebrew_date(text, hebrew, holiday):
    date = read_notation(text)[1].hebrew_date
    assert (f"{date.weekday} {date.day} {date.month} {date.year}", date.holiday) == (
        hebrew,
        holiday,
    )


@given(st.dates(datetime.date(2, 1, 1), datetime.date(6000, 1, 1)))
def test_a_hebrew_date_is_read_back_as_its_day(civil):
    date = hebrew_date(civil)
    assert read_notation(f"{date.day} {date.month} {date.year}")[1].hebrew_date == date


def test_a_date_that_may_be_two_says_so():
    assert "also be 7 April 1776" in read_notation("7/4/1776")[1].why
    assert "also" not in read_notation("12/24/1968")[1].why


def test_a_time_gives_its_other_numbers():
    assert [each.number for each in read_notation("4:33")[1].others] == [273]
    assert [each.number for each in read_notation("4:20pm")[1].others] == [980, 1620]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("2/30/2001", "no such day"), ("30 Iyar 5777", "no such day"), ("9 Av", "Hebrew year")],
)
def test_a_day_that_cannot_be_placed_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_notation(text)


@pytest.mark.parametrize("text", ["John 3:16", "Apollo 8", "R2-D2", "may", "MIX", ""])
def test_words_with_digits_are_not_numbers(text):
    assert not reads_as_number(text)


@given(st.lists(st.sampled_from([*"0129:-/. '٣²", "12", "2000", "pm", "bc", "av", "may"])))
def test_any_notation_is_a_number_or_a_clear_refusal(pieces):
    try:
        assert read_notation("".join(pieces))[0] >= 1
    except InputError as refusal:
        assert "number" in str(refusal)


def test_every_known_line_is_found_by_typing_its_key():
    assert len(lines_by_key()) > 400
    for key, lines in lines_by_key().items():
        number, reading = read_notation(key.removeprefix("year "))
        shown = " ".join(lore_of(number, reading))
        assert all(line in shown for line in lines), key


def test_a_number_is_known_by_tradition_first_and_by_its_years_last():
    first, *_, last = known_for(70)
    assert first.startswith("The nations")
    assert last.startswith("In AD 70")
