"""The resources that a character can roll, what each costs, and how it is rolled."""

from typing import Literal

from pydantic import Field

from rules.dice import Source
from rules.errors import IllegalError, MalformedError
from rules.model import Frozen, Line, is_unset
from rules.uune.belongings import drop_item_at, item_position
from rules.uune.character import Character, properties_of
from rules.uune.health import gain_karma
from rules.uune.rolls import ResourceDie, RiskRoll, edge_of, roll_risk
from rules.uune.setting import Property, Setting, entry_called, require

ResourceKind = Literal["stamina", "karma", "item", "knowhow", "improvised", "feature"]
"""The five kinds, and a feature that the setting lets a character roll."""


class Use(Frozen):
    """A resource, and how it is being used."""

    kind: ResourceKind
    name: Line = Field("", description="Which item, know-how or feature, or what the idea is.")
    skill: Line = Field("", description="A related skill, whose level is added.")
    advantage: bool = False
    disadvantage: bool = Field(False, description="Also for something a little out of reach.")
    double_time: bool = Field(False, description="Taking twice as long, for advantage.")
    granted: bool = Field(
        False, description="Not on the sheet: an item lying about, or know-how the GM accepts."
    )
    nth: int = Field(
        0, ge=0, exclude_if=is_unset, description="Which of several items of that name, from 0."
    )


class Risk(Frozen):
    """A character's risk roll, with any karma that it gave."""

    character: Character
    roll: RiskRoll


def die_for(character: Character, setting: Setting, use: Use) -> ResourceDie:
    """How a resource would be rolled, given skill, boons, item properties and conditions."""
    properties, skill = _properties(character, setting, use), _skill_for(character, use)
    favoured = [(boon.advantage or "").casefold() for boon in character.boons(setting)]
    advantages = [use.advantage, use.double_time, bool(skill) and skill.casefold() in favoured]
    return ResourceDie(
        edge=edge_of(
            any(advantages) or any(each.advantage for each in properties),
            use.disadvantage or any(each.disadvantage for each in properties),
        ),
        bonus=sum(bonus for _, bonus in bonuses(character, setting, use)),
    )


def bonuses(character: Character, setting: Setting, use: Use) -> list[tuple[str, int]]:
    """The skill and the conditions that add to a resource's roll or take from it, by name."""
    skill = _skill_for(character, use)
    found = [(skill, skill_level(character, setting, skill))]
    found += [(each.name, each.roll * level) for each, level in character.afflictions(setting)]
    return [(name, bonus) for name, bonus in found if bonus]


def is_risky(character: Character, setting: Setting, use: Use) -> bool:
    """Whether the GM might ask for risk: something made up, or an item known to be trouble."""
    properties = _properties(character, setting, use)
    return use.kind == "improvised" or any(each.risky for each in properties)


def spend(character: Character, setting: Setting, use: Use) -> Character:
    """Pay for a resource, and gain the 1 XP for rolling it."""
    if not character.can_use_resources(setting):
        raise IllegalError(f"{character.name} is helpless, and cannot use resources.")
    if use.kind in ("stamina", "karma"):
        if not (left := getattr(character, use.kind)):
            raise IllegalError(f"{character.name} has no {use.kind} left.")
        character = character.but(**{use.kind: left - 1})
    elif not use.name.strip():
        raise MalformedError("Say which resource it is, or what the idea is.")
    elif use.kind == "knowhow" and not use.granted:
        require("know-how on this sheet called", use.name, character.knowhow)
    elif use.kind == "feature":
        usable = [boon for boon in character.boons(setting) if boon.resource]
        require("feature to roll on this sheet called", use.name, usable)
    elif any(each.consumable for each in _properties(character, setting, use)):
        character = drop_item_at(character, item_position(character, use.name, use.nth))
    return character.but(xp=character.xp + 1)


def take_risk(character: Character, setting: Setting, source: Source, skill: str = "") -> Risk:
    """Roll for risk with a relevant skill. A setback gives karma."""
    result = roll_risk(skill_level(character, setting, skill), source, setting.house)
    return settle_risk(character, setting, result)


def settle_risk(character: Character, setting: Setting, result: RiskRoll) -> Risk:
    """The outcome of a risk roll."""
    if result.outcome == "setback" and setting.house.setback_gives_karma:
        character = gain_karma(character)
    return Risk(character=character, roll=result)


def _skill_for(character: Character, use: Use) -> str:
    known = entry_called(use.name, character.knowhow) if use.kind == "knowhow" else None
    return use.skill or (known and known.skill) or ""


def skill_level(character: Character, setting: Setting, skill: str) -> int:
    """A character's level in one of the setting's skills, or 0 for no skill."""
    return character.level_in(require("skill", skill, setting.skills).name) if skill else 0


def _properties(character: Character, setting: Setting, use: Use) -> list[Property]:
    if use.kind != "item" or use.granted:
        return []
    item = character.inventory[item_position(character, use.name, use.nth)]
    return properties_of(item, setting)
