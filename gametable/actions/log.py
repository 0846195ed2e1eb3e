"""Reading the log, adding a line to it, and undoing an entry."""

from pydantic import Field, TypeAdapter, ValidationError

from gametable.entries import LogEntry
from gametable.errors import ConflictError, NotAllowedError, TableError
from gametable.fields import EntryId, FilledText, Reply, Request
from gametable.limits import MAX_PAGE, MAX_WAIT_SECONDS
from gametable.records import RECORD_TYPES, Character
from gametable.storage.merge import ClashError, merge
from gametable.transaction import CHANGES, Change, Transaction

# These change people, links or nothing at all, so there is nothing to put back.
FINAL_KINDS = ("table", "undo")
_ENTRIES = TypeAdapter(list[LogEntry])


class LogQuery(Request):
    after: EntryId = 0
    """Only entries with a greater id. Ids rise, but not one by one."""
    before: EntryId | None = None
    """Only entries with a smaller id, taken from the newest end."""
    latest: bool = False
    """Take the newest `limit` entries instead of the oldest."""
    limit: int = Field(100, ge=1, le=MAX_PAGE)
    wait: float = Field(0, ge=0, le=MAX_WAIT_SECONDS)
    """Hold the reply for up to this many seconds until there is an entry."""


class Log(Reply):
    entries: list[LogEntry]
    """Oldest first."""
    more: bool
    """Whether `limit` left some out."""


class Message(Request):
    text: FilledText = Field(examples=["The vault door is warm to the touch."])
    secret: bool = False
    """For the GM's eyes only."""


def read_log(tx: Transaction, query: LogQuery) -> Log:
    """Read the log. Secret entries are the GM's alone."""
    from_the_end = query.latest or query.before is not None
    # Fetched as one row, because sqlite3 releases the GIL for each row and must wait for it again.
    (bodies,) = tx.execute(
        "SELECT group_concat(body) FROM ("
        f"SELECT body FROM {tx.visible_entries} AND id > :after AND id < :before "
        f"ORDER BY id {'DESC' if from_the_end else 'ASC'} LIMIT :limit)",
        after=query.after,
        before=2**53 if query.before is None else query.before,
        limit=query.limit + 1,
    ).fetchone()
    found = sorted(_ENTRIES.validate_json(f"[{bodies or ''}]"), key=lambda entry: entry.id)
    entries = found[-query.limit :] if from_the_end else found[: query.limit]
    return Log(entries=entries, more=len(found) > query.limit)


def say(tx: Transaction, message: Message) -> LogEntry:
    """Add a line of story to the log."""
    if message.secret:
        tx.require_gm("write a secret entry")
    return tx.log("message", message.text, secret=message.secret)


def undo(tx: Transaction, entry_id: int) -> LogEntry:
    """Take an entry back, with whatever it changed. The log keeps it, marked as undone."""
    entry = tx.entry(entry_id)
    if entry.by != tx.me.id:
        tx.require_gm("undo what somebody else did")
    if entry.kind in FINAL_KINDS:
        raise TableError("This kind of entry cannot be undone.")
    if entry.undone:
        raise ConflictError("This entry has already been undone.")
    if entry.revised_by:
        raise ConflictError("A later entry builds on this one. Undo that first.")
    row = tx.execute(
        "SELECT changes FROM entries WHERE table_id = :table AND id = :id", id=entry_id
    )
    for change in reversed(CHANGES.validate_json(row.fetchone()["changes"])):
        _put_back(tx, change)
    entry.undone = True
    tx.update_entry(entry)
    if entry.revises:
        revised = tx.entry(entry.revises)
        revised.revised_by = None
        tx.update_entry(revised)
    return tx.log("undo", f"Undid: {entry.text}", undoes=entry.id, secret=entry.secret)


def _put_back(tx: Transaction, change: Change) -> None:
    model = RECORD_TYPES[change.kind]
    record = tx.find(model, change.id)
    if isinstance(record, Character) and not tx.is_gm and record.owner != tx.me.id:
        raise NotAllowedError("That character is no longer yours, so only the GM can undo this.")
    try:
        body = merge(
            record.model_dump(mode="json") if record else None, change.after, change.before
        )
        restored = None if body is None else model.model_validate(body)
    except (ClashError, ValidationError) as error:
        raise ConflictError(
            f"The {change.kind} has changed again since then. Undo the later change first."
        ) from error
    if restored:
        tx.save(restored)
    elif record:
        tx.delete(record)
