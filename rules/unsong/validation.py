"""Checking a character against the rules: every problem at once, and the GM's last word."""

from collections import Counter
from collections.abc import Iterator

from rules.model import plural, suggestion
from rules.unsong.abilities import Ability
from rules.unsong.character import ACQUIRED_BY, FALLEN_ANGEL, TRAITS, Character, Resource
from rules.unsong.house import HOUSE, HouseRules
from rules.unsong.names import all_names
from rules.verdict import Finding, Verdict, allow, judge, permit

_WRAP_UP_DICE = 22
_PLAUSIBLE_NATIVE_LANGUAGES = 3
_WITHOUT = {
    Ability.DESTINY: "this character does not matter in the end, and cannot claim resources "
    "retroactively",
    Ability.SOCIAL_SKILLS: "this character has no relationships, so explain how they joined the "
    "party",
    Ability.METIS: "this character cannot be trusted to feed or dress themselves, and needs a "
    "full-time carer",
    Ability.WEALTH: "this character has just three chances in four of owning pants",
}


def validate(character: Character, house: HouseRules = HOUSE) -> Verdict:
    """Every rule that a character breaks, and every warning."""
    return judge(_problems(character, house), _warnings(character, house), character)


def overrule(character: Character, *codes: str, house: HouseRules = HOUSE) -> Character:
    """The GM allows the problems with these codes, or all of them if none is given."""
    return allow(character, codes, _problems(character, house))


def allowed(before: Character, after: Character, house: HouseRules, overrule: bool) -> Character:
    """The outcome of an action, which must break no further rule unless the GM overrules."""
    return permit(after, validate(before, house), validate(after, house), overrule)


def _problems(character: Character, house: HouseRules) -> Iterator[Finding]:
    if (over := -character.unspent_dice) > 0:
        message = f"Abilities and traits take {plural(over, 'die', 'dice')} too many."
        yield Finding(code="dice", message=message, excess=over)
    cap = character.cap(house)
    for ability in Ability:
        if (dice := character.abilities[ability]) > cap:
            message = f"{ability.label} has {plural(dice, 'die', 'dice')}; the 40% cap is {cap}."
            yield Finding(code=f"cap:{ability}", message=message, excess=dice - cap)
    if (over := -character.slots_free) > 0:
        message = f"Expensive resources take {plural(over, 'slot')} too many."
        yield Finding(code="slots", message=message, excess=over)
    yield from _trait_problems(character)
    for resource in character.resources:
        if fault := _fault(character, resource):
            yield Finding(code=f"{resource.kind}:{resource.name}", message=fault)


def _trait_problems(character: Character) -> Iterator[Finding]:
    costs = {trait.name.casefold(): trait.cost for trait in TRAITS.values()}
    counts = Counter(trait.name.casefold() for trait in character.traits)
    for trait in dict.fromkeys(character.traits):
        code, cost = f"trait:{trait.name}", costs.get(trait.name.casefold(), trait.cost)
        if cost != trait.cost:
            yield Finding(code=code, message=f"{trait.name} costs {cost} dice, not {trait.cost}.")
        elif counts[trait.name.casefold()] > 1:
            yield Finding(code=code, message=f"{trait.name} is taken more than once.")
    if character.has_trait(FALLEN_ANGEL):
        skills = [skill.name for skill in character.resources_of("skill")]
        if any("aramaic" in name.casefold() for name in (*character.native_languages, *skills)):
            yield Finding(code="aramaic", message="A Fallen Angel cannot learn Aramaic.")


def _fault(character: Character, resource: Resource) -> str | None:
    name, ability = resource.name, resource.acquired_by
    if ability not in ACQUIRED_BY[resource.kind]:
        usual = " or ".join(each.label for each in ACQUIRED_BY[resource.kind])
        return f"{name} is acquired with {usual}, not {ability.label}."
    if resource.earned:
        return None
    if resource.dc is None:
        return _without_a_dc(resource)
    free, expensive = character.limits(ability)
    if resource.dc > expensive:
        return f"{name} (DC {resource.dc}) is out of reach: {ability.label} allows DC {expensive}."
    if resource.dc > free and not resource.expensive:
        return f"{name} (DC {resource.dc}) needs an expensive slot, as it is over DC {free}."
    return None


def _without_a_dc(resource: Resource) -> str:
    if resource.kind != "name":
        return f"{resource.name} needs the DC of acquiring it."
    titles = [name.name for name in all_names()]
    if resource.name in titles:
        return f"The {resource.name} Name can only be won by a quest."
    hint = suggestion(resource.name, titles)
    return f"{resource.name} is not a listed Name, so it needs a DC.{hint}"


def _warnings(character: Character, house: HouseRules) -> Iterator[Finding]:
    for ability, outcome in _WITHOUT.items():
        if not character.abilities[ability]:
            yield Finding(code=f"no:{ability}", message=f"With no {ability.label}, {outcome}.")
    if character.unspent_dice > 0:
        left = plural(character.unspent_dice, "die is", "dice are")
        yield Finding(code="unspent", message=f"{left} still to be placed.")
    if character.total_dice > _WRAP_UP_DICE:
        message = f"Past {_WRAP_UP_DICE} dice, characters tend to outgrow a campaign."
        yield Finding(code="powerful", message=message)
    if len(character.native_languages) > _PLAUSIBLE_NATIVE_LANGUAGES:
        message = "So many native languages need a backstory; others are learnt as skills."
        yield Finding(code="languages", message=message)
    if character.resources_of("name") and not character.is_human(house):
        message = "Only a human can speak or write the Names that this character knows."
        yield Finding(code="not_human", message=message)
