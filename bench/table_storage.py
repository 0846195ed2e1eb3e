"""The table's storage: its growth, the memory that imports take, and what kills lose.

Name sections to run only those: growth, imports, kills.
"""

import json
import sys
import tempfile
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.measure import report, server
from bench.table import seat_table, with_long_log
from gametable.actions import asks, characters, notes, seats
from gametable.actions.unsong import sheet
from gametable.exports.archive import export_table
from gametable.limits import MAX_UPLOAD_BYTES
from gametable.tables import Tables
from tests.table_kills import write_through_kills

KILLS = 1000
TEXT = "x" * 3500


def suggestions(do, count):
    ask = do(asks.ask_table, asks.NewAsk(subject="Dufar")).id
    for number in range(count):
        do(asks.suggest, ask, asks.NewPin(text=f"{number} {TEXT}"))


def possessions(do, count):
    ana = do(characters.create_character, characters.NewCharacter(sheet={"name": "Ana"})).id
    for number in range(count):
        new = sheet.NewResource(how="gain", kind="possession", name=f"Thing {number}")
        do(sheet.add_resource, ana, new)


def private_notes(do, count):
    for number in range(count):
        do(notes.add_note, notes.NewNote(text=f"{number} {TEXT}"))


def sizes(fill, count):
    """The bytes that filling a table adds to its export, and to the database."""
    with tempfile.TemporaryDirectory() as folder:
        tables = Tables(Path(folder))
        made = tables.create(seats.NewTable(name="Bench"))

        def measure():
            export = tables.read(made.id, made.gm_token, export_table, True)
            with tables.database.reading() as db:
                return len(export.encode()), sum(len(line.encode()) for line in db.iterdump())

        empty = measure()
        fill(lambda *call: tables.write(made.id, made.gm_token, *call), count)
        grown = [full - before for full, before in zip(measure(), empty, strict=True)]
        tables.database.close()
    return grown


def growth():
    for fill, count in ((suggestions, 10), (possessions, 50), (private_notes, 50)):
        few, many = sizes(fill, count), sizes(fill, 10 * count)
        yield (
            f"{10 * count} {fill.__name__.replace('_', ' ')} against {count}",
            "at most 12×",
            f"export {many[0] / few[0]:.1f}× ({many[0] / 1e6:.2f} MB), "
            f"database rows {many[1] / few[1]:.1f}×",
        )


def largest_exports(archive):
    """Two files at the limit: real rolls, and the smallest entries that are valid."""
    least = {name: archive["log"][-1]["entry"][name] for name in ("id", "at", "kind", "by")}
    tiny = archive | {"log": [{"entry": least | {"author": "A", "text": "🎲"}, "changes": []}]}
    for each in (archive, tiny):
        per_entry = (len(with_long_log(each, 2000)) - len(with_long_log(each, 1000))) / 1000
        yield with_long_log(each, int((MAX_UPLOAD_BYTES - 20_000) / (per_entry + 2)))


def imports():
    with server() as running:
        files = list(largest_exports(seat_table(running.url)[0].api("/export")))
        before = running.peak_megabytes()

        def send(file):
            with urllib.request.urlopen(f"{running.url}/api/v1/tables/imports", file) as reply:
                return json.load(reply)["id"]

        with ThreadPoolExecutor(2) as pool:
            assert len(set(pool.map(send, files))) == 2
        megabytes = " and ".join(f"{len(file) / 1e6:.0f}" for file in files)
        yield (
            f"Peak memory, importing {megabytes} MB at once with every engine loaded",
            "under 1 GB",
            f"{running.peak_megabytes():.0f} MB, from {before:.0f} MB",
        )


def kills():
    with tempfile.TemporaryDirectory() as folder:
        acknowledged, stored, integrity = write_through_kills(Path(folder), KILLS)
    ids = {entry["id"] for entry in stored}
    lost = sum(entry["id"] not in ids for entry in acknowledged)
    yield (
        f"{KILLS:,} kills during {len(acknowledged):,} acknowledged writes",
        "none lost",
        f"{lost} lost, {len(stored) + lost - len(acknowledged)} doubled, "
        f"{'all' if stored == acknowledged else 'NOT all'} as acknowledged; integrity {integrity}",
    )


def main():
    sections = {each.__name__: each for each in (growth, imports, kills)}
    rows = (row for name in sys.argv[1:] or sections for row in sections[name]())
    report("The table's storage", rows)


if __name__ == "__main__":
    main()
