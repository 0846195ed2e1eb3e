"""Uune's challenges: a pool that everybody can watch grow, and help with."""

from pydantic import ConfigDict, Field

from gametable.actions.asks import accepted_ask
from gametable.actions.characters import controlled, save_sheet
from gametable.actions.uune.crunch import spend_turn
from gametable.dice import Rolling, roll
from gametable.dice.uune import ResourcesPlan, resource_dice
from gametable.entries import LogEntry
from gametable.errors import ConflictError, TableError
from gametable.fields import Id, Reply, Request, Short
from gametable.records import Challenge, Character, Settings
from gametable.sheet_ids import position_of
from gametable.storage.tokens import new_id
from gametable.transaction import Transaction
from rules import uune
from rules.model import MAX_LABEL
from rules.uune.challenges import (
    MAX_DIFFICULTY,
    MAX_RESOURCES,
    add_to_pool,
    as_it_stands,
    require_usable,
)
from rules.uune.chances import pool_odds
from rules.uune.resources import ResourceKind
from rules.uune.setting import entry_called


class Adjustment(Request):
    difficulty: int = Field(ge=0, le=MAX_DIFFICULTY, examples=[10])
    goal: Short | None = Field(None, examples=["Get past the guard"])


class NewChallenge(Adjustment):
    character: Id
    breaking_free: bool = False
    """An attack on whatever holds the character. Any success ends Held."""
    new_round: bool | None = None
    """In crunch time, once everybody has gone: begin the next round, or else take an extra turn.

    By default the last to act takes an extra turn, and anybody else begins the next round.
    """


class ResourceUse(Rolling):
    character: Id | None = None
    """Whose resource it is, if somebody is helping."""
    kind: ResourceKind = "stamina"
    name: Short = ""
    """Which item, know-how or feature, or what the idea is."""
    skill: Short = ""
    advantage: bool = False
    disadvantage: bool = False
    double_time: bool = False
    granted: bool = False
    """Not on the sheet: an item lying about, or know-how that the GM accepts."""
    ask: Id | None = None
    """An accepted ask, to be rolled as know-how in place of `kind` and `name`."""
    id: Id | None = None
    """Which item, from the character's `ids`. Without it, the first of that name."""


class ChallengeOdds(uune.Odds):
    """The chance of at least each quality, if the character went on to roll all that is at hand."""

    model_config = ConfigDict(title="ChallengeOdds")


class OpenChallenge(Challenge):
    pool: int
    thresholds: dict[str, int]
    """The pool that each quality takes."""
    quality: str | None
    odds: ChallengeOdds


class Challenges(Reply):
    results: list[OpenChallenge]


def list_challenges(tx: Transaction) -> Challenges:
    """List the challenges under way, with their odds."""
    owners = {character.id: character for character in tx.every(Character)}
    found = [each for each in tx.every(Challenge) if each.character in owners]
    return Challenges(results=[_shown(tx, each, owners[each.character]) for each in found])


def start_challenge(tx: Transaction, new: NewChallenge) -> OpenChallenge:
    """Set a challenge. In crunch time it takes a turn, and an extra turn adds 5 difficulty."""
    character, world = controlled(tx, new.character), tx.single(Settings).world
    sheet = character.as_uune
    if any(each.character == character.id for each in tx.every(Challenge)):
        raise ConflictError(f"{sheet.name} is in the middle of a challenge. Finish it first.")
    extra = spend_turn(tx, character, new.new_round)
    if new.breaking_free:
        state = uune.break_free(sheet, world, new.difficulty, extra_turns=extra)
        state = state.but(goal=new.goal or state.goal)
    else:
        state = uune.start_challenge(
            sheet, world, new.difficulty, new.goal or "", extra_turns=extra
        )
    challenge = Challenge(id=new_id(), character=character.id, state=state)
    tx.save(challenge)
    text = f"{sheet.name} faces {_named(state)}, at difficulty {state.target}."
    save_sheet(tx, character, sheet, text, "challenge")
    return _shown(tx, challenge, character)


def adjust_challenge(tx: Transaction, challenge_id: str, change: Adjustment) -> LogEntry:
    """Change the difficulty, and perhaps the goal. The pool stays."""
    tx.require_gm("change a difficulty")
    challenge, owner = _load(tx, challenge_id)
    challenge.state = uune.adjust_challenge(challenge.state, change.difficulty, change.goal)
    tx.save(challenge)
    text = f"{owner.name} now faces {_named(challenge.state)}, at {challenge.state.target}."
    return save_sheet(tx, owner, owner.sheet, text, "challenge")


