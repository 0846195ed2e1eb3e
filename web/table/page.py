"""The table as one person sees it. Templates and their macros know it as `t`."""

import re
import secrets
from functools import cached_property
from urllib.parse import urlencode

from flask import request

from gametable.actions.asks import list_asks
from gametable.actions.log import LogQuery, read_log
from gametable.actions.scene import terms_of
from gametable.entries import CheckMade, LogEntry
from gametable.records import Character, Duel, Scene, Settings, Turns
from gametable.sheet_ids import ids_of
from gametable.transaction import Transaction
from rules import unsong, uune
from web.navigation import link
from web.table.device import form_proof

# A roll that waits for its target's reaction stays in view until this many entries have followed.
_RECENT_ENTRIES = 10
_END_OF_RIGHT_TO_LEFT = re.compile(r"(?<=[\u0590-\u08ff\ufb1d-\ufdff])(?=[:;.]| [→\d])")
_ABILITIES = {ability.value: ability.label for ability in unsong.Ability}


def new_key() -> str:
    return secrets.token_urlsafe(12)


class Viewer:
    """All that drawing a log entry needs. Records are parsed only if the entry asks for them."""

    abilities = _ABILITIES

    def __init__(self, tx: Transaction, token: str, version: int) -> None:
        tx.preload()
        self._tx, self.table, self.me, self.is_gm = tx, tx.table, tx.me, tx.is_gm
        self.proof, self.version = form_proof(token), version
        self._home, self.here = link(f"/tables/{self.table.id}"), link(request.path)
        # One key serves every form, since it is combined with what the form sends.
        self.key = new_key()

    @cached_property
    def characters(self) -> dict[str, Character]:
        return {character.id: character for character in self._tx.every(Character)}

    @cached_property
    def scene(self) -> Scene:
        return self._tx.single(Scene)

    @cached_property
    def settings(self) -> Settings:
        return self._tx.single(Settings)

    @cached_property
    def mine(self) -> list[Character]:
        return [each for each in self.characters.values() if each.owner == self.me.id]

    def owns(self, character_id: str | None) -> bool:
        return character_id is not None and any(each.id == character_id for each in self.mine)

    def controls(self, character_id: str | None) -> bool:
        return self.is_gm or self.owns(character_id)

    def can_react(self, entry: LogEntry) -> bool:
        is_check = self.table.system == "unsong" and entry.kind == "roll"
        is_open = is_check and entry.is_current and entry.takes_reaction
        return is_open and self.controls(entry.target)

    def awaits_me(self, entry: LogEntry) -> bool:
        return self.owns(entry.target) and self.can_react(entry)

    def rerolls(self, entry: LogEntry) -> list[CheckMade]:
        """The checks of an entry that this person could reroll."""
        if not (entry.is_current and any(effect.reroll for effect in self.scene.effects)):
            return []
        checks = entry.checks if self.table.system == "unsong" else ()
        return [c for c in checks if self.scene.reroll_for(entry, c) and self.controls(c.character)]

    def can_undo(self, entry: LogEntry) -> bool:
        return entry.is_current and not entry.is_final and (self.is_gm or entry.by == self.me.id)

    @staticmethod
    def in_order(sentence: str) -> str:
        """Keep a Hebrew name from trading places with the number or label that follows it."""
        return _END_OF_RIGHT_TO_LEFT.sub("\u200e", sentence)

    def url(self, path: str = "", /, **parameters: object) -> str:
        if not parameters:
            return self._home + path
        return link(f"/tables/{self.table.id}{path}", **parameters)


class Page(Viewer):
    """What every whole page is given."""

    def __init__(self, tx: Transaction, token: str) -> None:
        super().__init__(tx, token, max(tx.versions()))
        self.players = {player.id: player for player in tx.players()}
        self.turns, self.duel = tx.single(Turns), tx.find(Duel, Duel.KIND)
        self.asks = list_asks(tx).results
        self._recent = read_log(tx, LogQuery(latest=True, limit=_RECENT_ENTRIES)).entries
        self.latest = self._recent[-1] if self._recent else None

    @property
    def docked(self) -> list[LogEntry]:
        """The latest entry, after any earlier roll that waits for this person's reaction."""
        waiting = [entry for entry in self._recent[:-1] if self.awaits_me(entry)]
        return waiting[-1:] + self._recent[-1:]

    @property
    def notices(self) -> list[tuple[str, str]]:
        """What is waiting for this person: a sentence, and the path of the page to do it on."""
        found, turns = [], self.turns
        if turns.rounds:
            name = turns.rounds.current.name
            actor = turns.actors.get(name)
            if self.owns(actor) or (self.is_gm and actor is None):
                found.append((f"Your turn: {name}", "#turns"))
        elif turns.crunch:
            waiting = [name for name in turns.crunch.waiting if self.owns(turns.actors.get(name))]
            found += [(f"Your turn in crunch time: {name}", "#turns") for name in waiting[:1]]
        if self.duel and self.duel.mover == self.me.id:
            found.append(("Your turn in the duel", "/duel"))
        accepted = [ask for ask in self.asks if ask.ruling and ask.by == self.me.id]
        return found + [(f"You can now roll: {ask.summary}", "/asks") for ask in accepted[:1]]

    @property
    def targets(self) -> dict[str, str]:
        """Everybody who can be aimed at, which includes a hidden NPC that is in the rounds."""
        return {actor: name for name, actor in self.turns.actors.items()} | self.names()

    def names(self, characters: list[Character] | None = None) -> dict[str, str]:
        chosen = self.characters.values() if characters is None else characters
        return {character.id: character.name for character in chosen}

    def player_name(self, player_id: str) -> str:
        return self.players[player_id].name if player_id in self.players else "Nobody"

    def terms(self, effect: unsong.Effect) -> str:
        return terms_of(effect, self.table.system)

    def resources(self, character: Character, challenge: uune.Challenge) -> list[dict[str, object]]:
        """A button for each thing that a character might roll. A spent one keeps its place."""
        sheet, world = character.as_uune, self.settings.world
        left = uune.resources_at_hand(sheet, world, challenge)
        had_karma = any(each.use.kind == "karma" for each in challenge.contributions)
        rows = [("stamina", "", f"{sheet.stamina} left", "")]
        rows += [("karma", "", f"{sheet.karma} left", "")] * bool(sheet.karma or had_karma)
        rows += [
            ("item", item.name, ", ".join(item.properties) or "item", item_id)
            for item, item_id in zip(sheet.inventory, ids_of(sheet.inventory), strict=True)
        ]
        rows += [("knowhow", known.name, "know-how", "") for known in sheet.knowhow]
        rows += [("feature", b.name, "feature", "") for b in sheet.boons(world) if b.resource]
        return [
            {
                "label": name or kind.title(),
                "note": note,
                "fields": urlencode({"kind": kind, "name": name, "id": item_id}),
                "is_left": any((use.kind, use.name) == (kind, name) for use in left),
            }
            for kind, name, note, item_id in rows
        ]
