"""What all the actions that roll have in common."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from gametable.fields import Request
from gametable.transaction import Transaction
from rules.dice import MAX_TYPED, Source, read_faces
from rules.unsong import Roll


def _faces(given: object) -> object:
    return read_faces(given) if isinstance(given, str) else given


class Rolling(Request):
    faces: Annotated[
        tuple[int, ...],
        Field(max_length=MAX_TYPED),
        BeforeValidator(_faces, json_schema_input_type=list[int] | str),
    ] = ()
    """Physical dice, in the order they were rolled, in place of the server's own."""

    def source(self, tx: Transaction) -> Source:
        return self.faces or tx.rng


def roll_details(roll: Roll | None, request: Rolling) -> dict[str, Any]:
    """The fields of a log entry that show a roll, if there was one."""
    return {**dict(roll), "typed": bool(request.faces)} if roll else {}


def outcome(roll: Roll) -> str:
    if roll.dc is None:
        return str(roll.total)
    return f"{roll.total} against DC {roll.dc}, {'a success' if roll.success else 'a failure'}"
