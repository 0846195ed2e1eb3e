"""Drawing a table's page: what every one of them is given."""

import re
import secrets
from collections.abc import Callable
from typing import Any

import segno
from flask import make_response, render_template, request
from werkzeug import Response

from gametable.actions.asks import list_asks
from gametable.actions.log import FINAL_KINDS, LogQuery, read_log
from gametable.entries import LogEntry
from gametable.links import table_link
from gametable.records import Character, Duel, Scene, Settings, Turns
from gametable.transaction import Transaction
from rules import unsong
from web.navigation import link
from web.table.access import tables
from web.table.device import form_proof, keep_seat, site_addresses, token_for

Context = dict[str, Any]
LAST_SEEN = "Last-Seen"
"""The header in which a page that is refreshing itself names the newest entry that it has."""
_END_OF_RIGHT_TO_LEFT = re.compile(r"(?<=[\u0590-\u08ff\ufb1d-\ufdff])(?=[:;.]| [→\d])")


class Page:
    """The table as one person sees it. Templates and their macros know it as `t`."""

    def __init__(self, tx: Transaction, token: str) -> None:
        self.table, self.me, self.is_gm = tx.table, tx.me, tx.is_gm
        self.abilities = {ability.value: ability.label for ability in unsong.Ability}
        self.proof = form_proof(token)
        self.players = {player.id: player for player in tx.players()}
        self.characters = {character.id: character for character in tx.every(Character)}
        self.scene, self.turns = tx.single(Scene), tx.single(Turns)
        self.settings = tx.single(Settings)
        self.asks = list_asks(tx).results
        self.duel = tx.find(Duel, Duel.KIND)
        self.latest = next(iter(read_log(tx, LogQuery(latest=True, limit=1)).entries), None)

    @property
    def mine(self) -> list[Character]:
        return [each for each in self.characters.values() if each.owner == self.me.id]

    def controls(self, character_id: str | None) -> bool:
        return self.is_gm or any(each.id == character_id for each in self.mine)

    def names(self, characters: list[Character] | None = None) -> dict[str, str]:
        chosen = self.characters.values() if characters is None else characters
        return {character.id: character.name for character in chosen}

    def player_name(self, player_id: str) -> str:
        return self.players[player_id].name if player_id in self.players else "Nobody"

    def can_react(self, entry: LogEntry) -> bool:
        is_open = self.is_open_check(entry) and not entry.reactions
        return is_open and self.controls(entry.target)

    def is_open_check(self, entry: LogEntry) -> bool:
        is_check = self.table.system == "unsong" and entry.kind == "roll"
        return is_check and not entry.undone and not entry.revised_by

    def can_undo(self, entry: LogEntry) -> bool:
        is_open = entry.kind not in FINAL_KINDS and not entry.undone and not entry.revised_by
        return is_open and (self.is_gm or entry.by == self.me.id)

    @staticmethod
    def rerollable(entry: LogEntry) -> list[int]:
        return entry.as_roll().rerollable

    @staticmethod
    def in_order(sentence: str) -> str:
        """Keep a Hebrew name from trading places with the number or label that follows it."""
        return _END_OF_RIGHT_TO_LEFT.sub("\u200e", sentence)

    def url(self, path: str = "", /, **parameters: object) -> str:
        return link(f"/tables/{self.table.id}{path}", **parameters)

    @staticmethod
    def new_key() -> str:
        return secrets.token_urlsafe(12)


def render(
    table_id: str, template: str, gather: Callable[[Transaction], Context], status: int = 200
) -> Response:
    """Draw a page from one consistent view of the table, with what `gather` finds there."""
    return draw(table_id, template, gathered(table_id, gather), status)


def gathered(table_id: str, gather: Callable[[Transaction], Context]) -> Context:
    token = token_for(table_id)
    return tables().read(table_id, token, lambda tx: {"t": Page(tx, token), **gather(tx)})


def draw(table_id: str, template: str, context: Context, status: int = 200) -> Response:
    response = make_response(render_template(f"table/{template}.html", **context), status)
    # A refresh in the background could arrive late, and put a revoked token back.
    if LAST_SEEN in request.headers:
        return response
    return keep_seat(response, table_id, token_for(table_id))


def shareable(table_id: str, token: str) -> Context:
    """A link for another device, with its QR code."""
    addresses = site_addresses()
    links = [table_link(site, table_id, token) for site in addresses or [request.root_url[:-1]]]
    code = segno.make(links[0], error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    return {"links": links, "code": code, "reachable": bool(addresses)}
