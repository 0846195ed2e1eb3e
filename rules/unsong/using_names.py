"""Speaking, writing and triggering Names, and what sets off a Sentinel."""

from functools import cache
from typing import Literal

from pydantic import Field

from rules.dice import Source
from rules.errors import IllegalError, MalformedError
from rules.model import Frozen, unknown
from rules.unsong.abilities import Ability
from rules.unsong.character import Character, Resource
from rules.unsong.checks import Check
from rules.unsong.house import HOUSE, HouseRules
from rules.unsong.names import SCROLLWHEEL_DC, SPEED_DCS, Name, all_names, name_called
from rules.unsong.pools import check_for
from rules.unsong.resources import Attempt, acquire, gain, lose_at


class NameUse(Frozen):
    """What came of doing something with a Name."""

    character: Character
    name: Name
    how: Literal["spoken", "written", "triggered", "destroyed"]
    takes_effect: bool
    alerts_sentinels: bool = Field(description="A Sentinel Name nearby picks it up.")


def speak_name(character: Character, name: str, house: HouseRules = HOUSE) -> NameUse:
    """Say a known Name where time does not matter. It works first try, with no check."""
    spoken = _usable(character, name, "speak", house)
    return NameUse(
        character=character, name=spoken, how="spoken", takes_effect=True, alerts_sentinels=True
    )


def write_name(character: Character, name: str, house: HouseRules = HOUSE) -> NameUse:
    """Write a known Name down, as a possession. It does nothing yet, but Sentinels notice."""
    written = _usable(character, name, "write", house)
    holder = gain(character, Resource(kind="possession", name=_written(written)), house=house)
    return NameUse(
        character=holder, name=written, how="written", takes_effect=False, alerts_sentinels=True
    )


def trigger_name(character: Character, name: str, house: HouseRules = HOUSE) -> NameUse:
    """Set off a written Name, which anyone can. A copy is used up; a scrollwheel has more."""
    return use_writing(character, name, "triggered", house)


def destroy_name(character: Character, name: str) -> NameUse:
    """Destroy a written Name, or else its scrollwheel, without setting it off."""
    return use_writing(character, name, "destroyed", HOUSE)


def use_writing(
    character: Character,
    name: str,
    how: Literal["triggered", "destroyed"],
    house: HouseRules,
    position: int | None = None,
) -> NameUse:
    """Trigger or destroy the possession at a position, or else the likeliest with that Name."""
    used = name_called(name)
    wheel, copy = _wheel(used).casefold(), _written(used).casefold()
    held = [
        (place, each)
        for title in ((wheel, copy) if how == "triggered" else (copy, wheel))
        for place, each in enumerate(character.resources)
        if (each.kind, each.name.casefold()) == ("possession", title) and position in (None, place)
    ]
    if not held:
        raise unknown("possession on this sheet called", _written(used), [])
    place, chosen = max(held, key=lambda pair: pair[1].at_hand)
    if not chosen.at_hand:
        raise IllegalError(f"{character.name} does not have the {chosen.name} to hand.")
    lasts = how == "triggered" and chosen.name.casefold() == wheel and house.scrollwheel_lasts
    return NameUse(
        character=character if lasts else lose_at(character, place, house),
        name=used,
        how=how,
        takes_effect=how == "triggered",
        alerts_sentinels=False,
    )


def written_names(character: Character) -> list[Name]:
    """The Names that a character could trigger, from a written copy or a scrollwheel at hand."""
    held = [name_on(each) for each in character.resources if each.at_hand]
    return [name for name in all_names() if name in held]


def name_on(resource: Resource) -> Name | None:
    """The Name that a possession is a written copy or a scrollwheel of."""
    return _by_title().get(resource.name.casefold()) if resource.kind == "possession" else None


def scrollwheel(name: str) -> Resource:
    """A scrollwheel of one of the four Names sold that way, to `take`, `claim` or `acquire`."""
    sold = name_called(name)
    if not sold.scrollwheel:
        others = ", ".join(each.name for each in all_names() if each.scrollwheel)
        raise IllegalError(f"The {sold.name} Name is not sold on scrollwheels, only {others}.")
    return Resource(kind="possession", name=_wheel(sold), dc=SCROLLWHEEL_DC)


def research_name(
    character: Character, name: str, source: Source, house: HouseRules = HOUSE
) -> Attempt:
    """Try to learn a Name by a Naming check. One that takes a quest is refused."""
    wanted = Resource(kind="name", name=name_called(name).name)
    return acquire(character, wanted, source, house=house)


def control_check(
    character: Character, name: str, dc: int | None = None, house: HouseRules = HOUSE
) -> Check:
    """The Naming check to control a Name precisely. Giving a DC lets any Name take one."""
    controlled = name_called(name)
    if dc is None and not controlled.choices:
        raise IllegalError(f"The {controlled.name} Name leaves no choices, so it needs no check.")
    return check_for(character, Ability.NAMING, house.control_dc if dc is None else dc)


def speed_check(character: Character, speed: int) -> Check:
    """The Naming check to speak at double (2) or triple (3) speed."""
    if speed not in SPEED_DCS:
        raise MalformedError("Only speeds 2 and 3 take a check.")
    return check_for(character, Ability.NAMING, SPEED_DCS[speed])


def _usable(character: Character, name: str, verb: str, house: HouseRules) -> Name:
    wanted = name_called(name)
    if not character.is_human(house):
        raise IllegalError(f"Only a human can {verb} a Name, and {character.name} is not one.")
    if not character.has("name", wanted.name):
        raise IllegalError(f"{character.name} does not know the {wanted.name} Name.")
    return wanted


@cache
def _by_title() -> dict[str, Name]:
    return {title(name).casefold(): name for name in all_names() for title in (_written, _wheel)}


def _written(name: Name) -> str:
    return f"Written {name.name} Name"


def _wheel(name: Name) -> str:
    return f"Scrollwheel of the {name.name} Name"
