"""The form that creates or edits a character, read into the fields of a sheet."""

from itertools import zip_longest
from typing import Any

from gametable.errors import TableError
from gametable.records import Settings, Sheet
from gametable.transaction import Transaction
from rules import unsong, uune
from rules.uune.setting import entry_called
from web.table.forms import Form, filled, last

EDITED = {
    "unsong": (
        *("name", "player", "value_system", "background", "notes", "total_dice", "abilities"),
        *("traits", "priest", "native_languages"),
    ),
    "uune": ("name", "player", "description", "notes", "xp", "stamina", "features"),
}


def blank_sheet(tx: Transaction) -> Sheet:
    settings = tx.single(Settings)
    if tx.table.system == "unsong":
        sheet: Sheet = unsong.Character(name="Nobody", total_dice=settings.starting_dice)
    else:
        sheet = uune.new_character("Nobody", settings.world, settings.starting_level)
    return sheet.but(player="" if tx.is_gm else tx.me.name)


def edited_fields(sheet: Sheet) -> dict[str, Any]:
    """The part of a sheet that the form shows."""
    return sheet.model_dump(mode="json", include=set(EDITED[sheet.system]))


def sheet_from(tx: Transaction, form: Form, base: Sheet, *, is_new: bool) -> Sheet:
    """`base` with what the form says. A level that was changed sets the experience."""
    fields = base.model_dump(mode="json")
    fields |= {name: last(form, name) for name in EDITED[base.system] if name in form}
    if isinstance(base, unsong.Character):
        return unsong.Character.model_validate(fields | _unsong_fields(form))
    world = tx.single(Settings).world
    sheet = uune.Character.model_validate(fields | _uune_fields(form, base, world, is_new))
    levels = {str(level): level for level in range(world.house.top_level + 1)}
    level = levels.get(last(form, "level"), base.level(world))
    if level not in (base.level(world), sheet.level(world)):
        sheet = sheet.but(xp=world.house.xp_for(level))
    return sheet.but(stamina=sheet.max_stamina(world)) if is_new else sheet


def _unsong_fields(form: Form) -> dict[str, Any]:
    parts = (form.getlist(f"trait_{part}") for part in ("name", "cost", "description", "human"))
    custom = [
        {"name": name, "cost": cost or 0, "description": description, "human": human != "false"}
        for name, cost, description, human in zip_longest(*parts, fillvalue="")
        if name.strip()
    ]
    languages = last(form, "native_languages").split(",")
    return {
        "abilities": {name.value: last(form, name.value) or 0 for name in unsong.Ability},
        "traits": [*filled(form, "trait"), *custom],
        "priest": "priest" in form,
        "native_languages": [language for language in languages if language.strip()],
    }


def _uune_fields(
    form: Form, base: uune.Character, world: uune.Setting, is_new: bool
) -> dict[str, Any]:
    chosen: dict[str, object] = {name: base.level_in(name) or 1 for name in filled(form, "feature")}
    chosen |= dict(zip(form.getlist("skill"), form.getlist("skill_level"), strict=False))
    # A feature that the form did not offer is kept, such as one that the setting has since renamed.
    offered = {name.casefold() for name in (*form.getlist("offered"), *chosen)}
    offered |= {entry.name.casefold() for kind in world.features.values() for entry in kind}
    # Features keep their order and spelling, so that a form left alone is not taken for an edit.
    spelt = {held.name.casefold(): held.name for held in base.features}
    levels: dict[str, object] = {
        held.name: 0 if held.name.casefold() in offered else held.level for held in base.features
    }
    levels |= {spelt.get(name.casefold(), name): level for name, level in chosen.items()}
    features = [
        {"name": n, "level": level} for n, level in levels.items() if level not in (0, "0", "")
    ]
    if not is_new:
        return {"features": features}
    bonds = list(zip(form.getlist("bond"), form.getlist("bond_detail"), strict=False))
    for name, detail in bonds:
        if detail.strip() and not name:
            raise TableError(f"Choose which kind of bond “{detail[:40]}” is.")
    names = [*filled(form, "item"), *last(form, "other_items").split(",")]
    items = [entry_called(name, world.items) or {"name": name} for name in names if name.strip()]
    bonded = [{"name": name, "detail": detail} for name, detail in bonds if name]
    return {"features": features, "bonds": bonded, "inventory": items}
