"""A whole table as one JSON file. Tokens are never in it."""

import json
from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from gametable.actions.notes import Note, all_notes
from gametable.changes import CHANGES, Change
from gametable.entries import LogEntry
from gametable.fields import Name, Request, System
from gametable.records import RECORD_TYPES
from gametable.transaction import Player, Transaction

FORMAT = "yetzirah-table"
VERSION = 1
# Changes this short are not worth looking through for lists that 1.0.0 stored whole.
_SHORT_CHANGES = 1000


class Logged(BaseModel):
    entry: LogEntry
    # An error for every item of a long list would take gigabytes.
    changes: list[Change] = Field(fail_fast=True)


class Archive(BaseModel):
    """Everything at a table but its links."""

    format: Literal["yetzirah-table"]
    version: Literal[1]
    name: Name
    system: System
    players: list[Player]
    records: dict[str, list[dict[str, JsonValue]]]
    notes: list[Note]
    log: list[Logged]


class ExportRequest(Request):
    private_notes: bool = False
    """Include everybody's private notes. The log then tells the whole table so."""


def announce_export(tx: Transaction) -> LogEntry:
    """Call before the GM exports private notes, since the file lets the GM read them."""
    tx.require_gm("export the table")
    return tx.log("table", "The GM exported the table, with everybody's private notes.")


def export_table(tx: Transaction, private_notes: bool = False) -> str:
    """The table as one JSON document, by default without the players' private notes."""
    tx.require_gm("export the table")
    head = {
        "format": FORMAT,
        "version": VERSION,
        "name": tx.table.name,
        "system": tx.table.system,
        "players": [player.model_dump() for player in tx.players()],
        "records": {
            kind: [record.model_dump(mode="json") for record in tx.every(model)]
            for kind, model in RECORD_TYPES.items()
        },
        "notes": [note.model_dump(mode="json") for note in all_notes(tx, everyones=private_notes)],
    }
    # The log can be long, and is JSON already, so it is joined as text: one entry a line.
    rows = tx.execute("SELECT body, changes FROM entries WHERE table_id = :table ORDER BY id")
    log = ",\n".join(f'{{"entry":{body},"changes":{compact(changes)}}}' for body, changes in rows)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "log": [\n{log}\n]}}\n'


def compact(changes: str) -> str:
    """An entry's changes, as JSON, without the whole lists that version 1.0.0 stored."""
    if len(changes) < _SHORT_CHANGES:
        return changes
    return CHANGES.dump_json([each.compact() for each in CHANGES.validate_json(changes)]).decode()
