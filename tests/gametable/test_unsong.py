import pytest


def test_odds_and_rolls_count_skill_and_blessings_until_the_scene_shifts(party):
    gm, ana = party.gm, party.ana
    check = {"character": ana.character, "ability": "violence", "dc": 10}
    gm.post("/scene", title="The vault", metaphor="the belly of the whale")
    for description in ("Brave", "Strong"):
        gm.post(
            "/scene/effects",
            kind="blessing",
            description=description,
            character=ana.character,
            dice=1,
        )
    assert ana.get("/odds", **check)["chance"] == pytest.approx(0.916)
    assert len(ana.post("/rolls", **check, skill=2, faces=[1] * 5)["rolled"]) == 5
    gm.post("/scene", title="The vault's roof")
    assert len(ana.get("/scene")["effects"]) == 2
    ana.refused(403, "POST", "/scene", metaphor="mine")
    shift = gm.post("/scene", metaphor="Ararat", keep=[2])
    assert "This ends: Brave." in shift["text"]
    assert ana.get("/odds", **check)["chance"] == pytest.approx(0.64)
    assert ana.get()["vanishing"] == "/vanishing?q=Ararat"
    gm.post(f"/log/{shift['id']}/undo")
    assert ana.get("/odds", **check)["chance"] == pytest.approx(0.916)
    gm.ok("DELETE", "/scene/effects/1")
    gm.post("/scene/effects", kind="curse", description="Weak", character=ana.character, dice=1)
    assert ana.get("/odds", **check)["chance"] == pytest.approx(0.1)


def test_only_the_target_reacts_and_only_once(party):
    ana, erica = party.ana, party.erica
    roll = ana.post("/rolls", dice=2, dc=10, target=erica.character, faces=[9, 3])
    path, resist = f"/log/{roll['id']}/reaction", {"stance": "resist", "ability": "violence"}
    ana.refused(403, "POST", path, **resist)
    revised = erica.post(path, **resist, faces=[2, 3])
    assert (revised["total"], revised["success"], revised["revises"]) == (10, True, roll["id"])
    erica.refused(409, "POST", path, **resist)
    erica.refused(409, "POST", f"/log/{revised['id']}/reaction", **resist)
    ana.refused(409, "POST", f"/log/{roll['id']}/undo")
    erica.post(f"/log/{revised['id']}/undo")
    assert erica.post(path, stance="assist", dice=1, faces=[8])["total"] == 16


def test_a_blessing_rerolls_once(party):
    ana = party.ana
    party.gm.post(
        "/scene/effects", kind="blessing", description="Luck", character=ana.character, reroll=True
    )
    roll = ana.post("/rolls", character=ana.character, ability="naming", dc=10, faces=[1, 5])
    assert "reroll" in ana.page()
    party.erica.refused(403, "POST", f"/log/{roll['id']}/reroll")
    again = ana.post(f"/log/{roll['id']}/reroll", faces=[7])
    assert (again["total"], again["success"]) == (12, True)
    ana.refused(400, "POST", f"/log/{again['id']}/reroll")


def test_resources_are_claimed_acquired_and_lost(party):
    ana = party.ana
    ana.do("resources", kind="possession", name="Umbrella", dc=2)
    ana.do("resources", kind="name", name="the kinetic name", how="start")
    unlucky = ana.do(
        "resources", kind="possession", name="Kayak", dc=5, destiny_dc=10, faces=[1, 2]
    )
    ana.do("resources", kind="possession", name="Car", dc=15, how="acquire", faces=[9, 8])
    ana.do("losses", name="Umbrella")
    ana.do("ordination")
    yacht = {"kind": "possession", "name": "Yacht", "dc": 40}
    path = f"/characters/{ana.character}/resources"
    assert "out of reach" in ana.refused(400, "POST", path, **yacht)
    ana.refused(403, "POST", path, **yacht, overrule=True)
    party.gm.post(path, **yacht, overrule=True)
    assert unlucky["success"] is False
    held = [(each["name"], each["expensive"]) for each in ana.sheet()["resources"]]
    assert held == [("Kinetic", True), ("Car", False), ("Yacht", True)]


def test_coincidences_come_back_with_a_new_game(party):
    for _ in range(2):
        party.ana.do("coincidences")
    party.ana.refused(400, "POST", f"/characters/{party.ana.character}/coincidences")
    party.gm.post("/games")
    assert party.ana.do("coincidences", faces=[5, 5])["total"] == 10


