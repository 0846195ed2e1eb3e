"""The immutable base of every piece of game state, and plain words for its errors."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from rules.errors import MalformedError

MAX_LABEL = 200
MAX_TEXT = 10_000
MAX_LIST = 500
_ERRORS_SHOWN = 8
_PLAINLY = {
    "extra_forbidden": "unknown key",
    "missing": "this key is required",
    "string_too_short": "cannot be blank",
    "tuple_type": "should be a list",
    "model_type": "should be a table of keys and values",
}

Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LABEL)]
Line = Annotated[str, StringConstraints(max_length=MAX_LABEL)]
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT)]


class Frozen(BaseModel):
    """A value that never changes, and round-trips through JSON."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def parse(cls, data: object) -> Self:
        """Build one from plain data, or raise a MalformedError naming each bad key."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise MalformedError(_describe(error)) from None

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, checked as a new one would be."""
        return self.parse({**self.__dict__, **changes})


def is_unset(value: object) -> bool:
    """For `exclude_if`: a field added after 1.0.0 is not written until it is used.

    Files and stored changes then read the same whichever version wrote them.
    """
    return not value


def suggestion(given: str, choices: Iterable[str]) -> str:
    """A "did you mean" sentence if one of the choices is close, or else nothing."""
    from rapidfuzz import fuzz, process

    best = process.extractOne(
        given, list(choices), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=65
    )
    return f" Did you mean {best[0]!r}?" if best else ""


def unknown(kind: str, given: str, choices: Iterable[str]) -> MalformedError:
    """The error for a name that is not among the choices."""
    given = given[:MAX_LABEL]
    return MalformedError(f"There is no {kind} {given!r}.{suggestion(given, choices)}")


def plural(count: int, one: str, many: str = "") -> str:
    """A count with its noun: "1 die", "2 dice"."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def _describe(error: ValidationError) -> str:
    details = error.errors()
    # A list whose entries are bad is also reported as too short, which would mislead.
    parents = {detail["loc"][:n] for detail in details for n in range(len(detail["loc"]))}
    causes = [_cause(each) for each in details if each["loc"] not in parents]
    more = len(causes) - _ERRORS_SHOWN
    return "; ".join(causes[:_ERRORS_SHOWN]) + (f"; and {more} more" if more > 0 else "")


def _cause(detail: Mapping[str, Any]) -> str:
    path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in detail["loc"])
    if detail["type"] == "value_error":
        message = detail["msg"].removeprefix("Value error, ")
    elif not (message := _PLAINLY.get(detail["type"], "")):
        message = detail["msg"].replace("Tuple", "The list").replace(" after validation", "")
        if isinstance(detail["input"], str | int):
            message += f", not {repr(detail['input'])[:40]}"
    return f"{path[1:MAX_LABEL]}: {message}" if path else message
