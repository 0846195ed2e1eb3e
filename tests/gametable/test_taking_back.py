"""Nothing is lost silently, a request acts on what its sender saw, and the rules hold."""

import io
import json

import pytest

from rules import uune

SPACE = """name = "Space"
skills = [{name = "Piloting", description = "Say \\"vroom\\" שָׂרָה"}]
bonds = [{name = "Ship", achievements = ["a", "b", "c"]}]
[house]
helping = false
"""


def undo(seat, entry):
    return seat.post(f"/log/{entry['id']}/undo")


def cannot_undo(seat, entry):
    return seat.refused(409, "POST", f"/log/{entry['id']}/undo")


def edit(seat, **fields):
    body = {"sheet": fields, "was": seat.sheet()}
    return seat.ok("PATCH", f"/characters/{seat.character}", body)


def row_ids(seat, name):
    return seat.get(f"/characters/{seat.character}")["ids"][name]


def send_as_of(seat, entry, method, path, **body):
    headers = {"Authorization": f"Bearer {seat.token}", "Last-Seen": entry["id"]}
    address = f"/api/v1/tables/{seat.table}{path}"
    return seat.client.open(address, method=method, json=body, headers=headers).status_code


def submit(seat, page, action, item="", **fields):
    fields = seat.hidden_fields(page, action) | fields
    path = f"{action}/{item}" if item else action
    return seat.submit(path, fields, headers={"Accept": "application/json"}).json


def test_an_undo_that_removes_a_character_can_be_undone(party):
    before, first = party.ana.sheet(), party.ana.log()[2]
    party.gm.post("/rounds", characters=[party.ana.character, party.erica.character])
    turns = party.gm.get()["turns"]
    undone = undo(party.ana, first)
    assert party.gm.get()["turns"]["actors"].keys() == {"Erica"}
    gone = party.erica.client.get(f"/tables/{party.table}/characters/{party.ana.character}")
    assert (gone.status_code, "not at the table" in gone.text) == (404, True)
    assert ">Redo<" in party.ana.page()
    assert undo(party.ana, undone)["text"] == "Brought back: Ana enters the story."
    assert (party.ana.sheet(), party.gm.get()["turns"]) == (before, turns)


def test_the_limits_do_not_rise_without_downtime(party):
    ana, start = party.ana, party.ana.sheet()["abilities"]
    burn = ana.do("burns")
    ana.do("advancement", abilities=["wealth"])
    assert "gains a die" in cannot_undo(ana, burn)
    edit(party.erica, total_dice=20)
    assert edit(party.erica, abilities={"wealth": 8})["sheet"]["downtime_abilities"]["wealth"] == 0
    path, clearing = f"/characters/{ana.character}", {"downtime_abilities": None}
    ana.refused(403, "PATCH", path, sheet=clearing, was={"downtime_abilities": start})


def test_an_undo_cannot_leave_a_sheet_breaking_a_rule(party):
    ana = party.ana
    ana.do("advancement", abilities=["wealth"])
    rest = ana.do("downtime")
    ana.do("resources", kind="possession", name="Car", dc=15)
    assert "out of reach" in cannot_undo(ana, rest)


def test_a_turn_of_an_earlier_round_cannot_be_undone(party):
    gm = party.gm
    gm.post("/rounds", characters=[party.ana.character, party.erica.character], faces=[9, 1, 1])
    ends = [gm.post("/rounds/next", name=name) for name in ["Ana", "Erica"] * 2 + ["Ana"]]
    cannot_undo(gm, ends[0])
    for entry in reversed(ends):
        undo(gm, entry)
    assert gm.get()["turns"]["rounds"]["number"] == 1


def test_allowing_one_die_too_many_does_not_allow_more(party):
    ana = party.ana
    edit(ana, abilities={"science": 1})
    party.gm.post(f"/characters/{ana.character}/overrule")
    assert edit(ana, notes="Allowed")["verdict"]["problems"] == []
    assert [p["code"] for p in edit(ana, abilities={"science": 4})["verdict"]["problems"]] == [
        "dice"
    ]
    more = {"allowances": [{"code": "dice", "excess": 9}]}
    ana.refused(403, "PATCH", f"/characters/{ana.character}", sheet=more, was=ana.sheet())


