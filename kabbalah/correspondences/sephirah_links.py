"""From an experience or a name to the sephirot that stand for it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kabbalah.correspondences import tuning
from kabbalah.correspondences.tables import Sephirah, sephirah, sephirot, without_articles
from kabbalah.lexicon import content_words
from kabbalah.meaning import Vector, embed, embed_all
from wordlists.store import once
from wordlists.text import fold, words_of


class SephirahLink(NamedTuple):
    sephirah: Sephirah
    strength: float
    why: str


@once
def _themes() -> list[tuple[list[str], Vector]]:
    lists = [[each.meaning, *each.themes] for each in sephirot()]
    return [(words, embed_all(words)) for words in lists]


def _named_sephirot(text: str) -> Iterator[SephirahLink]:
    key = without_articles(text)
    for each in sephirot():
        if each in map(sephirah, words_of(text)):
            yield SephirahLink(each, 1, "by name")
        elif fold(text).strip() == str(each.number):
            yield SephirahLink(each, 1, f"it is number {each.number}")
        facets = {
            "name means": each.meaning,
            "planet is": each.planet,
            "archangel is": each.archangel,
            "place in the body is": each.body,
            "world is": each.world,
        }
        for facet, thing in facets.items():
            if key == without_articles(thing):
                yield SephirahLink(each, 1, f"its {facet} {thing}")


def sephirot_for(experience: str) -> list[SephirahLink]:
    """The sephirot nearest to a described experience, the nearest first.

    A sephirah's name, number, planet, archangel, body part or world finds it outright.
    """
    if named := list(_named_sephirot(experience)):
        return named
    words = list(dict.fromkeys(content_words(experience)))
    if (whole := embed(" ".join(words))) is None:
        return []
    vectors, links = embed_all(words), []
    for each, (themes, theme_vectors) in zip(sephirot(), _themes(), strict=True):
        closeness = vectors @ theme_vectors.T
        word, theme = divmod(int(closeness.argmax()), len(themes))
        overall = np.sort(theme_vectors @ whole)[-3:].mean()
        why = f"{words[word]} suggests {themes[theme]}"
        if words[word] == themes[theme]:
            why = f"{themes[theme]} belongs here"
        strength = tuning.BEST_PAIR_WEIGHT * closeness.max() + tuning.WHOLE_TEXT_WEIGHT * overall
        links.append(SephirahLink(each, max(0, float(strength)), why))
    return sorted(links, key=lambda link: -link.strength)
