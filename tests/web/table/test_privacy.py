"""Secrets stay secret, other sites cannot post forms, and text stays text."""

import re

import pytest

from tests.table_play import Script
from web.table.routes import ROUTES

PAGES = ["", "/asks", "/duel", "/notebook", "/more", "/characters", "/pinning", "/chronicle"]
HOSTILE = "\"'><img src=x onerror=alert(1)>"


def everything_visible(seat, *characters):
    """All that a seat can fetch, without the random key that each form carries."""
    paths = [route.rule for route in ROUTES if route.method == "GET" and not route.item_name]
    paths += ["/log", "/export", "/chronicle", "/notebook", "/settings/file"]
    seen = [seat.call("GET", path).text for path in paths]
    seen += [seat.call("GET", "/chronicle", secrets="true").text]
    sheets = [f"/characters/{each}{tail}" for each in characters for tail in ("", "/edit", "/file")]
    for path in [
        *PAGES,
        *sheets,
        "/export",
        "/chronicle?secrets=true",
        "/notebook?deleted=true",
        "/pulse",
    ]:
        seen.append(seat.client.get(f"/tables/{seat.table}{path}").text)
    return re.sub(r'(name="_key" value=|"key":)"[^"]*"', "", "\n".join(seen))


@pytest.mark.parametrize("system", ["unsong", "uune"])
def test_nothing_that_a_player_can_fetch_changes_with_a_secret(new_party, system):
    party = new_party(system)
    gm, characters = party.gm, (party.ana.character, party.erica.character)
    before = [everything_visible(seat, *characters) for seat in (party.ana, party.guest)]
    roll = gm.post("/rolls", dice=3, dc=10, label="poison", secret=True)
    gm.post("/log", text="the butler", secret=True)
    gm.post("/lots", die="d22", secret=True)
    gm.character = gm.post("/characters", sheet={"name": "Thamiel"}, hidden=True)["id"]
    if system == "unsong":
        gm.do("injuries", injury="Two heads")
        aimed = gm.post("/rolls", dice=1, target=characters[0], secret=True)
        gm.post(f"/log/{aimed['id']}/reaction", stance="resist", ability="violence")
    else:
        challenge = gm.post("/challenges", character=gm.character, difficulty=5)
        gm.post(f"/challenges/{challenge['id']}/resources")
        party.ana.refused(404, "POST", f"/challenges/{challenge['id']}/finish")
    gm.post(f"/log/{roll['id']}/undo")
    gm.post("/notes", text="the GM's own")
    party.erica.post("/notes", text="Eve's own")
    assert [everything_visible(seat, *characters) for seat in (party.ana, party.guest)] == before
    assert "poison" in everything_visible(gm)
    party.ana.refused(404, "POST", f"/log/{roll['id']}/undo")
    party.ana.refused(404, "GET", f"/characters/{gm.character}")
    party.ana.refused(403, "POST", "/rolls", dice=1, secret=True)


def test_ids_do_not_count_the_secret_rolls(party):
    first = party.gm.post("/rolls", dice=1)
    assert party.gm.post("/rolls", dice=1)["id"] - first["id"] > 10


def test_a_private_note_is_hidden_from_the_gm_too(party):
    note = party.ana.post("/notes", text="I am the traitor")
    assert "traitor" in everything_visible(party.ana)
    for seat in (party.gm, party.erica):
        assert "traitor" not in everything_visible(seat)
        assert seat.get("/notes", q="traitor")["results"] == []
        seat.refused(404, "PATCH", f"/notes/{note['id']}", shared=True)
        seat.refused(404, "DELETE", f"/notes/{note['id']}")


def test_forms_from_elsewhere_are_refused(party, client):
    fields = party.ana.hidden_fields("", "say") | {"text": "forged"}
    elsewhere = {"Origin": "http://localhost:8001"}
    stolen = party.erica.hidden_fields("", "say")["_proof"]
    before = party.ana.stored()
    refusals = [
        party.ana.submit("say", fields, headers=elsewhere),
        party.ana.submit("say", fields, headers={"Origin": "null"}),
        party.ana.submit("say", fields | {"_proof": ""}),
        party.ana.submit("say", fields | {"_proof": stolen}),
        client.post("/tables", data={"name": "x"}, headers=elsewhere),
        client.post("/api/v1/tables", json={"name": "x"}, headers=elsewhere),
        client.post(
            f"/tables/{party.table}/join", data={"link": party.gm.token}, headers=elsewhere
        ),
    ]
    assert [response.status_code for response in refusals] == [403] * 7
    assert "forged" not in refusals[0].text
    assert party.ana.stored() == before
    assert (
        party.ana.submit("say", fields, headers={"Origin": "http://localhost"}).status_code == 303
    )


def test_the_cookie_does_not_open_the_api(party):
    assert party.gm.client.get(f"/api/v1/tables/{party.table}/log").status_code == 401


def test_a_form_cannot_redirect_off_the_table(party):
    fields = party.ana.hidden_fields("", "say") | {"text": "hi", "_next": "//elsewhere.test/"}
    assert party.ana.submit("say", fields).location == f"/tables/{party.table}"


