"""Every roll is put together in one place, and its odds come from the same request."""

import random
import statistics

import pytest

from gametable import running
from rules import unsong, uune
from tests.table_play import WRITES, Script

SMALL_SETTING = """name = "Small"
skills = [{name = "Skulking"}]
bonds = [{name = "A Cause", achievements = ["a", "b", "c"]}]
correspondences = [{name = "Skeleton", skill = "Skulking"}]
[house]
"""
OTHER_VALUES = {"new": "better", "down": "up", "up": "down"}
RULES = [("unsong", name) for name in unsong.HouseRules.model_fields]
RULES += [("uune", name) for name in uune.HouseRules.model_fields]
# These roll no character's dice, or only reroll one.
UNTOUCHED_BY_EFFECTS = {
    "unsong": {"cast_lot", "reroll"},
    "uune": {"roll", "roll_luck", "roll_risk"},
}


def change_rule(gm, system, name):
    usual = getattr((unsong if system == "unsong" else uune).HOUSE, name)
    if isinstance(usual, bool):
        other = not usual
    else:
        other = OTHER_VALUES.get(usual) or (
            usual + 3 if name == "complication_up_to" else usual // 2
        )
    if system == "unsong":
        gm.ok("PATCH", "/settings", {"house": {name: other}})
    else:
        gm.ok("PATCH", "/settings", {"setting": f"{SMALL_SETTING}{name} = {str(other).lower()}"})


class Twos:
    """Dice that all show 2, and note their sides."""

    def __init__(self):
        self.sides = []

    def randint(self, low, high):
        self.sides.append(high)
        return 2


def trial(gm, rng, run, route, item, body):
    """Runs an action or its preview, and then rolls the database back."""
    with gm.app.extensions["tables"].as_owner(gm.table, writing=True) as tx:
        tx.rng = rng
        tx.execute("SAVEPOINT trial")
        reply = run(tx, route.action, *item, route.request.model_validate(body))
        tx.execute("ROLLBACK TO trial")
    return reply


def rolling_steps(gm, system, effect=None):
    """Plays the examples, stopping at each that rolls. The effect is on everybody."""
    script = Script(gm, system)
    for route, body, is_odds in script:
        if is_odds:
            item = route.item(str(script.ids.get(route.item_name, "")))
            yield route, item, body, gm.post(f"{script.path(route)}/odds", **body)["results"]
            continue
        assert (response := script.play(route, body)).status_code == 200, response.text
        if effect and route.name == ("shift_scene" if system == "unsong" else "join"):
            gm.post("/scene/effects", kind=effect, description="Fate", dice=1)


def assert_rolls_as_assumed(gm, system, effect=None):
    assumed = {}
    for route, item, body, odds in rolling_steps(gm, system, effect):
        dice = Twos()
        entry = trial(gm, dice, running.run, route, item, body)
        assert dice.sides == [sides for each in odds for sides in each["dice"]] != [], route.name
        if route.name == "use_resource":
            assert entry.total - 2 == pytest.approx(odds[0]["mean"] - 3.5)
        typed = trial(gm, None, running.run, route, item, body | {"faces": [2] * len(dice.sides)})
        assert (typed.text, typed.typed, entry.typed) == (entry.text, True, False), route.name
        assumed[route.name] = odds[0]
    return assumed


def test_every_rolling_action_has_an_example_that_rolls(new_gm):
    played = {route for game in ("unsong", "uune") for route, _, odds in Script(None, game) if odds}
    assert played == {route for route in WRITES if route.rolls}


@pytest.mark.parametrize("system", ["unsong", "uune"])
def test_blessings_and_curses_count_in_every_roll(new_gm, system):
    cursed, plain, blessed = (
        assert_rolls_as_assumed(new_gm(system), system, effect)
        for effect in ("curse", None, "blessing")
    )
    for name in plain.keys() - UNTOUCHED_BY_EFFECTS[system]:
        if system == "unsong":
            counts = [each[name]["dice"].count(10) for each in (cursed, plain, blessed)]
        else:
            counts = [each[name]["mean"] for each in (cursed, plain, blessed)]
        assert counts == pytest.approx([counts[1] - 1, counts[1], counts[1] + 1]), name


@pytest.mark.parametrize(("system", "rule"), RULES)
def test_under_each_house_rule_every_roll_is_the_one_that_its_odds_assumed(new_gm, system, rule):
    gm = new_gm(system)
    change_rule(gm, system, rule)
    assert assert_rolls_as_assumed(gm, system)


