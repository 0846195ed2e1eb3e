"""What numbers, years, times and days are known for: in tradition, and in the world."""

from collections import defaultdict
from pathlib import Path

from kabbalah.gematria.dates import HEBREW_ERA
from kabbalah.gematria.notation import NumberReading
from wordlists.store import once, read_rows, read_toml

CIVIL_YEARS, HEBREW_YEARS = range(1000, 2241), range(4761, 6001)


@once
def lines_by_key() -> dict[str, list[str]]:
    lines = defaultdict(list, read_toml(Path(__file__).with_name("lore.toml")))
    for key, line in read_rows(Path(__file__).with_name("known.tsv")):
        lines[key].append(line)
    return dict(lines)


def _of_year(year: str) -> list[str]:
    return [f"In {year}: {line}" for line in lines_by_key().get(f"year {year}", [])]


def _of_civil_year(year: int) -> list[str]:
    return _of_year(str(year) if year in CIVIL_YEARS else f"AD {year}")


def known_for(number: int) -> list[str]:
    """Sentences about a number: tradition's first, then the world's, then those of its year."""
    return [
        *lines_by_key().get(str(number), []),
        *_of_civil_year(number),
        *_of_year(f"{number} BC"),
    ]


def _in_the_other_calendar(year: int) -> list[str]:
    if year in CIVIL_YEARS:
        return [f"As a year, it is {year + HEBREW_ERA} in the Hebrew calendar until the autumn."]
    if year in HEBREW_YEARS:
        return [f"As a Hebrew year, it begins in the autumn of {year - HEBREW_ERA - 1}."]
    return []


def lore_of(number: int, reading: NumberReading | None) -> list[str]:
    """As `known_for`, after what is known of the very time, day or notation that was typed."""
    if reading is None:
        return known_for(number) + _in_the_other_calendar(number)
    if reading.kind == "year":
        return _of_year(reading.text) if "BC" in reading.text else _of_civil_year(number)
    own = [] if reading.kind == "date" else lines_by_key().get(reading.text.replace("/", "-"), [])
    days = [f"{day}: {line}" for day in reading.days for line in lines_by_key().get(day, [])]
    if reading.hebrew_date:
        return days + _of_civil_year(int(reading.hebrew_date.date[:4]))
    return own + days + [f"{number}: {line}" for line in lines_by_key().get(str(number), [])]
