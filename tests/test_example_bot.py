import subprocess
import sys

import pytest
from flask import request, request_finished

from examples import bot as example


@pytest.fixture
def table(client):
    return client.post("/api/v1/tables", json={"name": "Errand", "system": "unsong"}).json


@pytest.fixture
def bot(live_server, table):
    joined = example.Bot(live_server, table["id"], table["player_token"])
    joined.join("Bot")
    return joined


def test_it_searches_rolls_and_follows(bot):
    assert "dirty room" in bot.answer("!anagram dormitory").lower()
    log = bot.follow()
    assert next(log)["text"].startswith("Bot took seat")
    said = bot.answer("!roll 3 1")
    assert said == f"{next(log)['total']}: success"
    assert bot.answer("hello") is None
    assert bot.answer("!roll many 1").startswith("dice:")


def test_it_takes_notation_and_mentions_nobody(bot):
    assert bot.answer("!roll 2d10 + d4 1").endswith(": success")
    assert bot.answer("!roll 2d10").isdigit()
    assert "has no d20" in bot.answer("!roll d20 10")
    assert "@" not in bot.answer("!dossier @everyone")


def test_with_the_gms_token_it_rolls_for_a_seat(bot, live_server, table):
    for_everybody = example.Bot(live_server, table["id"], table["gm_token"])
    assert for_everybody.answer("!roll 1d10 1", speaker="Bot").endswith(": success")
    entry = bot.call(f"{bot.table}/log")["entries"][-1]
    assert (entry["author"], entry["via"]) == ("Bot", "GM")


def test_a_roll_whose_reply_is_lost_is_rolled_once(app, bot):
    lost = []

    def lose_the_first(_, response):
        if request.path.endswith("/rolls") and not lost:
            lost.append(response.json["total"])
            response.status_code, response.headers["Retry-After"] = 503, "0"

    with request_finished.connected_to(lose_the_first, app):
        assert bot.answer("!roll 30 1") == f"{lost[0]}: success"
    assert [each["kind"] for each in bot.call(f"{bot.table}/log")["entries"]] == ["table", "roll"]


def test_it_runs_on_the_standard_library_alone(live_server, table):
    command = [sys.executable, "-IS", example.__file__, live_server, table["id"]]
    done = subprocess.run(
        [*command, table["player_token"]], input="!roll 1 1\n", capture_output=True, text=True
    )
    assert (done.returncode, ": success" in done.stdout) == (0, True)
    refused = subprocess.run([*command, "wrong"], input="", capture_output=True, text=True)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
