"""References to every corpus but the Bible: Berakhot 55a-b, Pirkei Avot 3:2, Lore, The Tower ¶2."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from kabbalah.corpus.sources.talmud import TRACTATES
from kabbalah.corpus.text import Text
from kabbalah.scripture.book_names import book_named
from wordlists.errors import InputError, unknown
from wordlists.text import fold

LONGEST_REFERENCE = 400  # characters
LIKE_A_TRACTATE = 75  # out of 100
_NUMBERS = r"\d{1,6}[ab]?(?:[:.]\d{1,4}[ab]?){0,11}"
_PLACE = rf"({_NUMBERS})(?: ?[-–—] ?¶?({_NUMBERS}|b))?"
_CITATION = re.compile(rf"(.*?[^\s.,¶])(?:[ .,]*(¶) ?|[ .,]+|(?<!\d)){_PLACE}", re.I)
_ANOTHER_PLACE = re.compile(rf"(¶ ?)?{_PLACE}", re.I)
_PREAMBLE = re.compile(
    r"^(?:(?:the |babylonian )*talmud|bavli|tractate|masekhet|masechet|bt|tb|b\.(?= ?\w{3}))[ ,.]*"
    r"(?:(?:bavli|tractate) )?(?=\D)",
    re.I,
)
_FOLIO = re.compile(r"\d+[ab]")
_INITIALS = {
    "bk": "Bava Kamma", "bq": "Bava Kamma", "bm": "Bava Metzia", "bb": "Bava Batra",
    "az": "Avodah Zarah", "rh": "Rosh Hashanah", "mk": "Moed Katan", "hag": "Chagigah",
    "hul": "Chullin", "qid": "Kiddushin",
}  # fmt: skip
Found = list[tuple[Text, int]]
Position = tuple[tuple[int, int], ...]  # each number, with its side of a folio


def _key(name: str) -> str:
    return "".join(re.findall(r"[^\W_]|(?<=\d)\W(?=\d)", re.sub(r"\W+", " ", fold(name))))


def _sounds_like(typed: str, name: str) -> bool:
    from kabbalah.hebrew.sounds import distance, sounds
    from kabbalah.hebrew.tuning import FAR

    same_digits = re.findall(r"\d+", typed) == re.findall(r"\d+", name)
    return len(name) > 4 and same_digits and distance(sounds(typed), sounds(name)) < FAR


def tractate_named(typed: str, *, shortened: bool = False) -> str | None:
    """The tractate with a name, however it is transliterated, or with a short form."""
    key = _key(typed)
    found = [name for name in TRACTATES if _key(name) == key]
    if shortened and not found:
        begun = [name for name in TRACTATES if len(key) > 2 and _key(name).startswith(key)]
        found = [_INITIALS[key]] if key in _INITIALS else begun * (len(begun) == 1)
    return next(iter(found or [name for name in TRACTATES if _sounds_like(typed, name)]), None)


def _position(place: str, side: int) -> Position:
    """`side` is taken where none is named: 55 runs from 55a to 55b."""
    numbers = re.findall(r"(\d+)([ab]?)", place.lower())
    return tuple((int(number), "ab".index(ab) if ab else side) for number, ab in numbers)


def _between(text: Text, name: str, first: str, last: str) -> list[int]:
    low = _position(first, 0)
    high = ((low[0][0], 1),) if last.lower() == "b" else _position(last or first, 1)
    if last.isdigit():  # 3:2-5
        high = low[: len(low) - 1] + high
    if high < low[: len(high)]:
        raise InputError("That range ends before it starts.")
    start = rf"(?={low[0][0]}(?!\d))" if low[0][0] == high[0][0] else ""
    pattern = re.compile(f"^{re.escape(name)} (?:¶)?{start}([0-9ab:]+)$".encode(), re.M)
    places = ((m.start(), _position(m[1].decode(), 0)) for m in pattern.finditer(text.refs.content))
    starts = [at for at, place in places if low <= place and place[: len(high)] <= high]
    numbers: list[int] = np.searchsorted(text.refs.starts, starts).tolist()
    return numbers


def _named(typed: str, texts: Sequence[Text], by_sound: bool = True) -> list[tuple[Text, str]]:
    """The texts and parts with a name, or failing that with a name that sounds the same."""
    key = _key(typed)

    def parts(text: Text) -> Iterator[str]:
        if any(key.startswith(_key(name)) for name in text.names):
            yield from (name for name in text.parts if _key(name) == key)

    found = [(text, name) for text in texts for name in parts(text)]
    if exact := [(text, name) for text, name in found if name == typed]:
        return exact
    if found or not by_sound or book_named(typed):
        return found
    return [(text, name) for text in texts for name in text.names if _sounds_like(typed, name)]


def _cited(typed: str, places: list[tuple[str, str]], texts: Sequence[Text]) -> Found | None:
    folio, tractate = _FOLIO.match(places[0][0].lower()), None
    if folio and not any(_key(text.title) == _key(typed) for text in texts):
        tractate = tractate_named(_PREAMBLE.sub("", typed), shortened=True)
    named, passages = _named(tractate or typed, texts), []
    for first, last in places:
        for text, name in named:
            numbers = _between(text, name, first, last)
            if not numbers and (side := _FOLIO.match(first.lower())):
                numbers = _between(text, name, side[0], "")  # Editions number lines differently.
            passages += [(text, number) for number in numbers]
    if passages:
        return list(dict.fromkeys(passages))
    place = "-".join(filter(None, places[0]))
    if tractate and not any(text.title == tractate for text in texts):
        raise InputError(
            f"Nothing from {tractate} {place} is here. Add the tractate from Sefaria to search it: "
            f"`yetzirah texts fetch {tractate}`, or the button under Your texts."
        )
    if any(_key(name) == _key(tractate or typed) for _, name in named):
        raise InputError(f"There is no passage at {typed} {place}.")
    if folio and not book_named(typed):
        from rapidfuzz import fuzz, process

        if process.extractOne(
            typed.title(), TRACTATES, scorer=fuzz.ratio, score_cutoff=LIKE_A_TRACTATE
        ):
            raise unknown("tractate", typed, TRACTATES)
    return None


def _labelled(query: str, texts: Sequence[Text]) -> Found:
    """The passages whose reference is exactly this, as it is in a link."""
    pattern = re.compile(b"^" + re.escape(query.encode(errors="replace")) + b"$", re.M)
    return [
        (text, int(np.searchsorted(text.refs.starts, found.start())))
        for text in texts
        if query.startswith(text.title) and query != text.title
        for found in pattern.finditer(text.refs.content)
    ]


def _titled(query: str, texts: Sequence[Text]) -> Found:
    """The whole of a text or part whose name ends in a number: Session 3, or 1984."""
    named = _named(query, texts, by_sound=False) if re.search(r"(?<![\d:.¶])\d+$", query) else []
    return [(text, n) for text, name in named for n in _between(text, name, "0", "999999:0")]


def find_in_texts(query: str, texts: Sequence[Text], *, over_bible: bool = False) -> Found | None:
    """The passages of a reference to one of `texts`; None if it is none.

    A name that is a book of the Bible is left to the Bible, unless `over_bible`.
    """
    if len(query) > LONGEST_REFERENCE:
        return None
    if "¶" in query and (labelled := _labelled(query, texts)):
        return labelled
    head, *more = re.split(r"(?<=[\dab]) ?(?:[,;]| and) ?(?=¶? ?\d)", query.strip("()[]. "))
    found, others = _CITATION.fullmatch(head), [_ANOTHER_PLACE.fullmatch(each) for each in more]
    if not found or not all(others):
        return _titled(query, texts) or _labelled(query, texts) or None
    places = [(found[3], found[4] or ""), *((m[2], m[3] or "") for m in filter(None, others))]
    is_folio = _FOLIO.fullmatch(found[3]) and tractate_named(found[1], shortened=True)
    if book_named(found[1], exactly=True) and not (found[2] or over_bible or is_folio):
        return None
    if titled := _titled(query, texts):
        return titled
    passages = _cited(found[1], places, texts)
    if passages is None and found[2]:
        raise unknown("text", found[1], [text.title for text in texts])
    return passages
