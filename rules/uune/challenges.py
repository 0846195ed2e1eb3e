"""Challenges: a pool that grows, a resource at a time, toward a difficulty and past it."""

from typing import Literal

from pydantic import Field

from rules.dice import Source
from rules.errors import IllegalError
from rules.model import Frozen, Label, Line
from rules.uune.character import Character
from rules.uune.health import relieve
from rules.uune.house import HouseRules
from rules.uune.resources import Use, die_for, is_risky, spend
from rules.uune.rolls import ResourceRoll, roll_resource
from rules.uune.setting import Setting

MAX_DIFFICULTY = 1000
MAX_RESOURCES = 100
EXTRA_TURN = 5
DIFFICULTIES = {
    "effortless": 0,
    "easy": 5,
    "medium": 10,
    "difficult": 15,
    "hard": 20,
    "merciless": 25,
    "impossible": 30,
}

Quality = Literal["adequate", "flawless", "fantastical"]
QUALITIES: tuple[Quality, ...] = ("adequate", "flawless", "fantastical")


class Contribution(Frozen):
    """One resource rolled into a pool."""

    by: Label
    use: Use
    roll: ResourceRoll


class Challenge(Frozen):
    """One character's attempt at one obstacle."""

    character: Label
    goal: Line = ""
    difficulty: int = Field(ge=0, le=MAX_DIFFICULTY, description="As the GM set it.")
    extra_turns: int = Field(0, ge=0, le=MAX_RESOURCES, description="Taken in this round.")
    hindrance: int = Field(0, ge=0, description="Added by conditions, such as Battered.")
    penalties_raise_quality: bool = Field(True, description="The house ruling, when it began.")
    breaking_free: bool = Field(False, description="An attack on whatever holds the character.")
    contributions: tuple[Contribution, ...] = Field((), max_length=MAX_RESOURCES)
    finished: bool = False

    @property
    def pool(self) -> int:
        """The total rolled so far."""
        return sum(each.roll.total for each in self.contributions)

    @property
    def target(self) -> int:
        """The difficulty with conditions and extra turns added."""
        return self.difficulty + self.hindrance + EXTRA_TURN * self.extra_turns

    @property
    def thresholds(self) -> dict[Quality, int]:
        """The pool that each quality takes. What needs no effort is only ever adequate."""
        step = self.target if self.penalties_raise_quality else self.difficulty
        reachable = QUALITIES if step else QUALITIES[:1]
        return {quality: self.target + times * step for times, quality in enumerate(reachable)}

    @property
    def quality(self) -> Quality | None:
        """How well it has gone so far; None if the difficulty is not yet met."""
        return self.quality_of(self.pool)

    def quality_of(self, pool: int) -> Quality | None:
        """The best quality that a pool reaches."""
        met = [quality for quality, needed in self.thresholds.items() if max(pool, 0) >= needed]
        return met[-1] if met else None


class Progress(Frozen):
    """A challenge, and the character who just acted on it."""

    challenge: Challenge
    character: Character
    risky: bool = Field(False, description="The GM might now ask for a risk roll.")


def start_challenge(
    character: Character, setting: Setting, difficulty: int, goal: str = "", *, extra_turns: int = 0
) -> Challenge:
    """Set a challenge. In crunch time, `take_turn` gives the number of extra turns."""
    return plain_challenge(difficulty, setting.house).but(
        character=character.name,
        goal=goal,
        extra_turns=extra_turns,
        hindrance=_hindrance(character, setting),
    )


def plain_challenge(difficulty: int, house: HouseRules) -> Challenge:
    """A challenge that belongs to no sheet."""
    ruling = {"penalties_raise_quality": house.penalties_raise_quality}
    return Challenge.parse({"character": "Anyone", "difficulty": difficulty, **ruling})


def break_free(
    character: Character, setting: Setting, difficulty: int, *, extra_turns: int = 0
) -> Challenge:
    """Attack whatever holds a character. Finishing with any success ends Held."""
    if character.can_move(setting):
        raise IllegalError(f"{character.name} is not held.")
    attack = start_challenge(character, setting, difficulty, "Break free", extra_turns=extra_turns)
    return attack.but(breaking_free=True)


