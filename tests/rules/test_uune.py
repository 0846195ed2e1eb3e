import pytest

from rules import uune
from rules.errors import IllegalError, MalformedError
from rules.uune import Bond, HouseRules, Item, ResourceDie, Use

SETTING = uune.unsong_setting()
STAMINA = Use(kind="stamina")


@pytest.fixture
def ana():
    character = uune.new_character("Ana", SETTING, 2, [Bond(name="A Text"), Bond(name="a cause")])
    for feature in ("Exegesis", "exegesis", "Apophenia", "Ordained"):
        character = uune.take_feature(character, SETTING, feature)
    return character


def use(character, resource, faces, difficulty=10):
    challenge = uune.start_challenge(character, SETTING, difficulty)
    return uune.use_resource(challenge, character, SETTING, resource, faces)


def test_levels_give_two_features(ana):
    assert [SETTING.house.level_at(xp) for xp in (0, 19, 20, 59, 60, 10**6)] == [0, 0, 1, 1, 2, 10]
    assert uune.validate(ana, SETTING).model_dump() == dict.fromkeys(
        ("problems", "warnings", "overruled"), ()
    )
    with pytest.raises(IllegalError, match="1 feature too many"):
        uune.take_feature(ana, SETTING, "Metis")
    grown = uune.gain_xp(ana, 60)
    assert uune.take_feature(grown, SETTING, "Veteran of the North").stamina == 7
    assert uune.take_feature(grown, SETTING, "Kinetic Name").features_left(SETTING) == 1
    with pytest.raises(IllegalError, match="only a skill has levels"):
        uune.take_feature(grown, SETTING, "Ordained")


def test_every_problem_comes_at_once():
    broken = uune.Character(
        name="x",
        features=[{"name": "Exegisis"}],
        inventory=[Item(name="anvil", properties=["bulky", "cursed"])] * 3,
        stamina=6,
        karma=2,
        conditions=[{"name": "Held", "level": 2}],
    )
    found = uune.validate(broken, SETTING).problems
    assert [each.code for each in found] == [
        *("features", "slots", "stamina", "karma"),
        *("feature:Exegisis", "property:cursed", "stacked:Held"),
    ]
    assert "Did you mean 'Exegesis'?" in found[4].message
    allowed = uune.overrule(broken, SETTING)
    assert uune.validate(allowed, SETTING).problems == ()


@pytest.mark.parametrize(("done", "xp"), [(0, 0), (1, 5), (2, 10), (3, 20)])
def test_an_arc_pays_for_each_bond_and_allows_another(ana, done, xp):
    with pytest.raises(IllegalError, match="1 bond too many"):
        uune.take_bond(ana, SETTING, Bond(name="A Home"))
    for achievement in range(done):
        ana = uune.achieve(ana, 0, achievement)
    after = uune.end_arc(uune.achieve(ana, 1, 2), "The heist")
    assert after.xp - ana.xp == xp + 5
    assert [bond.achieved for bond in after.bonds] == [(), ()]
    assert len(uune.take_bond(after, SETTING, Bond(name="A Home")).bonds) == 3
    assert len(uune.take_bond(after, SETTING, Bond(name="A Home"), replacing=0).bonds) == 2


def test_the_inventory_has_five_slots(ana):
    for item in ("Set of the Talmud", "Set of the Talmud", "spoon", "Pocket Tanakh"):
        ana = uune.add_item(ana, SETTING, item)
    assert ana.slots_used(SETTING) == 5
    with pytest.raises(IllegalError, match="overfull by 1 slot"):
        uune.add_item(ana, SETTING, "fork")
    stuffed = uune.add_item(ana, SETTING, "Set of the Talmud", overrule=True)
    assert uune.set_property(stuffed, SETTING, "spoon", "small").slots_used(SETTING) == 6


@pytest.mark.parametrize(
    ("edge", "faces", "total"),
    [("disadvantage", [4, 4], 4), ("disadvantage", [2, 5], 2), ("advantage", [2, 5], 5)],
)
def test_advantage_and_disadvantage(edge, faces, total):
    result = uune.roll_resource(ResourceDie(edge=edge), faces)
    assert result.total == total
    assert [die.value for die in result.rolled if die.kept] == [total]


