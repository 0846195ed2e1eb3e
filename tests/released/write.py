"""How the files beside this one were written, by version 1.0.0 (commit 26988d0).

They stand for what users have stored, so they are never written again. A later format gets a
folder of its own: run this from that release's tree, with the new folder as its argument.
"""

import json
import random
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from gametable.tables import Tables
from rules import uune
from tests.table_fixtures import ANA, ERICA, Seat
from web.app import create_app
from yetzirah.cli import main

READ = ("", "/settings", "/scene", "/asks", "/characters", "/challenges", "/notes", "/log")
TEXT = """# The Lighthouse

The keeper climbed the stair at dusk and trimmed the lamp.

A whale surfaced beside the rocks, and the keeper wrote it in his ledger.
"""


def seat_party(app, system, sheets):
    new = {"name": f"The {system} errand", "system": system}
    made = app.test_client().post("/api/v1/tables", json=new).json
    gm = Seat(app, made["id"], made["gm_token"], "gm")
    guest = Seat(app, made["id"], made["player_token"])
    alice, eve = guest.join("Alice"), guest.join("Eve")
    for seat, sheet in zip((alice, eve), sheets, strict=True):
        seat.character = seat.post("/characters", sheet=sheet)["id"]
    gm.character = gm.post("/characters", sheet={"name": "Thamiel"}, hidden=True)["id"]
    gm.post("/games", title="The vault job")
    gm.post("/scene", title="The vault", metaphor="the belly of the whale")
    alice.post("/vocabulary", words="Thamiel, Uriel, Sohu")
    eve.post("/vocabulary/removals", words="Uriel")
    alice.post("/notes", text="I am the traitor: שָׂרָה")
    eve.post("/notes", text="Dufar is fraud", link="/anagrams?q=Dufar", shared=True)
    gm.post("/notes", text="The butler did it")
    gm.post("/log", text="The floor is trapped.", secret=True)
    alice.post(f"/log/{alice.post('/log', text='A slip')['id']}/undo")
    edit = {"sheet": {"notes": "Owes Gómez"}, "was": {"notes": ""}}
    alice.ok("PATCH", f"/characters/{alice.character}", edit)
    state = alice.post("/duel", start="hurricane")["state"]
    alice.post("/duel/moves", state=state, move="be.1.acheron")
    return gm, guest, alice, eve


def accepted_ask(gm, alice, eve, **ruling):
    ask = alice.post("/asks", subject="Dufar", wish="cheat", character=alice.character)["id"]
    pins = [eve.post(f"/asks/{ask}/suggestions", text=text)["id"] for text in ("FRAUD", "DEAF")]
    gm.post(f"/asks/{ask}/ruling", suggestion=pins[0], **ruling)
    return ask


def play_unsong(app):
    gm, guest, alice, eve = seat_party(app, "unsong", (ANA, ERICA))
    gm.ok("PATCH", "/settings", {"starting_dice": 12, "house": {"reaction_rounding": "up"}})
    for name in ("Brass key", "Umbrella", "Brass key"):
        alice.do("resources", kind="possession", name=name, dc=2)
    alice.do("resources", kind="name", name="Fulminant", how="gain")
    alice.do("resources", kind="possession", name="Yacht", dc=5, how="acquire", faces=[4, 4])
    alice.do("losses", name="Umbrella")
    alice.do("names", name="Fulminant", how="write")
    alice.do("coincidences", label="A taxi")
    alice.do("burns")
    alice.do("advancement", abilities=["metis"])
    eve.do("injuries", injury="Cut")
    gm.do("injuries", injury="Two heads")
    edit = {
        "sheet": {"abilities": {"social_skills": 5}},
        "was": {"abilities": {"social_skills": 4}},
    }
    eve.ok("PATCH", f"/characters/{eve.character}", edit)
    gm.post(f"/characters/{eve.character}/overrule")
    effect = {"kind": "blessing", "character": alice.character, "reroll": True}
    gm.post("/scene/effects", description="Jonah's luck", **effect)
    check = {"character": alice.character, "ability": "naming", "dc": 10}
    roll = alice.post("/rolls", **check, target=eve.character, faces=[1, 5])
    roll = alice.post(f"/log/{roll['id']}/reroll", faces=[10, 2])
    eve.post(f"/log/{roll['id']}/reaction", stance="resist", ability="violence", faces=[3, 4])
    gm.post("/scene/effects", description="Second wind", dice=1, **effect)
    gm.post("/scene/effects", kind="curse", description="Gloom", dice=1)
    alice.post("/rolls", ask=accepted_ask(gm, alice, eve, dc=15, conducive=True))
    accepted_ask(gm, alice, eve, dc=10)
    gm.post("/lots", die="d72")
    gm.post("/rounds", characters=[alice.character, eve.character], faces=[9, 1, 1])
    gm.post("/rounds/arrivals", name="Guard", violence=0, faces=[1])
    alice.post("/rounds/speech", name="Fulminant")
    alice.post("/rounds/next", name="Ana")
    eve.post("/rounds/deeds", cubits=5, action="ducks")
    return gm, guest, alice, eve


