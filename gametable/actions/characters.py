"""Characters of either game: making, editing, importing and handing over."""

from typing import Any

from pydantic import Field, JsonValue
from pydantic_core import to_json

from gametable.entries import EntryKind, LogEntry
from gametable.errors import NotAllowedError, TableError
from gametable.fields import Id, Reply, Request, System
from gametable.limits import MAX_CHARACTERS
from gametable.records import Character, Settings, Sheet
from gametable.sheet_ids import ids_on
from gametable.storage.merge import merge
from gametable.storage.tokens import new_id
from gametable.transaction import Player, Transaction
from rules import unsong, uune
from rules.verdict import Verdict, allow, with_sizes

_GAMES = {"unsong": "Unsong", "uune": "Uune"}


class NewCharacter(Request):
    sheet: dict[str, JsonValue] = Field(examples=[{"name": "Ana", "abilities": {"metaphors": 3}}])
    """A character in the saved format of the table's game. Only `name` is required."""
    hidden: bool = False
    """An NPC whose sheet only the GM sees."""


class SheetEdit(Request):
    sheet: dict[str, JsonValue] = Field(examples=[{"background": "Sailor"}])
    """The fields to change, or the whole sheet."""
    was: dict[str, JsonValue] = Field(examples=[{"background": ""}])
    """The same fields as they were read. One that has changed since is never overwritten."""


class Handover(Request):
    owner: Id | None = None
    hidden: bool | None = None


class Overrulable(Request):
    overrule: bool = False
    """The GM allows it although it breaks a rule."""

    def allowed(self, tx: Transaction) -> bool:
        if self.overrule:
            tx.require_gm("overrule the rules")
        return self.overrule


class Checked(Character):
    verdict: Verdict
    """The rules that it breaks. They stop nothing, and the GM can allow them."""
    ids: dict[str, list[str]] = Field(default={})
    """For each of the sheet's lists, the ids of its rows. One is good until its row changes."""


class Characters(Reply):
    results: list[Checked]


def list_characters(tx: Transaction) -> Characters:
    """List the characters. Hidden NPCs are the GM's alone."""
    return Characters(results=[_checked(tx, each) for each in tx.every(Character)])


def show_character(tx: Transaction, character_id: str) -> Checked:
    """Read one character. Its `sheet` is the file that any table can import."""
    return _checked(tx, tx.load(Character, character_id))


def create_character(tx: Transaction, new: NewCharacter) -> Checked:
    """Create or import a character. The GM's own are NPCs."""
    if new.hidden:
        tx.require_gm("hide a character")
    if sum(each.owner == tx.me.id for each in tx.every(Character)) >= MAX_CHARACTERS:
        raise TableError(f"One person can have at most {MAX_CHARACTERS} characters at a table.")
    sheet = parse_sheet(tx, new.sheet)
    allowed = " ".join(each.message for each in verdict_of(tx, sheet).overruled)
    allowed = allowed and f" The sheet came with this already allowed: {allowed}"
    character = Character(id=new_id(), owner=tx.me.id, hidden=new.hidden, sheet=sheet)
    save_sheet(tx, character, sheet, f"{sheet.name} enters the story.{allowed}")
    return _checked(tx, character)


def import_character(tx: Transaction, content: str) -> Checked:
    """Create a character from a saved file. The GM's start hidden."""
    sheet = _played_by(_load(tx, content), tx.me).model_dump(mode="json")
    return create_character(tx, NewCharacter(sheet=sheet, hidden=tx.is_gm))


def edit_character(tx: Transaction, character_id: str, edit: SheetEdit) -> Checked:
    """Change fields of a sheet. Edits to different fields are merged; a clash is refused."""
    character = controlled(tx, character_id)
    current = character.sheet.model_dump(mode="json")
    if unknown := edit.sheet.keys() - type(character.sheet).model_fields.keys():
        raise TableError(f"A sheet has no field called “{min(unknown)[:40]}”.")
    sheet = parse_sheet(tx, merge(current, _matching(edit.was, edit.sheet), edit.sheet))
    changed = [name for name, value in sheet if value != getattr(character.sheet, name)]
    if changed:
        sheet = _within_the_rules(tx, character.sheet, sheet)
        fields = ", ".join(changed).replace("_", " ")
        save_sheet(
            tx, character, sheet, f"{tx.me.name} edited the sheet of {sheet.name}: {fields}."
        )
    return _checked(tx, character)