def test_double_time_gives_advantage_which_cancels_disadvantage(ana):
    assert use(ana, STAMINA.but(double_time=True), [1, 6]).challenge.pool == 6
    both = STAMINA.but(double_time=True, advantage=True, disadvantage=True)
    assert use(ana, both, [3]).challenge.contributions[0].roll.edge == "normal"


def test_item_properties(ana):
    for item in ("Bag of ritual props", "Flask of holy water", "Bootleg scroll"):
        ana = uune.add_item(ana, SETTING, item)
    assert use(ana, Use(kind="item", name="bag of ritual props"), [1, 6]).challenge.pool == 1
    drunk = use(ana, Use(kind="item", name="Flask of holy water"), [1, 6])
    assert (drunk.challenge.pool, len(drunk.character.inventory)) == (6, 2)
    assert use(ana, Use(kind="item", name="Bootleg scroll"), [1]).risky
    assert use(ana, Use(kind="item", name="a chair", granted=True), [2]).challenge.pool == 2
    with pytest.raises(MalformedError, match="no item"):
        use(ana, Use(kind="item", name="a chair"), [2])


def test_stamina_and_karma_are_spent_and_each_roll_is_one_xp(ana):
    tired = use(ana, STAMINA.but(skill="Exegesis"), [3])
    assert (tired.challenge.pool, tired.character.stamina, tired.character.xp) == (5, 4, ana.xp + 1)
    lucky = uune.suffer_bane(uune.suffer_bane(ana, SETTING, "Apophenia"), SETTING, "Apophenia")
    assert lucky.karma == 1
    with pytest.raises(IllegalError, match="no karma"):
        use(use(lucky, Use(kind="karma"), [1]).character, Use(kind="karma"), [1])
    with pytest.raises(IllegalError, match="does not have"):
        uune.suffer_bane(ana, SETTING, "Compulsive Punster")


def test_a_correspondence_is_know_how_rolled_once_a_challenge(ana):
    found = Use(kind="knowhow", name="serpent = messiah")
    with pytest.raises(MalformedError):
        use(ana, found, [4])
    ana = uune.learn(ana, SETTING, found.name, correspondence="gematria")
    progress = use(ana, found, [4])
    assert progress.challenge.pool == 6
    with pytest.raises(IllegalError, match="already been rolled"):
        uune.use_resource(progress.challenge, progress.character, SETTING, found, [4])
    assert uune.forget(ana, found.name).knowhow == ()


def test_ideas_are_risky_and_boons_can_be_resources_or_give_advantage(ana):
    assert use(ana, Use(kind="improvised", name="a bluff"), [2]).risky
    assert not use(ana, Use(kind="feature", name="Ordained"), [2]).risky
    scholar = uune.take_feature(uune.gain_xp(ana, 60), SETTING, "Yeshiva Years")
    assert use(scholar, STAMINA.but(skill="exegesis"), [1, 5]).challenge.pool == 7


def test_quality_counts_battered_and_extra_turns(ana):
    battered = uune.afflict(ana, SETTING, "Battered", 2)
    challenge = uune.start_challenge(battered, SETTING, 5, extra_turns=1)
    qualities = [challenge.quality_of(pool) for pool in (11, 12, 23, 24, 36)]
    assert qualities == [None, "adequate", "adequate", "flawless", "fantastical"]
    kinder = SETTING.but(house=HouseRules(penalties_raise_quality=False))
    assert list(uune.start_challenge(battered, kinder, 5).thresholds.values()) == [7, 12, 17]
    assert uune.start_challenge(ana, SETTING, 0).quality == "adequate"
    assert uune.adjust_challenge(challenge, 10).target == 17


