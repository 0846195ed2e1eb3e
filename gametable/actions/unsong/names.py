"""Speaking, writing, triggering and controlling Names."""

from typing import Literal

from pydantic import Field

from gametable.actions.characters import controlled, save_sheet
from gametable.actions.unsong import rounds
from gametable.dice.unsong import CheckRequest, entry_fields, roll_check
from gametable.entries import LogEntry
from gametable.fields import Id, Name
from gametable.records import Character, Settings, Turns
from gametable.sheet_ids import position_of
from gametable.transaction import Transaction
from rules import unsong
from rules.unsong.checks import MAX_DC
from rules.unsong.using_names import use_writing


class NameRequest(CheckRequest):
    name: Name = Field(examples=["Kinetic"])
    how: Literal["speak", "write", "trigger", "destroy", "control"] = "speak"
    speed: int = Field(1, ge=1, le=3)
    """When speaking in rounds: double and triple speed take a Naming check."""
    dc: int | None = Field(None, ge=0, le=MAX_DC)
    """For precise control: the DC, if not the table's usual one."""
    id: Id | None = None
    """Which written copy or scrollwheel, from the character's `ids`."""


def use_name(tx: Transaction, character_id: str, request: NameRequest) -> LogEntry:
    """Speak, write or control a known Name, or trigger or destroy a written one.

    During rounds, all but control take the character's action, and a long Name takes several.
    """
    character, house = controlled(tx, character_id), tx.single(Settings).house
    sheet, turns = character.as_unsong, tx.single(Turns)
    if request.how == "control":
        return _control(tx, character, request)
    in_rounds = turns.name_of(character.id) is not None
    if in_rounds:
        rounds.require_turn_of(turns, character)
    match request.how:
        case "speak" if in_rounds:
            speech = request.model_dump(include=set(rounds.NameSpeech.model_fields))
            return rounds.speak(tx, rounds.NameSpeech(**speech))
        case "speak":
            use = unsong.speak_name(sheet, request.name, house)
        case "write":
            use = unsong.write_name(sheet, request.name, house)
        case _:
            position = position_of(sheet.all_resources, request.id) if request.id else None
            how: Literal["triggered", "destroyed"]
            how = "triggered" if request.how == "trigger" else "destroyed"
            use = use_writing(sheet, request.name, how, house, position)
    text = f"{sheet.name} {request.how}s the {use.name.name} Name."
    text += f" {use.name.effect.rstrip('.')}." if use.takes_effect else ""
    text += " Any Sentinel nearby notices." if use.alerts_sentinels else ""
    text += rounds.spend_action(tx) if in_rounds else ""
    return save_sheet(tx, character, use.character, text)


def _control(tx: Transaction, character: Character, request: NameRequest) -> LogEntry:
    house, naming = tx.single(Settings).house, unsong.Ability.NAMING
    check = unsong.control_check(character.as_unsong, request.name, request.dc, house)
    result = roll_check(tx, check, naming, character, request)
    heading = f"{character.name} steers the {unsong.name_called(request.name).name} Name"
    return tx.log("roll", character=character.id, ability=naming, **entry_fields(heading, result))
