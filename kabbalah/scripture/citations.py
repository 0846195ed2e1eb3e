"""Rewrites the many ways of citing a passage into one: `book 3:16-17,19;book 4`."""

import re

from kabbalah.scripture.book_names import book_named, is_book_name
from wordlists.text import fold

_TRANSLATIONS = """
    amp asv bsb ceb cev cjb csb drb esv gnb gnt hcsb jps kjv koren msg nab nabre nasb net niv njb
    njps nkjv nlt nrsv nrsvue rsv sefaria tniv web wlc ylt
"""
_TRANSLATION = re.compile(
    rf"(?<![^\W\d])(?:{'|'.join(_TRANSLATIONS.split())})(?:\d\d(?:\d\d)?)?(?!\w)"
    r"|(?:the )?(?:new )?king james(?: version| bible)?"
    r"|(?:the )?(?:(?:new|english|american|revised|standard|international|living|world"
    r"|authori[sz]ed) )+(?:version|translation|bible)",
    re.I,
)
_OTHER_TRANSLATION = re.compile(r"(?<=\d )\(?([A-Z]{3,6})\)?$")
_ROMAN = "(?=[clxvi])c?(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
_NUMERAL = rf"(?:{_ROMAN}|{_ROMAN.upper()})(?![^\W\d])"  # in one case: Daniel Li is a person
_ROMAN_CHAPTER = re.compile(
    rf"(?<![^;,(\[])([^;,(\[]{{2,40}}?)[ .]+({_NUMERAL})(?:[-–]({_NUMERAL}))?"
    r"(?:([.,:]) ?(?=\d)|(?= \d|[.;, )\]]*$|;))"
)
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_HEBREW_NUMBERS = re.compile("(.+?) ([א-ת'\"]{1,4})(?:[ ,:.]+([א-ת'\"]{1,4}))?")
_LETTER_VALUES = dict(zip("אבגדהוזחטיכלמנסעפצק", [*range(1, 10), *range(10, 101, 10)], strict=True))
_NEXT_BOOK = re.compile(r"([a-z:.] ?\d+) (?=((?:[1-3] ?)?[a-z]{3,})\.? ?\d)")
_REWRITES = (
    (r"^(?:see|cf|read|compare)\b\.? ?", ""),
    (r"[()\[\]{}<>*\"]", " "),
    (r" +", " "),
    (r"(?<=[^\W\d]{2})[.,]? (?:chapters?|chap|ch)\.? ?(?=\d)", " "),
    (r"(?<=\d)[ ,]*(?:verses?|vv?s?)\.? ?(?=\d)", ":"),
    (r"(?<=[\dab]) ?(?: to | through | thru |-+|−) ?", "-"),
    (r"(?<=[\dabf]),? ?(?: and |&|\+) ?", ","),
    (r"(?<=\d) ?([:.]) ?(?=\d)", r"\1"),
    (r"(?<=\d) (ff?)\b", r"\1"),
    (r"(?<=[a-z]{3}) ?,(?= ?\d)", " "),  # Genesis, 1:1
    (r" ?([,;]) ?", r"\1"),
)


def _roman(numeral: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in numeral.lower()]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))


def _arabic_chapter(found: re.Match[str]) -> str:
    name, first, last, before_verse = found.groups()
    if not is_book_name(name) or len(name.strip()) < 3 - name.strip().istitle():
        return found[0]
    if book_named(f"{name} {first}", exactly=True) and not book_named(name, exactly=True):
        return found[0]  # Samuel II 3:4
    chapters = "-".join(str(_roman(numeral)) for numeral in (first, last) if numeral)
    return f"{name} {chapters}{':' if before_verse else ''}"


def _arabic_from_hebrew(text: str) -> str:
    """Rewrite the Hebrew numerals of בראשית א:א."""
    found = _HEBREW_NUMBERS.fullmatch(text)
    if not found or not book_named(found[1], exactly=True):
        return text
    numbers = []
    for numeral in filter(None, found.groups()[1:]):
        values = [_LETTER_VALUES.get(letter, 0) for letter in numeral if letter.isalpha()]
        if not values or 0 in values or values != sorted(set(values), reverse=True):
            return text
        numbers.append(str(sum(values)))
    return f"{found[1]} {':'.join(numbers)}"


def without_translation(text: str) -> tuple[str, str]:
    """The text less the name of a translation, and that name."""
    found = _TRANSLATION.search(text) or _OTHER_TRANSLATION.search(text)
    if not found or re.fullmatch(_NUMERAL, found[0]):
        return text, ""
    return text.replace(found[0], " "), found[0].strip("()")


def normalised(text: str) -> str:
    text = " ".join(re.sub(r"[\r\n]+|[)\]] ?[(\[]", ";", text.strip()).split())
    text = fold(_ROMAN_CHAPTER.sub(_arabic_chapter, text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    text = _NEXT_BOOK.sub(
        lambda found: f"{found[1]};" if is_book_name(found[2]) else found[0], text
    )
    pieces = (piece.strip(" .,:-!?") for piece in text.split(";"))
    return ";".join(_arabic_from_hebrew(piece) for piece in pieces if piece)
