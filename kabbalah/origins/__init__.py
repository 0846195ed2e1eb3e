"""What a name or a word first meant, its kin in English, and whether two words are related."""

from kabbalah.lexicon import Origin as Origin
from kabbalah.origins.kinship import Kin as Kin
from kabbalah.origins.kinship import Relation as Relation
from kabbalah.origins.kinship import kin_of as kin_of
from kabbalah.origins.kinship import relation_of as relation_of
from kabbalah.origins.meanings import key_words as key_words
from kabbalah.origins.meanings import with_meaning as with_meaning
from kabbalah.origins.reading import origins_in as origins_in
from kabbalah.origins.reading import origins_of as origins_of
from kabbalah.origins.search import OriginQuery, OriginResult, find_origins
from kabbalah.origins.search import warm_up as warm_up

__all__ = ["OriginQuery", "OriginResult", "find_origins"]
