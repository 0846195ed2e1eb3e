"""For each verse, the first verse that it nearly repeats, or else itself."""

from collections import Counter, defaultdict
from collections.abc import Set
from functools import cache
from itertools import pairwise

import numpy as np

from wordlists.bible import english_bible
from wordlists.build.output import write_arrays
from wordlists.stems import stem, tokens_of
from wordlists.stop_words import STOP_WORDS

NEEDS = ("bible", "stems")
RARE_TERMS = 5  # Copies are sought among the verses that share one of their rarest terms.
# The shares that a copy has of its original's terms, and of its pairs of neighbouring words.
SHARED_TERMS, SHARED_PAIRS = 0.6, 0.3
# Less is enough where a verse beside it is like one beside the original, as between the Gospels.
SHARED_IN_A_RUN = 0.36
FEWEST_TERMS, FEWEST_APART = 4, 100  # for that; the second is in verses
_BESIDE = [(side * one, side * other) for side in (1, -1) for one in (1, 2) for other in (1, 2)]


def _shared(one: Set[object], other: Set[object]) -> float:
    common = len(one & other)
    return common / (len(one) + len(other) - common or 1)


def _alike(terms: list[set[str]]) -> list[dict[int, float]]:
    """For each verse, the earlier ones that are somewhat like it."""
    uses = Counter(term for verse in terms for term in verse)
    holding: defaultdict[str, list[int]] = defaultdict(list)
    alike = []
    for verse, own in enumerate(terms):
        rarest = sorted(own, key=lambda term: (uses[term], term))[:RARE_TERMS]
        earlier = sorted({other for term in rarest for other in holding[term]})
        shares = ((other, _shared(own, terms[other])) for other in earlier)
        alike.append({other: share for other, share in shares if share >= SHARED_IN_A_RUN})
        for term in rarest:
            holding[term].append(verse)
    return alike


def build() -> None:
    tokens, term = [tokens_of(text) for text in english_bible().texts()], cache(stem)
    terms = [{term(word) for word in words if word not in STOP_WORDS} for words in tokens]
    alike = [*_alike(terms), {}, {}]

    def is_copy(verse: int, of: int) -> bool:
        if verse - of > FEWEST_APART and len(terms[verse] & terms[of]) >= FEWEST_TERMS:
            in_a_run = any(of + other in alike[verse + one] for one, other in _BESIDE)
            if in_a_run:
                return True
        pairs = (set(pairwise(tokens[each])) for each in (verse, of))
        return alike[verse][of] >= SHARED_TERMS and _shared(*pairs) >= SHARED_PAIRS

    originals = list(range(len(terms)))
    for verse, shares in enumerate(alike[: len(terms)]):
        best_first = sorted(shares, key=lambda other: -shares[other])
        copied = (other for other in best_first if originals[other] == other)
        originals[verse] = next((other for other in copied if is_copy(verse, other)), verse)
    write_arrays("bible_copies.npz", originals=np.array(originals, np.uint16))
