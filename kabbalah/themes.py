"""A search's `about` when it is mistyped or half typed: the search goes on, and says so."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

import numpy as np
from pydantic import BaseModel

from kabbalah import lexicon
from wordlists.store import once
from wordlists.text import words_of
from wordlists.vectors import vectors

MOST_SUGGESTIONS = 3
_MOST_WORDS_CORRECTED = 3
_LONGEST_SHOWN = 60
_MOST_SLIPS = 2
_LETTERS_A_SLIP = 3
# In steps of familiarity: a word with one slip fewer wins unless it is a hundred times rarer.
_SLIP_COST = 2.0
_COMPLETION_COST = 0.2  # for each letter still to be typed

Q = TypeVar("Q", bound=BaseModel)
R = TypeVar("R", bound=BaseModel)
P = ParamSpec("P")


class Theme(NamedTuple):
    about: str
    """As typed, or blank if none of its words is known."""
    notes: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    """Whole themes that may have been meant."""


@once
def _suggestible() -> dict[str, float]:
    english, known = lexicon.vocabulary(), vectors().rows
    rows = np.flatnonzero((english.familiarity >= lexicon.RARE) & ~english.offensive).tolist()
    words = ((english.words[row], float(english.familiarity[row])) for row in rows)
    return {word: min(zipf, lexicon.EVERYDAY) for word, zipf in words if word in known}


def _corrections(typed: str) -> list[str]:
    """Words that begin with what was typed, or are a slip or two from it, likeliest first."""
    from rapidfuzz import distance, process

    words = _suggestible()
    most = min(_MOST_SLIPS, len(typed) // _LETTERS_A_SLIP)
    near = process.extract(
        typed, list(words), scorer=distance.OSA.distance, score_cutoff=most, limit=None
    )
    costs = {word: _SLIP_COST * slips for word, slips, _ in near}
    for word in words:
        if word.startswith(typed):
            costs[word] = _SLIP_COST / 2 + _COMPLETION_COST * (len(word) - len(typed))
    ranked = sorted(costs, key=lambda word: (costs[word] - words[word], word))
    return [word for word in ranked if word not in lexicon.FUNCTION_WORDS][:MOST_SUGGESTIONS]


@lru_cache(maxsize=256)
def read_theme(about: str) -> Theme:
    """What can be used of a theme, and what to tell the user of the rest."""
    if not about:
        return Theme("")
    words, known = words_of(about), vectors().rows
    unknown = [w for w in words if w not in known and w.removesuffix("'s") not in known]
    if words and not unknown:
        return Theme(about)
    usable = any(word not in unknown and word not in lexicon.FUNCTION_WORDS for word in words)
    fixes = {
        word: found for word in unknown[:_MOST_WORDS_CORRECTED] if (found := _corrections(word))
    }
    suggestions = dict.fromkeys(
        " ".join(fixes[word][place % len(fixes[word])] if word in fixes else word for word in words)
        for place in range(MOST_SUGGESTIONS if fixes else 0)
    )
    shown = (" ".join(unknown) if usable else about)[:_LONGEST_SHOWN]
    outcome = "it is left out of the theme" if usable else "these results have no theme"
    note = f"No meaning is known for “{shown}”, so {outcome}."
    if suggestions:
        note += f" Did you mean {' or '.join(f'“{each}”' for each in suggestions)}?"
    return Theme(about if usable else "", (note,), tuple(suggestions))


def forgiving_theme(search: Callable[Concatenate[Q, P], R]) -> Callable[Concatenate[Q, P], R]:
    """Run a search without an unknown `query.about`, and say so first in the result's `notes`."""

    @wraps(search)
    def forgiving(query: Any, *args: P.args, **options: P.kwargs) -> R:
        theme = read_theme(query.about)
        if not theme.notes:
            return search(query, *args, **options)
        result: Any = search(query.model_copy(update={"about": theme.about}), *args, **options)
        noted: R = result.model_copy(update={"notes": [*theme.notes, *result.notes]})
        return noted

    return cast(Callable[Concatenate[Q, P], R], forgiving)
