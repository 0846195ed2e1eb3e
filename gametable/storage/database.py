"""Transactions on one SQLite file, and plain words for the ways in which it fails."""

import errno
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gametable.errors import DiskFullError, StorageError
from gametable.storage import schema

# One write wakes every device at a table. A few readers at a time are much faster than all
# of them opening a connection and contending for the GIL.
_READERS = 4
_BUSY_SECONDS = 15


class Database:
    """The file is checked, and created or migrated, on first use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._idle: list[sqlite3.Connection] = []
        self._ready = False
        # SQLite makes writers sleep and retry. A lock hands over at once.
        self._writer = threading.RLock()
        self._readers = threading.BoundedSemaphore(_READERS)
        weakref.finalize(self, _close_all, self._idle)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view of the file. It does not hold writers up."""
        with self._readers, self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time the block ends."""
        with self._writer, self._transaction("BEGIN IMMEDIATE") as db:
            yield db

    def back_up(self, target: Path) -> None:
        """Copy the database to a new file. Safe while a server is writing."""
        if target.exists():
            raise StorageError(f"{target} already exists. Choose another name for the backup.")
        with self.reading() as db:
            try:
                target.touch(mode=0o600)
                with closing(sqlite3.connect(target)) as copy:
                    db.backup(copy)
            except (sqlite3.Error, OSError) as error:
                if target.is_file():
                    target.unlink()
                raise StorageError(f"The backup {target} could not be written: {error}.") from error

    def close(self) -> None:
        _close_all(self._idle)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            self._prepare()
            with self._connection() as db:
                db.execute(begin)
                try:
                    # Another program may have upgraded the file since it was opened.
                    self._refuse_newer(db)
                    yield db
                    db.commit()
                finally:
                    db.rollback()
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from error

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            db = self._idle.pop()
        except IndexError:
            db = self._connect()
        try:
            yield db
        finally:
            self._idle.append(db)

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(
            self.path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            db.row_factory = sqlite3.Row
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA synchronous = FULL")
            # On macOS a plain fsync leaves the write in the drive's cache.
            db.execute("PRAGMA fullfsync = ON")
            db.execute("PRAGMA checkpoint_fullfsync = ON")
        except sqlite3.Error:
            db.close()
            raise
        return db

    def _prepare(self) -> None:
        if self._ready:
            return
        with self._writer:
            if self._ready:
                return
            self._create_file()
            self._inspect()
            with closing(self._connect()) as db:
                db.execute("PRAGMA journal_mode = WAL")
                if schema.version_of(db) < len(schema.MIGRATIONS):
                    db.execute("BEGIN IMMEDIATE")
                    schema.migrate(db)
                    db.commit()
            self._ready = True

    def _create_file(self) -> None:
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
        except OSError as error:
            kind = DiskFullError if error.errno == errno.ENOSPC else StorageError
            raise kind(f"{self.path} cannot be created: {error.strerror}.") from error

    def _inspect(self) -> None:
        """Refuse a file that is not ours to write. Read-only, so that it stays as it was."""
        address = f"{self.path.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=_BUSY_SECONDS)) as db:
            db.execute("BEGIN")
            self._refuse_newer(db)
            is_empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
            is_ours = db.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
            if not is_ours and not is_empty:
                raise StorageError(
                    f"{self.path} is another program's database. It has not been changed."
                )
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self._damaged()

    def _refuse_newer(self, db: sqlite3.Connection) -> None:
        found, known = schema.version_of(db), len(schema.MIGRATIONS)
        if found > known:
            raise StorageError(
                f"{self.path} was written by a newer version of Yetzirah (schema {found}; this "
                f"version reads up to {known}). Upgrade Yetzirah. The file has not been changed."
            )

    def _damaged(self) -> StorageError:
        return StorageError(
            f"{self.path} is damaged. It has not been changed. Restore a backup, or move it "
            "away and import the tables' exports."
        )

    def _explain(self, error: sqlite3.DatabaseError) -> StorageError:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_FULL:
                return DiskFullError(
                    "The disk is full, so this change was not saved. Everything before it is "
                    "safe. Free some space and try again."
                )
            case sqlite3.SQLITE_IOERR:
                return StorageError(
                    f"The disk refused to read or write {self.path.name}; it may be full. This "
                    "change was not saved. Everything before it is safe."
                )
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return self._damaged()
            case sqlite3.SQLITE_BUSY:
                return StorageError(f"Another program has locked {self.path.name}. Try again.")
        return StorageError(f"{self.path} cannot be used: {error}.")


def _close_all(connections: list[sqlite3.Connection]) -> None:
    while connections:
        connections.pop().close()
