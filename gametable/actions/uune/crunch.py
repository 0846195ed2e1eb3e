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
    tx.keep_public()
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
        raise TableError("Choose a character, or give the NPC a name.")
    if known_as := turns.name_of(newcomer.character):
        raise ConflictError(f"{known_as} is already involved.")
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
    return tx.log("turn", f"{who.name} takes a turn in round {turns.crunch.round}.")


def end_round(tx: Transaction) -> LogEntry:
    """End a round of crunch time. The GM always can; a player can once everybody has gone."""
    turns, crunch = _in_progress(tx)
    if crunch.waiting:
        tx.require_gm(f"end a round before {crunch.waiting[0]} has gone")
    turns.crunch = uune.next_round(crunch)
    tx.save(turns)
    return tx.log("turn", f"Round {turns.crunch.round} of crunch time begins.")


def spend_turn(tx: Transaction, character: Character, new_round: bool | None) -> int:
    """Use a character's turn, if they are in crunch time, and say how many came before it."""
    turns = tx.single(Turns)
    crunch, name = turns.crunch, turns.name_of(character.id)
    if crunch is None or name is None:
        return 0
    if new_round is None or crunch.waiting:
        turn = uune.take_turn(crunch, name)
    else:
        turn = uune.extra_turn(uune.next_round(crunch) if new_round else crunch, name)
    turns.crunch = turn.crunch
    tx.save(turns)
    return turn.extra_turns


def _in_progress(tx: Transaction) -> tuple[Turns, uune.Crunch]:
    turns = tx.single(Turns)
    if turns.crunch is None:
        raise ConflictError("It is not crunch time.")
    tx.keep_public()
    return turns, turns.crunch
