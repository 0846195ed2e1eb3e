"""The turn tracker of an Unsong table."""

from pydantic import Field

from gametable.actions.characters import require_game
from gametable.dice import Rolling
from gametable.dice.unsong import (
    CheckPlan,
    CheckRequest,
    Circumstances,
    SkillDice,
    entry_fields,
    plan_check,
    roll_check,
    roll_checks,
)
from gametable.entries import LogEntry
from gametable.errors import ConflictError, NotAllowedError, TableError
from gametable.fields import Id, Line, Name, Request
from gametable.records import Character, Settings, Turns
from gametable.transaction import Transaction
from rules import unsong
from rules.model import plural
from rules.unsong.checks import MAX_DICE
from rules.unsong.rounds import CUBITS_PER_ROUND, MAX_COMBATANTS, settle_speech, speech_check


class Fight(Rolling):
    characters: list[Id] = Field(min_length=1, max_length=MAX_COMBATANTS)
    ambushers: list[Id] = Field([], max_length=MAX_COMBATANTS)
    """Those of them who act in a surprise round first."""
    skills: dict[Id, SkillDice] = Field({}, max_length=MAX_COMBATANTS)
    """Dice from a skill that bears on initiative, by the character's id."""


class Latecomer(CheckRequest):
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


class NameSpeech(CheckRequest):
    name: Name | None = None
    """The Name to begin. Left out, the one under way goes on."""
    speed: int = Field(1, ge=1, le=3)


def start_rounds(tx: Transaction, fight: Fight) -> LogEntry:
    """Roll initiative and go into rounds."""
    tx.require_gm("start rounds")
    require_game(tx, "unsong")
    tx.keep_public()
    turns = tx.single(Turns)
    if turns.rounds:
        raise ConflictError("Rounds are already under way.")
    cast = [tx.load(Character, each) for each in dict.fromkeys(fight.characters + fight.ambushers)]
    if len(cast) > MAX_COMBATANTS:
        raise TableError(f"At most {MAX_COMBATANTS} can take turns.")
    plans = [
        _initiative_plan(tx, each, Circumstances(skill=fight.skills.get(each.id, 0)))
        for each in cast
    ]
    turns.rounds = unsong.start_rounds(
        [
            _combatant(tx, each, result).but(ambusher=each.id in fight.ambushers)
            for each, result in zip(cast, roll_checks(tx, plans, fight), strict=True)
        ]
    )
    turns.actors = {each.name: each.id for each in cast}
    tx.save(turns)
    order = "; ".join(map(_initiative, turns.rounds.order))
    return tx.log("turn", f"Initiative: {order}. {_announcement(turns.rounds)}")


def join_rounds(tx: Transaction, latecomer: Latecomer) -> LogEntry:
    """Bring a character, or an NPC without a sheet, into the rounds."""
    tx.require_gm("add somebody to the rounds")
    turns, rounds = _in_progress(tx)
    if latecomer.character:
        character = tx.load(Character, latecomer.character)
        if name := turns.name_of(character.id):
            raise ConflictError(f"{name} is in the rounds already.")
        (result,) = roll_checks(tx, [_initiative_plan(tx, character, latecomer)], latecomer)
        combatant = _combatant(tx, character, result)
        turns.actors[combatant.name] = character.id
    elif name := latecomer.name:
        check = unsong.Check(dice=latecomer.violence)
        result = roll_check(tx, check, unsong.Ability.VIOLENCE, name, latecomer)
        combatant = unsong.Combatant(
            name=name, violence=latecomer.violence, initiative=result.total, roll=result
        )
    else:
        raise TableError("Choose a character, or give the NPC a name.")
    turns.rounds = unsong.join_rounds(rounds, combatant)
    tx.save(turns)
    return tx.log("turn", f"Joining the rounds: {_initiative(combatant)}.")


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
    return tx.log("turn", f"{someone.name} is interrupted.{_broken_off(rounds, turns.rounds)}")


def take_turn(tx: Transaction, deed: Deed) -> LogEntry:
    """Move, act, or both, in your turn."""
    turns, rounds = _my_turn(tx)
    deeds = [f"moves {plural(deed.cubits, 'cubit')}"] * bool(deed.cubits)
    deeds += [f"acts: {deed.action}"] * bool(deed.action)
    if not deeds:
        raise TableError("Say how many cubits are moved, what the action is, or both.")
    rounds = unsong.move(rounds, deed.cubits)
    turns.rounds = unsong.act(rounds, tx.single(Settings).house) if deed.action else rounds
    tx.save(turns)
    text = f"{rounds.current.name} {' and '.join(deeds)}."
    return tx.log("turn", text + _broken_off(rounds, turns.rounds))


