"""Reading an export, a piece at a time, into the rows of a new table."""

import codecs
import hashlib
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field, StrictInt, ValidationError

from gametable.actions.notes import Note, store_note
from gametable.actions.seats import store_player
from gametable.changes import CHANGES
from gametable.errors import DiskFullError, TableError
from gametable.exports.archive import FORMAT, VERSION, Logged, compact
from gametable.exports.splitting import Split, split
from gametable.fields import GM_ID, Name, System
from gametable.limits import MAX_SEATS
from gametable.records import RECORD_TYPES, Character
from gametable.transaction import Player, Transaction
from wordlists.errors import InputError
from wordlists.files import decode

M = TypeVar("M", bound=BaseModel)

_LAST_ID = 2**53 - 10**9
_CHUNK_BYTES = 2**20
_INSERTS = {
    "records": "INSERT INTO records VALUES (?, ?, ?, ?)",
    "entries": "INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
}
_Pieces = Annotated[list[StrictInt], Field(fail_fast=True)]


class _Outline(BaseModel):
    """An `Archive`, with the number of a piece in place of each item of its lists."""

    version: Literal[1]
    name: Name
    system: System
    players: _Pieces = Field(max_length=MAX_SEATS + 1)
    records: dict[str, _Pieces] = Field(max_length=100)
    notes: _Pieces
    log: _Pieces


class Imported:
    """A checked export. Its rows wait in a temporary file, so that its size costs no memory."""

    def __init__(self, name: str, system: System, checksum: str, players: list[Player]) -> None:
        self.name, self.system, self.checksum, self.players = name, system, checksum, players
        self._rows = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._rows.close)

    def add(self, table: str, *columns: object) -> None:
        # Compact JSON holds no bare tab or line end.
        self._rows.write("\t".join(map(str, (table, *columns))).encode() + b"\n")

    def rows(self) -> Iterator[list[str]]:
        self._rows.seek(0)
        return (line[:-1].decode().split("\t") for line in self._rows)


def read_archive(content: bytes) -> Imported:
    """Parse an export, however it has been saved since."""
    try:
        document = split(content if _is_plain_utf8(content) else decode(content).encode())
    except InputError:
        raise
    except ValueError as error:
        raise TableError(f"The file is not a table's export: it is not JSON ({error}).") from error
    if not isinstance(document.outline, dict) or document.outline.get("format") != FORMAT:
        raise TableError("The file is not a table's export. A character is imported at a table.")
    version = document.outline.get("version")
    if isinstance(version, int) and version > VERSION:
        raise TableError("The export is from a newer version of Yetzirah. Upgrade to import it.")
    try:
        outline = _Outline.model_validate(document.outline)
    except ValidationError as error:
        raise _invalid(error) from error
    players = list(_parsed(document, Player, outline.players, "players"))
    if [player.id for player in players if player.role != "player"] != [GM_ID]:
        raise _damaged("it must have one GM")
    _refuse_repeats("player", (player.id for player in players))
    try:
        table = Imported(outline.name, outline.system, hashlib.sha256(content).hexdigest(), players)
        _refuse_repeats("record", _read_records(document, outline, table))
        _refuse_repeats("note", _read_notes(document, outline, table))
        _refuse_repeats("log entry", _read_log(document, outline, table))
    except OSError as error:
        raise DiskFullError(f"The export could not be unpacked: {error.strerror}.") from error
    return table


def restore(tx: Transaction, table: Imported) -> None:
    """Fill a new table. Its players have no links until the GM hands their seats back."""
    for player in table.players:
        store_player(tx, player)
    for name, rows in groupby(table.rows(), itemgetter(0)):
        if name == "notes":
            for _, note in rows:
                store_note(tx, Note.model_validate_json(note))
        else:
            tx.db.executemany(_INSERTS[name], ((tx.table.id, *row[1:]) for row in rows))


def _read_records(document: Split, outline: _Outline, table: Imported) -> Iterator[str]:
    """Like the next two, it adds rows to `table` and yields their ids."""
    for kind, numbers in outline.records.items():
        _require_known(kind)
        for record in _parsed(document, RECORD_TYPES[kind], numbers, "records", kind):
            if isinstance(record, Character) and record.system != table.system:
                raise _damaged("it has a character from the other game")
            table.add("records", kind, record.id, record.model_dump_json())
            yield f"{kind} {record.id}"


def _read_notes(document: Split, outline: _Outline, table: Imported) -> Iterator[str]:
    for note in _parsed(document, Note, outline.notes, "notes"):
        table.add("notes", note.model_dump_json())
        yield note.id


def _read_log(document: Split, outline: _Outline, table: Imported) -> Iterator[int]:
    for logged in _parsed(document, Logged, outline.log, "log"):
        entry = logged.entry
        if entry.id > _LAST_ID:
            raise _damaged("an entry's id leaves no room for later ones")
        for change in logged.changes:
            _require_known(change.kind)
        changes = compact(CHANGES.dump_json(logged.changes).decode())
        table.add("entries", entry.id, int(entry.secret), entry.model_dump_json(), changes)
        yield entry.id


def _parsed(document: Split, model: type[M], numbers: list[int], *where: str) -> Iterator[M]:
    for position, number in enumerate(numbers):
        # A list's pieces are numbered in a row. Anything else was a number in the file itself.
        if not 0 <= number < document.count or number != numbers[0] + position:
            raise _damaged("this should be an object", *where, position)
        try:
            yield model.model_validate_json(document.piece(number))
        except ValidationError as error:
            raise _invalid(error, *where, position) from None


def _is_plain_utf8(content: bytes) -> bool:
    """Whether it is as the site wrote it. If so it need never be held as one large string."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for start in range(0, len(content), _CHUNK_BYTES):
            decoder.decode(content[start : start + _CHUNK_BYTES])
    except UnicodeDecodeError:
        return False
    return b"\0" not in content and not content.startswith(codecs.BOM_UTF8)


def _require_known(kind: str) -> None:
    if kind not in RECORD_TYPES:
        raise _damaged(f"it has records of the unknown kind {kind[:40]}")


def _refuse_repeats(what: str, ids: Iterable[int] | Iterable[str]) -> None:
    # Sorted, since counting a long log's ids would take several times the memory.
    for repeated, alike in groupby(sorted(ids)):
        if (times := len(list(alike))) > 1:
            raise _damaged(f"the {what} {repeated} appears {times} times")


def _invalid(error: ValidationError, *where: object) -> TableError:
    first = error.errors(include_input=False)[0]
    cause = (
        "this should be an object" if first["type"] == "int_type" and not where else first["msg"]
    )
    return _damaged(cause.removeprefix("Value error, "), *where, *first["loc"])


def _damaged(cause: str, *where: object) -> TableError:
    place = ".".join(map(str, where))
    return TableError(f"The export is damaged{place and f' at {place}'}: {cause}.")