def test_what_the_first_release_allowed_does_not_grow_either(party):
    sheet = {"name": "Old", "total_dice": 5, "abilities": {"metis": 3}, "overruled": ["cap:metis"]}
    party.ana.character = party.ana.post("/characters", sheet=sheet)["id"]
    assert "already allowed" in party.gm.log()[-1]["text"]
    assert edit(party.ana, abilities={"metis": 5})["verdict"]["problems"] != []


def test_written_names_take_the_turn_and_must_be_at_hand(party):
    ana, names = party.ana, f"/characters/{party.ana.character}/names"
    ana.do("resources", kind="name", name="Fulminant", how="gain")
    ana.do("resources", kind="possession", name="Luminous", scrollwheel=True, at_hand=False)
    assert "to hand" in ana.refused(400, "POST", names, name="Luminous", how="trigger")
    ana.do("placements", name="Scrollwheel of the Luminous Name", at_hand=True)
    party.gm.post("/rounds", characters=[ana.character, party.erica.character], faces=[1, 5, 5])
    for name, how in (("Fulminant", "write"), ("Luminous", "trigger")):
        assert "turn of Erica" in ana.refused(409, "POST", names, name=name, how=how)
    party.erica.post("/rounds/next", name="Erica")
    ana.do("names", name="Luminous", how="destroy")
    assert [each["name"] for each in ana.sheet()["resources"]] == ["Fulminant"]
    assert "already acted" in ana.refused(400, "POST", names, name="Fulminant", how="write")


def test_the_log_says_when_a_name_is_lost(party):
    ana = party.ana
    ana.do("resources", kind="name", name="Fulminant", how="gain")
    party.gm.post("/rounds", characters=[ana.character])
    ana.do("names", name="Fulminant")
    assert "breaks off" not in ana.post("/rounds/next", name="Ana")["text"]
    assert "and lose the Name" in ana.page()
    assert "breaks off the Fulminant Name" in ana.post("/rounds/next", name="Ana")["text"]


def test_a_hidden_npc_in_the_rounds_is_a_target_and_the_gm_can_resist_later(party):
    gm, ana = party.gm, party.ana
    npc = gm.post("/characters", sheet={"name": "Thamiel"}, hidden=True)["id"]
    ana.refused(404, "POST", "/rolls", dice=1, target=npc)
    gm.post("/rounds", characters=[npc, ana.character])
    assert f'<option value="{npc}"' in ana.page()
    aimed, plain = ana.post("/rolls", dice=1, target=npc), ana.post("/rolls", dice=1)
    ana.post("/log", text="Take that")
    assert all(f'id="react-{each["id"]}"' in gm.page() for each in (aimed, plain))
    assert gm.post(f"/log/{aimed['id']}/reaction", stance="resist", ability="violence") in ana.log()


@pytest.mark.parametrize(
    ("who", "new_round", "wanted"),
    [
        ("erica", None, (1, 10)),
        ("ana", None, (2, 5)),
        ("erica", True, (2, 5)),
        ("ana", False, (1, 10)),
    ],
)
def test_once_all_have_gone_a_turn_is_extra_or_begins_the_next_round(
    uune_party, who, new_round, wanted
):
    party, seat = uune_party, getattr(uune_party, who)
    party.gm.post("/crunch", first=party.ana.character, characters=[party.erica.character])
    party.ana.post("/crunch/turns", name="Ana")
    party.ana.refused(403, "POST", "/crunch/rounds")
    party.erica.post("/crunch/turns", name="Erica")
    made = seat.post("/challenges", character=seat.character, difficulty=5, new_round=new_round)
    assert (seat.get()["turns"]["crunch"]["round"], made["thresholds"]["adequate"]) == wanted
    assert f"Roll for {made['state']['character']}" in party.gm.page()


def test_the_turns_follow_a_character_who_is_renamed_or_removed(uune_party):
    gm, ana = uune_party.gm, uune_party.ana
    gm.post("/crunch", first=uune_party.erica.character, characters=[ana.character])
    edit(ana, name="Anna")
    assert gm.get()["turns"]["crunch"]["participants"] == ["Erica", "Anna"]
    ana.ok("DELETE", f"/characters/{ana.character}")
    assert gm.get()["turns"]["crunch"]["participants"] == ["Erica"]


