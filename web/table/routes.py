"""Every action of a table and its place in the API. The pages' forms post to the same actions."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_type_hints

from pydantic import BaseModel

from gametable.actions import asks, campaign, characters, dice, duel, log, notes, scene, seats
from gametable.actions.unsong import checks, names, revisions, rounds
from gametable.actions.unsong import sheet as unsong_sheet
from gametable.actions.uune import challenges, crunch, growth, rolls
from gametable.actions.uune import sheet as uune_sheet
from gametable.dice import Rolling
from gametable.errors import MissingError

_NUMBER = re.compile("[0-9]{1,16}")


@dataclass(frozen=True)
class Route:
    """What the route takes and gives is read off its action's annotations."""

    method: str
    rule: str
    action: Callable[..., BaseModel]

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.action)

    @property
    def name(self) -> str:
        return self.action.__name__

    @property
    def reply(self) -> type[BaseModel]:
        reply: type[BaseModel] = self._hints["return"]
        return reply

    @cached_property
    def request(self) -> type[BaseModel] | None:
        last = list(self._hints.values())[-2]
        return last if issubclass(last, BaseModel) else None

    @property
    def rolls(self) -> bool:
        """If so, it takes real dice, and has odds."""
        return bool(self.request and issubclass(self.request, Rolling))

    @cached_property
    def item_name(self) -> str:
        return "".join(re.findall(r"<(\w+)>", self.rule))

    @property
    def item_type(self) -> type:
        kind: type = self._hints[self.item_name]
        return kind

    def item(self, given: str = "") -> list[object]:
        """The id in the path, if the route has one, as the action's first argument."""
        if not self.item_name:
            return []
        if self.item_type is int and not _NUMBER.fullmatch(given):
            raise MissingError(f"There is no such {self.item_name.removesuffix('_id')}.")
        return [self.item_type(given)]


_CHARACTER = "/characters/<character_id>"

