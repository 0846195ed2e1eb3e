"""One person at one table for the length of one transaction."""

import json
import sqlite3
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from random import Random
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field

from gametable import consequences, secrecy
from gametable.changes import CHANGES, Change
from gametable.entries import CheckMade, EntryKind, LogEntry, Replay
from gametable.errors import BadTokenError, MissingError, NotAllowedError
from gametable.fields import Id, Name, Reply, System
from gametable.limits import MAX_SEATS
from gametable.records import Character, Record
from gametable.storage.tokens import TokenSource, digest, same
from rules.unsong import Roll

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


EVERYBODY = ""
_SAVE = (
    "INSERT INTO records VALUES (:table, :kind, :id, :body) "
    "ON CONFLICT (table_id, kind, id) DO UPDATE SET body = :body"
)
_DELETE = "DELETE FROM records WHERE table_id = :table AND kind = :kind AND id = :id"
_GUEST = Player(id="guest", name="Guest", role="guest", seat=0)


class NothingToRoll(Exception):
    """Stops an action that was run for its odds, and has come to its end without a roll."""


@dataclass
class Rolls:
    """How the action under way gets its dice, and what it has rolled."""

    previewing: bool = False
    """Stop at the first roll, for its odds. Nothing is written."""
    fixed: list[Roll] = field(default_factory=list)
    """The results to use, when an action is replayed after a reroll."""
    typed: bool = False
    rerollable: tuple[CheckMade, ...] = ()
    request: tuple[str, str, BaseModel] | None = None
    """The action's name, item and request, for a replay."""

    def replay(self) -> Replay | None:
        if not (self.rerollable and self.request):
            return None
        action, item, request = self.request
        body = request.model_dump(mode="json", exclude_defaults=True, exclude={"faces", "seat"})
        return Replay(action=action, item=item, request=body, checks=self.rerollable)