def test_a_request_made_on_an_old_view_is_refused(party):
    gm, ana = party.gm, party.ana
    seen = gm.post("/rounds", characters=[ana.character])
    ends = [send_as_of(ana, seen, "POST", "/rounds/next", name="Ana") for _ in range(2)]
    assert (ends, gm.get()["turns"]["rounds"]["number"]) == ([200, 409], 2)
    ask = ana.post("/asks", subject="Dufar")["id"]
    seen = gm.log()[-1]
    for seat in (gm, party.erica):
        assert send_as_of(seat, seen, "POST", f"/asks/{ask}/suggestions", text="FRAUD") == 200
    pin = gm.get("/asks")["results"][0]["suggestions"][0]["id"]
    seen, _ = (gm.post(f"/asks/{ask}/ruling", suggestion=pin, dc=dc) for dc in (10, 25))
    assert send_as_of(ana, seen, "POST", "/rolls", ask=ask, dice=3) == 409


def test_an_id_names_one_of_two_things_alike_and_only_once(uune_party):
    ana = uune_party.ana
    for _ in range(3):
        ana.do("items", name="Rope")
    ana.do("items/properties", item="Rope", name="stowed", id=row_ids(ana, "inventory")[1])
    challenge = ana.post("/challenges", character=ana.character, difficulty=5)["id"]
    stowed = {"kind": "item", "name": "Rope", "id": row_ids(ana, "inventory")[1]}
    assert ana.post(f"/challenges/{challenge}/resources", **stowed, faces=[6, 2])["total"] == 2
    drop = {"name": "Rope", "id": row_ids(ana, "inventory")[2]}
    ana.do("items/removals", **drop)
    ana.refused(409, "POST", f"/characters/{ana.character}/items/removals", **drop)
    assert [item["properties"] for item in ana.sheet()["inventory"]] == [[], ["stowed"]]


def test_a_form_sent_twice_imports_one_table(party, client):
    def upload():
        file = io.BytesIO(party.gm.page("/export").encode()), "table.json"
        return client.post("/tables", data={"_key": "once", "file": file}, follow_redirects=True)

    first, second = upload(), upload()
    assert first.request.path == second.request.path
    assert "Hand the seats back" in first.text
    assert len(party.gm.app.extensions["tables"].listing()) == 2


def test_reloading_the_page_of_a_seat_handed_back_keeps_its_link(party):
    page = submit(party.gm, "/more", "hand_back", party.ana.id)["next"]
    link, again = (party.gm.client.get(page).text.partition("/join#")[2][:32] for _ in range(2))
    assert party.erica.client.get(page).status_code == 403
    assert link == again
    assert party.gm.app.extensions["tables"].identify(party.table, link)[1].name == "Alice"


def test_private_notes_move_with_the_table_only_in_the_open(party, client, seat_at):
    party.ana.post("/notes", text="I am the *traitor*")
    party.erica.post("/notes", text="Eve's", shared=True)
    assert party.ana.get("/notebook").endswith("private\n\nI am the \\*traitor\\*\n")
    party.ana.refused(403, "POST", "/export", private_notes=True)
    assert "traitor" not in json.dumps(party.gm.post("/export"))
    made = client.post(
        "/api/v1/tables/imports", json=party.gm.post("/export", private_notes=True)
    ).json
    assert "everybody's private notes" in party.ana.log()[-1]["text"]
    token = seat_at(made["id"], made["gm_token"]).post(f"/players/{party.ana.id}/token")["token"]
    assert "traitor" in seat_at(made["id"], token).page("/notebook")


def test_a_note_that_is_rewritten_says_so_and_one_deleted_comes_back(party):
    ana, erica = party.ana, party.erica
    path = f"/notes/{ana.post('/notes', text='one', shared=True)['id']}"
    erica.ok("PATCH", path, {"text": "two", "was": "one"})
    note = party.gm.ok("PATCH", path, {"text": "three", "was": "two"})
    assert (note["author"], note["edited_by"], note["original"]) == ("Alice", "GM", "one")
    party.gm.ok("DELETE", path)
    assert erica.get("/notes", deleted=True)["results"] == []
    party.gm.refused(403, "POST", f"{path}/erasure")
    assert ana.post(f"{path}/restoration") == note
    assert "edited_by" not in ana.ok("PATCH", path, {"text": "one", "was": "three"})
    ana.ok("DELETE", path)
    ana.post(f"{path}/erasure")
    ana.refused(404, "POST", f"{path}/restoration")


