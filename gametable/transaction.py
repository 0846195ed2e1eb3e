"""One person at one table for the length of one transaction."""

import json
import sqlite3
import time
from datetime import UTC, datetime
from functools import cached_property
from random import Random
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, JsonValue, TypeAdapter

from gametable.entries import EntryKind, LogEntry
from gametable.errors import BadTokenError, MissingError, NotAllowedError
from gametable.fields import Id, Name, Reply, System
from gametable.limits import MAX_SEATS
from gametable.records import Record
from gametable.storage.merge import difference
from gametable.storage.tokens import TokenSource, digest, same

R = TypeVar("R", bound=Record)


class Table(Reply):
    id: Id
    name: Name
    system: System


class Player(Reply):
    """Somebody at a table. Whoever holds only the invitation is a guest."""

    id: Id
    name: Name
    role: Literal["gm", "player", "guest"]
    seat: int = Field(ge=0, le=MAX_SEATS)
    """Counted from the GM's right, starting at 1. The GM's own is 0."""


class Change(BaseModel):
    """The fields of one record that an entry changed. Null stands for no record at all."""

    kind: str
    id: Id
    before: JsonValue
    after: JsonValue


CHANGES = TypeAdapter(list[Change])
_GUEST = Player(id="guest", name="Guest", role="guest", seat=0)


class Transaction:
    """Actions reach the database through this, and so only ever reach their own table."""

    def __init__(
        self, db: sqlite3.Connection, table: Table, me: Player, rng: Random, tokens: TokenSource
    ) -> None:
        self.db, self.table, self.me, self.rng, self.tokens = db, table, me, rng, tokens
        self._changes: list[Change] = []

    @property
    def is_gm(self) -> bool:
        return self.me.role == "gm"

    def require_gm(self, action: str) -> None:
        if not self.is_gm:
            raise NotAllowedError(f"Only the GM can {action}.")

    def execute(self, sql: str, **values: object) -> sqlite3.Cursor:
        """Run SQL in which `:table` and `:me` are filled in."""
        return self.db.execute(sql, {"table": self.table.id, "me": self.me.id, **values})

    def players(self) -> list[Player]:
        rows = self.execute("SELECT * FROM seats WHERE table_id = :table ORDER BY seat")
        return [Player(**row) for row in rows]

    def player(self, player_id: str) -> Player:
        for player in self.players():
            if player.id == player_id:
                return player
        raise MissingError("There is no such player at this table.")

    def find(self, model: type[R], record_id: str) -> R | None:
        body = self._bodies.get((model.KIND, record_id))
        return model.model_validate_json(body) if body else None

    def load(self, model: type[R], record_id: str) -> R:
        record = self.find(model, record_id)
        if record is None or not record.is_visible(self.is_gm):
            raise MissingError(f"There is no such {model.KIND} at this table.")
        return record

    def single(self, model: type[R]) -> R:
        """The record of a kind that a table has one of, such as the scene."""
        return self.find(model, model.KIND) or model(id=model.KIND)

    def every(self, model: type[R]) -> list[R]:
        bodies = (body for (kind, _), body in self._bodies.items() if kind == model.KIND)
        records = map(model.model_validate_json, bodies)
        return [record for record in records if record.is_visible(self.is_gm)]

    def save(self, record: Record) -> None:
        """Store a record. Undoing the next entry that is logged takes the change back."""
        body = record.model_dump_json()
        # Whatever is stored must load again.
        type(record).model_validate_json(body)
        self._note_change(record, json.loads(body))
        self._bodies[record.KIND, record.id] = body
        self.execute(
            "INSERT INTO records VALUES (:table, :kind, :id, :body) "
            "ON CONFLICT (table_id, kind, id) DO UPDATE SET body = :body",
            kind=record.KIND,
            id=record.id,
            body=body,
        )

    def delete(self, record: Record) -> None:
        self._note_change(record, None)
        del self._bodies[record.KIND, record.id]
        self.execute(
            "DELETE FROM records WHERE table_id = :table AND kind = :kind AND id = :id",
            kind=record.KIND,
            id=record.id,
        )

    def log(self, kind: EntryKind, text: str, **details: Any) -> LogEntry:
        """Add an entry to the log, with the changes saved since the last one."""
        entry = LogEntry(
            id=self._next_entry_id(),
            at=datetime.now(UTC).replace(microsecond=0),
            kind=kind,
            by=self.me.id,
            author=self.me.name,
            text=text,
            **details,
        )
        self.insert_entry(entry, self._changes)
        self._changes = []
        return entry

    def insert_entry(self, entry: LogEntry, changes: list[Change]) -> None:
        self.execute(
            "INSERT INTO entries VALUES (:table, :id, :secret, :body, :changes)",
            id=entry.id,
            secret=entry.secret,
            body=entry.model_dump_json(),
            changes=CHANGES.dump_json(changes).decode(),
        )

    def update_entry(self, entry: LogEntry) -> None:
        self.execute(
            "UPDATE entries SET body = :body WHERE table_id = :table AND id = :id",
            id=entry.id,
            body=entry.model_dump_json(),
        )

    @property
    def visible_entries(self) -> str:
        """The SQL that every reader of the log selects from."""
        return "entries WHERE table_id = :table" + ("" if self.is_gm else " AND NOT secret")

    def entry(self, entry_id: int) -> LogEntry:
        sql = f"SELECT body FROM {self.visible_entries} AND id = :id"
        row = self.execute(sql, id=entry_id).fetchone()
        if row is None:
            raise MissingError("There is no such entry in the log.")
        return LogEntry.model_validate_json(row["body"])

    @cached_property
    def _bodies(self) -> dict[tuple[str, str], str]:
        """Every record's JSON, oldest first. A page needs most of them, and one row is quickest."""
        (packed,) = self.execute(
            "SELECT json_group_array(json_array(rowid, kind, id, body)) "
            "FROM records WHERE table_id = :table"
        ).fetchone()
        return {(kind, record_id): body for _, kind, record_id, body in sorted(json.loads(packed))}

    def _note_change(self, record: Record, body: JsonValue) -> None:
        stored = self.find(type(record), record.id)
        if stored is None and record.SINGLETON:
            stored = self.single(type(record))
        before, after = difference(stored.model_dump(mode="json") if stored else None, body)
        self._changes.append(Change(kind=record.KIND, id=record.id, before=before, after=after))

    def _next_entry_id(self) -> int:
        # Ids are times, because a gap in 1, 2, 3 would give a secret roll away.
        last = self.execute("SELECT max(id) FROM entries WHERE table_id = :table").fetchone()[0]
        return max(int(last or 0) + 1, time.time_ns() // 1000)


def identify(db: sqlite3.Connection, table_id: str, token: str) -> tuple[Table, Player]:
    """Whose token this is. A table that does not exist is refused like one that does."""
    if not token:
        raise BadTokenError("This needs a table's token: send `Authorization: Bearer TOKEN`.")
    table = db.execute("SELECT * FROM tables WHERE id = ?", (table_id,)).fetchone()
    holder = db.execute(
        "SELECT seats.* FROM tokens JOIN seats "
        "ON seats.table_id = tokens.table_id AND seats.id = seat_id "
        "WHERE hash = ? AND tokens.table_id = ?",
        (digest(token), table_id),
    ).fetchone()
    if holder:
        return Table(**table), Player(**holder)
    if table and same(token, table["invitation"]):
        return Table(**table), _GUEST
    raise BadTokenError("This link or token does not open this table. It may have been revoked.")