def test_advancement_injury_and_downtime(party):
    ana = party.ana
    ana.refused(400, "POST", f"/characters/{ana.character}/advancement", abilities=["metis"] * 2)
    ana.do("advancement", abilities=["metis", "kabbalah"])
    ana.do("injuries", injury="Cut")
    assert "Cut" in ana.page(f"/characters/{ana.character}")
    ana.do("healing", injury="Cut")
    ana.do("downtime", weeks=2)
    sheet = ana.sheet()
    assert (sheet["total_dice"], sheet["expensive_slots"], sheet["injuries"]) == (12, 6, [])


def test_a_name_is_spoken_written_triggered_and_steered(party):
    ana = party.ana
    ana.refused(400, "POST", f"/characters/{ana.character}/names", name="Kinetic")
    ana.do("resources", kind="name", name="Kinetic", how="gain")
    assert "Sentinel" in ana.do("names", name="Kinetic")["text"]
    ana.do("names", name="Kinetic", how="write")
    assert "Trigger" in ana.page(f"/characters/{ana.character}")
    ana.do("names", name="Kinetic", how="trigger")
    assert [each["kind"] for each in ana.sheet()["resources"]] == ["name"]
    assert ana.do("names", name="Kinetic", how="control", faces=[4, 6])["success"] is True


def test_tied_players_go_by_seat_then_the_npc_and_everyone_acts_once(party):
    gm, cy = party.gm, party.guest.join("Cy")

    def fighter(seat, name):
        return seat.post("/characters", sheet={"name": name, "abilities": {"violence": 2}})["id"]

    cast = [
        fighter(gm, "NPC"),
        fighter(party.erica, "Two"),
        fighter(cy, "Three"),
        fighter(party.ana, "One"),
    ]
    gm.post("/rounds", characters=cast, faces=[9, 9, 9, 9, 9, 6, 9, 9])
    party.erica.refused(403, "POST", "/rounds/next", name="One")
    for seat, name in ((party.ana, "One"), (party.erica, "Two"), (gm, "NPC"), (cy, "Three")):
        last = seat.post("/rounds/next", name=name)
    assert last["text"] == "Round 2: the turn of One."
    gm.refused(409, "POST", "/rounds/next", name="Three")


def test_a_long_name_takes_several_turns_and_can_be_interrupted(party):
    gm, ana = party.gm, party.ana
    ana.do("resources", kind="name", name="Fulminant", how="gain")
    gm.post("/rounds", characters=[ana.character], ambushers=[ana.character])
    gm.post("/rounds/arrivals", name="Guard", violence=0)
    ana.post("/rounds/deeds", cubits=15)
    ana.refused(400, "POST", "/rounds/deeds", cubits=6)
    assert "1 round to go" in ana.do("names", name="Fulminant")["text"]
    assert "Interrupt" in gm.page()
    interruption = gm.post("/rounds/interruptions", name="Ana")
    assert all(each["speaking"] is None for each in gm.get()["turns"]["rounds"]["order"])
    gm.post(f"/log/{interruption['id']}/undo")
    gm.post("/rounds/departures", name="Guard")
    ana.post("/rounds/next", name="Ana")
    assert "completes the Fulminant Name" in ana.post("/rounds/speech")["text"]
    gm.ok("DELETE", "/turns")
    assert gm.get()["turns"]["rounds"] is None


def test_house_rulings_reach_the_dice(party):
    party.ana.refused(403, "PATCH", "/settings", starting_dice=12)
    party.gm.refused(400, "PATCH", "/settings", house={"nonsense": 1})
    read = party.gm.get("/settings")
    party.gm.ok("PATCH", "/settings", {"house": {"reaction_rounding": "up"}})
    stale = party.gm.ok(
        "PATCH", "/settings", {"starting_dice": 13, "house": read["house"], "was": read}
    )
    assert (stale["starting_dice"], stale["house"]["reaction_rounding"]) == (13, "up")
    assert party.ana.post("/rolls", dice=1, resist=1, faces=[9, 5])["total"] == 6


def test_the_d22_names_its_letter(party):
    assert "א" in party.ana.post("/lots", die="d22", faces=[1])["text"]