def overrule(tx: Transaction, character_id: str) -> LogEntry:
    """Allow everything that a character has against the rules."""
    tx.require_gm("overrule a problem")
    character = tx.load(Character, character_id)
    problems = verdict_of(tx, character.sheet).problems
    if not problems:
        raise TableError(f"{character.name} breaks no rule.")
    allowed = " ".join(problem.message for problem in problems)
    sheet = allow(character.sheet, (), problems)
    return save_sheet(tx, character, sheet, f"The GM allows this for {character.name}: {allowed}")


def hand_over(tx: Transaction, character_id: str, handover: Handover) -> LogEntry:
    """Give a character to another player, or hide or reveal an NPC."""
    tx.require_gm("hand a character over")
    character = tx.load(Character, character_id)
    owner = tx.player(handover.owner or character.owner)
    sheet = character.sheet if owner.id == character.owner else _played_by(character.sheet, owner)
    character.owner = owner.id
    hidden = character.hidden if handover.hidden is None else handover.hidden
    character.hidden = hidden and character.is_npc
    text = f"{character.name} is {'hidden' if character.hidden else f'played by {owner.name}'}."
    return save_sheet(tx, character, sheet, text)


def remove_character(tx: Transaction, character_id: str) -> LogEntry:
    """Take a character off the table, and out of the turns. Undoing the entry brings it back."""
    character = controlled(tx, character_id)
    tx.delete(character)
    return tx.log("sheet", f"{character.name} leaves the story.")


def controlled(tx: Transaction, character_id: str) -> Character:
    """A character that the caller may change."""
    character = tx.load(Character, character_id)
    if character.owner != tx.me.id and not tx.is_gm:
        raise NotAllowedError(f"{character.name} is not your character.")
    return character


def save_sheet(
    tx: Transaction,
    character: Character,
    sheet: Sheet,
    text: str,
    kind: EntryKind = "sheet",
    **details: Any,
) -> LogEntry:
    """Save a changed sheet and log why."""
    character.sheet = sheet
    tx.save(character)
    return tx.log(kind, text, character=character.id, **details)


def require_game(tx: Transaction, system: System) -> None:
    if tx.table.system != system:
        playing = _GAMES[tx.table.system]
        raise TableError(f"This belongs to {_GAMES[system]}, and the table plays {playing}.")


def parse_sheet(tx: Transaction, fields: JsonValue) -> Sheet:
    return _load(tx, to_json(fields))


def verdict_of(tx: Transaction, sheet: Sheet) -> Verdict:
    return tx.single(Settings).verdict_on(sheet)


def _within_the_rules(tx: Transaction, old: Sheet, new: Sheet) -> Sheet:
    """An edited sheet, on which neither the GM's allowances nor the resource limits have grown."""
    newly_allowed = set(new.overruled) - set(old.overruled)
    still_allowed = [each for each in old.allowances if each.code in new.overruled]
    if newly_allowed or set(still_allowed) != {
        a for a in new.allowances if a.code in new.overruled
    }:
        tx.require_gm("overrule a problem")
    sizes = with_sizes(old, verdict_of(tx, old)).allowances + new.allowances
    new = with_sizes(new.but(allowances=sizes), verdict_of(tx, new))
    if isinstance(old, unsong.Character) and isinstance(new, unsong.Character):
        if new.downtime_abilities != old.downtime_abilities:
            tx.require_gm("change the resource limits without downtime")
        elif new.total_dice > old.total_dice and old.abilities.total:
            return new.but(downtime_abilities=old.claiming_abilities)
    return new


def _played_by(sheet: Sheet, player: Player) -> Sheet:
    """A sheet that names a player names the present one."""
    return sheet.but(player="" if player.role == "gm" else player.name) if sheet.player else sheet


def _load(tx: Transaction, content: str | bytes) -> Sheet:
    if tx.table.system == "unsong":
        return unsong.load_character(content)
    return uune.load_character(content)


def _checked(tx: Transaction, character: Character) -> Checked:
    sheet = character.sheet
    return Checked(**dict(character), verdict=verdict_of(tx, sheet), ids=ids_on(sheet))


def _matching(was: dict[str, JsonValue], wanted: dict[str, JsonValue]) -> dict[str, JsonValue]:
    """`was` without the fields that the edit does not mention, which are not to be removed."""
    matching = {}
    for name, value in wanted.items():
        if name not in was and name != "allowances":  # which a sheet leaves out while empty
            raise TableError(f"“was” must give the earlier value of “{name[:40]}” too.")
        old = was.get(name)
        if isinstance(old, dict) and isinstance(value, dict):
            old = {key: old[key] for key in value if key in old}
        matching[name] = old
    return matching
