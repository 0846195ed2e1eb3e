"""Dice notation, such as `4d10+d4`, for the requests that take a count of dice."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any, ClassVar, Self

from pydantic import (
    BaseModel,
    GetJsonSchemaHandler,
    PrivateAttr,
    ValidationError,
    model_validator,
)

from rules.errors import MalformedError

UNSONG_SIDES = 10
UUNE_SIDES = 6
_LONGEST = 60
_COUNTS = ("dice", "assist", "resist", "resources")
_OF_A_NUMBER = ("type", "minimum", "maximum")
_NUMBER = re.compile(r"\s*[+-]?[\d_.]*\s*")
_TERM = r"(\d*)\s*d(\d+|%|f)(!?)"
# A `+` that is not escaped in a URL arrives as a space.
_SUM = re.compile(rf"{_TERM}(?:[\s+]+{_TERM})*")
_FLAT = re.compile(r"[+\s-]\d+\s*($|[+-])|^\d+\s*[+-]")
_GAMES = {
    UNSONG_SIDES: ("The Unsong RPG", "a check rolls d10s, and at most one d4 more, as in 4d10+d4"),
    UUNE_SIDES: ("Uune", "each resource rolls a d6, as in 4d6"),
}


def read_notation(text: str, sides: int) -> tuple[int, int]:
    """How many of the game's own dice the text names, and how many d4s."""
    game, usage = _GAMES[sides]
    text = text.strip().lower().replace("−", "-")
    if len(text) > _LONGEST or not re.search(_TERM, text[:_LONGEST]):
        raise MalformedError(f"Give a number of dice, or their notation: {usage}.")
    if not _SUM.fullmatch(text):
        lacks = "adds no flat number" if _FLAT.search(text) else "has no such way to roll"
        raise MalformedError(f"{game} {lacks}: {usage}.")
    counts: Counter[str] = Counter()
    for count, die, explodes in re.findall(_TERM, text):
        if die in ("22", "72"):
            raise MalformedError(f"A d{die} draws letters, in a roll of its own. Here {usage}.")
        if die != str(sides) and (die, sides) != ("4", UNSONG_SIDES):
            raise MalformedError(f"{game} has no d{die} in this roll: {usage}.")
        if explodes and die != str(UNSONG_SIDES):
            raise MalformedError(f"A d{die} does not explode: {usage}.")
        counts[die] += int(count or 1)
    # With no d10s a d4 is rolled in their place, so then there can be two.
    if counts["4"] > (1 if counts[str(sides)] else 2):
        raise MalformedError(f"That is too many d4s: {usage}.")
    return counts[str(sides)], counts["4"]


class Notation(BaseModel):
    """Lets `dice`, `assist`, `resist` and `resources` be written as notation."""

    _sides_allowed: ClassVar[tuple[int, ...]] = (UNSONG_SIDES,)
    """The first is assumed, unless the notation names another of them."""

    @classmethod
    def _sides_of(cls, text: str) -> int:
        named = (sides for sides in cls._sides_allowed if re.search(rf"[dD]{sides}(?!\d)", text))
        return next(named, cls._sides_allowed[0])

    @classmethod
    def _fields_for(cls, name: str, text: str) -> dict[str, object]:
        count, d4s = read_notation(text, cls._sides_of(text))
        fields: dict[str, object] = {name: count}
        if name == "dice":
            fields |= {"conducive": True} if d4s > (0 if count else 1) else {}
        elif d4s:
            fields[f"{name}_d4"] = True
        if fields.keys() - cls.model_fields.keys() or (name != "dice" and d4s > (not count)):
            raise MalformedError("No d4 can be added to these dice.")
        return fields

    @model_validator(mode="before")
    @classmethod
    def _read_notation(cls, given: Any) -> Any:
        for name in _COUNTS if isinstance(given, dict) else ():
            text = given.get(name)
            if name in cls.model_fields and _is_notation(text):
                try:
                    given = given | cls._fields_for(name, text)
                except MalformedError as error:
                    problem: Any = {"type": "value_error", "loc": (name,), "input": text}
                    problem["ctx"] = {"error": error}
                    raise ValidationError.from_exception_data(cls.__name__, [problem]) from None
        return given

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler) -> Any:
        schema = handler(core)
        examples = " or ".join(_GAMES[sides][1].split()[-1] for sides in cls._sides_allowed)
        for name, field in handler.resolve_ref_schema(schema)["properties"].items():
            if name in _COUNTS:
                bounds = {key: field.pop(key) for key in _OF_A_NUMBER if key in field}
                number, *null = field.get("anyOf", [bounds])
                field["anyOf"] = [number, {"type": "string"}, *null]
                written = "2d10" if name in ("assist", "resist") else examples
                said = f"{field.get('description', '')} Notation works too: {written}."
                field["description"] = said.strip()
        return schema


class UuneNotation(Notation):
    _sides_allowed = (UUNE_SIDES,)


class TableNotation(Notation):
    """For a request that is read before the table's game is known."""

    _sides_allowed = (UNSONG_SIDES, UUNE_SIDES)
    _written: tuple[str, ...] = PrivateAttr(())

    @model_validator(mode="wrap")
    @classmethod
    def _keep_notation(cls, given: Any, validate: Callable[[Any], Self]) -> Self:
        request = validate(given)
        if isinstance(given, dict):
            request._written = tuple(given[key] for key in _COUNTS if _is_notation(given.get(key)))
        return request

    def require_sides(self, sides: int) -> None:
        """Refuse notation that names the other game's dice."""
        for text in self._written:
            read_notation(text, sides)


def _is_notation(given: Any) -> Any:
    return isinstance(given, str) and not _NUMBER.fullmatch(given)