ROUTES = [
    Route("GET", "", campaign.show_table),
    Route("DELETE", "", seats.delete_table),
    Route("GET", "/settings", campaign.show_settings),
    Route("PATCH", "/settings", campaign.edit_settings),
    Route("POST", "/games", campaign.begin_game),
    Route("POST", "/vocabulary", campaign.add_words),
    Route("POST", "/vocabulary/removals", campaign.remove_words),
    # People and their links
    Route("POST", "/players", seats.join),
    Route("PATCH", "/players/<player_id>", seats.change_seat),
    Route("DELETE", "/players/<player_id>", seats.remove_player),
    Route("POST", "/players/<player_id>/token", seats.hand_back),
    Route("DELETE", "/players/<player_id>/token", seats.revoke_seat),
    Route("GET", "/invitation", seats.show_invitation),
    Route("POST", "/invitation", seats.renew_invitation),
    # Rolls and the log
    Route("GET", "/odds", checks.check_odds),
    Route("POST", "/rolls", dice.roll),
    Route("POST", "/lots", dice.cast_lot),
    Route("POST", "/luck", rolls.roll_luck),
    Route("POST", "/log", log.say),
    Route("POST", "/log/<entry_id>/undo", log.undo),
    Route("POST", "/log/<entry_id>/reaction", revisions.react),
    Route("POST", "/log/<entry_id>/reroll", revisions.reroll),
    # The scene, asks, the duel and the notebook
    Route("GET", "/scene", scene.show_scene),
    Route("POST", "/scene", scene.shift_scene),
    Route("POST", "/scene/effects", scene.add_effect),
    Route("DELETE", "/scene/effects/<effect_id>", scene.end_effect),
    Route("GET", "/asks", asks.list_asks),
    Route("POST", "/asks", asks.ask_table),
    Route("DELETE", "/asks/<ask_id>", asks.withdraw_ask),
    Route("POST", "/asks/<ask_id>/suggestions", asks.suggest),
    Route("POST", "/asks/<ask_id>/ruling", asks.accept),
    Route("GET", "/duel", duel.show_duel),
    Route("POST", "/duel", duel.start_duel),
    Route("DELETE", "/duel", duel.end_duel),
    Route("POST", "/duel/moves", duel.move_in_duel),
    Route("GET", "/notes", notes.find_notes),
    Route("POST", "/notes", notes.add_note),
    Route("PATCH", "/notes/<note_id>", notes.edit_note),
    Route("DELETE", "/notes/<note_id>", notes.delete_note),
    Route("POST", "/notes/<note_id>/restoration", notes.restore_note),
    Route("POST", "/notes/<note_id>/erasure", notes.erase_note),
    # Characters of either game
    Route("GET", "/characters", characters.list_characters),
    Route("POST", "/characters", characters.create_character),
    Route("GET", _CHARACTER, characters.show_character),
    Route("PATCH", _CHARACTER, characters.edit_character),
    Route("DELETE", _CHARACTER, characters.remove_character),
    Route("POST", f"{_CHARACTER}/owner", characters.hand_over),
    Route("POST", f"{_CHARACTER}/overrule", characters.overrule),
    Route("DELETE", "/turns", campaign.end_turns),
    # Unsong
    Route("POST", f"{_CHARACTER}/resources", unsong_sheet.add_resource),
    Route("POST", f"{_CHARACTER}/losses", unsong_sheet.lose_resource),
    Route("POST", f"{_CHARACTER}/placements", unsong_sheet.place_resource),
    Route("POST", f"{_CHARACTER}/ordination", unsong_sheet.ordain),
    Route("POST", f"{_CHARACTER}/coincidences", unsong_sheet.call_coincidence),
    Route("POST", f"{_CHARACTER}/burns", unsong_sheet.burn_destiny),
    Route("POST", f"{_CHARACTER}/injuries", unsong_sheet.injure),
    Route("POST", f"{_CHARACTER}/healing", unsong_sheet.heal),
    Route("POST", f"{_CHARACTER}/advancement", unsong_sheet.advance),
    Route("POST", f"{_CHARACTER}/downtime", unsong_sheet.take_downtime),
    Route("POST", f"{_CHARACTER}/names", names.use_name),
    Route("POST", "/rounds", rounds.start_rounds),
    Route("POST", "/rounds/arrivals", rounds.join_rounds),
    Route("POST", "/rounds/departures", rounds.leave_rounds),
    Route("POST", "/rounds/deeds", rounds.take_turn),
    Route("POST", "/rounds/speech", rounds.speak),
    Route("POST", "/rounds/interruptions", rounds.interrupt),
    Route("POST", "/rounds/next", rounds.end_turn),
    # Uune
    Route("GET", "/challenges", challenges.list_challenges),
    Route("POST", "/challenges", challenges.start_challenge),
    Route("PATCH", "/challenges/<challenge_id>", challenges.adjust_challenge),
    Route("POST", "/challenges/<challenge_id>/resources", challenges.use_resource),
    Route("POST", "/challenges/<challenge_id>/finish", challenges.finish_challenge),
    Route("POST", "/crunch", crunch.start_crunch),
    Route("POST", "/crunch/arrivals", crunch.join_crunch),
    Route("POST", "/crunch/departures", crunch.leave_crunch),
    Route("POST", "/crunch/turns", crunch.pass_turn),
    Route("POST", "/crunch/rounds", crunch.end_round),
    Route("POST", "/arcs", growth.end_arc),
    Route("POST", f"{_CHARACTER}/arcs", growth.end_own_arc),
    Route("POST", f"{_CHARACTER}/features", growth.take_feature),
    Route("POST", f"{_CHARACTER}/bonds", growth.take_bond),
    Route("POST", f"{_CHARACTER}/achievements", growth.achieve),
    Route("POST", f"{_CHARACTER}/experience", growth.award_xp),
    Route("POST", f"{_CHARACTER}/risks", rolls.roll_risk),
    Route("POST", f"{_CHARACTER}/items", uune_sheet.add_item),
    Route("POST", f"{_CHARACTER}/items/removals", uune_sheet.drop_item),
    Route("POST", f"{_CHARACTER}/items/properties", uune_sheet.set_property),
    Route("POST", f"{_CHARACTER}/knowhow", uune_sheet.learn),
    Route("POST", f"{_CHARACTER}/knowhow/removals", uune_sheet.forget),
    Route("POST", f"{_CHARACTER}/conditions", uune_sheet.afflict),
    Route("POST", f"{_CHARACTER}/conditions/removals", uune_sheet.relieve),
    Route("POST", f"{_CHARACTER}/rest", uune_sheet.rest),
    Route("POST", f"{_CHARACTER}/karma", uune_sheet.gain_karma),
]