@pytest.mark.parametrize("system", ["unsong", "uune"])
def test_rolls_average_what_their_odds_say(new_gm, system):
    gm, rng = new_gm(system), random.Random(1)
    for route, item, body, odds in rolling_steps(gm, system):
        plan = trial(gm, None, running.plan_of, route, item, body)
        results = [plan.roll(rng) for _ in range(400)]
        if odds[0]["reroll"]:
            results = [each if each.success else unsong.reroll(each, rng) for (each,) in results]
        totals = list(map(total_of, results))
        error = 4 * statistics.stdev(totals) / len(totals) ** 0.5
        assert statistics.mean(totals) == pytest.approx(odds[0]["mean"], abs=error), route.name


def total_of(result):
    if isinstance(result, list):
        return sum(map(total_of, result))
    if isinstance(result, uune.Luck):
        return result.rolled[0].value
    return result.total if hasattr(result, "total") else result.value


def bless(party, **fields):
    effect = {"kind": "blessing", "description": "Luck", "character": party.ana.character}
    return party.gm.post("/scene/effects", **effect | fields)


def rerolled(party, faces):
    bless(party, reroll=True)
    roll = party.ana.post("/rolls", character=party.ana.character, ability="naming", faces=[4, 5])
    return party.ana.call("POST", f"/log/{roll['id']}/reroll", {"faces": faces}).json.get("total")


def speaking(party, name, **fields):
    party.ana.do("resources", kind="name", name=name, how="gain")
    party.gm.post("/rounds", characters=[party.ana.character])
    return party.ana.do("names", name=name, **fields)["text"]


def after(seat, field, *deeds):
    for deed, body in deeds:
        seat.do(deed, **body)
    return seat.sheet()[field]


def angel(party, path, **sheet):
    ana = party.ana
    made = ana.post("/characters", sheet={"name": "Pirindiel", "traits": ["fallen_angel"], **sheet})
    ana.character = made["id"]
    if not path:
        return made["verdict"]["problems"]
    ana.do("resources", kind="name", name="Kinetic", how="gain")
    return ana.call("POST", f"/characters/{made['id']}/names", {"name": "Kinetic"}).status_code


def pool(party, *conditions):
    for name in conditions:
        party.ana.do("conditions", name=name, levels=3)
    made = party.ana.post("/challenges", character=party.ana.character, difficulty=5)
    return f"/challenges/{made['id']}/resources", made


def twice(party):
    path, idea = pool(party)[0], {"kind": "improvised", "name": "A brick"}
    return [party.ana.call("POST", path, idea).status_code for _ in range(2)]


def skilled_one(party):
    sheet = {"name": "Adept", "features": [{"name": "Skulking", "level": 8}]}
    party.ana.character = party.ana.post("/characters", sheet=sheet)["id"]
    return party.ana.do("risks", skill="Skulking", faces=[1])["result"]


def award(party, xp):
    return party.gm.post(f"/characters/{party.ana.character}/experience", xp=xp)["text"]


