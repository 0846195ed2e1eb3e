"""Ids for the rows of a sheet's lists, so that a request can name one of two things alike.

An id is derived from its row, so sheets need not store any, and it stops matching once the row
has changed or one like it has come or gone.
"""

from collections import Counter
from collections.abc import Sequence

from pydantic_core import to_json

from gametable.errors import ConflictError
from gametable.records import Sheet
from gametable.storage.tokens import digest
from rules import unsong

_ID_LENGTH = 12


def ids_of(rows: Sequence[object]) -> list[str]:
    texts = [to_json(row).decode() for row in rows]
    alike, so_far, ids = Counter(texts), Counter[str](), []
    for text in texts:
        so_far[text] += 1
        ids.append(digest(text, f"{so_far[text]}/{alike[text]}").hex()[:_ID_LENGTH])
    return ids


def ids_on(sheet: Sheet) -> dict[str, list[str]]:
    """The ids of each list's rows. A priest's ordination is the last of `resources`."""
    if isinstance(sheet, unsong.Character):
        return {"resources": ids_of(sheet.all_resources), "injuries": ids_of(sheet.injuries)}
    lists = ("inventory", "knowhow", "conditions", "bonds")
    return {name: ids_of(getattr(sheet, name)) for name in lists}


def position_of(rows: Sequence[object], row_id: str) -> int:
    ids = ids_of(rows)
    if row_id not in ids:
        raise ConflictError("That has changed, or is gone, since you saw it.")
    return ids.index(row_id)
