"""The stem of each word that has a vector. A search needs hundreds, and stemming is slow."""

from wordlists.build.output import write_arrays
from wordlists.stems import stem
from wordlists.store import pack_strings
from wordlists.vectors import vectors

NEEDS = ("stems", "vectors")


def build() -> None:
    write_arrays("vector_terms.npz", terms=pack_strings(map(stem, vectors().words)))
