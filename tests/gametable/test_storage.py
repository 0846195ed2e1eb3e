import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gametable.actions import log
from gametable.actions.seats import NewTable
from gametable.errors import DiskFullError, StorageError
from gametable.storage import schema
from gametable.storage.differences import apply, difference
from gametable.storage.merge import merge
from gametable.tables import FILE_NAME, Tables
from web.app import create_app


@pytest.fixture
def file(tmp_path):
    """A closed database that holds one table with some log."""
    tables = Tables(tmp_path)
    made = tables.create(NewTable(name="Errand"))
    for _ in range(5):
        tables.write(made.id, made.gm_token, log.say, log.Message(text="x" * 9000))
    tables.database.close()
    return tmp_path / FILE_NAME


def execute(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


def overwrite(file, offset):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: execute(file, "PRAGMA user_version = 99"), "newer version"),
        (lambda file: execute(file, "PRAGMA application_id = 7"), "another program's"),
        (lambda file: overwrite(file, 0), "damaged"),
        (lambda file: overwrite(file, 8 * 4096), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:30_000]), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_explained_and_left_alone(file, run, spoil, cause):
    spoil(file)
    before = file.read_bytes()
    client = create_app(file.parent).test_client()
    response = client.post("/api/v1/tables", json={"name": "New"})
    assert response.status_code == 503
    assert cause in response.json["detail"]
    assert client.get("/api/v1/health").status_code == 200
    command = run("tables", "create", "New", "--data", file.parent)
    assert (command.exit_code, cause in command.stderr) == (2, True)
    assert file.read_bytes() == before


def test_a_full_disk_loses_nothing_and_recovers(tmp_path):
    tables = Tables(tmp_path)
    made = tables.create(NewTable(name="Errand"))

    def say(text):
        return tables.write(made.id, made.gm_token, log.say, log.Message(text=text), key=text)

    def limit_pages(count):
        with tables.database.reading() as db:
            db.execute(f"PRAGMA max_page_count = {count}")

    kept = say("kept")
    limit_pages(1)  # SQLite then fails just as it does on a full disk.
    with pytest.raises(DiskFullError, match="disk is full"):
        tables.write(made.id, made.gm_token, log.say, log.Message(text="x" * 20_000))
    limit_pages(10_000)
    assert [kept, say("later")] == tables.follow(made.id, made.gm_token, log.LogQuery()).entries


def test_a_later_release_migrates_the_first_schema(file, monkeypatch):
    step = ("ALTER TABLE tables ADD COLUMN motto TEXT DEFAULT 'none'",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    assert [table.name for table, _ in Tables(file.parent).listing()] == ["Errand"]
    assert execute(file, "SELECT motto FROM tables") == [("none",)]
    assert execute(file, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_migration_that_fails_changes_nothing(file, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("DELETE FROM entries", "?")])
    with pytest.raises(StorageError):
        Tables(file.parent).listing()
    assert execute(file, "SELECT count(*) FROM entries") == [(5,)]


def test_a_backup_of_a_running_server_keeps_the_links(party, run, tmp_path):
    copy, data = tmp_path / "restored" / FILE_NAME, party.gm.app.config["DATA_FOLDER"]
    copy.parent.mkdir()
    assert run("tables", "backup", copy, "--data", data).exit_code == 0
    assert "already exists" in run("tables", "backup", copy, "--data", data).stderr
    assert Tables(copy.parent).identify(party.table, party.ana.token)[1].name == "Alice"


def test_looking_creates_no_file(client, app, run):
    assert client.get("/tables").status_code == 200
    assert run("tables", "list", "--data", app.config["DATA_FOLDER"]).exit_code == 0
    assert not app.config["DATA_FOLDER"].exists()


DOCUMENTS = st.recursive(
    st.integers(0, 2)
    | st.lists(st.integers(0, 2), max_size=4)
    | st.text("ab").map(("x" * 50).__add__),
    lambda inner: st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@given(DOCUMENTS, DOCUMENTS)
def test_a_difference_redoes_and_undoes_its_edit(before, after):
    was, wanted = difference(before, after)
    assert apply(before, was, wanted) == after
    assert apply(after, wanted, was) == before
    assert difference(was, wanted) == (was, wanted)


@given(DOCUMENTS, DOCUMENTS, DOCUMENTS, DOCUMENTS)
def test_edits_to_different_fields_both_stay(a, b, new_a, new_b):
    was = {"a": a, "b": b}
    assert merge(was | {"a": new_a}, was, was | {"b": new_b}) == {"a": new_a, "b": new_b}


def test_writes_reach_the_disk_on_macos_too(tmp_path):
    with Tables(tmp_path).database.reading() as db:
        asked = ("synchronous", "fullfsync", "checkpoint_fullfsync")
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in asked] == [2, 1, 1]
