"""What users stored with version 1.0.0 opens whole. `write.py` says how these files were made."""

import json
import shutil
from pathlib import Path

import pytest

from rules import unsong, uune
from web.app import create_app

HERE = Path(__file__).parent
LINKS = json.loads((HERE / "links.json").read_text("utf-8"))
ANSWERS = json.loads((HERE / "answers.json").read_text("utf-8"))
# Worked out afresh for each request, so they are not what was stored.
DERIVED = {"searches", "vanishing", "odds"}
GAMES = pytest.mark.parametrize("system", ["unsong", "uune"])


@pytest.fixture
def app(tmp_path):
    return create_app(shutil.copytree(HERE / "data", tmp_path / "data"), TESTING=True)


@pytest.fixture(params=["database", "export"])
def seats(request, system, seat_at, client):
    """The GM and Alice, at the stored table or at an import of its export."""
    links = LINKS[system]
    if request.param == "database":
        return {name: seat_at(links["table"], links[name]) for name in ("gm", "alice")}
    export = (HERE / f"{system}-export.json").read_bytes()
    made = client.post("/api/v1/tables/imports", data=export).json
    gm = seat_at(made["id"], made["gm_token"])
    alice = ANSWERS[system]["alice"][""]["me"]["id"]
    return {"gm": gm, "alice": seat_at(made["id"], gm.post(f"/players/{alice}/token")["token"])}


def narrowed(now, then):
    """`now` without the fields that have been added since, and with what is derived as it was."""
    if isinstance(now, dict) and isinstance(then, dict):
        shared = (key for key in then if key in now)
        return {k: then[k] if k in DERIVED else narrowed(now[k], then[k]) for k in shared}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


@GAMES
def test_a_table_reads_as_it_did(seats, system):
    for name, seat in seats.items():
        for path, then in ANSWERS[system][name].items():
            now = seat.get(path)
            if path == "/log":  # after an import, handing a seat back has been logged
                now["entries"] = now["entries"][: len(then["entries"])]
            if path == "":
                then = then | {"id": seat.table}
            assert narrowed(now, then) == then, (name, path)


@GAMES
def test_every_page_of_it_opens(seats, system):
    for seat in seats.values():
        sheets = [f"/characters/{each['id']}" for each in seat.get("/characters")["results"]]
        for path in ["", "/asks", "/notebook", "/more", "/characters", "/chronicle", *sheets]:
            assert seat.page(path)
    assert "traitor" in seats["alice"].page("/notebook")
    assert "traitor" not in seats["gm"].page("/notebook")


@GAMES
def test_every_old_entry_can_be_undone(seats, system):
    gm = seats["gm"]
    old = [e for e in gm.log() if e["kind"] not in ("table", "undo") and not e["undone"]]
    assert len(old) > 30
    for entry in reversed(old):
        gm.post(f"/log/{entry['id']}/undo")
    table = gm.get()
    assert [gm.get(path)["results"] for path in ("/characters", "/asks")] == [[], []]
    assert (table["vocabulary"], table["scene"]["effects"]) == ([], [])
    assert (table["turns"]["rounds"], table["turns"]["crunch"]) == (None, None)
    assert (gm.get("/settings")["starting_dice"], gm.get("/settings")["setting"]) == (10, None)


@GAMES
def test_its_links_still_open_it(system, client, seat_at):
    links = LINKS[system]
    assert seat_at(links["table"], links["guest"]).join("Cy").get()["me"]["seat"] == 3
    opened = client.post(f"/tables/{links['table']}/join", data={"link": links["eve"]})
    assert "Eve" in client.get(opened.location).text


@pytest.mark.parametrize(("system", "game"), [("unsong", unsong), ("uune", uune)])
def test_a_saved_character_loads(system, game):
    saved = (HERE / f"{system}-character.json").read_bytes()
    now = json.loads(game.save_character(game.load_character(saved)))
    assert narrowed(now, json.loads(saved)) == json.loads(saved)


def test_a_setting_loads():
    setting = uune.load_setting((HERE / "setting.toml").read_bytes()).model_dump(mode="json")
    then = ANSWERS["uune"]["gm"]["/settings"]["setting"]
    assert narrowed(setting, then) == then


def test_an_added_text_is_listed_and_searched(client):
    (text,) = client.get("/api/v1/texts").json["results"]
    assert (text["title"], text["passages"]) == ("The Lighthouse", 2)
    query = {"q": "a whale comes up by the shore", "within": text["id"]}
    found = client.get("/api/v1/passages", query_string=query).json["results"]
    assert "wrote it in his ledger" in found[0]["text"]


def test_a_board_link_opens_on_the_same_position(client):
    groups = client.get(f"/api/v1{LINKS['board']}").json["groups"]
    assert [group["text"] for group in groups] == ANSWERS["board"]
    assert client.get(LINKS["board"]).status_code == 200