def play_uune(app, setting):
    sheets = ({"name": "Ana", "xp": 20}, {"name": "Erica", "xp": 20})
    gm, guest, alice, eve = seat_party(app, "uune", sheets)
    gm.ok("PATCH", "/settings", {"setting": setting, "starting_level": 1})
    alice.do("features", name="Skulking")
    alice.do("bonds", name="A Cause", detail="Free the Names")
    alice.do("achievements", bond=0, achievement=1)
    for name in ("Rope", "Bootleg scroll", "Rope"):
        alice.do("items", name=name)
    alice.do("items/properties", item="Rope", name="stowed")
    alice.do("knowhow", name="Lenin is LNN", correspondence="Skeleton")
    eve.do("conditions", name="Gashed", levels=2)
    eve.do("risks", faces=[1])
    gm.post("/luck", label="Is it locked?")
    gm.post("/arcs", title="The archive")
    gm.post("/crunch", first=alice.character, characters=[eve.character])
    first = alice.post("/challenges", character=alice.character, difficulty=5, goal="The door")
    path = f"/challenges/{first['id']}"
    alice.post(f"{path}/resources", kind="item", name="Bootleg scroll", faces=[4])
    alice.post(f"{path}/resources", ask=accepted_ask(gm, alice, eve), faces=[3])
    alice.post(f"{path}/finish")
    eve.post("/crunch/turns", name="Erica")
    second = eve.post("/challenges", character=eve.character, difficulty=10)
    alice.post(f"/challenges/{second['id']}/resources", character=alice.character, faces=[6])
    return gm, guest, alice, eve


def write(folder):
    def save(name, content):
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        (folder / name).write_text(text, encoding="utf-8")

    def command(*words):
        return CliRunner().invoke(main, [*map(str, words), "--data", str(data)]).stdout

    data = folder / "data"
    app = create_app(data)
    app.extensions["tables"] = Tables(data, random.Random(1))
    setting = uune.unsong_setting_toml() + "\n[house]\nrisk_die = 12\n"
    save("setting.toml", setting)
    links, answers = {}, {}
    for system, seats in (("unsong", play_unsong(app)), ("uune", play_uune(app, setting))):
        gm, guest, alice, eve = seats
        named = {"gm": gm, "guest": guest, "alice": alice, "eve": eve}
        links[system] = {"table": gm.table} | {name: seat.token for name, seat in named.items()}
        answers[system] = {
            name: {path: named[name].get(path) for path in READ} for name in ("gm", "alice")
        }
        save(f"{system}-export.json", command("tables", "export", gm.table, "--private-notes"))
        save(f"{system}-character.json", alice.page(f"/characters/{alice.character}/file"))
    save("lighthouse.md", TEXT)
    command("texts", "add", folder / "lighthouse.md", "--title", "The Lighthouse")
    state = "hurricane~be.1.acheron~pass~be.1.chai-aaron"
    board = app.test_client().get("/api/v1/board", query_string={"q": state}).json
    links["board"] = f"/board?q={board['state']}"
    answers["board"] = [group["text"] for group in board["groups"]]
    save("links.json", links)
    save("answers.json", answers)
    app.extensions["tables"].database.close()
    with closing(sqlite3.connect(data / "tables.sqlite3")) as db:
        db.execute("VACUUM")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
