import pytest

from rules import uune

WORLD = uune.unsong_setting()


@pytest.fixture
def party(uune_party):
    return uune_party


def test_a_challenge_grows_with_help_to_a_quality(party):
    ana, erica = party.ana, party.erica
    ana.do("features", name="Skulking")
    erica.do("items", name="Crowbar", properties=["high quality"])
    challenge = party.gm.post("/challenges", character=ana.character, difficulty=5, goal="The door")
    path = f"/challenges/{challenge['id']}"
    assert challenge["odds"]["adequate"] == pytest.approx(1)
    assert ana.post(f"{path}/resources", skill="Skulking", faces=[4])["total"] == 5
    erica.refused(403, "POST", f"{path}/resources")
    helped = erica.post(
        f"{path}/resources", character=erica.character, kind="item", name="Crowbar", faces=[2, 5]
    )
    assert helped["result"] == "pool 10 of 5, flawless"
    erica.refused(403, "POST", f"{path}/finish")
    assert ana.post(f"{path}/finish")["result"] == "flawless success"
    assert (ana.sheet()["stamina"], ana.sheet()["xp"], erica.sheet()["xp"]) == (4, 21, 21)
    assert ana.get("/challenges")["results"] == []


def test_undoing_a_resource_gives_it_back(party):
    ana = party.ana
    challenge, before = ana.post("/challenges", character=ana.character, difficulty=5), ana.sheet()
    rolled = ana.post(f"/challenges/{challenge['id']}/resources")
    ana.post(f"/log/{rolled['id']}/undo")
    assert ana.sheet() == before
    assert ana.get("/challenges")["results"] == [challenge]


def test_a_challenge_follows_its_owners_conditions_and_name(party):
    ana = party.ana
    path = f"/challenges/{ana.post('/challenges', character=ana.character, difficulty=5)['id']}"
    ana.do("conditions", name="Battered", levels=2)
    ana.ok(
        "PATCH", f"/characters/{ana.character}", {"sheet": {"name": "Anna"}, "was": {"name": "Ana"}}
    )
    ana.refused(403, "PATCH", path, difficulty=0)
    party.gm.ok("PATCH", path, {"difficulty": 10})
    assert (
        ana.post(f"{path}/finish")["text"]
        == "Anna gives up on a challenge. 0 against 12: falls short."
    )


def test_conditions_rest_and_breaking_free(party):
    ana = party.ana
    for name in ("Battered", "Gashed", "Held", "Helpless"):
        ana.do("conditions", name=name)
    attack = ana.post("/challenges", character=ana.character, difficulty=1, breaking_free=True)
    path = f"/challenges/{attack['id']}"
    assert "helpless" in ana.refused(400, "POST", f"{path}/resources")
    assert "Gashed" in ana.page(f"/characters/{ana.character}")
    ana.do("conditions/removals", name="Helpless")
    ana.post(f"{path}/resources", faces=[6])
    ana.post(f"{path}/finish")
    ana.do("rest", hours=1)
    assert [each["name"] for each in ana.sheet()["conditions"]] == ["Gashed"]
    ana.do("rest", hours=6, asleep=True)
    assert (ana.sheet()["conditions"], ana.sheet()["stamina"]) == ([], 5)


def test_an_extra_turn_in_crunch_time_costs_five(party):
    gm, ana = party.gm, party.ana
    gm.post("/crunch", first=ana.character, characters=[party.erica.character])
    gm.post("/crunch/arrivals", name="Guard")
    ana.post("/crunch/turns", name="Ana")
    assert (
        ana.post("/challenges", character=ana.character, difficulty=5)["thresholds"]["adequate"]
        == 10
    )
    ana.refused(403, "POST", "/crunch/turns", name="Guard")
    assert "another turn adds 10" in party.erica.page()
    gm.post("/crunch/departures", name="Guard")
    party.erica.post("/crunch/turns", name="Erica")
    assert gm.get()["turns"]["crunch"]["round"] == 1
    party.erica.post("/crunch/rounds")
    assert gm.get()["turns"]["crunch"]["round"] == 2


def test_bonds_pay_when_the_arc_ends(party):
    ana = party.ana
    ana.do("bonds", name=WORLD.bonds[0].name, detail="My sister")
    for achievement in (0, 2):
        ana.do("achievements", bond=0, achievement=achievement)
    assert "Ana gains 10 XP" in party.gm.post("/arcs", title="The heist")["text"]
    ana.do("arcs", title="Her own")
    party.gm.post(f"/characters/{ana.character}/experience", xp=5)
    assert (ana.sheet()["xp"], ana.sheet()["arcs"]) == (35, ["The heist", "Her own"])


def test_risk_banes_and_luck(party):
    ana, erica = party.ana, party.erica
    assert ana.do("risks", faces=[1])["result"] == "setback"
    erica.do("features", name=WORLD.banes[0].name)
    erica.do("karma", bane=WORLD.banes[0].name)
    assert (ana.sheet()["karma"], erica.sheet()["karma"]) == (1, 1)
    assert ana.post("/luck", faces=[4])["success"] is True


def test_belongings_and_knowhow(party):
    ana = party.ana
    ana.do("items", name="Rope")
    ana.do("items/properties", item="Rope", name="stowed")
    ana.do("knowhow", name="Lenin is LNN", correspondence="Skeleton")
    assert ana.sheet()["inventory"][0]["properties"][0].lower() == "stowed"
    assert ana.sheet()["knowhow"][0]["skill"] == "Exegesis"
    assert "Lenin is LNN" in ana.page(f"/characters/{ana.character}")
    ana.do("items/removals", name="Rope")
    ana.do("knowhow/removals", name="Lenin is LNN")
    assert ana.sheet()["inventory"] == ana.sheet()["knowhow"] == []


def test_a_bare_roll_is_a_pool_of_d6(party):
    entry = party.ana.post("/rolls", dice=3, dc=5, faces=[6, 6, 3])
    assert (entry["total"], entry["success"], entry["result"]) == (15, True, "fantastical")
    assert {die["sides"] for die in party.ana.post("/rolls", dice=3)["rolled"]} == {6}


def test_a_table_takes_its_own_setting(party):
    setting = """name = "Space"
    skills = [{name = "Piloting"}]
    bonds = [{name = "Ship", achievements = ["a", "b", "c"]}]"""
    assert "skills" in party.gm.refused(400, "PATCH", "/settings", setting='name = "Space"')
    party.gm.ok("PATCH", "/settings", {"setting": setting, "starting_level": 1})
    party.ana.do("features", name="Piloting")
    assert "Piloting" in party.ana.page("/characters/new")


def test_the_other_games_actions_say_so(party):
    assert "Uune" in party.ana.refused(400, "POST", f"/characters/{party.ana.character}/burns")