def test_another_character_helps_at_their_own_cost(ana):
    challenge = uune.start_challenge(ana, SETTING, 5)
    helper = uune.afflict(uune.new_character("Bo", SETTING), SETTING, "Battered")
    helped = uune.use_resource(challenge, helper, SETTING, STAMINA, [5])
    assert (helped.challenge.quality, helped.character.stamina) == ("adequate", 4)
    done = uune.finish_challenge(helped.challenge, ana, SETTING).challenge
    with pytest.raises(IllegalError, match="over"):
        uune.use_resource(done, ana, SETTING, STAMINA, [5])


def test_gashed_helpless_and_held(ana):
    gashed = uune.afflict(uune.afflict(ana, SETTING, "Gashed", 2), SETTING, "gashed")
    assert [use(gashed, STAMINA, [face]).challenge.pool for face in (1, 5)] == [0, 2]
    helpless = uune.afflict(ana, SETTING, "Helpless", 3)
    assert uune.relieve(helpless, "helpless", 1) == ana
    with pytest.raises(IllegalError, match="helpless"):
        use(helpless, STAMINA, [6])
    held = uune.afflict(ana, SETTING, "Held")
    attack = uune.break_free(held, SETTING, 5)
    for face, free in ((4, False), (5, True)):
        tried = uune.use_resource(attack, held, SETTING, STAMINA, [face])
        after = uune.finish_challenge(tried.challenge, tried.character, SETTING).character
        assert after.can_move(SETTING) == free


def test_rest_and_sleep(ana):
    hurt = uune.afflict(uune.afflict(ana, SETTING, "Battered", 7), SETTING, "Gashed", 2).but(
        stamina=0
    )

    def state(character):
        return character.stamina, *(each.level for each in character.conditions)

    assert state(uune.rest(hurt, SETTING, 6.5)) == (0, 1, 2)
    assert state(uune.sleep(hurt, SETTING, 3)) == (3, 4, 2)
    assert state(uune.sleep(hurt, SETTING, 6)) == (5, 1, 1)
    assert state(uune.sleep(hurt, SETTING, 14)) == (5, 1)


def test_risk_and_luck(ana):
    outcomes = [uune.roll_risk(0, [face]).outcome for face in (5, 6, 12, 13)]
    assert outcomes == ["setback", "complication", "complication", "clear"]
    assert uune.roll_risk(15, [1]).outcome == "setback"
    karma = [uune.take_risk(ana, SETTING, [face], "Exegesis").character.karma for face in (3, 4)]
    assert karma == [1, 0]
    assert uune.risk_odds(0) == {"setback": 0.25, "complication": 0.35, "clear": 0.4}
    assert [uune.roll_luck([face]).favourable for face in (3, 4)] == [False, True]
    assert [uune.roll_luck([face], coin=True).favourable for face in (1, 2)] == [False, True]


def test_odds_from_the_resources_at_hand(ana):
    progress = use(ana, Use(kind="feature", name="Ordained"), [4])
    assert uune.resources_at_hand(ana, SETTING, progress.challenge) == [STAMINA] * 5
    expected = uune.odds(uune.Plan(resources=5, difficulty=10, pool=4))
    assert uune.challenge_odds(progress.challenge, ana, SETTING) == expected
    with pytest.raises(IllegalError, match="no stamina"):
        uune.challenge_odds(progress.challenge, ana, SETTING, [STAMINA] * 6)


def test_crunch_time():
    crunch, extras = uune.start_crunch("b", ["a", "b", "c"]), []
    with pytest.raises(IllegalError, match="acts first"):
        uune.take_turn(crunch, "a")
    for name in "bbabcca":
        turn = uune.take_turn(crunch, name)
        crunch = turn.crunch
        extras.append(turn.extra_turns)
    assert (extras, crunch.round, crunch.waiting) == ([0, 1, 0, 2, 0, 1, 0], 2, ["b", "c"])
    assert uune.join_crunch(crunch, "d").waiting == ["b", "c", "d"]
    alone = uune.leave_crunch(uune.leave_crunch(crunch, "c"), "b")
    assert (alone.round, alone.waiting, uune.next_round(alone).waiting) == (2, [], ["a"])
