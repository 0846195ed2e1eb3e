"""Whatever is sent to whichever action, the answer is never a crash, and is fit for a player."""

import json
import random
import re

import pytest

from web.table.routes import ROUTES

ODD = [None, "", " ", "x", "\ud800", "\0", -1, 0, 1, 3, 10**30, 1.5, True, [], ["x"], [1], {}]
ODD += [{"name": "x"}, {"self": 1}, {"name": {}}, "x" * 30_000, "Kinetic", "naming", "resist", "gm"]
FOR_PROGRAMS = re.compile(r"`|Input should|validation|should (have|match)|[a-z]_[a-z]")
KEEPS_THE_SEATS = [r for r in ROUTES if not r.rule.startswith(("/players/", "/invitation"))]


@pytest.mark.parametrize("system", ["unsong", "uune"])
def test_no_request_crashes_an_action_or_spoils_the_table(new_party, client, system):
    party, rng = new_party(system), random.Random(system)
    gm, character = party.gm, party.ana.character
    ask = gm.post("/asks", subject="x")["id"]
    things = {
        "character_id": character,
        "ask_id": ask,
        "entry_id": gm.post("/rolls", dice=2)["id"],
        "note_id": gm.post("/notes", text="x")["id"],
    }
    if system == "uune":
        things["challenge_id"] = gm.post("/challenges", character=character, difficulty=5)["id"]
        gm.post("/crunch", first=character)
    else:
        gm.post("/rounds", characters=[character])
    proof, accepted = gm.hidden_fields("", "say")["_proof"], 0
    for route in KEEPS_THE_SEATS:
        if route.method == "GET" or not route.request:
            continue
        item, fields = things.get(route.item_name, 1), route.request.model_fields
        for _ in range(12):
            body = {
                name: rng.choice([*ODD, *[character, "x", 1] * 6])
                for name, field in fields.items()
                if field.is_required() or rng.random() < 0.2
            }
            sent = client.open(
                f"/api/v1/tables/{party.table}{re.sub('<.*>', str(item), route.rule)}",
                method=route.method,
                data=json.dumps(body),
                headers={"Authorization": f"Bearer {gm.token}"},
            )
            form = {name: json.dumps(value).strip('"') for name, value in body.items()}
            form |= {"_proof": proof, "_was": json.dumps(rng.choice(ODD))}
            posted = gm.submit(f"{route.name}/{item}", form, headers={"Accept": "application/json"})
            assert max(sent.status_code, posted.status_code) < 500
            assert not FOR_PROGRAMS.search(posted.json.get("detail", "")), posted.json
            accepted += sent.status_code == 200
    assert accepted > 30
    for path in (
        "",
        "/asks",
        "/duel",
        "/notebook",
        "/more",
        f"/characters/{character}",
        "/chronicle",
    ):
        gm.page(path)
    assert client.post("/api/v1/tables/imports", data=gm.page("/export")).status_code == 200