def use_resource(tx: Transaction, challenge_id: str, given: ResourceUse) -> LogEntry:
    """Roll a resource into a pool: your own, or another's to help them."""
    challenge, owner = _load(tx, challenge_id)
    character, world = controlled(tx, given.character or owner.id), tx.single(Settings).world
    use = uune.Use.parse(given.model_dump(include=set(uune.Use.model_fields)))
    found = None
    if not owner.hidden:
        tx.keep_public()  # the players see the pool grow, whoever helps
    if given.id and use.kind == "item":
        use = _naming_item(character.as_uune, use, given.id)
    if given.ask:
        if owner.hidden:
            raise TableError("Everybody sees an ask close, so a hidden NPC cannot roll one.")
        ask, ruling = accepted_ask(tx, given.ask)
        found = challenge.correspondence = ruling.suggestion
        skill = use.skill or getattr(entry_called(ask.ability, world.skills), "name", "")
        use = use.but(kind="knowhow", name=ask.summary[:MAX_LABEL], granted=True, skill=skill)
        tx.delete(ask)
    require_usable(challenge.state, character.as_uune, world, use)
    ((die, bonuses),) = resource_dice(tx, character, [use])
    label = (use.name or use.kind.title()) + (f" at {die.bonus:+}" if die.bonus else "")
    plan = ResourcesPlan([die], world.house, challenge.state, label)
    (rolled,) = roll(tx, plan, given)
    progress = add_to_pool(challenge.state, character.as_uune, world, use, rolled)
    state = challenge.state = progress.challenge
    tx.save(challenge)
    heading = (
        f"{character.name} {'uses' if character.id == owner.id else f'helps {owner.name} with'}"
    )
    heading += f" {use.name or use.kind}"
    heading += f" ({', '.join(f'{name} {bonus:+}' for name, bonus in bonuses)})" if bonuses else ""
    heading += ", which may call for a risk roll" if progress.risky else ""
    result = f"pool {state.pool} of {state.target}{f', {state.quality}' if state.quality else ''}"
    return save_sheet(
        tx,
        character,
        progress.character,
        f"{heading}. {rolled.total}: {result}.",
        "roll",
        heading=heading,
        total=rolled.total,
        result=result,
        rolled=rolled.rolled,
        correspondence=found,
    )


def finish_challenge(tx: Transaction, challenge_id: str) -> LogEntry:
    """Stop rolling and take the quality reached, or give up if there is none."""
    challenge, owner = _load(tx, challenge_id)
    controlled(tx, owner.id)
    progress = uune.finish_challenge(challenge.state, owner.as_uune, tx.single(Settings).world)
    state = progress.challenge
    tx.delete(challenge)
    heading = f"{owner.name} {'overcomes' if state.quality else 'gives up on'} {_named(state)}"
    result = f"{state.quality} success" if state.quality else "falls short"
    return save_sheet(
        tx,
        owner,
        progress.character,
        f"{heading}. {state.pool} against {state.target}: {result}.",
        "challenge",
        heading=heading,
        total=state.pool,
        dc=state.target,
        success=state.quality is not None,
        result=result,
        correspondence=challenge.correspondence,
    )


def _load(tx: Transaction, challenge_id: str) -> tuple[Challenge, Character]:
    challenge = tx.load(Challenge, challenge_id)
    owner = tx.load(Character, challenge.character)
    challenge.state = _current(tx, challenge, owner)
    return challenge, owner


def _current(tx: Transaction, challenge: Challenge, owner: Character) -> uune.Challenge:
    """The owner may have been renamed or hurt since the challenge began."""
    renamed = challenge.state.but(character=owner.name)
    return as_it_stands(renamed, owner.as_uune, tx.single(Settings).world)


def _shown(tx: Transaction, challenge: Challenge, owner: Character) -> OpenChallenge:
    state = _current(tx, challenge, owner)
    world = tx.single(Settings).world
    uses = uune.resources_at_hand(owner.as_uune, world, state)[:MAX_RESOURCES]
    dice = [die for die, _ in resource_dice(tx, owner, uses)]
    odds = pool_odds(state, state.pool, dice, world.house)
    return OpenChallenge(
        **{**dict(challenge), "state": state},
        pool=state.pool,
        thresholds={str(quality): pool for quality, pool in state.thresholds.items()},
        quality=state.quality,
        odds=ChallengeOdds(**dict(odds)),
    )


def _named(state: uune.Challenge) -> str:
    return f"“{state.goal}”" if state.goal else "a challenge"


def _naming_item(sheet: uune.Character, use: uune.Use, item_id: str) -> uune.Use:
    position = position_of(sheet.inventory, item_id)
    name = sheet.inventory[position].name
    earlier = [item.name.casefold() for item in sheet.inventory[:position]]
    return use.but(name=name, nth=earlier.count(name.casefold()))
