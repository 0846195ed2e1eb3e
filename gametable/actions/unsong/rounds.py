"""The turn tracker of an Unsong table."""

from pydantic import Field

from gametable.actions.characters import require_game
from gametable.actions.rolling import Rolling, outcome, roll_details
from gametable.entries import LogEntry
from gametable.errors import ConflictError, NotAllowedError, TableError
from gametable.fields import Id, Line, Name, Request
from gametable.records import Character, Settings, Turns
from gametable.transaction import Transaction
from rules import unsong
from rules.model import plural
from rules.unsong.checks import MAX_DICE
from rules.unsong.rounds import CUBITS_PER_ROUND, MAX_COMBATANTS


class Fight(Rolling):
    characters: list[Id] = Field(min_length=1, max_length=MAX_COMBATANTS)
    ambushers: list[Id] = Field([], max_length=MAX_COMBATANTS)
    """Those of them who act in a surprise round first."""


class Latecomer(Rolling):
    character: Id | None = None
    name: Name | None = None
    """For an NPC without a sheet."""
    violence: int = Field(1, ge=0, le=MAX_DICE)
    """That NPC's dice for initiative."""


class Someone(Request):
    name: Line
    """As it stands in the order of turns."""


class Deed(Request):
    cubits: int = Field(0, ge=0, le=CUBITS_PER_ROUND)
    action: Line = ""
    """What this turn's one action is spent on, if it is."""


class NameSpeech(Rolling):
    name: Name | None = None
    """The Name to begin. Left out, the one under way goes on."""
    speed: int = Field(1, ge=1, le=3)


def start_rounds(tx: Transaction, fight: Fight) -> LogEntry:
    """Roll initiative and go into rounds."""
    tx.require_gm("start rounds")
    require_game(tx, "unsong")
    turns = tx.single(Turns)
    if turns.rounds:
        raise ConflictError("Rounds are already under way.")
    cast = [tx.load(Character, each) for each in dict.fromkeys(fight.characters + fight.ambushers)]
    combatants = [_combatant(tx, each).but(ambusher=each.id in fight.ambushers) for each in cast]
    turns.rounds = unsong.start_rounds(combatants, fight.source(tx), tx.single(Settings).house)
    turns.actors = {each.name: each.id for each in cast}
    tx.save(turns)
    order = "; ".join(map(_initiative, turns.rounds.order))
    return tx.log("turn", f"Initiative: {order}. {_announcement(turns.rounds)}")


def join_rounds(tx: Transaction, latecomer: Latecomer) -> LogEntry:
    """Bring a character, or an NPC without a sheet, into the rounds."""
    tx.require_gm("add somebody to the rounds")
    turns, rounds = _in_progress(tx)
    if latecomer.character:
        combatant = _combatant(tx, tx.load(Character, latecomer.character))
        turns.actors[combatant.name] = latecomer.character
    elif latecomer.name:
        combatant = unsong.Combatant(name=latecomer.name, violence=latecomer.violence)
    else:
        raise TableError("Give a `character`, or the `name` of an NPC.")
    house = tx.single(Settings).house
    turns.rounds = unsong.join_rounds(rounds, combatant, latecomer.source(tx), house)
    tx.save(turns)
    placed = next(each for each in turns.rounds.order if each.name == combatant.name)
    return tx.log("turn", f"Joining the rounds: {_initiative(placed)}.")


def leave_rounds(tx: Transaction, someone: Someone) -> LogEntry:
    """Take out somebody who has fallen or fled."""
    tx.require_gm("take somebody out of the rounds")
    turns, rounds = _in_progress(tx)
    turns.rounds = unsong.leave_rounds(rounds, someone.name)
    turns.actors.pop(someone.name, None)
    tx.save(turns)
    return tx.log("turn", f"{someone.name} is out. {_announcement(turns.rounds)}")


def interrupt(tx: Transaction, someone: Someone) -> LogEntry:
    """Break off the Name that somebody is speaking."""
    tx.require_gm("interrupt a Name")
    turns, rounds = _in_progress(tx)
    turns.rounds = unsong.interrupt(rounds, someone.name, tx.single(Settings).house)
    tx.save(turns)
    return tx.log("turn", f"{someone.name} is interrupted.")


