"""The turn tracker of a Uune table."""

from pydantic import Field

from gametable.actions.characters import controlled, require_game
from gametable.entries import LogEntry
from gametable.errors import ConflictError, TableError
from gametable.fields import Id, Line, Name, Request
from gametable.records import Character, Turns
from gametable.transaction import Transaction
from rules import uune
from rules.uune.crunch import MAX_PARTICIPANTS


class NewCrunch(Request):
    first: Id
    """The character whose action begins it."""
    characters: list[Id] = Field([], max_length=MAX_PARTICIPANTS)


class Newcomer(Request):
    character: Id | None = None
    name: Name | None = None
    """For an NPC without a sheet."""


class Participant(Request):
    name: Line
    """As it stands in the list of participants."""


def start_crunch(tx: Transaction, new: NewCrunch) -> LogEntry:
    """Slow the game down so that everybody gets a turn."""
    tx.require_gm("start crunch time")
    require_game(tx, "uune")
    turns = tx.single(Turns)
    if turns.crunch:
        raise ConflictError("It is crunch time already.")
    cast = [tx.load(Character, each) for each in dict.fromkeys([new.first, *new.characters])]
    turns.actors = {each.name: each.id for each in cast}
    if len(turns.actors) < len(cast):
        raise TableError("Two of these characters have the same name: number them.")
    turns.crunch = uune.start_crunch(cast[0].name, list(turns.actors))
    tx.save(turns)
    return tx.log("turn", f"Crunch time, begun by {cast[0].name}: {', '.join(turns.actors)}.")


def join_crunch(tx: Transaction, newcomer: Newcomer) -> LogEntry:
    """Bring a character, or an NPC without a sheet, into crunch time."""
    tx.require_gm("add somebody to crunch time")
    turns, crunch = _in_progress(tx)
    name = tx.load(Character, newcomer.character).name if newcomer.character else newcomer.name
    if not name:
        raise TableError("Give a `character`, or the `name` of an NPC.")
    turns.crunch = uune.join_crunch(crunch, name)
    turns.actors |= {name: newcomer.character} if newcomer.character else {}
    tx.save(turns)
    return tx.log("turn", f"{name} gets involved.")


def leave_crunch(tx: Transaction, who: Participant) -> LogEntry:
    """Stop waiting for somebody who has dropped out."""
    tx.require_gm("take somebody out of crunch time")
    turns, crunch = _in_progress(tx)
    turns.crunch = uune.leave_crunch(crunch, who.name)
    turns.actors.pop(who.name, None)
    tx.save(turns)
    return tx.log("turn", f"{who.name} is out.")


def pass_turn(tx: Transaction, who: Participant) -> LogEntry:
    """Take a turn that needs no challenge. Starting a challenge takes a turn by itself."""
    turns, crunch = _in_progress(tx)
    if who.name not in turns.actors:
        tx.require_gm("take an NPC's turn")
    elif not tx.is_gm:
        controlled(tx, turns.actors[who.name])
    turns.crunch = uune.take_turn(crunch, who.name).crunch
    tx.save(turns)
    return tx.log("turn", f"{who.name} takes a turn in round {crunch.round}.")


def spend_turn(tx: Transaction, character: Character) -> int:
    """Use a character's turn, if they are in crunch time, and say how many came before it."""
    turns = tx.single(Turns)
    name = next((name for name, actor in turns.actors.items() if actor == character.id), None)
    if turns.crunch is None or name is None:
        return 0
    turn = uune.take_turn(turns.crunch, name)
    turns.crunch = turn.crunch
    tx.save(turns)
    return turn.extra_turns


def _in_progress(tx: Transaction) -> tuple[Turns, uune.Crunch]:
    turns = tx.single(Turns)
    if turns.crunch is None:
        raise ConflictError("It is not crunch time.")
    return turns, turns.crunch
