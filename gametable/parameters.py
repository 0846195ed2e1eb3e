"""Saying which of a request's parameters mean nothing, and what may have been meant."""

from collections.abc import Collection, Iterable

from pydantic import BaseModel

_MOST_NAMED = 10
_LONGEST_NAME = 40
_LEAST_LIKENESS = 65
# What other APIs call our parameters.
_OTHER_NAMES = {
    "q": ("query", "text", "phrase", "name", "word", "search", "term"),
    "about": ("theme", "topic", "wish", "meaning"),
    "limit": ("count", "n", "max", "max_results", "per_page", "top"),
    "offset": ("page", "skip", "start"),
    "lang": ("language", "languages"),
    "dc": ("difficulty", "target"),
    "difficulty": ("dc",),
    "resources": ("dice",),
    "from": ("source",),
    "to": ("target",),
}


def parameters_of(model: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def did_you_mean(name: str, known: Collection[str]) -> str:
    """A sentence to append, if one of the known names is close."""
    from rapidfuzz import fuzz, process

    name = name[:_LONGEST_NAME].casefold()
    meant = [each for each in known if name in _OTHER_NAMES.get(each, ())]
    if close := process.extractOne(name, known, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS):
        meant.append(close[0])
    meant += [each for each in known if sorted(each) == sorted(name)]
    return f" Did you mean “{meant[0]}”?" if meant else ""


def quoted(name: str) -> str:
    return f"“{''.join(filter(str.isprintable, name[:_LONGEST_NAME]))}”"


def unknown_parameters(given: Iterable[str], known: Collection[str]) -> list[str]:
    """A sentence for each name that is not known."""
    strays = [name for name in given if name not in known]
    said = [
        f"Ignored the unknown parameter {quoted(name)}.{did_you_mean(name, known)}"
        for name in strays[:_MOST_NAMED]
    ]
    more = len(strays) - _MOST_NAMED
    return said + [f"Ignored {more:,} more."] * (more > 0)
