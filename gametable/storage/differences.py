"""What an edit changed in a JSON document, in space proportional to the change.

A difference is a pair of values, before and after. Objects keep only the fields that differ. A
list or a long text keeps only the run that differs: `{"$at": start, "$of": length, "$run": run}`.
Version 1.0.0 stored lists and texts whole, which is still a valid difference.
"""

from collections.abc import Sequence
from typing import Any

from pydantic import JsonValue

from gametable.storage.merge import ClashError, merge

Pair = tuple[JsonValue, JsonValue]

_RUN_KEYS = {"$at", "$of", "$run"}
# With less than this in common, two texts are smaller stored whole.
_SHARED_CHARACTERS = 40


def difference(before: JsonValue, after: JsonValue) -> Pair:
    """Both values without what they share. The difference of a difference is itself."""
    if _is_run(before) or _is_run(after):
        return before, after
    if isinstance(before, list) and isinstance(after, list):
        return _runs(before, after, 1)
    if isinstance(before, str) and isinstance(after, str):
        return _runs(before, after, _SHARED_CHARACTERS)
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return before, after
    pairs = {
        key: difference(before.get(key), after.get(key))
        for key in before | after
        if before.get(key) != after.get(key)
    }
    return (
        {key: pair[0] for key, pair in pairs.items() if key in before},
        {key: pair[1] for key, pair in pairs.items() if key in after},
    )


def apply(current: JsonValue, was: JsonValue, wanted: JsonValue) -> JsonValue:
    """Make the edit from `was` to `wanted`. Swap them to undo it."""
    return merge(current, *_whole(current, was, wanted))


def _runs(before: Sequence[Any], after: Sequence[Any], least_shared: int) -> tuple[Any, Any]:
    start = _common_prefix(before, after)
    tail = _common_prefix(before[start:][::-1], after[start:][::-1])
    if start + tail < least_shared:
        return before, after
    old, new = (
        {"$at": start, "$of": len(side), "$run": side[start : len(side) - tail]}
        for side in (before, after)
    )
    return old, new


def _common_prefix(a: Sequence[object], b: Sequence[object]) -> int:
    differing = (i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y)
    return next(differing, min(len(a), len(b)))


def _is_run(value: object) -> bool:
    return isinstance(value, dict) and value.keys() == _RUN_KEYS


def _whole(current: Any, was: Any, wanted: Any) -> Pair:
    """The difference with each run replaced by the whole list or text."""
    if _is_run(was) and _is_run(wanted):
        start, old, new = was["$at"], was["$run"], wanted["$run"]
        # An imported difference can hold anything.
        fits = isinstance(old, list | str) and type(current) is type(old) is type(new)
        if not (fits and isinstance(start, int) and len(current) == was["$of"]):
            raise ClashError((), None)
        head, tail = current[:start], current[start + len(old) :]
        return head + old + tail, head + new + tail
    if not all(isinstance(each, dict) for each in (current, was, wanted)):
        return was, wanted
    pairs = {key: _whole(current.get(key), was[key], wanted[key]) for key in was if key in wanted}
    return (
        was | {key: pair[0] for key, pair in pairs.items()},
        wanted | {key: pair[1] for key, pair in pairs.items()},
    )
