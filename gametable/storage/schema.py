"""The schema, as the steps that build it. A release adds steps and never edits one."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"Yetz", "big")

MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            system TEXT NOT NULL,
            created TEXT NOT NULL,
            invitation TEXT NOT NULL  -- in the clear, because the GM shows it again
        )""",
        """CREATE TABLE seats (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            id TEXT NOT NULL,
            name TEXT NOT NULL,
            role TEXT NOT NULL,
            seat INTEGER NOT NULL,
            PRIMARY KEY (table_id, id)
        )""",
        """CREATE TABLE tokens (
            hash BLOB PRIMARY KEY,
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            seat_id TEXT NOT NULL
        )""",
        """CREATE TABLE records (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            kind TEXT NOT NULL,
            id TEXT NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (table_id, kind, id)
        )""",
        """CREATE TABLE entries (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            id INTEGER NOT NULL,
            secret INTEGER NOT NULL,
            body TEXT NOT NULL,
            changes TEXT NOT NULL,  -- what undoing the entry must put back
            PRIMARY KEY (table_id, id)
        )""",
        "CREATE INDEX public_entries ON entries (table_id, id) WHERE NOT secret",
        """CREATE TABLE notes (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            id TEXT NOT NULL,
            seat_id TEXT NOT NULL,
            shared INTEGER NOT NULL,
            body TEXT NOT NULL,
            folded TEXT NOT NULL,
            PRIMARY KEY (table_id, id)
        )""",
        """CREATE TABLE replies (
            key BLOB PRIMARY KEY,
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            request BLOB NOT NULL,
            salt BLOB NOT NULL,
            reply TEXT NOT NULL,
            expires REAL NOT NULL
        )""",
        "CREATE INDEX replies_by_expiry ON replies (expires)",
    ),
    (
        # When something changed that the log does not show to that audience, such as a note.
        """CREATE TABLE versions (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            audience TEXT NOT NULL,  -- a seat's id, or '' for everybody
            version INTEGER NOT NULL,
            PRIMARY KEY (table_id, audience)
        )""",
        "ALTER TABLE notes ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0",
    ),
]


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Run the missing steps, inside the caller's transaction."""
    for step in MIGRATIONS[version_of(db) :]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
