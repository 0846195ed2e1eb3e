"""The log as a Markdown story of the game, and a player's notes as Markdown."""

import re
from collections.abc import Iterator

from pydantic import Field

from gametable.actions.notes import all_notes
from gametable.entries import LogEntry
from gametable.fields import EntryId, Request, one_line
from gametable.transaction import Transaction

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# What could start emphasis, code, a table, a heading, a link or an autolink within a line.
_MARKUP = re.compile(r"[&<>\\`*_\[\]#|~$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_BLOCK_MARK = re.compile(r"^(\d*)([-+=.)])")


class ChronicleQuery(Request):
    after: EntryId = 0
    """Only entries with a greater id."""
    last_game: bool = False
    """Only what has happened since the GM last began a game."""
    secrets: bool = Field(False, description="Include secret entries. For the GM only.")


def chronicle(tx: Transaction, query: ChronicleQuery) -> str:
    """The log as Markdown: a heading for each day and scene, without what was undone."""
    if query.secrets:
        tx.require_gm("read the secret entries")
    after = max(query.after, _start_of_last_game(tx) - 1 if query.last_game else 0)
    rows = tx.execute(
        f"SELECT body FROM {tx.visible_entries} AND id > :after AND (:secrets OR NOT secret) "
        "ORDER BY id",
        after=after,
        secrets=query.secrets,
    )
    entries = (LogEntry.model_validate_json(row["body"]) for row in rows)
    return "\n".join([f"# {escape(tx.table.name)}", *_lines(entries)]) + "\n"


def notebook(tx: Transaction) -> str:
    """The caller's own notes, private and shared, as Markdown."""
    lines = [f"# {escape(tx.table.name)}: the notes of {escape(tx.me.name)}"]
    for note in all_notes(tx):
        if note.by == tx.me.id:
            day, kind = note.at.astimezone().date(), "shared" if note.shared else "private"
            lines += [f"## {day.day} {day:%B %Y}, {kind}"]
            lines += [escape(line) for line in (*note.text.split("\n"), note.link) if line.strip()]
    return "\n\n".join(lines) + "\n"


def escape(text: str) -> str:
    """Text that Markdown shows as it was typed, on one line."""
    text = _MARKUP.sub(lambda mark: _ENTITIES.get(mark[0], f"\\{mark[0]}"), one_line(text))
    return _BLOCK_MARK.sub(r"\1\\\2", text)


def _start_of_last_game(tx: Transaction) -> int:
    row = tx.execute(
        f"SELECT id FROM {tx.visible_entries} AND json_extract(body, '$.kind') = 'game' "
        "AND NOT json_extract(body, '$.undone') ORDER BY id DESC LIMIT 1"
    ).fetchone()
    return int(row["id"]) if row else 0


def _lines(entries: Iterator[LogEntry]) -> Iterator[str]:
    day, in_list = None, False
    for entry in entries:
        if entry.undone or entry.kind in ("table", "vocabulary", "undo"):
            continue
        # The server's own day, so that an evening's game is not cut in two at midnight UTC.
        if (today := entry.at.astimezone().date()) != day:
            day, in_list = today, False
            yield f"\n## {day.day} {day:%B %Y}"
        if entry.kind in ("scene", "game"):
            in_list = False
            yield f"\n### {escape(entry.text)}"
        else:
            yield ("" if in_list else "\n") + _item(entry)
            in_list = True


def _item(entry: LogEntry) -> str:
    text = escape(entry.text)
    if entry.kind == "message":
        sender = f" (sent by {entry.via})" if entry.via else ""
        text = f"**{escape(entry.author + sender)}:** {text}"
    lines = [f"- {'*(secret)* ' if entry.secret else ''}{text}"]
    if entry.rolled:
        lines.append(f"  - Dice: {escape(entry.dice_in_words())}")
    if found := entry.correspondence:
        lines.append(f"  - Correspondence, found by {escape(found.author)}: {escape(found.text)}")
    return "\n".join(lines)
