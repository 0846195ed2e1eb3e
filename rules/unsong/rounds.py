"""Rounds: initiative, surprise, movement, and Names that take several rounds to say."""

from collections.abc import Sequence

from pydantic import Field

from rules.dice import Roller, Source, rolling
from rules.errors import IllegalError, MalformedError
from rules.model import Frozen, Label, unknown
from rules.unsong.character import Character
from rules.unsong.checks import MAX_DICE, Check, Roll, roll, roll_from
from rules.unsong.house import HOUSE, HouseRules
from rules.unsong.names import name_called, rounds_to_speak
from rules.unsong.using_names import speak_name, speed_check

SECONDS_PER_ROUND = 6
CUBITS_PER_ROUND = 20
MAX_COMBATANTS = 100


class Speech(Frozen):
    """A Name partly spoken."""

    name: str
    speed: int
    rounds_left: int


class Combatant(Frozen):
    """Someone who takes turns."""

    name: Label
    violence: int = Field(0, ge=0, le=MAX_DICE, description="Dice for initiative.")
    seat: int | None = Field(None, description="Counted from the GM's right; null for an NPC.")
    ambusher: bool = Field(False, description="Acts in the surprise round.")
    initiative: int | None = Field(None, description="Rolled, unless it is given.")
    roll: Roll | None = None
    speaking: Speech | None = None


class Rounds(Frozen):
    """The order of turns, and how far it has got."""

    order: tuple[Combatant, ...] = Field(min_length=1, max_length=MAX_COMBATANTS)
    number: int = Field(ge=0, description="0 is the surprise round.")
    turn: int = Field(ge=0, description="The position in `order` of whoever is acting.")
    moved: int = Field(0, description="Cubits moved in this turn.")
    acted: bool = Field(False, description="Whether this turn's action is spent.")

    @property
    def current(self) -> Combatant:
        """Whose turn it is."""
        return self.order[self.turn]

    @property
    def seconds(self) -> int:
        """The time taken by the rounds already over."""
        surprise = any(each.ambusher for each in self.order)
        return max(self.number - 1 + surprise, 0) * SECONDS_PER_ROUND


class Spoken(Frozen):
    """One turn's worth of speaking a Name."""

    rounds: Rounds
    finished: bool = Field(description="The Name is complete, and takes effect.")
    roll: Roll | None = Field(None, description="The check for speed, if one was made.")


def start_rounds(
    combatants: Sequence[Combatant], source: Source = (), house: HouseRules = HOUSE
) -> Rounds:
    """Roll initiative. If anyone is an ambusher, a surprise round comes first."""
    if not 1 <= len(combatants) <= MAX_COMBATANTS:
        raise MalformedError(f"Rounds take from 1 to {MAX_COMBATANTS} combatants.")
    with rolling(source) as roller:
        order = _in_order([_with_initiative(roller, each, house) for each in combatants])
    ambushers = [at for at, each in enumerate(order) if each.ambusher]
    return Rounds(order=order, number=0 if ambushers else 1, turn=min(ambushers, default=0))


def join_rounds(
    rounds: Rounds, combatant: Combatant, source: Source = (), house: HouseRules = HOUSE
) -> Rounds:
    """A latecomer rolls initiative and takes their place. The present turn goes on."""
    with rolling(source) as roller:
        order = _in_order([*rounds.order, _with_initiative(roller, combatant, house)])
    return rounds.but(order=order, turn=order.index(rounds.current))


def leave_rounds(rounds: Rounds, name: str) -> Rounds:
    """Someone falls or flees. If it was their turn, it passes on."""
    leaving = rounds.order[_position(rounds, name)]
    if len(rounds.order) == 1:
        raise IllegalError(f"{leaving.name} is the last one left: end the rounds instead.")
    while rounds.current.name == leaving.name:
        rounds = end_turn(rounds)
    order = [each for each in rounds.order if each.name != leaving.name]
    return rounds.but(order=order, turn=order.index(rounds.current))


def move(rounds: Rounds, cubits: int) -> Rounds:
    """Move, up to 20 cubits in all in a turn."""
    if cubits < 0:
        raise MalformedError("A distance cannot be negative.")
    if cubits > (left := CUBITS_PER_ROUND - rounds.moved):
        raise IllegalError(f"{rounds.current.name} can move only {left} more cubits this round.")
    return rounds.but(moved=rounds.moved + cubits)