def speak(tx: Transaction, speech: NameSpeech) -> LogEntry:
    """Spend your turn's action on a Name: begin one, or go on with it."""
    turns, rounds = _my_turn(tx)
    speaker = _whose_turn(tx, turns, rounds)
    house, result = tx.single(Settings).house, None
    sheet = speaker.as_unsong if speaker else None
    check = speech_check(rounds, speech.name, speech.speed, sheet, house)
    if check and speaker:
        result = roll_check(tx, check, unsong.Ability.NAMING, speaker, speech)
    spoken = settle_speech(rounds, speech.name, speech.speed, result, house)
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
    if begun and begun.name != name.name:
        heading = f"{who} breaks off the {begun.name} Name. {heading}"
    return tx.log("turn", **entry_fields(heading, result))


def end_turn(tx: Transaction, someone: Someone) -> LogEntry:
    """End the turn of whoever is named, so that two taps at once skip nobody."""
    turns, rounds = _my_turn(tx)
    if someone.name != rounds.current.name:
        raise ConflictError(f"The turn has already passed to {rounds.current.name}.")
    turns.rounds = unsong.end_turn(rounds, tx.single(Settings).house)
    tx.save(turns)
    text = f"{_broken_off(rounds, turns.rounds)} {_announcement(turns.rounds)}"
    return tx.log("turn", text.strip())


def spend_action(tx: Transaction) -> str:
    """Use this turn's action on something else. Returns a sentence for any Name that it costs."""
    turns = tx.single(Turns)
    if (rounds := turns.rounds) is None:
        return ""
    turns.rounds = unsong.act(rounds, tx.single(Settings).house)
    tx.save(turns)
    return _broken_off(rounds, turns.rounds)


def require_turn_of(turns: Turns, character: Character) -> None:
    if turns.rounds and turns.actors.get(turns.rounds.current.name) != character.id:
        raise ConflictError(f"It is the turn of {turns.rounds.current.name}.")


def _in_progress(tx: Transaction) -> tuple[Turns, unsong.Rounds]:
    turns = tx.single(Turns)
    if turns.rounds is None:
        raise ConflictError("The table is not in rounds.")
    tx.keep_public()
    return turns, turns.rounds


def _my_turn(tx: Transaction) -> tuple[Turns, unsong.Rounds]:
    turns, rounds = _in_progress(tx)
    character = _whose_turn(tx, turns, rounds)
    if not tx.is_gm and not (character and character.owner == tx.me.id):
        raise NotAllowedError(f"It is the turn of {rounds.current.name}.")
    return turns, rounds


def _whose_turn(tx: Transaction, turns: Turns, rounds: unsong.Rounds) -> Character | None:
    return tx.find(Character, turns.actors.get(rounds.current.name, ""))


def _initiative_plan(tx: Transaction, character: Character, given: Circumstances) -> CheckPlan:
    violence = unsong.Ability.VIOLENCE
    return plan_check(
        tx, unsong.check_for(character.as_unsong, violence), violence, character, given
    )


def _combatant(tx: Transaction, character: Character, result: unsong.Roll) -> unsong.Combatant:
    return unsong.Combatant(
        name=character.name,
        violence=character.as_unsong.abilities.violence,
        seat=None if character.is_npc else tx.player(character.owner).seat,
        initiative=result.total,
        roll=result,
    )


def _broken_off(before: unsong.Rounds, after: unsong.Rounds) -> str:
    return "".join(
        f" {old.name} breaks off the {old.speaking.name} Name, and must start it again."
        for old, new in zip(before.order, after.order, strict=True)
        if old.speaking and not new.speaking
    )


def _initiative(combatant: unsong.Combatant) -> str:
    return f"{combatant.name} {combatant.roll.working if combatant.roll else combatant.initiative}"


def _announcement(rounds: unsong.Rounds) -> str:
    when = f"Round {rounds.number}" if rounds.number else "Surprise round"
    return f"{when}: the turn of {rounds.current.name}."
