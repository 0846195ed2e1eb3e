"""An Unsong character sheet, and its saved form."""

from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from rules.files import check_sheet, read_json
from rules.model import MAX_LIST, Frozen, Label, Line, Text, unknown
from rules.unsong.abilities import Abilities, Ability
from rules.unsong.checks import MAX_DC
from rules.unsong.house import HOUSE, HouseRules
from rules.unsong.names import name_called
from rules.verdict import Allowances

STARTING_DICE = 10
STARTING_SLOTS = 4
MAX_TOTAL_DICE = 100
MAX_SLOTS = 10_000

Kind = Literal["possession", "skill", "name", "connection"]
ACQUIRED_BY: dict[Kind, tuple[Ability, ...]] = {
    "name": (Ability.NAMING,),
    "connection": (Ability.SOCIAL_SKILLS,),
    "skill": (Ability.METIS, Ability.SCIENCE, Ability.EXEGESIS, Ability.NAMING),
    "possession": (Ability.WEALTH,),
}
"""The abilities that acquire each kind, the usual one first. A language is a skill learnt by
Exegesis, and a drilled klipah one learnt by Naming."""


class Resource(Frozen):
    """A possession, a skill, a Name or a connection."""

    kind: Kind
    name: Label
    dc: int | None = Field(
        None, ge=0, le=MAX_DC, description="Of acquiring it. A Name's comes from the list."
    )
    ability: Ability | None = Field(
        None, description="For a skill: metis, science, exegesis (a language) or naming (a klipah)."
    )
    expensive: bool = Field(False, description="The SX box: it fills an expensive slot.")
    earned: bool = Field(False, description="Gained in play, so the limits do not apply.")
    at_hand: bool = Field(True, description="False if too large to carry, or left somewhere.")
    note: Text = ""

    @model_validator(mode="before")
    @classmethod
    def _fill_in_a_name(cls, given: object) -> object:
        if isinstance(given, dict) and given.get("kind") == "name" and "name" in given:
            try:
                listed = name_called(str(given["name"]))
            except ValueError:
                return given  # A campaign may have Names of its own.
            return {**given, "name": listed.name, "dc": listed.dc}
        return given

    @property
    def acquired_by(self) -> Ability:
        """The ability of its acquisition check."""
        return self.ability or ACQUIRED_BY[self.kind][0]


