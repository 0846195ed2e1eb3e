import re

import pytest

from web.addresses import ranked, reachable_at
from web.app import create_app
from web.table.routes import ROUTES

OTHER_ROUTES = [("GET", "/log"), ("GET", "/export"), ("GET", "/chronicle")]
OTHER_ROUTES += [("POST", "/export"), ("GET", "/notebook"), ("GET", "/settings/file")]
OTHER_ROUTES += [("POST", re.sub("<.*?>", "1", f"{r.rule}/odds")) for r in ROUTES if r.rolls]
EVERY_ROUTE = [(route.method, re.sub("<.*?>", "1", route.rule)) for route in ROUTES] + OTHER_ROUTES


def test_no_token_opens_another_table(new_party, seat_at):
    ours, theirs = new_party(), new_party()
    for token in (theirs.gm.token, theirs.ana.token, theirs.guest.token, "", "é"):
        stranger = seat_at(ours.table, token)
        assert {stranger.call(*route).status_code for route in EVERY_ROUTE} == {401}


def test_another_tables_things_cannot_be_named(new_party):
    ours, theirs = new_party(), new_party()
    note = theirs.ana.post("/notes", text="theirs", shared=True)
    ours.gm.refused(404, "GET", f"/characters/{theirs.ana.character}")
    ours.gm.refused(404, "DELETE", f"/notes/{note['id']}")
    ours.gm.refused(404, "POST", f"/log/{theirs.ana.log()[-1]['id']}/undo")
    ours.gm.refused(404, "POST", f"/players/{theirs.ana.id}/token")


def test_the_invitation_only_joins_and_reads_the_log(party):
    allowed = {route for route in EVERY_ROUTE if party.guest.call(*route).status_code != 403}
    assert allowed == {("POST", "/players"), ("GET", "/log")}


def test_tokens_are_long_and_stored_hashed(party):
    retried = party.guest.ok("POST", "/players", {"name": "Cy"}, key="k")
    files = b"".join(path.read_bytes() for path in party.gm.app.config["DATA_FOLDER"].iterdir())
    for token in (party.gm.token, party.ana.token, retried["token"]):
        assert len(token) == 32
        assert token.encode() not in files
        assert token not in party.gm.call("GET", "/export").text


def test_names_and_seats_are_not_shared(party):
    assert "hand your seat back" in party.guest.refused(409, "POST", "/players", name="ALICÉ")
    assert "Alice" in party.guest.refused(409, "POST", "/players", name="Cy", seat=1)
    party.ana.refused(409, "PATCH", f"/players/{party.ana.id}", seat=2)
    party.ana.refused(403, "PATCH", f"/players/{party.erica.id}", name="Mallory")
    party.gm.ok("PATCH", f"/players/{party.ana.id}", {"seat": 2})
    assert [p["name"] for p in party.gm.get()["players"]] == ["GM", "Eve", "Alice"]


def test_a_seat_is_revoked_and_handed_back_with_all_it_had(party, seat_at):
    party.ana.post("/notes", text="mine")
    party.erica.refused(403, "POST", f"/players/{party.ana.id}/token")
    party.gm.ok("DELETE", f"/players/{party.ana.id}/token")
    party.ana.refused(401, "GET", "/log")
    back = seat_at(party.table, party.gm.post(f"/players/{party.ana.id}/token")["token"])
    assert back.post("/rolls", character=party.ana.character, ability="naming")["author"] == "Alice"
    assert [note["text"] for note in back.get("/notes")["results"]] == ["mine"]
    party.ana.refused(401, "GET", "/log")


def test_the_invitation_and_the_gm_link_can_be_replaced(party, seat_at):
    invitation = party.gm.post("/invitation")["player_token"]
    party.guest.refused(401, "POST", "/players", name="Cy")
    assert seat_at(party.table, invitation).join("Cy").get()["me"]["seat"] == 3
    gm = seat_at(party.table, party.gm.post("/players/gm/token")["token"])
    party.gm.refused(401, "GET", "")
    assert gm.get("/invitation")["player_token"] == invitation


def test_a_removed_player_frees_their_seat_and_leaves_their_character(party):
    party.ana.post("/notes", text="hidden thought")
    party.ana.post("/notes", text="shared thought", shared=True)
    party.gm.refused(400, "DELETE", "/players/gm")
    party.gm.ok("DELETE", f"/players/{party.ana.id}")
    party.ana.refused(401, "GET", "")
    assert party.guest.join("Alice").get()["me"]["seat"] == 1
    assert party.gm.get(f"/characters/{party.ana.character}")["owner"] == "gm"
    assert "shared thought" in party.erica.page("/notebook")
    assert "hidden thought" not in str(party.gm.stored())


def test_deleting_a_table_leaves_nothing(party):
    party.gm.refused(400, "DELETE", "", name="errand")
    party.gm.ok("DELETE", "", {"name": "Errand"}, key="k")
    assert not [line for line in party.gm.stored() if line.startswith("INSERT")]


def test_creating_can_be_limited_to_the_owner(tmp_path, run):
    client = create_app(tmp_path, OWNER_ONLY=True).test_client()
    assert client.post("/api/v1/tables", json={"name": "x"}).status_code == 403
    assert client.post("/api/v1/tables/imports", json={}).status_code == 403
    assert client.post("/tables", data={"name": "x"}).status_code == 403
    link = run("tables", "create", "Mine", "--data", tmp_path).stdout
    table, token = re.fullmatch(r"http://127.0.0.1:8000/tables/(\w+)/join#(.*)\n", link).groups()
    found = client.get(f"/api/v1/tables/{table}", headers={"Authorization": f"Bearer {token}"})
    assert found.json["me"]["role"] == "gm"


@pytest.mark.parametrize("revoke", [False, True])
def test_the_owner_recovers_a_gm_link(party, run, seat_at, revoke):
    data = party.gm.app.config["DATA_FOLDER"]
    link = run("tables", "link", "errand", "--data", data, *["--revoke"] * revoke).stdout
    assert seat_at(party.table, link.strip().partition("#")[2]).get()["me"]["role"] == "gm"
    assert party.gm.call("GET").status_code == (401 if revoke else 200)
    assert party.table in run("tables", "list", "--data", data).stdout
    assert run("tables", "link", "nothing", "--data", data).exit_code == 2


def test_the_wifi_address_comes_before_virtual_ones():
    interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")]
    assert ranked(interfaces) == ["10.0.0.7", "172.17.0.1"]
    assert reachable_at("127.0.0.1", 8000) == []
    assert reachable_at("192.168.1.5", 8000) == ["http://192.168.1.5:8000"]


def test_the_code_carries_the_address_that_phones_can_reach(party, monkeypatch):
    assert "--host 0.0.0.0" in party.gm.page("/more")
    monkeypatch.setattr("web.addresses._interfaces", lambda: [("en0", "192.168.1.5")])
    party.gm.app.config["LISTENING"] = ("0.0.0.0", 8000)
    page = party.gm.page("/more")
    assert f"http://192.168.1.5:8000/tables/{party.table}/join#{party.guest.token}" in page
    assert "--host 0.0.0.0" not in page
    assert party.guest.token not in party.ana.page("/more")
