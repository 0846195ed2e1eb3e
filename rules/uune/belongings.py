"""What a character carries and knows."""

from rules.errors import IllegalError
from rules.uune.character import Character, KnowHow
from rules.uune.setting import Item, Setting, entry_called, require
from rules.uune.validation import allowed


def add_item(
    character: Character, setting: Setting, item: Item | str, *, overrule: bool = False
) -> Character:
    """Pick something up, if there is room. A bare name is the setting's item, or a plain one."""
    if isinstance(item, str):
        item = entry_called(item, setting.items) or Item.parse({"name": item})
    after = character.but(inventory=(*character.inventory, item))
    return allowed(character, after, setting, overrule)


def drop_item(character: Character, name: str) -> Character:
    """Put down, lose or use up one item."""
    return drop_item_at(character, item_position(character, name))


def item_position(character: Character, name: str, nth: int = 0) -> int:
    """The position in the inventory of the first item with a name, or of a later one."""
    wanted = require("item in the inventory called", name, character.inventory).name.casefold()
    places = [i for i, item in enumerate(character.inventory) if item.name.casefold() == wanted]
    if nth >= len(places):
        raise IllegalError(f"{character.name} has only {len(places)} of {name}.")
    return places[nth]


def drop_item_at(character: Character, position: int) -> Character:
    """Put down the item at a position in the inventory."""
    items = character.inventory
    return character.but(inventory=items[:position] + items[position + 1 :])


def set_property(
    character: Character,
    setting: Setting,
    item: str,
    name: str,
    present: bool = True,
    *,
    overrule: bool = False,
) -> Character:
    """Give an item a property or take it away: stow it, unpack it, or improve it."""
    position = item_position(character, item)
    return set_property_at(character, setting, position, name, present, overrule)


def set_property_at(
    character: Character, setting: Setting, position: int, name: str, present: bool, overrule: bool
) -> Character:
    """The same, for the item at a position in the inventory."""
    items = list(character.inventory)
    held = items[position]
    name = require("property", name, setting.all_properties).name
    others = [each for each in held.properties if each.casefold() != name.casefold()]
    items[position] = held.but(properties=others + [name] * present)
    return allowed(character, character.but(inventory=items), setting, overrule)


def learn(
    character: Character,
    setting: Setting,
    name: str,
    description: str = "",
    *,
    correspondence: str | None = None,
) -> Character:
    """Establish know-how. One of the setting's kinds of correspondence brings its skill along."""
    if entry_called(name, character.knowhow):
        raise IllegalError(f"{character.name} already knows that.")
    kind = (
        require("correspondence", correspondence, setting.correspondences)
        if correspondence
        else None
    )
    known = KnowHow.parse({"name": name, "description": description, "skill": kind and kind.skill})
    return character.but(knowhow=(*character.knowhow, known))


def forget(character: Character, name: str) -> Character:
    """Strike out know-how that no longer holds."""
    stale = require("know-how on this sheet called", name, character.knowhow)
    return character.but(knowhow=[known for known in character.knowhow if known is not stale])
