"""How a Uune character grows: features, bonds, arcs and experience."""

from pydantic import Field

from gametable.actions.characters import Overrulable, controlled, require_game, save_sheet
from gametable.entries import LogEntry
from gametable.fields import Id, Name, Request, Short
from gametable.records import Character, Settings
from gametable.sheet_ids import position_of
from gametable.transaction import Transaction
from rules import uune
from rules.uune.character import MAX_XP
from rules.uune.setting import require


class FeatureChoice(Overrulable):
    name: Short
    """A skill, which gains a level, or a boon, bane or other option of the setting."""


class NewBond(Overrulable):
    name: Short
    """One of the setting's bonds."""
    detail: Short = ""
    replacing: int | None = None
    """The position of a bond to give up, counted from 0."""
    replacing_id: Id | None = None
    """The same, from the character's `ids`."""


class Achievement(Request):
    bond: int = Field(ge=0)
    achievement: int = Field(ge=0, le=2)
    """Both are positions, counted from 0."""
    id: Id | None = None
    """The bond, from the character's `ids`, in place of its position."""


class Arc(Request):
    title: Name = Field(examples=["The missing scroll"])


class Award(Request):
    xp: int = Field(ge=1, le=MAX_XP)


def take_feature(tx: Transaction, character_id: str, choice: FeatureChoice) -> LogEntry:
    """Choose one of a level's two features."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    sheet = uune.take_feature(character.as_uune, world, choice.name, overrule=choice.allowed(tx))
    level = sheet.level_in(choice.name)
    text = f"{sheet.name} takes {choice.name}{f' to level {level}' if level > 1 else ''}."
    return save_sheet(tx, character, sheet, text)


def take_bond(tx: Transaction, character_id: str, new: NewBond) -> LogEntry:
    """Take a bond: two at the start, and one after each arc."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    bond = uune.Bond.parse({"name": new.name, "detail": new.detail})
    old = character.as_uune
    replacing = position_of(old.bonds, new.replacing_id) if new.replacing_id else new.replacing
    sheet = uune.take_bond(old, world, bond, replacing=replacing, overrule=new.allowed(tx))
    instead = "" if replacing is None else f", in place of {old.bonds[replacing].name}"
    detail = f": {new.detail}" if new.detail else ""
    return save_sheet(
        tx, character, sheet, f"{sheet.name} takes the bond {new.name}{detail}{instead}."
    )


def achieve(tx: Transaction, character_id: str, done: Achievement) -> LogEntry:
    """Complete one of a bond's achievements."""
    character, world = controlled(tx, character_id), tx.single(Settings).world
    position = position_of(character.as_uune.bonds, done.id) if done.id else done.bond
    sheet = uune.achieve(character.as_uune, position, done.achievement)
    bond = require("bond", sheet.bonds[position].name, world.bonds)
    text = f"{sheet.name} achieves, for {bond.name}: {bond.achievements[done.achievement]}"
    return save_sheet(tx, character, sheet, text)


def end_own_arc(tx: Transaction, character_id: str, arc: Arc) -> LogEntry:
    """Conclude a story arc of one character's."""
    character = controlled(tx, character_id)
    sheet = uune.end_arc(character.as_uune, arc.title)
    gained = sheet.xp - character.as_uune.xp
    return save_sheet(tx, character, sheet, f"{sheet.name} concludes {arc.title}: {gained} XP.")


def end_arc(tx: Transaction, arc: Arc) -> LogEntry:
    """Conclude a story arc for every player's character."""
    tx.require_gm("end the party's arc")
    require_game(tx, "uune")
    gains = []
    for character in tx.every(Character):
        if not character.is_npc:
            before = character.as_uune
            character.sheet = after = uune.end_arc(before, arc.title)
            tx.save(character)
            gains.append(f" {after.name} gains {after.xp - before.xp} XP.")
    return tx.log("sheet", f"The arc {arc.title} is concluded.{''.join(gains)}")


def award_xp(tx: Transaction, character_id: str, award: Award) -> LogEntry:
    """Give experience beyond what rolls and bonds earn."""
    tx.require_gm("award experience")
    character = controlled(tx, character_id)
    sheet = uune.gain_xp(character.as_uune, award.xp)
    return save_sheet(tx, character, sheet, f"{sheet.name} gains {award.xp} XP.")