class Transaction:
    """Actions reach the database through this, and so only ever reach their own table."""

    def __init__(
        self, db: sqlite3.Connection, table: Table, me: Player, rng: Random, tokens: TokenSource
    ) -> None:
        self.db, self.table, self.me, self.rng, self.tokens = db, table, me, rng, tokens
        self.via: Player | None = None
        """The GM, when acting for the seat in `me`."""
        self.secret: bool | None = None
        """Whether the entry is secret. None leaves it to `secrecy`, which goes by `subjects`."""
        self.subjects: set[str] = set()
        """The characters that the action has loaded by id."""
        self.rolls = Rolls()
        self.logged: list[tuple[LogEntry, list[Change]]] = []
        self._originals: dict[tuple[str, str], str | None] = {}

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
        if isinstance(record, Character):
            self.subjects.add(record.id)
        return record

    def single(self, model: type[R]) -> R:
        """The record of a kind that a table has one of, such as the scene."""
        return self.find(model, model.KIND) or model(id=model.KIND)

    def every(self, model: type[R]) -> list[R]:
        """The records of a kind that the caller may see."""
        bodies = (body for (kind, _), body in self._bodies.items() if kind == model.KIND)
        records = map(model.model_validate_json, bodies)
        return [record for record in records if record.is_visible(self.is_gm)]

    def save(self, record: Record) -> None:
        """Change a record. The change is stored with the next entry, whose undo takes it back."""
        body = record.model_dump_json()
        # Whatever is stored must load again.
        type(record).model_validate_json(body)
        self._originals.setdefault((record.KIND, record.id), self._body_of(record))
        self._bodies[record.KIND, record.id] = body

    def delete(self, record: Record) -> None:
        self._originals.setdefault((record.KIND, record.id), self._body_of(record))
        del self._bodies[record.KIND, record.id]

    def pending(self, model: type[R]) -> list[tuple[R | None, R | None]]:
        """Each record of a kind that has changed since the last entry: as it was, and as it is."""
        return [
            (model.model_validate_json(body) if body else None, self.find(model, record_id))
            for (kind, record_id), body in self._originals.items()
            if kind == model.KIND and body != self._bodies.get((kind, record_id))
        ]

    @property
    def has_unlogged_changes(self) -> bool:
        return bool(self._originals)

    def keep_public(self) -> None:
        """Everybody sees this action, even if it involves a hidden NPC."""
        self.secret = False

    def log(self, kind: EntryKind, text: str, **details: Any) -> LogEntry:
        """Add an entry to the log, and store the changes made since the last one."""
        if self.rolls.previewing:
            raise NothingToRoll
        is_secret = secrecy.is_secret(self)
        news = consequences.follow(self, is_secret)
        via = self.via.name if self.via else None
        sent = f" (Sent by {via}.)" if via and kind != "message" else ""
        entry = LogEntry(
            id=self.next_id(),
            at=datetime.now(UTC).replace(microsecond=0),
            kind=kind,
            by=self.me.id,
            author=self.me.name,
            via=via,
            text=f"{text}{news and f' {news}'}{sent}",
            news=news,
            secret=is_secret,
            typed=self.rolls.typed,
            # A plain check decides nothing else, so it is rerolled without a replay.
            replay=None if kind == "roll" else self.rolls.replay(),
            **details,
        )
        if is_secret and secrecy.players_see_a_change(self):
            self.notify(EVERYBODY, entry.id)
        changes = self._store_changes()
        self.execute(
            "INSERT INTO entries VALUES (:table, :id, :secret, :body, :changes)",
            id=entry.id,
            secret=entry.secret,
            body=entry.model_dump_json(),
            changes=CHANGES.dump_json(changes).decode(),
        )
        self.logged.append((entry, changes))
        return entry

    def notify(self, audience: str, version: int | None = None) -> None:
        """Wake the pages of one seat, or of EVERYBODY, for a change that is not in their log."""
        self.execute(
            "INSERT OR REPLACE INTO versions VALUES (:table, :audience, :version)",
            audience=audience,
            version=version or self.next_id(),
        )

    def versions(self) -> tuple[int, int]:
        """The caller's newest entry, and the newest change that they can see outside the log."""
        logged, unlogged = self.execute(
            f"SELECT (SELECT max(id) FROM {self.visible_entries}), (SELECT max(version) "
            "FROM versions WHERE table_id = :table AND audience IN ('', :me))"
        ).fetchone()
        return logged or 0, unlogged or 0

    def next_id(self) -> int:
        # Ids are times, because a gap in 1, 2, 3 would give a secret roll away.
        last = self.execute(
            "SELECT (SELECT max(id) FROM entries WHERE table_id = :table), "
            "(SELECT max(version) FROM versions WHERE table_id = :table)"
        ).fetchone()
        return max(*(int(each or 0) + 1 for each in last), time.time_ns() // 1000)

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

    def preload(self) -> None:
        """Fetch the records now, so that they can still be read once the transaction has ended."""
        _ = self._bodies

    @cached_property
    def _bodies(self) -> dict[tuple[str, str], str]:
        """Every record's JSON, oldest first. A page needs most of them, and one row is quickest."""
        (packed,) = self.execute(
            "SELECT json_group_array(json_array(rowid, kind, id, body)) "
            "FROM records WHERE table_id = :table"
        ).fetchone()
        return {(kind, record_id): body for _, kind, record_id, body in sorted(json.loads(packed))}

    def _body_of(self, record: Record) -> str | None:
        stored = self._bodies.get((record.KIND, record.id))
        if stored is None and record.SINGLETON:
            return type(record)(id=record.KIND).model_dump_json()
        return stored

    def _store_changes(self) -> list[Change]:
        changes = []
        for (kind, record_id), original in self._originals.items():
            body = self._bodies.get((kind, record_id))
            before, after = json.loads(original or "null"), json.loads(body or "null")
            if before == after:
                continue
            changes.append(Change(kind=kind, id=record_id, before=before, after=after).compact())
            self.execute(_SAVE if body else _DELETE, kind=kind, id=record_id, body=body)
        self._originals = {}
        return changes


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