def test_an_edit_keeps_a_feature_that_the_setting_has_dropped(uune_party):
    ana, page = uune_party.ana, f"/characters/{uune_party.ana.character}/edit"
    ana.do("features", name="Skulking")
    ana.do("features", name="Skulking")
    uune_party.gm.ok("PATCH", "/settings", {"setting": SPACE})
    submit(ana, page, "edit_character", ana.character, notes="Hi", feature="Skulking")
    assert (ana.sheet()["notes"], ana.sheet()["features"]) == (
        "Hi",
        [{"name": "Skulking", "level": 2}],
    )
    submit(ana, page, "edit_character", ana.character)
    assert ana.sheet()["features"] == []


def test_what_is_typed_about_items_bonds_and_goals_is_kept(uune_party):
    ana = uune_party.ana
    ana.do("items", name="pocket tanakh", properties=["stowed"])
    (item,) = ana.sheet()["inventory"]
    assert (item["properties"], item["description"]) == (["small", "stowed"], "Heavily underlined.")
    new = {"name": "Sohu", "bond": "", "bond_detail": "Uriel"}
    assert "Uriel" in submit(ana, "/characters/new", "create_character", **new)["detail"]
    ana.do("conditions", name="Held")
    attack = {"character": ana.character, "difficulty": 5, "breaking_free": True}
    assert ana.post("/challenges", **attack, goal="Bite")["state"]["goal"] == "Bite"


def test_a_level_is_chosen_and_announced(uune_party):
    ana = uune_party.ana
    made = submit(ana, "/characters/new", "create_character", name="Sohu", level="2", xp="0")
    ana.character = made["next"].rpartition("/")[2]
    assert ana.sheet()["xp"] == 60
    award = uune_party.gm.post(f"/characters/{ana.character}/experience", xp=60)
    assert award["text"].endswith("Sohu reaches level 3, with 6 features to choose.")


def test_a_setting_can_be_downloaded_and_put_back(uune_party):
    gm = uune_party.gm
    empty = submit(gm, "/more", "edit_settings", file=(io.BytesIO(b"\n"), "empty.toml"))
    assert empty["detail"] == "The file is empty."
    gm.ok("PATCH", "/settings", {"setting": SPACE})
    assert uune.load_setting(gm.page("/setting")) == uune.load_setting(SPACE)
    gm.ok("PATCH", "/settings", {"shipped_setting": True})
    assert gm.get("/settings/file") == uune.unsong_setting_toml()


def test_a_sheet_names_its_present_player(party):
    edit(party.ana, player="Alice")
    saved = party.ana.page(f"/characters/{party.ana.character}/file").encode()
    party.gm.post(f"/characters/{party.ana.character}/owner", owner=party.erica.id)
    made = submit(
        party.erica, "/characters", "import_character", file=(io.BytesIO(saved), "a.json")
    )
    assert party.ana.sheet()["player"] == "Eve"
    assert party.ana.sheet(made["next"].rpartition("/")[2])["player"] == "Eve"


def test_a_name_of_two_words_stays_whole(party):
    submit(party.ana, "/notebook", "add_words", words="Comet  King, Thamiel")
    assert party.ana.get()["vocabulary"] == ["Comet King", "Thamiel"]
    assert party.ana.post("/vocabulary/removals", words="comet king")["words"] == ["Thamiel"]


def test_what_waits_for_a_player_is_on_every_page(party):
    party.gm.post("/rounds", characters=[party.ana.character])
    party.ana.post("/duel", start="hurricane")
    aimed = party.erica.post("/rolls", dice=1, target=party.ana.character)
    party.erica.post("/log", text="Ha")
    for waiting in ("Your turn: Ana", "Your turn in the duel", f"react-latest-{aimed['id']}"):
        assert waiting in party.ana.page("/notebook")
        assert waiting not in party.erica.page("/notebook")


def test_turns_that_are_brought_back_use_the_present_names(party):
    party.gm.post("/rounds", characters=[party.ana.character])
    ended = party.gm.ok("DELETE", "/turns")
    edit(party.ana, name="Anna")
    undo(party.gm, ended)
    assert party.ana.post("/rounds/next", name="Anna")["text"] == "Round 2: the turn of Anna."