class Trait(Frozen):
    """Something special about a character, paid for in ability dice."""

    name: Label
    cost: int = Field(ge=0, le=MAX_TOTAL_DICE, description="Ability dice given up for it.")
    description: Text = ""
    human: bool = Field(True, description="False if its bearer cannot speak or write Names.")

    @model_validator(mode="before")
    @classmethod
    def _accept_a_title(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        for title, trait in TRAITS.items():
            if given.casefold() in (title, trait.name.casefold()):
                return trait.model_dump()
        raise unknown("standard trait", given, TRAITS)


FALLEN_ANGEL = Trait(
    name="Fallen Angel",
    cost=2,
    description="Speaks every language but Aramaic, which can never be learnt. Flies when drunk on "
    "holy water, calls up a flaming sword at will, and soon re-forms if killed by ordinary "
    "violence. Cannot grasp deceit, keep limitations in mind, or bear how harsh the world is.",
)
COMPLICATED_SPACE = Trait(
    name="Complicated relationship with space",
    cost=4,
    description="Turning it to advantage takes a Metaphors check at DC 10.",
)
TRAITS = {"fallen_angel": FALLEN_ANGEL, "complicated_space": COMPLICATED_SPACE}
PRIESTHOOD = Resource(
    kind="connection",
    name="Ordained priest",
    expensive=True,
    note="Can make holy water, and has social standing where ordination counts.",
)


class Character(Frozen):
    """A character of the Unsong RPG. It may break the rules: `validate` says where."""

    model_config = ConfigDict(title="UnsongCharacter")

    system: Literal["unsong"] = "unsong"
    version: Literal[1] = Field(1, description="Of the saved format.")
    name: Label
    player: Line = ""
    value_system: Text = ""
    background: Text = ""
    total_dice: int = Field(
        STARTING_DICE,
        ge=1,
        le=MAX_TOTAL_DICE,
        description="Starting dice plus those gained, before traits and burnt Destiny.",
    )
    abilities: Abilities = Abilities()
    downtime_abilities: Abilities | None = Field(
        None, description="The abilities at the last downtime, if they have changed since."
    )
    traits: tuple[Trait, ...] = Field((), max_length=MAX_LIST)
    priest: bool = Field(False, description="Ordained: a connection that fills an expensive slot.")
    native_languages: tuple[Label, ...] = Field(("English",), max_length=MAX_LIST)
    resources: tuple[Resource, ...] = Field((), max_length=MAX_LIST)
    expensive_slots: int = Field(
        STARTING_SLOTS, ge=0, le=MAX_SLOTS, description="Four, and one for each week of downtime."
    )
    slots_lost: int = Field(0, ge=0, le=MAX_SLOTS, description="Spent on resources since lost.")
    burnt_destiny: int = Field(0, ge=0, le=MAX_TOTAL_DICE)
    coincidences_used: int = Field(0, ge=0, le=MAX_TOTAL_DICE, description="In this game session.")
    injuries: tuple[Label, ...] = Field((), max_length=MAX_LIST)
    notes: Text = ""
    overruled: tuple[str, ...] = Field(
        (), max_length=MAX_LIST, description="Codes of the problems that the GM allows."
    )
    allowances: Allowances = ()

    @property
    def spendable_dice(self) -> int:
        """The dice that the abilities should add up to."""
        return self.total_dice - self.burnt_destiny - sum(trait.cost for trait in self.traits)

    @property
    def unspent_dice(self) -> int:
        """Dice still to place; negative if too many are."""
        return self.spendable_dice - self.abilities.total

    @property
    def slots_used(self) -> int:
        """Expensive slots that are filled, or were."""
        return self.slots_lost + self.priest + sum(held.expensive for held in self.resources)

    @property
    def slots_free(self) -> int:
        """Expensive slots left to fill later."""
        return self.expensive_slots - self.slots_used

    @property
    def coincidences_left(self) -> int:
        """One for each Destiny die, each game session."""
        return max(self.abilities.destiny - self.coincidences_used, 0)

    @property
    def claiming_abilities(self) -> Abilities:
        """The abilities that resources are judged by: those at the last downtime."""
        return self.downtime_abilities or self.abilities

    @property
    def all_resources(self) -> tuple[Resource, ...]:
        """`resources`, followed by ordination for a priest."""
        return (*self.resources, *[PRIESTHOOD] * self.priest)

    def cap(self, house: HouseRules = HOUSE) -> int:
        """The most dice that one ability may hold: 40%, rounded down."""
        return max(self.total_dice if house.cap_before_costs else self.spendable_dice, 0) * 4 // 10

    def limits(self, ability: str) -> tuple[int, int]:
        """The highest DCs of a free and of an expensive resource: all 3s, and all 5s."""
        dice = self.claiming_abilities[ability]
        return 3 * dice, 5 * dice

    def resources_of(self, kind: Kind) -> list[Resource]:
        """One of the sheet's four lists. Ordination is among the connections."""
        held = (*[PRIESTHOOD] * self.priest, *self.resources)
        return [resource for resource in held if resource.kind == kind]

    def has(self, kind: Kind, name: str) -> bool:
        """Whether a resource is on the sheet."""
        return any(held.name.casefold() == name.casefold() for held in self.resources_of(kind))

    def has_trait(self, trait: Trait) -> bool:
        """Whether a trait of that name is on the sheet."""
        return any(held.name.casefold() == trait.name.casefold() for held in self.traits)

    def is_human(self, house: HouseRules = HOUSE) -> bool:
        """Only a human can speak or write a Name."""
        angel = self.has_trait(FALLEN_ANGEL) and not house.fallen_angel_is_human
        return not angel and all(trait.human for trait in self.traits)

    def speaks(self, language: str) -> bool:
        """Whether a language is native, learnt, or an angel's by nature."""
        if self.has_trait(FALLEN_ANGEL):
            return "aramaic" not in language.casefold()
        native = language.casefold() in map(str.casefold, self.native_languages)
        return native or self.has("skill", language)

    def with_abilities(self, abilities: Abilities) -> Self:
        """With abilities changed in play, which leaves the resource limits where they were."""
        return self.but(abilities=abilities, downtime_abilities=self.claiming_abilities)


def save_character(character: Character) -> str:
    """The character as versioned JSON."""
    return character.model_dump_json(indent=2) + "\n"


def load_character(content: str | bytes) -> Character:
    """A saved character. One that is malformed is refused; one that is illegal is not."""
    return Character.parse(check_sheet(read_json(content), "unsong"))