def adjust_challenge(challenge: Challenge, difficulty: int, goal: str | None = None) -> Challenge:
    """The goal changes a little, and the difficulty with it. The pool stays."""
    _require_open(challenge)
    return challenge.but(difficulty=difficulty, goal=challenge.goal if goal is None else goal)


def use_resource(
    challenge: Challenge, character: Character, setting: Setting, use: Use, source: Source
) -> Progress:
    """Roll a resource into the pool. If the challenge is another's, this is helping them."""
    require_usable(challenge, character, setting, use)
    result = roll_resource(die_for(character, setting, use), source, setting.house)
    return add_to_pool(challenge, character, setting, use, result)


def require_usable(challenge: Challenge, character: Character, setting: Setting, use: Use) -> None:
    """Refuse a resource that cannot be rolled into this pool."""
    _require_open(challenge)
    if character.name != challenge.character and not setting.house.helping:
        raise IllegalError(f"Only {challenge.character} can add to this pool.")
    if _is_spent(challenge, character, setting, use):
        raise IllegalError(f"{use.name} has already been rolled in this challenge.")
    spend(character, setting, use)


def add_to_pool(
    challenge: Challenge, character: Character, setting: Setting, use: Use, result: ResourceRoll
) -> Progress:
    """The outcome of `use_resource`, given its roll."""
    added = (*challenge.contributions, Contribution(by=character.name, use=use, roll=result))
    return Progress(
        challenge=as_it_stands(challenge, character, setting).but(contributions=added),
        character=spend(character, setting, use),
        risky=is_risky(character, setting, use),
    )


def finish_challenge(challenge: Challenge, character: Character, setting: Setting) -> Progress:
    """Stop rolling and take the quality reached, or give up if there is none."""
    _require_open(challenge)
    if character.name != challenge.character:
        raise IllegalError(f"This challenge is {challenge.character}'s to finish.")
    challenge = as_it_stands(challenge, character, setting)
    if challenge.breaking_free and challenge.quality:
        for condition, _ in character.afflictions(setting):
            if condition.stops_movement:
                character = relieve(character, condition.name)
    return Progress(challenge=challenge.but(finished=True), character=character)


def resources_at_hand(
    character: Character, setting: Setting, challenge: Challenge | None = None
) -> list[Use]:
    """Each roll that the sheet could still give, with one entry for each point of stamina."""
    if not character.can_use_resources(setting):
        return []
    boons = [boon for boon in character.boons(setting) if boon.resource]
    named = [Use(kind="item", name=item.name) for item in character.inventory]
    named += [Use(kind="knowhow", name=known.name) for known in character.knowhow]
    named += [Use(kind="feature", name=boon.name) for boon in boons]
    unspent = [
        use
        for use in dict.fromkeys(named)
        if not (challenge and _is_spent(challenge, character, setting, use))
    ]
    return (
        [Use(kind="stamina")] * character.stamina + [Use(kind="karma")] * character.karma + unspent
    )


def as_it_stands(challenge: Challenge, character: Character, setting: Setting) -> Challenge:
    """The challenge under its owner's present conditions, which may have changed since it began."""
    if character.name != challenge.character:
        return challenge
    return challenge.but(hindrance=_hindrance(character, setting))


def _hindrance(character: Character, setting: Setting) -> int:
    return sum(condition.difficulty * level for condition, level in character.afflictions(setting))


def _is_spent(challenge: Challenge, character: Character, setting: Setting, use: Use) -> bool:
    if use.kind in ("stamina", "karma") or not setting.house.resources_once:
        return False
    wanted = (character.name, use.kind, use.name.strip().casefold())
    return any(
        (each.by, each.use.kind, each.use.name.strip().casefold()) == wanted
        for each in challenge.contributions
    )


def _require_open(challenge: Challenge) -> None:
    if challenge.finished:
        raise IllegalError("This challenge is over.")