def take_turn(tx: Transaction, deed: Deed) -> LogEntry:
    """Move, act, or both, in your turn."""
    turns, rounds = _my_turn(tx)
    deeds = [f"moves {plural(deed.cubits, 'cubit')}"] * bool(deed.cubits)
    deeds += [f"acts: {deed.action}"] * bool(deed.action)
    if not deeds:
        raise TableError("Give the `cubits` moved, the `action` taken, or both.")
    rounds = unsong.move(rounds, deed.cubits)
    turns.rounds = unsong.act(rounds, tx.single(Settings).house) if deed.action else rounds
    tx.save(turns)
    return tx.log("turn", f"{rounds.current.name} {' and '.join(deeds)}.")


def speak(tx: Transaction, speech: NameSpeech) -> LogEntry:
    """Spend your turn's action on a Name: begin one, or go on with it."""
    turns, rounds = _my_turn(tx)
    speaker = _whose_turn(tx, turns, rounds)
    spoken = unsong.speak(
        rounds,
        speech.name,
        speech.speed,
        speech.source(tx),
        speaker=speaker.as_unsong if speaker else None,
        house=tx.single(Settings).house,
    )
    turns.rounds = spoken.rounds
    tx.save(turns)
    who, begun, rest = rounds.current.name, rounds.current.speaking, spoken.rounds.current.speaking
    name = unsong.name_called(speech.name or (begun.name if begun else ""))
    if spoken.finished:
        heading = f"{who} completes the {name.name} Name. {name.effect.rstrip('.')}"
    elif rest:
        heading = f"{who} speaks the {name.name} Name: {plural(rest.rounds_left, 'round')} to go"
    else:
        heading = f"{who} stumbles over the {name.name} Name"
    text = f"{heading}. {outcome(spoken.roll)}." if spoken.roll else f"{heading}."
    return tx.log("turn", text, heading=heading, **roll_details(spoken.roll, speech))


def end_turn(tx: Transaction, someone: Someone) -> LogEntry:
    """End the turn of whoever is named, so that two taps at once skip nobody."""
    turns, rounds = _my_turn(tx)
    if someone.name != rounds.current.name:
        raise ConflictError(f"The turn has already passed to {rounds.current.name}.")
    turns.rounds = unsong.end_turn(rounds, tx.single(Settings).house)
    tx.save(turns)
    return tx.log("turn", _announcement(turns.rounds))


def require_turn_of(turns: Turns, character: Character) -> None:
    if turns.rounds and turns.actors.get(turns.rounds.current.name) != character.id:
        raise ConflictError(f"It is the turn of {turns.rounds.current.name}.")


def _in_progress(tx: Transaction) -> tuple[Turns, unsong.Rounds]:
    turns = tx.single(Turns)
    if turns.rounds is None:
        raise ConflictError("The table is not in rounds.")
    return turns, turns.rounds


def _my_turn(tx: Transaction) -> tuple[Turns, unsong.Rounds]:
    turns, rounds = _in_progress(tx)
    character = _whose_turn(tx, turns, rounds)
    if not tx.is_gm and not (character and character.owner == tx.me.id):
        raise NotAllowedError(f"It is the turn of {rounds.current.name}.")
    return turns, rounds


def _whose_turn(tx: Transaction, turns: Turns, rounds: unsong.Rounds) -> Character | None:
    return tx.find(Character, turns.actors.get(rounds.current.name, ""))


def _combatant(tx: Transaction, character: Character) -> unsong.Combatant:
    seat = None if character.is_npc else tx.player(character.owner).seat
    violence = character.as_unsong.abilities.violence
    return unsong.Combatant(name=character.name, violence=violence, seat=seat)


def _initiative(combatant: unsong.Combatant) -> str:
    return f"{combatant.name} {combatant.roll.working if combatant.roll else combatant.initiative}"


def _announcement(rounds: unsong.Rounds) -> str:
    when = f"Round {rounds.number}" if rounds.number else "Surprise round"
    return f"{when}: the turn of {rounds.current.name}."
