"""Gematria: the values of words, and the words and verses of a value."""

from kabbalah.gematria.catalogue import CipherQuery, CipherResult, list_ciphers
from kabbalah.gematria.ciphers import value_of
from kabbalah.gematria.comparison import ComparisonQuery, ComparisonResult, compare_gematria
from kabbalah.gematria.lore import known_for as known_for
from kabbalah.gematria.matches import MatchQuery, MatchResult, find_gematria_matches
from kabbalah.gematria.notation import reads_as_number as reads_as_number
from kabbalah.gematria.number import NumberQuery, NumberResult, find_number
from kabbalah.gematria.numerals import hebrew_numeral, read_hebrew_numeral
from kabbalah.gematria.values import GematriaQuery, GematriaResult, find_gematria

__all__ = [
    "CipherQuery",
    "CipherResult",
    "ComparisonQuery",
    "ComparisonResult",
    "GematriaQuery",
    "GematriaResult",
    "MatchQuery",
    "MatchResult",
    "NumberQuery",
    "NumberResult",
    "compare_gematria",
    "find_gematria",
    "find_gematria_matches",
    "find_number",
    "hebrew_numeral",
    "list_ciphers",
    "read_hebrew_numeral",
    "value_of",
    "warm_up",
]


def warm_up() -> None:
    """Load the vocabularies and the Hebrew and English Bibles, by searching each once."""
    find_number(NumberQuery(q="7", about="rest"))
    for name in ("he.hechrachi", "en.ordinal"):
        for place in ("phrases", "verses"):
            find_gematria_matches(MatchQuery(value=700, cipher=name, in_=place, about="rest"))
    compare_gematria(ComparisonQuery(q="wine", with_="wain"))
