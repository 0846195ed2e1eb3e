"""Checking a character against the rules and a setting, and the GM's last word."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.model import plural, suggestion
from rules.uune.character import STARTING_BONDS, Character
from rules.uune.setting import Entry, Setting, entry_called
from rules.verdict import Finding, Verdict, allow, judge, permit


def validate(character: Character, setting: Setting) -> Verdict:
    """Every rule that a character breaks, and every warning."""
    return judge(_problems(character, setting), _warnings(character, setting), character)


def overrule(character: Character, setting: Setting, *codes: str) -> Character:
    """The GM allows the problems with these codes, or all of them if none is given."""
    return allow(character, codes, _problems(character, setting))


def allowed(before: Character, after: Character, setting: Setting, overrule: bool) -> Character:
    """The outcome of an action, which must break no further rule unless the GM overrules."""
    return permit(after, validate(before, setting), validate(after, setting), overrule)


def _problems(character: Character, setting: Setting) -> Iterator[Finding]:
    yield from _excesses(character, setting)
    features = [entry for entries in setting.features.values() for entry in entries]
    properties = [name for item in character.inventory for name in item.properties]
    yield from _unknown_names("feature", [each.name for each in character.features], features)
    yield from _unknown_names("bond", [each.name for each in character.bonds], setting.bonds)
    yield from _unknown_names("property", properties, setting.all_properties)
    conditions = [each.name for each in character.conditions]
    yield from _unknown_names("condition", conditions, setting.all_conditions)
    yield from _repeats(character, setting)


def _excesses(character: Character, setting: Setting) -> Iterator[Finding]:
    if (over := -character.features_left(setting)) > 0:
        message = f"That is {plural(over, 'feature')} too many, at two for each level."
        yield Finding(code="features", message=message, excess=over)
    if (over := len(character.bonds) - STARTING_BONDS - len(character.arcs)) > 0:
        message = f"That is {plural(over, 'bond')} too many, at two and one for each arc."
        yield Finding(code="bonds", message=message, excess=over)
    if (over := character.slots_used(setting) - character.slots(setting)) > 0:
        message = f"The inventory is overfull by {plural(over, 'slot')}."
        yield Finding(code="slots", message=message, excess=over)
    if (over := character.stamina - character.max_stamina(setting)) > 0:
        yield Finding(code="stamina", message=f"Stamina is {over} above its most.", excess=over)
    if character.karma > 1:
        message = f"Karma is {character.karma}, and 1 is the most."
        yield Finding(code="karma", message=message, excess=character.karma - 1)


def _unknown_names(kind: str, names: list[str], entries: Sequence[Entry]) -> Iterator[Finding]:
    known = {entry.name.casefold() for entry in entries}
    for name in dict.fromkeys(names):
        if name.casefold() not in known:
            hint = suggestion(name, [entry.name for entry in entries])
            yield Finding(
                code=f"{kind}:{name}", message=f"The setting has no {kind} {name!r}.{hint}"
            )


def _repeats(character: Character, setting: Setting) -> Iterator[Finding]:
    for name in dict.fromkeys(feature.name for feature in character.features):
        if (times := character.level_in(name)) > 1 and not entry_called(name, setting.skills):
            message = f"{name} is taken {times} times, and only a skill has levels."
            yield Finding(code=f"repeated:{name}", message=message, excess=times - 1)
    levels: Counter[str] = Counter()
    for condition, level in character.afflictions(setting):
        levels[condition.name] += 0 if condition.stacks else level
    for name, level in levels.items():
        if level > 1:
            yield Finding(
                code=f"stacked:{name}", message=f"{name} does not stack.", excess=level - 1
            )


def _warnings(character: Character, setting: Setting) -> Iterator[Finding]:
    if character.setting.casefold() != setting.name.casefold():
        message = f"Made for the setting {character.setting}, but checked against {setting.name}."
        yield Finding(code="setting", message=message)
    if (left := character.features_left(setting)) > 0:
        message = f"{plural(left, 'feature is', 'features are')} still to be chosen."
        yield Finding(code="unchosen", message=message)
    if (left := STARTING_BONDS - len(character.bonds)) > 0:
        message = f"{plural(left, 'bond is', 'bonds are')} still to be chosen."
        yield Finding(code="unbonded", message=message)
