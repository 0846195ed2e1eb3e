"""Dice notation means the same as the count and the switches that it stands for."""

import pytest

from gametable.stateless.unsong_dice import CheckRequest


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ({"dice": "5d10"}, {"dice": 5}),
        ({"dice": "d10"}, {"dice": 1}),
        ({"dice": " 3 "}, {"dice": 3}),
        ({"dice": "3D10!+d4"}, {"dice": 3, "conducive": True}),
        ({"dice": "1d4 + 2d10 + d10", "conducive": False}, {"dice": 3, "conducive": True}),
        ({"dice": "4d10", "conducive": True}, {"dice": 4, "conducive": True}),
        ({"dice": "d4"}, {"dice": 0}),
        ({"dice": "2d4"}, {"dice": 0, "conducive": True}),
        ({"dice": 1, "assist": "2d10", "resist": "d4"}, {"dice": 1, "assist": 2, "resist_d4": 1}),
    ],
)
def test_what_notation_means(written, meant):
    assert CheckRequest(**written).model_dump() == CheckRequest(**meant).model_dump()


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("unsong/odds?dice=2d20", "dice: The Unsong RPG has no d20"),
        ("unsong/odds?dice=3d10%2B2d6", "has no d6"),
        ("unsong/odds?dice=d%25", "has no d%"),
        ("unsong/odds?dice=3d10%2B2", "no flat number"),
        ("unsong/odds?dice=3d10-1", "no flat number"),
        ("unsong/odds?dice=4d10kh3", "no such way to roll"),
        ("unsong/odds?dice=3d10%2B2d4", "too many d4s"),
        ("unsong/odds?dice=d4!", "does not explode"),
        ("unsong/odds?dice=d22", "draws letters"),
        ("unsong/odds?dice=101d10", "100"),
        ("unsong/odds?dice=many", "dice: Give a number of dice"),
        ("unsong/odds?dice=" + "9" * 5000 + "d10", "Give a number of dice"),
        ("unsong/odds?dice=1&resist=2d10%2Bd4", "resist: No d4"),
        ("uune/odds?difficulty=5&resources=3d10", "resources: Uune has no d10"),
    ],
    ids=lambda each: each[:40],
)
def test_dice_that_the_game_lacks_get_a_sentence(client, route, cause):
    reply = client.get(f"/api/v1/{route}")
    assert reply.status_code == 400
    assert cause in reply.json["detail"]


def test_routes_pages_and_commands_take_it(client, run):
    odds = client.get("/api/v1/unsong/odds?dice=4&conducive=true&dc=25").json
    for written in ("4d10%2Bd4", "4d10+d4"):  # the second arrives with a space
        assert client.get(f"/api/v1/unsong/odds?dice={written}&dc=25").json == odds
    assert f"{odds['mean']:.1f}" in client.get("/dice?dice=4d10%2Bd4&dc=25").text
    body = {"dice": "2d10+d4", "faces": [5, 6, 4]}
    assert client.post("/api/v1/unsong/rolls", json=body).json["total"] == 15
    assert run("roll", "2d10", "+", "d4", "--faces", "5 6 4").stdout.startswith("5 + 6 + 4 = 15")
    uune = run("uune", "odds", 4, "--difficulty", 10).stdout
    assert run("uune", "odds", "4d6", "--difficulty", 10).stdout == uune != ""


def test_the_stepper_moves_the_count_in_notation(phone, live_server):
    phone.goto(f"{live_server}/dice?dice=4d10%2Bd4")
    phone.get_by_label("Ability dice: 1 more").click()
    assert phone.locator("#dice").input_value() == "5d10+d4"
    phone.get_by_role("button", name="Roll", exact=True).click()
    phone.wait_for_selector("#rolled")
    assert phone.locator("#rolled").inner_text().count("d10 ability") == 5