WHEEL = {"kind": "possession", "name": "Luminous", "scrollwheel": True}
OUTCOMES = {
    "fallen_angel_is_human": lambda p: angel(p, "names"),
    "reroll_keeps": lambda p: rerolled(p, [1]),
    "rerolled_ten_explodes": lambda p: rerolled(p, [10]),
    "explosions_chain": lambda p: p.ana.get("/odds", dice=1, dc=21)["chance"],
    "reaction_rounding": lambda p: p.ana.post("/rolls", dice=1, resist=1, faces=[9, 5])["total"],
    "skills_stack": lambda p: p.ana.post("/rolls/odds", dice=1, skill=1, second_skill=1),
    "cap_before_costs": lambda p: angel(p, "", abilities={"naming": 4}),
    "fast_speech_rounding": lambda p: speaking(p, "Bulletproof", speed=2, faces=[10, 10, 5, 5]),
    "broken_name_restarts": lambda p: speaking(p, "Fulminant", speed=2, faces=[1, 1]),
    "wealth_step": lambda p: after(
        p.ana,
        "resources",
        ("resources", {"kind": "possession", "name": "Car", "price": 9000, "how": "gain"}),
    ),
    "destiny_step": lambda p: p.ana.do("coincidences", faces=[5, 5])["text"],
    "control_dc": lambda p: p.ana.do("names", name="Kinetic", how="control")["dc"],
    "lost_slot_returns": lambda p: after(
        p.ana, "slots_lost", ("ordination", {}), ("losses", {"name": "Ordained priest"})
    ),
    "scrollwheel_lasts": lambda p: after(
        p.ana, "resources", ("resources", WHEEL), ("names", {"name": "Luminous", "how": "trigger"})
    ),
    "xp_step": lambda p: award(p, 10),
    "top_level": lambda p: award(p, 5000),
    "risk_die": lambda p: p.ana.do("risks")["rolled"][0]["sides"],
    "setback_up_to": lambda p: p.ana.do("risks", faces=[4])["result"],
    "complication_up_to": lambda p: p.ana.do("risks", faces=[14])["result"],
    "natural_one_is_setback": skilled_one,
    "setback_gives_karma": lambda p: after(p.ana, "karma", ("risks", {"faces": [1]})),
    "rolls_stop_at_zero": lambda p: p.ana.post(pool(p, "Gashed")[0], faces=[1])["total"],
    "penalties_raise_quality": lambda p: pool(p, "Battered")[1]["thresholds"],
    "helping": lambda p: (
        p.erica.call("POST", pool(p)[0], {"character": p.erica.character}).status_code,
        "Help as" in p.erica.page(),
    ),
    "resources_once": twice,
    "sleep_is_rest": lambda p: after(
        p.ana,
        "conditions",
        ("conditions", {"name": "Battered"}),
        ("rest", {"hours": 2, "asleep": True}),
    ),
}


@pytest.mark.parametrize(("system", "rule"), RULES)
def test_every_house_rule_changes_some_outcome(new_party, system, rule):
    usual, again, changed = (new_party(system) for _ in range(3))
    change_rule(changed.gm, system, rule)
    before, repeated, now = (OUTCOMES[rule](party) for party in (usual, again, changed))
    assert before == repeated
    pairs = zip(before, now, strict=True) if isinstance(before, tuple) else [(before, now)]
    assert all(old != new for old, new in pairs)


def test_the_odds_count_a_reroll_which_serves_only_later_rolls(party):
    ana, check = party.ana, {"character": party.ana.character, "ability": "metaphors", "dc": 15}
    early = ana.post("/rolls", **check, target=party.erica.character)
    bless(party, reroll=True)
    assert ana.get("/odds", **check)["chance"] == pytest.approx(0.847, abs=0.001)
    assert "for 15: 85%" in ana.page(f"/characters/{ana.character}?ability=metaphors&dc=15")
    resisted = party.erica.post(f"/log/{early['id']}/reaction", stance="resist", dice=1)
    assert "reroll</summary>" not in ana.page()
    assert "before this roll" in ana.refused(400, "POST", f"/log/{resisted['id']}/reroll")
    ana.post(f"/log/{ana.post('/rolls', **check)['id']}/reroll")


def test_a_reroll_decides_a_claim_again_and_can_be_undone(party):
    ana = party.ana
    for _ in range(2):
        bless(party, reroll=True)
    claim = ana.do("resources", kind="possession", name="Kayak", dc=5, destiny_dc=10, faces=[1, 5])
    assert "does not have it" in claim["heading"]
    won = ana.post(f"/log/{claim['id']}/reroll", faces=[9])
    assert (won["success"], won["revises"], won["author"]) == (True, claim["id"], "Alice")
    assert [each["name"] for each in ana.sheet()["resources"]] == ["Kayak"]
    lost = ana.post(f"/log/{won['id']}/reroll", die=2, faces=[1])
    assert (ana.sheet()["resources"], ana.get("/scene")["effects"]) == ([], [])
    ana.post(f"/log/{lost['id']}/undo")
    assert (len(ana.sheet()["resources"]), len(ana.get("/scene")["effects"])) == (1, 1)


def test_a_reroll_changes_the_order_of_turns_until_play_moves_on(party):
    ana, cast = party.ana, [party.ana.character, party.erica.character]
    for _ in range(2):
        bless(party, reroll=True)
    start = party.gm.post("/rounds", characters=cast, faces=[1, 2, 3])
    assert "reroll</summary>" in ana.page()
    party.erica.refused(403, "POST", f"/log/{start['id']}/reroll")
    again = ana.post(f"/log/{start['id']}/reroll", faces=[9])
    assert [each["initiative"] for each in ana.get()["turns"]["rounds"]["order"]] == [9, 5]
    ana.post("/rounds/next", name="Ana")
    assert "too late" in ana.refused(409, "POST", f"/log/{again['id']}/reroll")


