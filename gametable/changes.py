"""What a log entry changed: the basis of undo, and of noticing that a request is out of date."""

from pydantic import BaseModel, JsonValue, TypeAdapter

from gametable.fields import Id
from gametable.records import RECORD_TYPES
from gametable.storage.differences import difference

# Fields whose own fields change independently.
_NESTED = ("sheet", "house")


class Change(BaseModel):
    """The fields of one record that an entry changed. Null stands for no record at all."""

    kind: str
    id: Id
    before: JsonValue
    after: JsonValue

    def compact(self) -> "Change":
        """The same change, with lists and long texts cut down to what differs."""
        before, after = difference(self.before, self.after)
        return self.model_copy(update={"before": before, "after": after})

    def is_to_record_of(self, other: "Change") -> bool:
        return (self.kind, self.id) == (other.kind, other.id)

    def overlaps(self, other: "Change") -> bool:
        """Whether the two touch the same field, or fields that the rules tie together."""
        if not self.is_to_record_of(other):
            return False
        mine, theirs = self._groups(), other._groups()
        return mine is None or theirs is None or not mine.isdisjoint(theirs)

    def _groups(self) -> set[str] | None:
        """The fields touched, a tied one as the first of its group. None for the whole record."""
        tied = RECORD_TYPES[self.kind].TIED
        if tied is None or not (isinstance(self.before, dict) and isinstance(self.after, dict)):
            return None
        fields = set()
        for key, value in (*self.before.items(), *self.after.items()):
            fields |= set(value) if key in _NESTED and isinstance(value, dict) else {key}
        return {next((group[0] for group in tied if name in group), name) for name in fields}


CHANGES = TypeAdapter(list[Change])
