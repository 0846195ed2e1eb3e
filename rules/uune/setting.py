"""Settings: the skills, features, bonds and things that a game of Uune is played with."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Self, TypeVar

from pydantic import Field, model_validator

from rules.files import read_toml, shipped
from rules.model import MAX_LIST, Frozen, Label, Text, suggestion, unknown
from rules.uune.house import HOUSE, HouseRules


class Entry(Frozen):
    """Something that a setting names and describes."""

    name: Label
    description: Text = ""


class Boon(Entry):
    """A feature that helps. What no field covers is left to the description and the GM."""

    stamina: int = Field(0, ge=0, le=20, description="Added to the most stamina.")
    slots: int = Field(0, ge=0, le=20, description="Added to the inventory.")
    advantage: Label | None = Field(None, description="A skill whose rolls have advantage.")
    resource: bool = Field(False, description="It can itself be rolled as a resource.")


class Option(Boon):
    """A feature of a kind that the setting adds."""

    kind: Label


class BondType(Entry):
    """A bond for a player to adapt."""

    achievements: tuple[Label, ...] = Field(min_length=3, max_length=3)


class Correspondence(Entry):
    """A way to establish know-how, and the skill that it is rolled with."""

    skill: Label


class Property(Entry):
    """How an item differs from a plain one."""

    advantage: bool = False
    disadvantage: bool = False
    consumable: bool = False
    risky: bool = Field(False, description="Using it may call for a risk roll.")
    slots: int | None = Field(None, ge=0, le=20, description="Slots filled, if not one.")


class Item(Entry):
    """Something to carry."""

    properties: tuple[Label, ...] = Field((), max_length=20)


class Condition(Entry):
    """An effect that the GM can put on a character."""

    stacks: bool = False
    difficulty: int = Field(0, ge=0, le=30, description="Added to challenges, for each level.")
    roll: int = Field(0, ge=-6, le=6, description="Added to resource rolls, for each level.")
    stops_resources: bool = False
    stops_movement: bool = False
    rest_hours: int | None = Field(None, ge=1, description="Each such span of rest heals a level.")
    sleep_hours: int | None = Field(None, ge=1, description="A sleep this long heals one level.")
    ends_with_scene: bool | None = Field(
        None,
        exclude_if=lambda given: given is None,
        description="It ends when the scene's metaphor shifts. By default Blessed and Cursed do.",
    )

    @property
    def lasts_a_scene(self) -> bool:
        if self.ends_with_scene is None:
            return self.name.casefold() in ("blessed", "cursed")
        return self.ends_with_scene


Named = TypeVar("Named", bound=Entry)


class Setting(Frozen):
    """A world to play Uune in. `load_setting` reads one from TOML."""

    name: Label
    description: Text = ""
    skills: tuple[Entry, ...] = Field(min_length=1, max_length=MAX_LIST)
    boons: tuple[Boon, ...] = Field((), max_length=MAX_LIST)
    banes: tuple[Entry, ...] = Field((), max_length=MAX_LIST)
    options: tuple[Option, ...] = Field((), max_length=MAX_LIST)
    bonds: tuple[BondType, ...] = Field(min_length=1, max_length=MAX_LIST)
    correspondences: tuple[Correspondence, ...] = Field((), max_length=MAX_LIST)
    items: tuple[Item, ...] = Field((), max_length=MAX_LIST)
    properties: tuple[Property, ...] = Field((), max_length=MAX_LIST)
    conditions: tuple[Condition, ...] = Field((), max_length=MAX_LIST)
    house: HouseRules = HOUSE

    @property
    def all_properties(self) -> list[Property]:
        """The usual item properties and this setting's own."""
        return _overridden(_base().properties, self.properties)

    @property
    def all_conditions(self) -> list[Condition]:
        """The usual four conditions and this setting's own."""
        return _overridden(_base().conditions, self.conditions)

    @property
    def features(self) -> dict[str, list[Entry]]:
        """What can be taken on levelling up, by kind: skill, boon, bane, and any others."""
        kinds: dict[str, list[Entry]] = {
            "skill": [*self.skills],
            "boon": [*self.boons],
            "bane": [*self.banes],
        }
        for option in self.options:
            kinds.setdefault(option.kind, []).append(option)
        return kinds

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if faults := [*self._repeats(), *self._broken_references()]:
            raise ValueError(" ".join(faults[:20]))
        return self

    def _repeats(self) -> Iterator[str]:
        # A feature is taken by name alone, so the kinds of feature share one set of names.
        groups = [("skills", "boons", "banes", "options"), ("bonds",), ("correspondences",)]
        for keys in [*groups, ("items",), ("properties",), ("conditions",)]:
            seen: dict[str, str] = {}
            for key in keys:
                for at, entry in enumerate(getattr(self, key)):
                    place = f"{key}[{at}]"
                    if (first := seen.setdefault(entry.name.casefold(), place)) != place:
                        yield f"{place}.name: {entry.name!r} is already used by {first}."

    def _broken_references(self) -> Iterator[str]:
        for key, field in (
            ("boons", "advantage"),
            ("options", "advantage"),
            ("correspondences", "skill"),
        ):
            for at, entry in enumerate(getattr(self, key)):
                yield from _missing(
                    f"{key}[{at}].{field}", "skill", getattr(entry, field), self.skills
                )
        known = self.all_properties
        for at, item in enumerate(self.items):
            for name in item.properties:
                yield from _missing(f"items[{at}].properties", "property", name, known)


class _Base(Frozen):
    conditions: tuple[Condition, ...]
    properties: tuple[Property, ...]


def load_setting(content: str | bytes) -> Setting:
    """A setting from the contents of a TOML file. An error names each bad key and its cause."""
    return Setting.parse(read_toml(content))


@cache
def unsong_setting() -> Setting:
    """The setting that comes with the rules: the world of Unsong."""
    return load_setting(unsong_setting_toml())


def unsong_setting_toml() -> str:
    """That setting's file, to copy and change."""
    return shipped("rules.uune", "unsong.toml")


def entry_called(name: str, entries: Sequence[Named]) -> Named | None:
    """The entry with a name, in any letter case, if there is one."""
    return next((each for each in entries if each.name.casefold() == name.strip().casefold()), None)


def require(kind: str, name: str, entries: Sequence[Named]) -> Named:
    """The entry with a name, or an error that suggests the nearest."""
    if (entry := entry_called(name, entries)) is None:
        raise unknown(kind, name, [each.name for each in entries])
    return entry


@cache
def _base() -> _Base:
    return _Base.parse(read_toml(shipped("rules.uune", "base.toml")))


def _overridden(usual: Sequence[Named], own: Sequence[Named]) -> list[Named]:
    return list({entry.name.casefold(): entry for entry in (*usual, *own)}.values())


def _missing(key: str, kind: str, name: str | None, entries: Sequence[Entry]) -> Iterator[str]:
    if name is not None and entry_called(name, entries) is None:
        hint = suggestion(name, [entry.name for entry in entries])
        yield f"{key}: there is no {kind} {name!r}.{hint}"
