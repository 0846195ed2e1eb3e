"""Idempotency keys: a write that is sent twice happens once and gets the same reply."""

import sqlite3
import time

from gametable.errors import ConflictError, TableError
from gametable.limits import MAX_KEY
from gametable.storage.tokens import TokenSource, digest

_KEPT_SECONDS = 24 * 60 * 60
# Whoever repeats a key gets the reply, so one that holds a token is forgotten much sooner.
_KEPT_SECONDS_WITH_TOKEN = 10 * 60
# JSON never holds this character bare, so nothing that a user types can be mistaken for it.
_BLANK = "\x01"


class IdempotencyKey:
    """One caller's use of one key. Without a key it recalls and remembers nothing."""

    def __init__(self, token: str, key: str | None, request: str) -> None:
        if key and len(key) > MAX_KEY:
            raise TableError(f"An idempotency key can have at most {MAX_KEY} characters.")
        self._key = digest(token, key) if key else None
        self._request = digest(request)
        self._secret = f"mint\0{token}\0{key}"
        self.tokens = TokenSource(self._secret)

    def recall(self, db: sqlite3.Connection) -> str | None:
        """The reply that this key was given before, as JSON."""
        row = db.execute(
            "SELECT * FROM replies WHERE key = ? AND expires > ?", (self._key, time.time())
        ).fetchone()
        if row is None:
            return None
        if row["request"] != self._request:
            raise ConflictError("This idempotency key was already used for a different request.")
        reply: str = row["reply"]
        tokens = TokenSource(self._secret, row["salt"])
        while _BLANK in reply:
            blank = f"{_BLANK}{len(tokens.issued)}"
            reply = reply.replace(blank, tokens.token())
        return reply

    def remember(self, db: sqlite3.Connection, table_id: str, reply: str) -> None:
        if self._key is None:
            return
        for number, token in enumerate(self.tokens.issued):
            reply = reply.replace(token, f"{_BLANK}{number}")
        now = time.time()
        expires = now + (_KEPT_SECONDS_WITH_TOKEN if self.tokens.issued else _KEPT_SECONDS)
        db.execute("DELETE FROM replies WHERE expires <= ?", (now,))
        # The table may just have been deleted, and then there is nowhere to keep the reply.
        db.execute(
            "INSERT INTO replies SELECT ?, id, ?, ?, ?, ? FROM tables WHERE id = ?",
            (self._key, self._request, self.tokens.salt, reply, expires, table_id),
        )
