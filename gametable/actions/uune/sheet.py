"""What a Uune character carries, knows and suffers."""

from pydantic import Field

from gametable.actions.characters import Overrulable, controlled, save_sheet
from gametable.entries import LogEntry
from gametable.fields import Id, Line, Name, Request, Short
from gametable.records import Settings
from gametable.sheet_ids import position_of
from gametable.transaction import Transaction
from rules import uune
from rules.uune.belongings import drop_item_at, item_position, set_property_at
from rules.uune.character import MAX_LEVELS
from rules.uune.health import MAX_HOURS
from rules.uune.setting import entry_called


class Named(Request):
    name: Short
    id: Id | None = None
    """Which row, from the character's `ids`. Without it, the first of that name."""


class NewItem(Overrulable):
    name: Name = Field(examples=["Crowbar"])
    properties: list[Name] = Field([], max_length=20)
    """One of the setting's items has these as well as its own."""


class PropertyChange(Overrulable):
    item: Short
    name: Short
    present: bool = True
    id: Id | None = None
    """Which item, from the character's `ids`. Without it, the first of that name."""


class NewKnowHow(Request):
    name: Name = Field(examples=["The guards change at midnight"])
    description: Line = ""
    correspondence: Name | None = None
    """One of the setting's kinds, which brings its skill along."""


class ConditionChange(Request):
    name: Short = Field(examples=["Battered"])
    levels: int | None = Field(None, ge=1, le=MAX_LEVELS)
    """By default one is put on, and all are lifted."""
    id: Id | None = None
    """When lifting: the condition as it was seen, from the character's `ids`."""


class Rest(Request):
    hours: float = Field(gt=0, le=MAX_HOURS)
    asleep: bool = False


class Karma(Request):
    bane: Name | None = None
    """The bane that has just bitten, if that is the cause."""


def add_item(tx: Transaction, character_id: str, new: NewItem) -> LogEntry:
    """Pick something up, if there is room."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    item = entry_called(new.name, world.items) or uune.Item(name=new.name)
    properties = {each.casefold(): each for each in (*item.properties, *new.properties)}
    item = item.but(properties=list(properties.values()))
    sheet = uune.add_item(character.as_uune, world, item, overrule=new.allowed(tx))
    return save_sheet(tx, character, sheet, f"{sheet.name} picks up {new.name}.")


def drop_item(tx: Transaction, character_id: str, item: Named) -> LogEntry:
    """Put down, lose or use up an item."""
    character = controlled(tx, character_id)
    position, dropped = _item(character.as_uune, item.id, item.name)
    sheet = drop_item_at(character.as_uune, position)
    return save_sheet(tx, character, sheet, f"{sheet.name} no longer has {dropped}.")


def set_property(tx: Transaction, character_id: str, change: PropertyChange) -> LogEntry:
    """Give an item a property or take it away: stow it, unpack it, or improve it."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    old, overrule = character.as_uune, change.allowed(tx)
    position, item = _item(old, change.id, change.item)
    sheet = set_property_at(old, world, position, change.name, change.present, overrule)
    now = "now" if change.present else "no longer"
    return save_sheet(tx, character, sheet, f"{sheet.name}’s {item} is {now} {change.name}.")


def learn(tx: Transaction, character_id: str, new: NewKnowHow) -> LogEntry:
    """Establish a piece of know-how."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    sheet = uune.learn(
        character.as_uune, world, new.name, new.description, correspondence=new.correspondence
    )
    return save_sheet(tx, character, sheet, f"{sheet.name} knows: {new.name}.")


def forget(tx: Transaction, character_id: str, known: Named) -> LogEntry:
    """Strike out know-how that no longer holds."""
    character = controlled(tx, character_id)
    rows = list(character.as_uune.knowhow)
    if known.id:
        name = rows.pop(position_of(rows, known.id)).name
        sheet = character.as_uune.but(knowhow=rows)
    else:
        name, sheet = known.name, uune.forget(character.as_uune, known.name)
    return save_sheet(tx, character, sheet, f"{sheet.name} can no longer rely on: {name}.")


def afflict(tx: Transaction, character_id: str, change: ConditionChange) -> LogEntry:
    """Put a condition on a character."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    sheet = uune.afflict(character.as_uune, world, change.name, change.levels or 1)
    return save_sheet(tx, character, sheet, f"{sheet.name} is {change.name}{_by(change)}.")


def relieve(tx: Transaction, character_id: str, change: ConditionChange) -> LogEntry:
    """Lift a condition, or some levels of it."""
    character = controlled(tx, character_id)
    rows = character.as_uune.conditions
    name = rows[position_of(rows, change.id)].name if change.id else change.name
    sheet = uune.relieve(character.as_uune, name, change.levels)
    return save_sheet(tx, character, sheet, f"{sheet.name} recovers from {name}{_by(change)}.")


def rest(tx: Transaction, character_id: str, spell: Rest) -> LogEntry:
    """Rest or sleep, which heals conditions. Only sleep restores stamina."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    sheet = (uune.sleep if spell.asleep else uune.rest)(character.as_uune, world, spell.hours)
    text = f"{sheet.name} {'sleeps' if spell.asleep else 'rests'} for {spell.hours:g} h."
    return save_sheet(tx, character, sheet, text)


def gain_karma(tx: Transaction, character_id: str, karma: Karma) -> LogEntry:
    """Gain karma, from a bane or otherwise. Only one can be held."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    if karma.bane:
        sheet = uune.suffer_bane(character.as_uune, world, karma.bane)
        return save_sheet(
            tx, character, sheet, f"{sheet.name} suffers {karma.bane}, and has karma."
        )
    sheet = uune.gain_karma(character.as_uune)
    return save_sheet(tx, character, sheet, f"{sheet.name} has karma.")


def _by(change: ConditionChange) -> str:
    return f" ×{change.levels}" if change.levels and change.levels > 1 else ""


def _item(sheet: uune.Character, item_id: str | None, name: str) -> tuple[int, str]:
    position = position_of(sheet.inventory, item_id) if item_id else item_position(sheet, name)
    return position, sheet.inventory[position].name
