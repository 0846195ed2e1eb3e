"""Three-way merging of JSON. It keeps both of two edits, and it is also how undo works."""

from pydantic import JsonValue

from gametable.errors import ConflictError


class ClashError(ConflictError):
    """Two edits gave one field different values."""

    def __init__(self, path: tuple[str, ...], current: JsonValue) -> None:
        self._path, self._current = path, current
        field = path[-1].replace("_", " ") if path else "text"
        now = f" It is now “{current}”." if isinstance(current, str | int) else ""
        super().__init__(
            f"Someone else changed the {field} while you were editing, so your change "
            f"was not saved.{now}"
        )

    def seen_from(self, was: JsonValue, depth: int = 0) -> JsonValue:
        """`was` with the other edit's value, so that a second try replaces it knowingly."""
        if depth == len(self._path) or not isinstance(was, dict):
            return self._current
        key = self._path[depth]
        return was | {key: self.seen_from(was.get(key), depth + 1)}


def merge(
    current: JsonValue, was: JsonValue, wanted: JsonValue, path: tuple[str, ...] = ()
) -> JsonValue:
    """Apply to `current` the edit that turned `was` into `wanted`.

    Objects merge field by field, and a null field is a missing one. Anything else is replaced
    whole, provided that nobody else has changed it.
    """
    if was == wanted:
        return current
    if isinstance(current, dict) and isinstance(was, dict) and isinstance(wanted, dict):
        merged = dict(current)
        for key in was | wanted:
            value = merge(current.get(key), was.get(key), wanted.get(key), (*path, key))
            if value is not None or key in wanted:
                merged[key] = value
            else:
                merged.pop(key, None)
        return merged
    if current in (was, wanted):
        return wanted
    raise ClashError(path, current)
