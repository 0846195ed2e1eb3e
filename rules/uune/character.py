"""An Uune character sheet, and its saved form."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from rules.files import check_sheet, read_json
from rules.model import MAX_LIST, Frozen, Label, Line, Text
from rules.uune.setting import Boon, Condition, Entry, Item, Property, Setting, entry_called
from rules.verdict import Allowances

STAMINA = 5
SLOTS = 5
STARTING_BONDS = 2
FEATURES_PER_LEVEL = 2
MAX_XP = 100_000_000
MAX_LEVELS = 100
"""Of one skill, or of one condition."""


class Feature(Frozen):
    """A skill, boon, bane or other option that a character has taken."""

    name: Label
    level: int = Field(1, ge=1, le=MAX_LEVELS, description="Only a skill goes above 1.")


class Bond(Frozen):
    """One of the setting's bonds, made a character's own."""

    name: Label = Field(description="Which of the setting's bonds it is.")
    detail: Line = Field("", description="Who or what it is, for this character.")
    achieved: tuple[Annotated[int, Field(ge=0, le=2)], ...] = Field(
        (), max_length=3, description="The achievements completed in this arc, counted from 0."
    )


class Affliction(Frozen):
    """A condition that a character is under."""

    name: Label
    level: int = Field(1, ge=1, le=MAX_LEVELS)


class KnowHow(Entry):
    """An established fact, experience or correspondence."""

    skill: Label | None = Field(None, description="The skill that it is usually rolled with.")


class Character(Frozen):
    """A character of Uune. It may break the rules: `validate` says where."""

    model_config = ConfigDict(title="UuneCharacter")

    system: Literal["uune"] = "uune"
    version: Literal[1] = Field(1, description="Of the saved format.")
    name: Label
    player: Line = ""
    setting: Label = Field("Unsong", description="The name of the setting it was made for.")
    description: Text = ""
    xp: int = Field(0, ge=0, le=MAX_XP, description="All the experience ever gained.")
    features: tuple[Feature, ...] = Field((), max_length=MAX_LIST)
    bonds: tuple[Bond, ...] = Field((), max_length=MAX_LIST)
    arcs: tuple[Label, ...] = Field((), max_length=MAX_LIST, description="Story arcs concluded.")
    inventory: tuple[Item, ...] = Field((), max_length=MAX_LIST)
    knowhow: tuple[KnowHow, ...] = Field((), max_length=MAX_LIST)
    stamina: int = Field(STAMINA, ge=0, le=1000)
    karma: int = Field(0, ge=0, le=1000)
    conditions: tuple[Affliction, ...] = Field((), max_length=MAX_LIST)
    notes: Text = ""
    overruled: tuple[str, ...] = Field(
        (), max_length=MAX_LIST, description="Codes of the problems that the GM allows."
    )
    allowances: Allowances = ()

    def level(self, setting: Setting) -> int:
        """The level that the XP has reached."""
        return setting.house.level_at(self.xp)

    def features_left(self, setting: Setting) -> int:
        """Features earned and not yet chosen; negative if too many are."""
        taken = sum(feature.level for feature in self.features)
        return FEATURES_PER_LEVEL * self.level(setting) - taken

    def level_in(self, feature: str) -> int:
        """The level in a skill, 1 for any other feature that is held, or else 0."""
        wanted = feature.strip().casefold()
        return sum(held.level for held in self.features if held.name.casefold() == wanted)

    def boons(self, setting: Setting) -> list[Boon]:
        """The boons and other helpful options held, as the setting defines them."""
        return [boon for boon in (*setting.boons, *setting.options) if self.level_in(boon.name)]

    def max_stamina(self, setting: Setting) -> int:
        """Five, and what boons add."""
        return STAMINA + sum(boon.stamina for boon in self.boons(setting))

    def slots(self, setting: Setting) -> int:
        """Inventory slots: five, and what boons add."""
        return SLOTS + sum(boon.slots for boon in self.boons(setting))

    def slots_used(self, setting: Setting) -> int:
        """The slots that the inventory fills."""
        sizes = ([each.slots for each in properties_of(item, setting)] for item in self.inventory)
        return sum(max((n for n in size if n is not None), default=1) for size in sizes)

    def afflictions(self, setting: Setting) -> list[tuple[Condition, int]]:
        """Each condition as the setting defines it, with its level."""
        known = setting.all_conditions
        found = ((entry_called(held.name, known), held.level) for held in self.conditions)
        return [(condition, level) for condition, level in found if condition]

    def can_move(self, setting: Setting) -> bool:
        """False while Held."""
        return not any(condition.stops_movement for condition, _ in self.afflictions(setting))

    def can_use_resources(self, setting: Setting) -> bool:
        """False while Helpless."""
        return not any(condition.stops_resources for condition, _ in self.afflictions(setting))


def properties_of(item: Item, setting: Setting) -> list[Property]:
    """An item's properties as the setting defines them."""
    known = setting.all_properties
    return [found for name in item.properties if (found := entry_called(name, known))]


def save_character(character: Character) -> str:
    """The character as versioned JSON."""
    return character.model_dump_json(indent=2) + "\n"


def load_character(content: str | bytes) -> Character:
    """A saved character. One that is malformed is refused; one that is illegal is not."""
    return Character.parse(check_sheet(read_json(content), "uune"))
