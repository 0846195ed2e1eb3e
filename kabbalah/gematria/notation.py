"""Reads a number however it is written: as a numeral, a time, a date, or digits with separators."""

import datetime
import re
from typing import Literal

from pydantic import Field

from kabbalah.gematria import numerals
from kabbalah.gematria.dates import GREGORIAN_START, Day, HebrewDate, hebrew_date, read_days
from kabbalah.gematria.mentions import NUMBER_WORDS, numbers_in
from kabbalah.search import Result
from wordlists.errors import InputError
from wordlists.text import fold, words_of

MAX_NUMBER = 10**12

_TIME = re.compile(r"([0-9]{1,2})(?:[:']([0-5][0-9])(?::([0-5][0-9]))?\"?)? ?(?:([ap])\.?m\.?)?")
_SEPARATED = re.compile(
    r"[#$£€(+]?[0-9]{1,12}(?:(?:[-/.,:'’_ ]|\) ?)[0-9]{1,12}){0,8}(?:%|°|st|nd|rd|th)?"
)
_YEAR = re.compile(r"(?:a\.?d\.? )?([0-9]{1,4}) ?(b\.?c\.?(?:e\.?)?|a\.?d\.?|c\.?e\.?)?")


class OtherNumber(Result):
    number: int
    why: str


class NumberReading(Result):
    kind: Literal["time", "date", "year", "digits"]
    text: str
    """Written out in a standard way: 4:33, 24 December 1968, 586 BC."""
    why: str
    """How the number was taken from it."""
    hebrew_date: HebrewDate | None = None
    days: list[str] = Field(default_factory=list)
    """The days that it may name, with and without their year."""
    others: list[OtherNumber] = Field(default_factory=list)
    """Other numbers that are in it."""


_Read = tuple[int, NumberReading | None]


def _others(found: dict[int, str]) -> list[OtherNumber]:
    return [OtherNumber(number=number, why=why) for number, why in found.items() if number]


def _digits(text: str) -> int:
    return int(re.sub("[^0-9]", "", text))


def _time(text: str) -> _Read | None:
    found = _TIME.fullmatch(text)
    if not found or not (found[2] or found[4]) or int(found[1]) > (12 if found[4] else 24):
        return None
    hours, minutes, seconds = (int(part or 0) for part in found.group(1, 2, 3))
    shown = f"{hours or 24 * (not minutes)}:{minutes:02}" + (f":{found[3]}" if found[3] else "")
    if found[3]:
        others = {3600 * hours + 60 * minutes + seconds: "in seconds"}
    elif found[4]:
        on_24 = hours % 12 + 12 * (found[4] == "p")
        others = {60 * on_24 + minutes: "minutes after midnight"}
        others |= {100 * on_24 + minutes: "on a 24-hour clock"} if on_24 != hours else {}
    else:
        others = {60 * hours + minutes: "in minutes after midnight, or as a length in seconds"}
    why = "Read as a time, with its digits run together."
    return _digits(shown), NumberReading(kind="time", text=shown, why=why, others=_others(others))


def _date(text: str) -> _Read | None:
    if not (days := read_days(text)):
        return None
    day, *rivals = days
    why = "Read as a date, with its digits run together, the largest unit first."
    why += "".join(f" It may also be {rival}." for rival in rivals)
    reading = NumberReading(kind="date", text=str(day), why=why, days=[str(day)])
    month_and_day = 100 * day.month + day.day
    if day.year is None:
        return month_and_day, reading
    civil = datetime.date(day.year, day.month, day.day)
    if civil < GREGORIAN_START:
        reading.why += " It is taken to be in today's calendar, which began only in 1582."
    reading.hebrew_date = hebrew_date(civil)
    reading.days.append(str(day._replace(year=None)))
    reading.others = _others(
        {
            day.year: "the year",
            reading.hebrew_date.year: "the Hebrew year",
            month_and_day: "the month and day",
            sum(map(int, f"{day.year}{month_and_day}")): "its digits added up",
        }
    )
    return 10_000 * day.year + month_and_day, reading


def _year(text: str) -> _Read | None:
    if not (found := _YEAR.fullmatch(text)):
        return None
    shown = f"{int(found[1])} BC" if (found[2] or "").startswith("b") else f"AD {int(found[1])}"
    return int(found[1]), NumberReading(kind="year", text=shown, why="Read as a year.")


def _separated(text: str) -> _Read | None:
    if not _SEPARATED.fullmatch(text):
        return None
    parts = [int(part) for part in re.findall("[0-9]+", text)]
    why = "Read by its digits, run together."
    reading = NumberReading(kind="digits", text=text, why=why)
    if len(parts) == 2 and re.fullmatch(r"\d\d?[-/]\d\d?", text):
        days = [day for day in dict.fromkeys((Day(*parts), Day(*parts[::-1]))) if day.exists]
        reading.days = [str(day) for day in days]
        reading.why += f" As a date it is {' or '.join(reading.days)}." * bool(days)
    if len(parts) > 1 and "." not in text:
        reading.others = _others(
            dict.fromkeys(parts, "a part") | {sum(parts): "its parts added up"}
        )
    return _digits(text), reading


def _in_words(text: str) -> int | None:
    spelled = list(numbers_in(text))
    only = all(word in NUMBER_WORDS or word in ("a", "an", "and") for word in words_of(text))
    return spelled[0][0] if len(spelled) == 1 and only and not re.search(r"\d", text) else None


def _with_digits(text: str) -> _Read | None:
    plain = " ".join(fold(text).split())
    if (number := numerals.read_digits(plain)) is not None:
        padded = NumberReading(kind="digits", text=plain, why="Read without its first zeros.")
        return number, padded if plain.startswith("0") else None
    return next(filter(None, (read(plain) for read in (_time, _date, _year, _separated))), None)


def read_notation(text: str) -> _Read:
    """The number, and how it was read unless that is plain."""
    readers = (
        numerals.read_hebrew_numeral,
        numerals.read_greek_numeral,
        numerals.read_roman_numeral,
        _in_words,
    )
    plain = ((number, None) for read in readers if (number := read(text)) is not None)
    found = _with_digits(text) or next(plain, None)
    if found is None:
        raise InputError(
            f"“{text[:60]}” is not a number, a time or a date. Use digits, English words, or a "
            "Hebrew, Greek or Roman numeral; for a word's value, use gematria."
        )
    if not 1 <= found[0] <= MAX_NUMBER:
        raise InputError(f"The number must be from 1 to {MAX_NUMBER:,}.")
    return found


def number_in_digits(text: str) -> int | None:
    """The number in a text that has digits and no letters to add up, such as 144,000 or 4:33."""
    found = None if words_of(text) else _with_digits(text)
    return found[0] if found else None


def reads_as_number(text: str) -> bool:
    """Whether text with digits in it is meant as a number, a time or a date, even a wrong one."""
    try:
        return _with_digits(text) is not None
    except InputError:
        return True
