"""Speaking, writing, triggering and controlling Names."""

from typing import Literal

from pydantic import Field

from gametable.actions.characters import controlled, save_sheet
from gametable.actions.rolling import Rolling, outcome, roll_details
from gametable.actions.unsong import rounds
from gametable.entries import LogEntry
from gametable.fields import Name
from gametable.records import Character, Settings, Turns
from gametable.transaction import Transaction
from rules import unsong
from rules.unsong.checks import MAX_DC


class NameRequest(Rolling):
    name: Name = Field(examples=["Kinetic"])
    how: Literal["speak", "write", "trigger", "destroy", "control"] = "speak"
    speed: int = Field(1, ge=1, le=3)
    """When speaking in rounds: double and triple speed take a Naming check."""
    dc: int | None = Field(None, ge=0, le=MAX_DC)
    """For precise control: the DC, if not the table's usual one."""


def use_name(tx: Transaction, character_id: str, request: NameRequest) -> LogEntry:
    """Speak, write or control a known Name, or trigger or destroy a written one.

    During rounds, speaking takes the character's turn, and a long Name takes several.
    """
    character, house = controlled(tx, character_id), tx.single(Settings).house
    sheet, turns = character.as_unsong, tx.single(Turns)
    match request.how:
        case "control":
            return _control(tx, character, request)
        case "speak" if turns.rounds and character.id in turns.actors.values():
            rounds.require_turn_of(turns, character)
            speech = rounds.NameSpeech(name=request.name, speed=request.speed, faces=request.faces)
            return rounds.speak(tx, speech)
        case "speak":
            use = unsong.speak_name(sheet, request.name, house)
        case "write":
            use = unsong.write_name(sheet, request.name, house)
        case "trigger":
            use = unsong.trigger_name(sheet, request.name)
        case "destroy":
            use = unsong.destroy_name(sheet, request.name)
    text = f"{sheet.name} {request.how}s the {use.name.name} Name."
    text += f" {use.name.effect.rstrip('.')}." if use.takes_effect else ""
    text += " Any Sentinel nearby notices." if use.alerts_sentinels else ""
    return save_sheet(tx, character, use.character, text)


def _control(tx: Transaction, character: Character, request: NameRequest) -> LogEntry:
    house = tx.single(Settings).house
    check = unsong.control_check(character.as_unsong, request.name, request.dc, house)
    result = unsong.roll(check, request.source(tx), house)
    heading = f"{character.name} steers the {unsong.name_called(request.name).name} Name"
    return tx.log(
        "roll",
        f"{heading}. {outcome(result)}.",
        heading=heading,
        character=character.id,
        ability=unsong.Ability.NAMING,
        **roll_details(result, request),
    )