def act(rounds: Rounds, house: HouseRules = HOUSE) -> Rounds:
    """Spend this turn's action on anything but a Name, which breaks off one being spoken."""
    _require_action(rounds)
    return interrupt(rounds, rounds.current.name, house).but(acted=True)


def speak(
    rounds: Rounds,
    name: str | None = None,
    speed: int = 1,
    source: Source = (),
    *,
    speaker: Character | None = None,
    house: HouseRules = HOUSE,
) -> Spoken:
    """Spend this turn's action on a Name: begin one, or with no `name` go on with the last.

    With a `speaker`, they must be human and know it, and speed takes their Naming check. Without
    one, as for an NPC with no sheet, both are up to the GM.
    """
    check = speech_check(rounds, name, speed, speaker, house)
    return settle_speech(rounds, name, speed, roll(check, source, house) if check else None, house)


def speech_check(
    rounds: Rounds, name: str | None, speed: int, speaker: Character | None, house: HouseRules
) -> Check | None:
    """The check that `speak` calls for, if any. A speech that is not allowed is refused."""
    _require_action(rounds)
    if name is None or speaker is None or not _is_new(rounds, name):
        return None
    speak_name(speaker, name, house)
    return speed_check(speaker, speed) if speed != 1 else None


def settle_speech(
    rounds: Rounds, name: str | None, speed: int, result: Roll | None, house: HouseRules
) -> Spoken:
    """The outcome of `speak`, given the roll of its check."""
    speech = rounds.current.speaking
    if name is not None and _is_new(rounds, name):
        length = rounds_to_speak(name, speed, house)
        speech = Speech(name=name_called(name).name, speed=speed, rounds_left=length)
    if speech is None:
        raise IllegalError(f"{rounds.current.name} is not in the middle of a Name.")
    if result and not result.success:
        if house.broken_name_restarts:
            stumbled = _speaking(rounds, rounds.turn, None).but(acted=True)
            return Spoken(rounds=stumbled, finished=False, roll=result)
        speech = speech.but(speed=1, rounds_left=rounds_to_speak(speech.name))
    finished = speech.rounds_left <= 1
    rest = None if finished else speech.but(rounds_left=speech.rounds_left - 1)
    after = _speaking(rounds, rounds.turn, rest).but(acted=speech.rounds_left > 0)
    return Spoken(rounds=after, finished=finished, roll=result)


def interrupt(rounds: Rounds, name: str, house: HouseRules = HOUSE) -> Rounds:
    """Break off whatever Name a combatant is speaking, so that it must be started again."""
    at = _position(rounds, name)
    return _speaking(rounds, at, None) if house.broken_name_restarts else rounds


def end_turn(rounds: Rounds, house: HouseRules = HOUSE) -> Rounds:
    """Pass to whoever is next. A speaker who let the turn go by in silence has broken off."""
    if not rounds.acted:
        rounds = interrupt(rounds, rounds.current.name, house)
    later = range(rounds.turn + 1, len(rounds.order))
    waiting = [at for at in later if rounds.number or rounds.order[at].ambusher]
    number = rounds.number if waiting else rounds.number + 1
    return Rounds(order=rounds.order, number=number, turn=min(waiting, default=0))


def _with_initiative(roller: Roller, combatant: Combatant, house: HouseRules) -> Combatant:
    if combatant.initiative is not None:
        return combatant
    result = roll_from(roller, Check(dice=combatant.violence), house)
    return combatant.but(initiative=result.total, roll=result)


def _in_order(combatants: list[Combatant]) -> tuple[Combatant, ...]:
    names = [each.name.casefold() for each in combatants]
    for each in combatants:
        if names.count(each.name.casefold()) > 1:
            raise MalformedError(f"Two combatants are called {each.name}: number them.")
    return tuple(
        sorted(combatants, key=lambda each: (-(each.initiative or 0), each.seat is None, each.seat))
    )


def _position(rounds: Rounds, name: str) -> int:
    names = [each.name for each in rounds.order]
    if name not in names:
        raise unknown("combatant called", name, names)
    return names.index(name)


def _speaking(rounds: Rounds, at: int, speech: Speech | None) -> Rounds:
    order = list(rounds.order)
    order[at] = order[at].but(speaking=speech)
    return rounds.but(order=order)


def _require_action(rounds: Rounds) -> None:
    if rounds.acted:
        raise IllegalError(f"{rounds.current.name} has already acted this round.")


def _is_new(rounds: Rounds, name: str) -> bool:
    begun = rounds.current.speaking
    return begun is None or begun.name != name_called(name).name
