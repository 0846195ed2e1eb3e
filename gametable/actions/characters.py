"""Characters of either game: making, editing, importing and handing over."""

from typing import Any

from pydantic import Field, JsonValue
from pydantic_core import to_json

from gametable.entries import EntryKind, LogEntry
from gametable.errors import NotAllowedError, TableError
from gametable.fields import Id, Reply, Request, System
from gametable.limits import MAX_CHARACTERS
from gametable.records import Character, Settings, Sheet
from gametable.storage.merge import merge
from gametable.storage.tokens import new_id
from gametable.transaction import Transaction
from rules import unsong, uune
from rules.verdict import Verdict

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
    character = Character(id=new_id(), owner=tx.me.id, hidden=new.hidden, sheet=sheet)
    save_sheet(tx, character, sheet, f"{sheet.name} enters the story.")
    return _checked(tx, character)


def import_character(tx: Transaction, content: str) -> Checked:
    """Create a character from a saved file. The GM's start hidden."""
    sheet = _load(tx, content).model_dump(mode="json")
    return create_character(tx, NewCharacter(sheet=sheet, hidden=tx.is_gm))


def edit_character(tx: Transaction, character_id: str, edit: SheetEdit) -> Checked:
    """Change fields of a sheet. Edits to different fields are merged; a clash is refused."""
    character = controlled(tx, character_id)
    current = character.sheet.model_dump(mode="json")
    if unknown := edit.sheet.keys() - current.keys():
        raise TableError(f"A sheet has no field called “{min(unknown)[:40]}”.")
    sheet = parse_sheet(tx, merge(current, _matching(edit.was, edit.sheet), edit.sheet))
    if set(sheet.overruled) - set(character.sheet.overruled):
        tx.require_gm("overrule a problem")
    changed = [name for name, value in sheet if value != getattr(character.sheet, name)]
    if changed:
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
    codes = dict.fromkeys((*character.sheet.overruled, *(problem.code for problem in problems)))
    allowed = " ".join(problem.message for problem in problems)
    sheet = character.sheet.but(overruled=tuple(codes))
    return save_sheet(tx, character, sheet, f"The GM allows this for {character.name}: {allowed}")


def hand_over(tx: Transaction, character_id: str, handover: Handover) -> LogEntry:
    """Give a character to another player, or hide or reveal an NPC."""
    tx.require_gm("hand a character over")
    character = tx.load(Character, character_id)
    owner = tx.player(handover.owner or character.owner)
    character.owner = owner.id
    hidden = character.hidden if handover.hidden is None else handover.hidden
    character.hidden = hidden and character.is_npc
    text = f"{character.name} is {'hidden' if character.hidden else f'played by {owner.name}'}."
    return save_sheet(tx, character, character.sheet, text)


def remove_character(tx: Transaction, character_id: str) -> LogEntry:
    """Take a character off the table. Undoing the entry brings it back."""
    character = controlled(tx, character_id)
    tx.delete(character)
    return tx.log("sheet", f"{character.name} leaves the story.", secret=character.hidden)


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
    """Save a changed sheet and log why. What happens on a hidden sheet is secret."""
    character.sheet = sheet
    tx.save(character)
    details.setdefault("secret", character.hidden)
    return tx.log(kind, text, character=character.id, **details)


def require_game(tx: Transaction, system: System) -> None:
    if tx.table.system != system:
        playing = _GAMES[tx.table.system]
        raise TableError(f"This belongs to {_GAMES[system]}, and the table plays {playing}.")


def parse_sheet(tx: Transaction, fields: JsonValue) -> Sheet:
    return _load(tx, to_json(fields))


def verdict_of(tx: Transaction, sheet: Sheet) -> Verdict:
    settings = tx.single(Settings)
    if isinstance(sheet, unsong.Character):
        return unsong.validate(sheet, settings.house)
    return uune.validate(sheet, settings.world)


def _load(tx: Transaction, content: str | bytes) -> Sheet:
    if tx.table.system == "unsong":
        return unsong.load_character(content)
    return uune.load_character(content)


def _checked(tx: Transaction, character: Character) -> Checked:
    return Checked(**dict(character), verdict=verdict_of(tx, character.sheet))


def _matching(was: dict[str, JsonValue], wanted: dict[str, JsonValue]) -> dict[str, JsonValue]:
    """`was` without the fields that the edit does not mention, which are not to be removed."""
    matching = {}
    for name, value in wanted.items():
        if name not in was:
            raise TableError(f"`was` must give the earlier value of “{name[:40]}” too.")
        old = was[name]
        if isinstance(old, dict) and isinstance(value, dict):
            old = {key: old[key] for key in value if key in old}
        matching[name] = old
    return matching
