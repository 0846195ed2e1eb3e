"""Random actions and undos, from the whole registry, by a GM and two players."""

import json
import random
from collections import Counter

import pytest

from gametable.actions import log, notes
from gametable.changes import Change
from gametable.exports.archive import export_table
from gametable.exports.importing import read_archive
from gametable.records import RECORD_TYPES, Ask, Challenge, Character, Scene, Settings, Turns
from gametable.storage.differences import apply
from rules import unsong
from tests.table_fixtures import ANA
from tests.table_play import BY_NAME, WRITES, Script
from web.problems import BAD_INPUT

STEPS = 1000
# These would take a seat, or its token, away from the game.
SEATING = {"join", "remove_player", "hand_back", "revoke_seat", "renew_invitation", "delete_table"}


class Game:
    def __init__(self, party, system, seed):
        self.party, self.system, self.rng = party, system, random.Random(seed)
        self.tables = party.gm.app.extensions["tables"]
        self.tables.rng = random.Random(seed)
        examples = {
            route: body for game in ("uune", "unsong") for route, body, _ in Script(None, game)
        }
        ours = [(route, body) for route, body, _ in Script(None, system)]
        ours += [(r, {}) for r in WRITES if r not in examples]
        shared = ("add_effect", "shift_scene", "hand_over", "ask_table", "suggest", "accept")
        ours += [(BY_NAME[name], examples[BY_NAME[name]]) for name in (*shared, "edit_character")]
        self.moves = [move for move in ours if move[0].name not in SEATING]
        self.moves += [(BY_NAME["undo"], {})] * (len(self.moves) // 4)
        self.done, self.downtimes, self.starts = Counter(), {}, {}

    def read(self, action, *arguments):
        return self.tables.read(self.party.table, self.party.gm.token, action, *arguments)

    def write(self, seat, action, *arguments):
        return self.tables.write(self.party.table, seat.token, action, *arguments)

    def records(self):
        """Without those that only hold their defaults."""
        found = self.read(lambda tx: [r for m in RECORD_TYPES.values() for r in tx.every(m)])
        return {(r.KIND, r.id): r for r in found if not (r.SINGLETON and r == type(r)(id=r.id))}

    def times_done(self, move):
        return 0 if move[0].name == "undo" else self.done[move[0].name]

    def step(self):
        pick, party, before = self.rng.choice, self.party, self.records()
        # Actions that have seldom gone through are tried more often.
        route, example = min(pick(self.moves), pick(self.moves), key=self.times_done)
        if sum(kind == "character" for kind, _ in before) < 3:
            route, example = BY_NAME["create_character"], {}
        seat = pick([party.gm] * 4 + [party.ana, party.erica])
        try:
            arguments = self.arguments(route, example, before)
            newest = self.read(log.read_log, log.LogQuery(latest=True, limit=1)).entries[0]
            self.write(seat, route.action, *arguments)
        except BAD_INPUT:
            assert self.records() == before
            return
        self.done[route.name] += 1
        after = self.records()
        entries = self.read(log.read_log, log.LogQuery(after=newest.id)).entries
        if route.name == "take_downtime":
            self.downtimes[entries[0].id] = arguments[0]
        if entries and entries[0].kind not in ("table", "undo") and self.rng.random() < 0.2:
            undo = self.write(party.gm, log.undo, entries[0].id)
            assert self.records() == before, route.name
            self.write(party.gm, log.undo, undo.id)
            assert self.records() == after, route.name
        self.check_invariants(after)

    def arguments(self, route, example, records):
        pick = self.rng.choice

        def some(model):
            return [each for each in records.values() if isinstance(each, model)]

        def any_id(rows):
            return pick([each.id for each in rows] or ["0"])

        turns = records.get(("turns", "turns")) or Turns(id="turns")
        character, ask = pick(some(Character) or [None]), pick(some(Ask) or [None])
        ids = {
            "character_id": character and character.id,
            "ask_id": ask and ask.id,
            "challenge_id": any_id(some(Challenge)),
            "effect_id": any_id([e for scene in some(Scene) for e in scene.effects]),
            "player_id": self.party.ana.id,
        }
        if route.item_name == "note_id":
            query = notes.NoteQuery(deleted=route.name in ("restore_note", "erase_note"))
            ids["note_id"] = any_id(self.read(notes.find_notes, query).results)
        if route.item_name == "entry_id":
            recent = log.LogQuery(latest=True, limit=pick([3, 10, 60]))
            entries = self.read(log.read_log, recent).entries
            ids["entry_id"] = any_id([e for e in entries if e.rolled or route.name == "undo"])
        name = pick(["Ana", "Dylan", "Sohu", "Jalaketu", "Sarah"])
        varied = {
            "character": character and character.id,
            "first": any_id(some(Character)),
            "characters": [each.id for each in some(Character) if self.rng.random() < 0.6],
            "suggestion": any_id(ask.suggestions if ask else []),
            "abilities": self.rng.sample(list(unsong.Ability), pick([1, 2])),
            "metaphor": pick(["a tomb", "a garden"]),
            "hidden": pick([True, False]),
            "overrule": pick([True, False]),
            "opponent": self.party.erica.id,
        }
        body = {key: varied.get(key, value) for key, value in example.items()}
        if route.rule.startswith(("/rounds/", "/crunch/")) and body.get("name") in ("Ana", "Guard"):
            current = [turns.rounds.current.name] if turns.rounds else []
            body["name"] = pick(["Guard", *turns.names, *current * 3])
        if route.name == "create_character":
            sheet = ANA if self.system == "unsong" else {"xp": 20}
            body = {"sheet": sheet | {"name": name}, "hidden": varied["hidden"]}
        elif route.name == "hand_over":
            body["owner"] = pick(["gm", self.party.ana.id, self.party.erica.id])
        elif route.name == "edit_character" and character:
            body = self.edit(character.sheet.model_dump(mode="json"), name)
        item = route.item(str(ids.get(route.item_name) or 0))
        return [*item, route.request.model_validate(body)] if route.request else item

    def edit(self, sheet, name):
        edits = [{"name": name}]
        if self.system == "unsong":
            more = {"science": sheet["abilities"]["science"] + 3}
            edits.append({"total_dice": sheet["total_dice"] + 1, "abilities": more})
        else:
            edits.append({"stamina": sheet["stamina"] + 3})
        return {"sheet": self.rng.choice(edits), "was": sheet}

    def check_invariants(self, records):
        def some(model):
            return [each for each in records.values() if isinstance(each, model)]

        cast = {each.id: each for each in some(Character)}
        challenged = [each.character for each in some(Challenge)]
        assert len(challenged) == len(set(challenged) & cast.keys())
        for turns in some(Turns):
            assert turns.actors.keys() <= set(turns.names)
            assert all(cast[i].hidden or cast[i].name == name for name, i in turns.actors.items())
        for scene in some(Scene):
            assert set(scene.bearers.values()) <= cast.keys()
            assert scene.bearers.keys() <= {effect.id for effect in scene.effects}
        for ask in some(Ask):
            assert ask.character in (None, *cast)
            assert not ask.ruling or ask.ruling.suggestion in ask.suggestions
        settings = records.get(("settings", "settings")) or Settings(id="settings")
        live = self.read(lambda tx: [tx.entry(each) for each in self.downtimes])
        rested = {entry.character for entry in live if not entry.undone}
        for character in cast.values():
            self.check_sheet(character, settings, character.id in rested)

    def check_sheet(self, character, settings, has_rested):
        sheet = character.sheet
        verdict = settings.verdict_on(sheet)
        # Only the edits above can break a rule, and the GM allows only what was there to see.
        assert {each.code for each in verdict.problems} <= {"dice", "cap:science", "stamina"}
        allowed = {each.code: each.excess for each in sheet.allowances}
        assert all(each.excess <= allowed[each.code] for each in verdict.overruled)
        if self.system == "unsong":
            start = self.starts.setdefault(character.id, sheet.claiming_abilities)
            assert has_rested or sheet.claiming_abilities == start


def replayed(export):
    """The records that the log's changes add up to."""
    bodies = {k: m(id=k).model_dump(mode="json") for k, m in RECORD_TYPES.items() if m.SINGLETON}
    for change in (Change(**each) for item in export["log"] for each in item["changes"]):
        bodies[change.id] = apply(bodies.get(change.id), change.before, change.after)
    return bodies


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("system", ["unsong", "uune"])
def test_the_rules_hold_and_the_table_moves_whole(new_party, system, seed):
    game = Game(new_party(system), system, seed)
    game.check_invariants(game.records())
    for _ in range(STEPS):
        game.step()
    assert len(game.done) > 35
    assert game.done["undo"] > 20

    export = game.read(export_table, True)
    bodies = replayed(json.loads(export))
    assert all(bodies[each.id] == each.model_dump(mode="json") for each in game.records().values())
    moved = game.tables.create(read_archive(export.encode()))
    assert game.tables.read(moved.id, moved.gm_token, export_table, True) == export
    for seat in (game.party.gm, game.party.ana):
        sheets = [f"/characters/{each['id']}" for each in seat.get("/characters")["results"]]
        assert all(seat.page(path) for path in ("", "/asks", "/notebook", *sheets[:3]))
