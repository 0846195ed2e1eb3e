"""The notebook: notes and pinned findings, private or shared."""

from datetime import UTC, datetime

from pydantic import Field, model_validator

from gametable.entries import Moment
from gametable.errors import MissingError, NotAllowedError, TableError
from gametable.fields import Done, FilledText, Id, Line, Link, Name, Reply, Request, Text
from gametable.limits import MAX_NOTES, MAX_PAGE
from gametable.storage.merge import merge
from gametable.storage.tokens import new_id
from gametable.transaction import EVERYBODY, Transaction
from rules.model import is_unset
from wordlists.text import fold

_READABLE = "notes WHERE table_id = :table AND (shared OR seat_id = :me)"
_VISIBLE = f"{_READABLE} AND NOT deleted"
_RESTORABLE = f"{_READABLE} AND deleted AND (seat_id = :me OR :me = 'gm')"


class NewNote(Request):
    text: FilledText = Field(examples=["DORMITORY is DIRTY ROOM."])
    link: Link = ""
    """The search that a pinned finding came from."""
    shared: bool = False
    """A note that is not shared is hidden from everybody else, the GM included."""


class Note(Reply):
    id: Id
    at: Moment
    by: Id
    author: Name
    text: FilledText
    link: Link
    shared: bool
    edited_by: Name | None = Field(None, exclude_if=is_unset)
    """Who last rewrote it, if not its author."""
    original: Text = Field("", exclude_if=is_unset)
    """Its author's own words, if somebody else has rewritten it."""


class NoteEdit(Request):
    text: FilledText | None = None
    was: Text | None = None
    """The text as it was read. Needed with `text`, so that no other edit is overwritten."""
    shared: bool | None = None

    @model_validator(mode="after")
    def _knows_what_it_replaces(self) -> "NoteEdit":
        if self.text is not None and self.was is None:
            raise ValueError("An edit must also give the text that it replaces, as “was”.")
        return self


class NoteQuery(Request):
    q: Line = ""
    """Words that must all appear, whatever their case, accents or vowel points."""
    limit: int = Field(50, ge=1, le=MAX_PAGE)
    offset: int = Field(0, ge=0, le=MAX_NOTES)
    deleted: bool = False
    """Search the deleted notes that you could restore instead."""


class Notes(Reply):
    results: list[Note]
    """Newest first."""
    more: bool


def find_notes(tx: Transaction, query: NoteQuery) -> Notes:
    """Search your own notes and the shared ones."""
    words = {f"word{number}": word for number, word in enumerate(fold(query.q).split())}
    matches = "".join(f" AND instr(folded, :{name})" for name in words)
    source = _RESTORABLE if query.deleted else _VISIBLE
    rows = tx.execute(
        f"SELECT body FROM {source}{matches} ORDER BY rowid DESC LIMIT :limit OFFSET :offset",
        limit=query.limit + 1,
        offset=query.offset,
        **words,
    ).fetchall()
    notes = [Note.model_validate_json(row["body"]) for row in rows[: query.limit]]
    return Notes(results=notes, more=len(rows) > query.limit)


def add_note(tx: Transaction, new: NewNote) -> Note:
    """Write a note, or pin a finding."""
    _require_room(tx, tx.me.id)
    now = datetime.now(UTC).replace(microsecond=0)
    note = Note(id=new_id(), at=now, by=tx.me.id, author=tx.me.name, **new.model_dump())
    store_note(tx, note)
    _notify(tx, note)
    return note


def edit_note(tx: Transaction, note_id: str, edit: NoteEdit) -> Note:
    """Rewrite a note of your own or a shared one. Only its author shares or unshares it.

    A note that somebody else rewrites says so, and keeps its author's words.
    """
    note = _load(tx, note_id, _VISIBLE)
    _notify(tx, note)
    text = note.text if edit.text is None else str(merge(note.text, edit.was, edit.text))
    if text != note.text:
        original = note.original or note.text
        is_authors = note.by == tx.me.id or text == original
        note.edited_by, note.original = (None, "") if is_authors else (tx.me.name, original)
        note.text = text
    if edit.shared is not None and edit.shared != note.shared:
        if note.by != tx.me.id:
            raise NotAllowedError("Only a note's author can make it private.")
        note.shared = edit.shared
        _notify(tx, note)
    store_note(tx, note)
    return note


def delete_note(tx: Transaction, note_id: str) -> Done:
    """Delete a note of your own. The GM can also delete a shared one. It can be restored."""
    note = _load(tx, note_id, _VISIBLE)
    if note.by != tx.me.id:
        tx.require_gm("delete somebody else's note")
    tx.execute("UPDATE notes SET deleted = 1 WHERE table_id = :table AND id = :id", id=note_id)
    _notify(tx, note)
    return Done()


def restore_note(tx: Transaction, note_id: str) -> Note:
    """Bring a deleted note back."""
    note = _load(tx, note_id, _RESTORABLE)
    _require_room(tx, note.by)
    tx.execute("UPDATE notes SET deleted = 0 WHERE table_id = :table AND id = :id", id=note_id)
    _notify(tx, note)
    return note


def erase_note(tx: Transaction, note_id: str) -> Done:
    """Erase a deleted note of your own for good."""
    note = _load(tx, note_id, _RESTORABLE)
    if note.by != tx.me.id:
        raise NotAllowedError("Only a note's author can erase it for good.")
    tx.execute("DELETE FROM notes WHERE table_id = :table AND id = :id", id=note_id)
    _notify(tx, note)
    return Done()


def all_notes(tx: Transaction, *, everyones: bool = False) -> list[Note]:
    """Oldest first. `everyones` includes other people's private notes."""
    source = "notes WHERE table_id = :table AND NOT deleted" if everyones else _VISIBLE
    rows = tx.execute(f"SELECT body FROM {source} ORDER BY rowid")
    return [Note.model_validate_json(row["body"]) for row in rows]


def store_note(tx: Transaction, note: Note) -> None:
    tx.execute(
        "INSERT INTO notes VALUES (:table, :id, :by, :shared, :body, :folded, 0) ON CONFLICT "
        "(table_id, id) DO UPDATE SET shared = :shared, body = :body, folded = :folded",
        id=note.id,
        by=note.by,
        shared=note.shared,
        body=note.model_dump_json(),
        folded=fold(f"{note.text} {note.author}"),
    )


def _load(tx: Transaction, note_id: str, source: str) -> Note:
    row = tx.execute(f"SELECT body FROM {source} AND id = :id", id=note_id).fetchone()
    if row is None:
        raise MissingError("There is no such note.")
    return Note.model_validate_json(row["body"])


def _require_room(tx: Transaction, author: str) -> None:
    sql = "SELECT count(*) FROM notes WHERE table_id = :table AND seat_id = :by AND NOT deleted"
    if tx.execute(sql, by=author).fetchone()[0] >= MAX_NOTES:
        raise TableError(f"One person can keep at most {MAX_NOTES:,} notes at a table.")


def _notify(tx: Transaction, note: Note) -> None:
    tx.notify(EVERYBODY if note.shared else note.by)
