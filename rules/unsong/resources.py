"""Getting and losing resources: at creation, retroactively, and in play."""

from rules.dice import Source
from rules.errors import IllegalError, MalformedError
from rules.model import Frozen, unknown
from rules.unsong.abilities import Ability
from rules.unsong.character import PRIESTHOOD, Character, Kind, Resource
from rules.unsong.checks import Check, Roll, roll
from rules.unsong.house import HOUSE, HouseRules
from rules.unsong.validation import allowed


class Attempt(Frozen):
    """A try at getting a resource. If it was not granted the character is as before."""

    character: Character
    granted: bool
    roll: Roll | None = None


class Prospect(Frozen):
    """A resource that a character may get, and the check that decides it, if there is one."""

    before: Character
    having: Character
    ability: Ability
    check: Check | None

    def settle(self, result: Roll | None) -> Attempt:
        """The outcome, given the roll of `check`."""
        granted = result is None or bool(result.success)
        character = self.having if granted else self.before
        return Attempt(character=character, granted=granted, roll=result)

    def attempt(self, source: Source, house: HouseRules) -> Attempt:
        return self.settle(roll(self.check, source, house) if self.check else None)


def take(
    character: Character, resource: Resource, *, overrule: bool = False, house: HouseRules = HOUSE
) -> Character:
    """Take a resource at creation. It fills an expensive slot if its DC calls for one."""
    free, _ = character.limits(resource.acquired_by)
    expensive = resource.expensive or (resource.dc or 0) > free
    return _add(character, resource.but(expensive=expensive, earned=False), overrule, house)


def ordain(character: Character, *, overrule: bool = False, house: HouseRules = HOUSE) -> Character:
    """Make a character a priest, which fills an expensive slot whatever their abilities."""
    if character.priest:
        raise IllegalError(f"{character.name} is already ordained.")
    return allowed(character, character.but(priest=True), house, overrule)


def claim(
    character: Character,
    resource: Resource,
    destiny_dc: int | None = None,
    source: Source = (),
    *,
    overrule: bool = False,
    house: HouseRules = HOUSE,
) -> Attempt:
    """Declare that a character had a resource all along, by the abilities at the last downtime.

    One that plainly fits the character is automatic. For any other, give the DC of the Destiny
    check: `luck_dc` turns a likelihood into one.
    """
    return claiming(character, resource, destiny_dc, overrule, house).attempt(source, house)


def claiming(
    character: Character,
    resource: Resource,
    destiny_dc: int | None,
    overrule: bool,
    house: HouseRules,
) -> Prospect:
    """A claim, before any roll."""
    destiny = character.claiming_abilities.destiny
    if not destiny and not overrule:
        raise IllegalError(f"{character.name} has no Destiny, so cannot claim retroactively.")
    having = take(character, resource, overrule=overrule, house=house)
    check = None if destiny_dc is None else Check.parse({"dice": destiny, "dc": destiny_dc})
    return Prospect(before=character, having=having, ability=Ability.DESTINY, check=check)


def acquire(
    character: Character,
    resource: Resource,
    source: Source,
    *,
    conducive: bool = False,
    house: HouseRules = HOUSE,
) -> Attempt:
    """Buy, learn, research or befriend in play, by the acquisition check at present abilities."""
    return acquiring(character, resource, conducive, house).attempt(source, house)


def acquiring(
    character: Character, resource: Resource, conducive: bool, house: HouseRules
) -> Prospect:
    """An acquisition, before its roll."""
    if resource.dc is None and resource.kind == "name":
        raise IllegalError(f"The {resource.name} Name has no research DC: it takes a quest.")
    if resource.dc is None:
        raise MalformedError(f"{resource.name} needs the DC of acquiring it.")
    having = gain(character, resource, house=house)
    ability = resource.acquired_by
    check = Check(dice=character.abilities[ability], dc=resource.dc, conducive=conducive)
    return Prospect(before=character, having=having, ability=ability, check=check)


def gain(
    character: Character, resource: Resource, *, overrule: bool = False, house: HouseRules = HOUSE
) -> Character:
    """Come by a resource in the story: a gift, loot, or the Name at the end of a quest."""
    return _add(character, resource.but(earned=True, expensive=False), overrule, house)


def lose(
    character: Character, name: str, kind: Kind | None = None, house: HouseRules = HOUSE
) -> Character:
    """Lose a resource in the story. An expensive slot that it filled stays spent."""
    return lose_at(character, position_of(character, name, kind), house)


def position_of(character: Character, name: str, kind: Kind | None) -> int:
    """The position in `all_resources` of the first resource with a name."""
    held = character.all_resources
    for position, resource in enumerate(held):
        if resource.name.casefold() == name.strip().casefold() and kind in (None, resource.kind):
            return position
    raise unknown("resource on this sheet called", name, [resource.name for resource in held])


def lose_at(character: Character, position: int, house: HouseRules) -> Character:
    """Lose the resource at a position in `all_resources`."""
    resource = character.all_resources[position]
    return character.but(
        resources=character.resources[:position] + character.resources[position + 1 :],
        priest=character.priest and resource is not PRIESTHOOD,
        slots_lost=character.slots_lost + (resource.expensive and not house.lost_slot_returns),
    )


def _add(character: Character, resource: Resource, overrule: bool, house: HouseRules) -> Character:
    if resource.kind != "possession" and character.has(resource.kind, resource.name):
        raise IllegalError(f"{character.name} already has {resource.name}.")
    after = character.but(resources=(*character.resources, resource))
    return allowed(character, after, house, overrule)