def test_a_coincidence_that_is_rerolled_is_spent_once(party):
    bless(party, reroll=True)
    called = party.ana.do("coincidences", faces=[1, 6])
    assert "1 in 8" in party.ana.post(f"/log/{called['id']}/reroll", faces=[9])["text"]
    assert party.ana.sheet()["coincidences_used"] == 1


def test_skills_count_in_initiative(party):
    fight = {"characters": [party.ana.character], "skills": {party.ana.character: 2}}
    assert party.gm.post("/rounds/odds", **fight)["results"][0]["dice"] == [10] * 3


def test_an_effect_says_whom_it_touches_and_if_it_does_nothing(party):
    assert "on everybody: Luck (+1 die)" in bless(party, character=None, dice=1)["text"]
    assert "changes no roll" in bless(party)["text"]


def test_resisted_odds_leave_the_reaction_to_the_target(party):
    roll = {"character": party.ana.character, "ability": "metaphors", "dc": 10}
    roll |= {"target": party.erica.character, "resist": 2, "leave_to_target": True}
    (odds,) = party.ana.post("/rolls/odds", **roll)["results"]
    assert odds["outcomes"] == {"if resisted with 2d10": pytest.approx(0.6155, abs=0.0001)}
    entry = party.ana.post("/rolls", **roll, assist=1, faces=[3, 3, 3, 4])
    again = party.erica.post(f"/log/{entry['id']}/reaction", stance="resist", dice=1, faces=[6])
    assert (entry["total"], again["total"]) == (11, 8)
    party.erica.refused(409, "POST", f"/log/{again['id']}/reaction", stance="resist", dice=1)


def test_a_roll_from_the_sheet_takes_an_accepted_ask(party):
    ana = party.ana
    ask = ana.post("/asks", subject="Dufar", character=ana.character)["id"]
    pin = party.erica.post(f"/asks/{ask}/suggestions", text="FRAUD")["id"]
    party.gm.post(f"/asks/{ask}/ruling", suggestion=pin, dc=25)
    drawer = f"/characters/{ana.character}?ability=metaphors"
    assert (ana.hidden_fields(drawer, "roll")["ask"], "for 25" in ana.page(drawer)) == (ask, True)
    assert "ask" not in ana.hidden_fields(f"{drawer}&ask=none", "roll")


def test_in_uune_each_bonus_is_named_and_blessings_end_with_the_scene(uune_party):
    party, ana = uune_party, uune_party.ana
    party.gm.post("/scene", metaphor="a tomb")
    ana.do("features", name="Skulking")
    ana.do("conditions", name="Gashed", levels=2)
    ana.do("conditions", name="Blessed")
    bless(party)
    entry = ana.post(pool(party)[0], skill="Skulking", faces=[3])
    assert entry["heading"].endswith("(Skulking +1, Gashed -2, Blessed +1, Luck +1)")
    assert entry["total"] == 4
    assert "Luck; Blessed on Ana" in party.gm.post("/scene", metaphor="a garden")["text"]
    assert [each["name"] for each in ana.sheet()["conditions"]] == ["Gashed"]


def test_a_bot_rolls_and_speaks_for_a_seat(party):
    gm, ana = party.gm, party.ana
    roll = gm.post("/rolls", seat="alice", character=ana.character, ability="naming")
    said = gm.post("/log", seat=2, text="Hello")
    assert (roll["by"], roll["author"], roll["via"]) == (ana.id, "Alice", "GM")
    assert (said["author"], said["via"], said["text"]) == ("Eve", "GM", "Hello")
    assert ana.page().count("sent by") == 2
    assert "**Eve (sent by GM):** Hello" in ana.get("/chronicle")
    ana.post(f"/log/{roll['id']}/undo")
    ana.refused(403, "POST", "/log", seat="Eve", text="Forged")
    gm.refused(403, "POST", "/rolls", seat="Eve", character=ana.character, ability="naming")
    assert "Alice" in gm.refused(404, "POST", "/rolls", seat="Alise", dice=1)
    assert gm.post("/rolls", seat=ana.id, dice=1, secret=True) not in ana.log()
