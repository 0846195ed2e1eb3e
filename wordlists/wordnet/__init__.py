"""WordNet: the senses of English words, how well known each is, and how they are related."""

from wordlists.wordnet.tables import weights
from wordlists.wordnet.words import Mention, Sense, base_forms, senses, senses_of_form, synonyms

__all__ = ["Mention", "Sense", "base_forms", "senses", "senses_of_form", "synonyms", "warm_up"]


def warm_up() -> None:
    weights()
