"""A whole table as one JSON file, and back. Tokens are never in it."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Literal

from pydantic import BaseModel, Field, JsonValue, ValidationError, model_validator
from pydantic_core import from_json

from gametable.actions.notes import Note, all_notes, store_note
from gametable.actions.seats import store_player
from gametable.entries import LogEntry
from gametable.errors import TableError
from gametable.fields import GM_ID, Name, System
from gametable.records import RECORD_TYPES, Character, Record
from gametable.transaction import Change, Player, Transaction
from wordlists.files import decode

FORMAT = "yetzirah-table"
VERSION = 1
_LAST_ID = 2**53 - 10**9


class Logged(BaseModel):
    entry: LogEntry
    changes: list[Change] = Field(fail_fast=True)


class Archive(BaseModel):
    """Everything at a table but its links."""

    format: Literal["yetzirah-table"]
    version: Literal[1]
    name: Name
    system: System
    # An error for every entry of a long list would take gigabytes.
    players: list[Player] = Field(fail_fast=True)
    records: dict[str, list[dict[str, JsonValue]]]
    notes: list[Note] = Field(fail_fast=True)
    log: list[Logged] = Field(fail_fast=True)

    def parsed_records(self) -> list[Record]:
        return [
            RECORD_TYPES[kind].model_validate(body)
            for kind, bodies in self.records.items()
            for body in bodies
        ]

    @model_validator(mode="after")
    def _is_consistent(self) -> "Archive":
        kinds = {*self.records, *(change.kind for item in self.log for change in item.changes)}
        if unknown := kinds - set(RECORD_TYPES):
            raise ValueError(f"it has records of the unknown kind {min(unknown)}")
        if [player.id for player in self.players if player.role != "player"] != [GM_ID]:
            raise ValueError("it must have one GM")
        records = self.parsed_records()
        if any(isinstance(r, Character) and r.system != self.system for r in records):
            raise ValueError("it has a character from the other game")
        if any(item.entry.id > _LAST_ID for item in self.log):
            raise ValueError("an entry's id leaves no room for later ones")
        _refuse_repeats("player", (player.id for player in self.players))
        _refuse_repeats("note", (note.id for note in self.notes))
        _refuse_repeats("record", ((record.KIND, record.id) for record in records))
        _refuse_repeats("log entry", (item.entry.id for item in self.log))
        return self


def export_table(tx: Transaction, private_notes: bool = False) -> str:
    """The table as one JSON document, without the players' private notes."""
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
    log = ",\n".join(f'{{"entry":{body},"changes":{changes}}}' for body, changes in rows)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "log": [\n{log}\n]}}\n'


def read_archive(content: bytes) -> Archive:
    """Parse an export, however it has been saved since."""
    text = decode(content)
    try:
        document = from_json(text)
    except ValueError as error:
        raise TableError(f"The file is not a table's export: it is not JSON ({error}).") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise TableError("The file is not a table's export. A character is imported at a table.")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise TableError("The export is from a newer version of Yetzirah. Upgrade to import it.")
    try:
        return Archive.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Value error, ")
        raise TableError(f"The export is damaged{where and f' at {where}'}: {cause}.") from error


def restore(tx: Transaction, archive: Archive) -> None:
    """Fill a new table. Its players have no links until the GM hands their seats back."""
    for player in archive.players:
        store_player(tx, player)
    for record in archive.parsed_records():
        tx.save(record)
    for note in archive.notes:
        store_note(tx, note)
    for item in archive.log:
        tx.insert_entry(item.entry, item.changes)


def _refuse_repeats(what: str, ids: Iterable[Hashable]) -> None:
    for repeated, times in Counter(ids).most_common(1):
        if times > 1:
            raise ValueError(f"the {what} {repeated} appears {times} times")