@pytest.mark.parametrize(
    "link", ["javascript:alert(1)", "//elsewhere.test", "/\\elsewhere.test", "/\t/x"]
)
def test_a_pin_links_only_within_the_site(party, link):
    party.ana.refused(400, "POST", "/notes", text="x", link=link)


@pytest.mark.parametrize("system", ["unsong", "uune"])
def test_what_users_type_stays_text(new_party, system):
    party = new_party(system, name=HOSTILE)
    gm, player = party.gm, party.guest.join(HOSTILE)
    player.character = player.post("/characters", sheet={"name": HOSTILE, "notes": HOSTILE})["id"]
    gm.post("/scene", title=HOSTILE, metaphor=HOSTILE)
    gm.post("/scene/effects", kind="curse", description=HOSTILE, character=player.character)
    ask = player.post("/asks", subject=HOSTILE, wish=HOSTILE)
    player.post(f"/asks/{ask['id']}/suggestions", text=HOSTILE, link='/?q="><img')
    player.post("/rolls", dice=1, label=HOSTILE)
    player.post("/notes", text=HOSTILE, shared=True)
    player.post("/vocabulary", words="<img")
    if system == "unsong":
        player.do("injuries", injury=HOSTILE)
    else:
        player.do("items", name=HOSTILE)
        player.post("/challenges", character=player.character, difficulty=5, goal=HOSTILE)
    sheet = f"/characters/{player.character}"
    for seat in (gm, player):
        for path in ["", "/asks", "/notebook", "/more", "/characters", sheet, f"{sheet}/edit"]:
            page = seat.page(path)
            assert "&lt;img" in page
            assert not re.search(r'<img(?! (src="/static|class="qr"))', page)
    assert "<" not in player.page("/chronicle")
    assert "<" not in gm.call("GET", "/export").headers["Content-Disposition"]


# The stated exceptions: a hidden NPC is seen when it is blessed, or given a turn.
SEEN_DESPITE_HIDING = {"add_effect", "start_rounds", "join_rounds", "start_crunch", "join_crunch"}


def version(seat):
    return int(re.search(r'data-after="(\d+)"', seat.page("/characters"))[1])


@pytest.mark.parametrize("system", ["unsong", "uune"])
def test_no_action_on_a_hidden_sheet_or_marked_secret_leaves_a_trace(new_gm, system):
    gm = new_gm(system)
    script, player, unseen = Script(gm, system), gm.join("Watcher"), set()
    for route, body, is_odds in script:
        if is_odds or route.name == "hand_over":
            continue
        hidden = script.ids.get("character_id", "no such id")
        if route.name in ("create_character", "ask_table"):
            body |= {"hidden": True} if route.name == "create_character" else {"character": None}
        if route.request and "secret" in route.request.model_fields:
            body |= {"secret": True}
        is_secret = route.item_name in ("character_id", "challenge_id", "entry_id")
        is_secret |= hidden in str(body) or bool(body.get("secret") or body.get("hidden"))
        if not is_secret or route.name in SEEN_DESPITE_HIDING:
            assert script.play(route, body).status_code == 200, route.name
            continue
        before = everything_visible(player, hidden)
        status = script.play(route, body).status_code
        assert status == (400 if route.name == "reroll" else 200), route.name
        assert everything_visible(player, hidden) == before, route.name
        unseen.add(route.name)
    on_sheets = {route.name for route, _, _ in script if route.item_name == "character_id"}
    assert unseen > on_sheets - {"hand_over"}


def test_steering_or_removing_from_a_hidden_sheet_leaves_no_trace(party):
    gm, before = party.gm, everything_visible(party.ana)
    gm.character = gm.post(
        "/characters",
        sheet={"name": "Thamiel", "total_dice": 1, "priest": True, "abilities": {"naming": 2}},
        hidden=True,
    )["id"]
    gm.do("names", name="Kinetic", how="control")
    gm.do("overrule")
    gm.do("owner", hidden=True)
    removal = gm.ok("DELETE", f"/characters/{gm.character}")
    undo = gm.post(f"/log/{removal['id']}/undo")
    gm.post(f"/log/{undo['id']}/undo")
    assert everything_visible(party.ana) == before


def test_whatever_a_player_sees_changing_wakes_their_page(uune_party):
    gm, ana, erica = uune_party.gm, uune_party.ana, uune_party.erica
    npc = gm.post("/characters", sheet={"name": "Thamiel"}, hidden=True)["id"]
    gm.post("/crunch", first=npc, characters=[ana.character])
    note = f"/notes/{erica.post('/notes', text='Mine')['id']}"
    for change in (
        lambda: gm.post("/challenges", character=npc, difficulty=5),
        lambda: erica.ok("PATCH", note, {"shared": True}),
        lambda: erica.ok("PATCH", note, {"shared": False}),
        lambda: gm.ok("DELETE", f"/characters/{npc}"),
        lambda: gm.post(f"/characters/{erica.character}/owner", owner="gm", hidden=True),
    ):
        seen = version(ana)
        assert not ana.client.get(f"/tables/{ana.table}/pulse?after={seen}").json["changed"]
        change()
        assert ana.client.get(f"/tables/{ana.table}/pulse?after={seen}").json["changed"]
        refreshed = ana.client.get(f"/tables/{ana.table}", headers={"Last-Seen": seen})
        assert 'id="table-page"' in refreshed.text
