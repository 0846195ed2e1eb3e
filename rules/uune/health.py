"""Conditions, rest, sleep and karma."""

from rules.errors import IllegalError, MalformedError
from rules.uune.character import MAX_LEVELS, Affliction, Character
from rules.uune.setting import Setting, require

MAX_HOURS = 1000


def afflict(character: Character, setting: Setting, name: str, levels: int = 1) -> Character:
    """Put a condition on a character. One that does not stack stays at one level."""
    _check_levels(levels)
    condition = require("condition", name, setting.all_conditions)
    level = _level(character, condition.name) + levels if condition.stacks else 1
    return _at_level(character, condition.name, level)


def relieve(character: Character, name: str, levels: int | None = None) -> Character:
    """Lift some levels of a condition, or all of it."""
    if not (level := _level(character, name)):
        raise IllegalError(f"{character.name} is not {name}.")
    if levels is not None:
        _check_levels(levels)
    return _at_level(character, name, level - (levels or level))


def rest(character: Character, setting: Setting, hours: float) -> Character:
    """Rest awake. Each whole hour heals a level of Battered."""
    _check_hours(hours)
    for condition, level in character.afflictions(setting):
        if condition.rest_hours:
            healed = int(hours // condition.rest_hours)
            character = _at_level(character, condition.name, level - healed)
    return character


def sleep(character: Character, setting: Setting, hours: float) -> Character:
    """Sleep. Each whole hour restores a stamina, and six or more heal one level of Gashed."""
    _check_hours(hours)
    if setting.house.sleep_is_rest:
        character = rest(character, setting, hours)
    for condition, level in character.afflictions(setting):
        if condition.sleep_hours and hours >= condition.sleep_hours:
            character = _at_level(character, condition.name, level - 1)
    restored = min(character.stamina + int(hours), character.max_stamina(setting))
    return character.but(stamina=max(restored, character.stamina))


def end_scene(character: Character, setting: Setting) -> Character:
    """The scene comes to stand for something else, which ends conditions such as Blessed."""
    for condition, _ in character.afflictions(setting):
        if condition.lasts_a_scene:
            character = _at_level(character, condition.name, 0)
    return character


def gain_karma(character: Character) -> Character:
    """Gain karma. Only one can be held, so a second is lost."""
    return character.but(karma=max(character.karma, 1))


def suffer_bane(character: Character, setting: Setting, name: str) -> Character:
    """One of a character's banes bites, which gives karma."""
    bane = require("bane", name, setting.features["bane"])
    if not character.level_in(bane.name):
        raise IllegalError(f"{character.name} does not have the bane {bane.name}.")
    return gain_karma(character)


def _level(character: Character, name: str) -> int:
    return sum(
        held.level for held in character.conditions if held.name.casefold() == name.casefold()
    )


def _at_level(character: Character, name: str, level: int) -> Character:
    conditions = {held.name.casefold(): held for held in character.conditions}
    held = conditions.get(name.casefold(), Affliction(name=name))
    if level > 0:
        conditions[name.casefold()] = held.but(level=level)
    else:
        conditions.pop(name.casefold(), None)
    return character.but(conditions=list(conditions.values()))


def _check_levels(levels: int) -> None:
    if not 1 <= levels <= MAX_LEVELS:
        raise MalformedError(f"A condition changes by 1 to {MAX_LEVELS} levels.")


def _check_hours(hours: float) -> None:
    if not 0 <= hours <= MAX_HOURS:
        raise MalformedError(f"Rest or sleep lasts from 0 to {MAX_HOURS} hours.")
