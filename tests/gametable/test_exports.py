import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gametable.exports.chronicle import escape
from gametable.exports.splitting import split


@pytest.fixture
def played(party):
    party.gm.post("/games", title="The heist")
    party.gm.post("/scene", title="The vault", metaphor="the whale")
    party.gm.post(
        "/scene/effects", kind="blessing", description="Brave", character=party.ana.character
    )
    party.ana.post("/rolls", dice=1, dc=10, label="Leap", faces=[10, 3])
    party.gm.post("/rolls", dice=1, label="poison", secret=True)
    party.ana.post(f"/log/{party.ana.post('/log', text='A slip')['id']}/undo")
    party.ana.post("/asks", subject="Gómez שָׂרָה")
    party.ana.post("/notes", text="private")
    party.ana.post("/notes", text="public", shared=True)
    party.ana.do("burns")
    return party


def test_the_chronicle_tells_the_game(played):
    chronicle = played.ana.get("/chronicle", last_game="true")
    assert "### The vault is a metaphor for the whale.\n" in chronicle
    assert (
        "- Alice rolls 1 die: Leap. 13 against DC 10, a success.\n  - Dice: 10, 3 (explosion)"
        in chronicle
    )
    assert "enters the story" in played.ana.get("/chronicle")
    for left_out in ("enters the story", "A slip", "poison"):
        assert left_out not in chronicle
    assert "poison" not in played.gm.get("/chronicle")
    assert "poison" in played.gm.get("/chronicle", secrets="true")


@given(st.text("ab1 #*_[]()<>&;!`~-+=.:/\\|\n", min_size=1).filter(str.split))
def test_markdown_shows_text_as_it_was_typed(text):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(escape(text))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(t.type, t.content) for t in tokens[1].children] == [("text", " ".join(text.split()))]


def test_an_imported_table_is_the_same_and_plays_on(played, client, seat_at):
    exported = played.gm.call("GET", "/export").text
    made = client.post("/api/v1/tables/imports", data=exported.encode("utf-16")).json
    gm = seat_at(made["id"], made["gm_token"])
    assert gm.call("GET", "/export").text == exported
    seat_at(made["id"], played.ana.token).refused(401, "GET", "")
    ana = seat_at(made["id"], gm.post(f"/players/{played.ana.id}/token")["token"])
    ana.post(f"/log/{played.ana.log()[-1]['id']}/undo")
    assert ana.sheet(played.ana.character)["abilities"]["destiny"] == 2
    assert played.ana.sheet()["abilities"]["destiny"] == 1


def test_the_owner_moves_a_table_with_its_private_notes(played, run, tmp_path):
    here, there = ("--data", played.gm.app.config["DATA_FOLDER"]), ("--data", tmp_path / "there")
    file, export = tmp_path / "table.json", ("tables", "export", "Errand")
    assert "private" not in run(*export, *here).stdout
    run(*export, "--private-notes", "-o", file, *here)
    assert "already exists" in run(*export, "-o", file, *here).stderr
    assert "/join#" in run("tables", "import", file, *there).stdout
    assert run(*export, "--private-notes", *there).stdout == file.read_text("utf-8")
    assert run("tables", "chronicle", "Errand", *there).stdout == played.ana.get("/chronicle")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda table: table.update(version=2), "newer version"),
        (lambda table: table.update(format="x"), "not a table's export"),
        (lambda table: table.update(system="uune"), "other game"),
        (lambda table: table["log"].append(table["log"][0]), "appears 2 times"),
        (lambda table: table["log"][0]["entry"].update(id="x"), "log.0.entry.id"),
        (lambda table: table["players"].pop(0), "one GM"),
        (lambda table: table["records"].update(spell=[]), "spell"),
        (lambda table: table["records"]["character"][0].update(sheet=1), "sheet"),
        (lambda table: table["notes"][0].update(link="javascript:x"), "link"),
    ],
)
def test_a_spoilt_export_is_refused_whole(played, client, spoil, cause):
    table, before = played.gm.get("/export"), played.gm.stored()
    spoil(table)
    response = client.post("/api/v1/tables/imports", data=json.dumps(table))
    assert response.status_code == 400
    assert cause in response.json["detail"]
    assert played.gm.stored() == before


def test_a_truncated_export_is_refused(played, client):
    response = client.post(
        "/api/v1/tables/imports", data=played.gm.call("GET", "/export").text[:-99]
    )
    assert "not JSON" in response.json["detail"]


def test_a_list_that_grows_is_not_stored_again(party):
    ask = party.ana.post("/asks", subject="Dufar")["id"]
    for number in range(30):
        party.erica.post(f"/asks/{ask}/suggestions", text=f"{number} " + "x" * 3500)
    assert len(party.gm.page("/export")) < 3 * 30 * 3500


def test_whole_lists_in_an_old_export_are_cut_down_and_still_undo(party, client, seat_at):
    ask = party.ana.post("/asks", subject="Dufar")["id"]
    pins = [party.erica.post(f"/asks/{ask}/suggestions", text="x" * 3500) for _ in range(10)]
    table = party.gm.get("/export")
    size = len(json.dumps(table))
    for count, item in enumerate(table["log"][-10:]):
        whole = {
            "before": {"suggestions": pins[:count]},
            "after": {"suggestions": pins[: count + 1]},
        }
        item["changes"][0] |= whole
    made = client.post("/api/v1/tables/imports", json=table).json
    gm = seat_at(made["id"], made["gm_token"])
    assert len(json.dumps(gm.get("/export"))) == size
    gm.post(f"/log/{gm.log()[-1]['id']}/undo")
    assert gm.get("/asks")["results"][0]["suggestions"] == pins[:-1]


def test_an_export_too_large_for_the_site_is_told_where_to_go(played, client, monkeypatch):
    for module in ("web.table.access", "web.pages.table.entrance"):
        monkeypatch.setattr(f"{module}.MAX_UPLOAD_BYTES", 1000)
    export = played.gm.page("/export").encode()
    api = client.post("/api/v1/tables/imports", data=export)
    page = client.post("/tables", data={"file": (io.BytesIO(export), "table.json")})
    assert (api.status_code, page.status_code) == (413, 413)
    assert "tables import" in api.json["detail"]
    assert 'role="alert">The site imports' in page.text


@pytest.mark.parametrize("filler", ["{}", "[]", "0", json.dumps({"a": [[]] * 400_000})], ids=len)
def test_a_file_of_tiny_values_is_refused_before_it_is_parsed(played, client, filler):
    table = played.gm.page("/export").replace(
        '"log": [', '"log": [' + f"{filler}," * (10**6 // len(filler) + 1)
    )
    assert "too many values" in client.post("/api/v1/tables/imports", data=table).json["detail"]


JSON = st.recursive(
    st.none() | st.text('a"\\[]{},é'),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('k"{'), inner),
    max_leaves=12,
)


@given(JSON, st.sampled_from([None, 1]))
def test_a_document_split_into_pieces_is_all_there(document, indent):
    pieces = split(json.dumps(document, indent=indent).encode())

    def joined(part):
        if isinstance(part, dict):
            return {key: joined(each) for key, each in part.items()}
        if isinstance(part, list):
            return list(map(joined, part))
        return json.loads(pieces.piece(part)) if isinstance(part, int) else part

    assert joined(pieces.outline) == document
