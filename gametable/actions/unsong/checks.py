"""Rolling a check at the table, and the reactions and rerolls that change one afterwards."""

from typing import Literal

from pydantic import ConfigDict, Field

from gametable.actions.asks import accepted_ask
from gametable.actions.characters import controlled, require_game
from gametable.actions.rolling import Rolling, outcome, roll_details
from gametable.entries import LogEntry
from gametable.errors import ConflictError, NotAllowedError, TableError
from gametable.fields import Id, Line, Request
from gametable.records import Character, Scene, Settings
from gametable.transaction import Transaction
from rules import unsong
from rules.model import plural
from rules.unsong.checks import MAX_DC, MAX_DICE


class Pool(Request):
    dice: int | None = Field(None, ge=0, le=MAX_DICE)
    """How many dice. Or give `character` and `ability`."""
    character: Id | None = None
    ability: unsong.Ability | None = None
    skill: int = Field(0, ge=0, le=2)
    """Dice from a skill: 2 if it is directly relevant, 1 if somewhat."""


class PlannedCheck(Pool):
    dc: int | None = Field(None, ge=0, le=MAX_DC)
    second_skill: int = Field(0, ge=0, le=2)
    """Counts only where the table's house rules let skills stack."""
    conducive: bool = False
    deducing: bool = False
    """Exegesis, to deduce a Name: half the Naming dice are added."""
    assist: int = Field(0, ge=0, le=MAX_DICE)
    """Dice of a helper who is not at the table, rolled at once."""
    resist: int = Field(0, ge=0, le=MAX_DICE)
    ask: Id | None = None
    """An accepted ask. It supplies the character, ability, DC and d4, and is closed by the roll."""


class NewRoll(PlannedCheck, Rolling):
    model_config = ConfigDict(json_schema_extra={"examples": [{"dice": 3, "dc": 15}]})

    label: Line = Field("", examples=["Pick the lock"])
    secret: bool = False
    """Only the GM rolls in secret, and only the GM ever learns of it."""
    target: Id | None = None
    """A character whose player may then assist or resist."""


class NewReaction(Pool, Rolling):
    stance: Literal["assist", "resist"]


class Reroll(Rolling):
    die: int | None = Field(None, ge=0)
    """A position in `rolled`. The lowest die by default."""


def check_odds(tx: Transaction, query: PlannedCheck) -> unsong.Odds:
    """The exact odds of a check, with the scene's blessings and curses and the house rules."""
    require_game(tx, "unsong")
    return unsong.odds(check_of(tx, with_ruling(tx, query)), tx.single(Settings).house)


def roll_check(tx: Transaction, new: NewRoll) -> LogEntry:
    new = new.model_copy(update=dict(with_ruling(tx, new)))
    target = tx.load(Character, new.target) if new.target else None
    result = unsong.roll(check_of(tx, new), new.source(tx), tx.single(Settings).house)
    correspondence = None
    if new.ask:
        if new.secret:
            raise TableError("Everybody sees an ask close, so its roll cannot be secret.")
        ask, ruling = accepted_ask(tx, new.ask)
        correspondence, new.label = ruling.suggestion, new.label or ask.summary
        tx.delete(ask)
    heading = f"{_actor(tx, new)} rolls {_pool_name(new)}"
    heading += (f" on {target.name}" if target else "") + (f": {new.label}" if new.label else "")
    return tx.log(
        "roll",
        f"{heading}. {outcome(result)}.",
        heading=heading,
        correspondence=correspondence,
        **new.model_dump(include={"label", "secret", "character", "ability", "target"}),
        **roll_details(result, new),
    )


def react(tx: Transaction, entry_id: int, reaction: NewReaction) -> LogEntry:
    """Assist or resist a roll that targets your character. The GM can react to any roll."""
    entry, result = _open_roll(tx, entry_id)
    if entry.reactions:
        raise ConflictError("This roll has already been assisted or resisted.")
    if not tx.is_gm:
        if not entry.target or reaction.character not in (None, entry.target):
            raise NotAllowedError("Only the target of a roll, or the GM, can react to it.")
        controlled(tx, entry.target)
    if reaction.ability and not reaction.character:
        reaction.character = entry.target
    dice = len(
        check_of(tx, PlannedCheck(**{k: getattr(reaction, k) for k in Pool.model_fields})).reasons
    )
    house = tx.single(Settings).house
    revised = unsong.react(result, reaction.stance, dice, reaction.source(tx), house)
    what = f"{_actor(tx, reaction)} {reaction.stance}s with {_pool_name(reaction)}"
    return _revise(tx, entry, revised, what, reaction)


def reroll(tx: Transaction, entry_id: int, request: Reroll) -> LogEntry:
    """Spend a blessing to reroll one die of your roll."""
    entry, result = _open_roll(tx, entry_id)
    scene = tx.single(Scene)
    blessing = scene.reroll_for(entry)
    if not entry.character or not blessing:
        raise TableError("No blessing in the scene gives this roll a reroll.")
    controlled(tx, entry.character)
    revised = unsong.reroll(result, request.source(tx), request.die, tx.single(Settings).house)
    tx.save(scene.following(unsong.spend_reroll(scene.for_rules(), blessing.id)))
    return _revise(tx, entry, revised, f"Rerolled, thanks to {blessing.description}", request)


def check_of(tx: Transaction, query: PlannedCheck) -> unsong.Check:
    """The check that a request describes."""
    house = tx.single(Settings).house
    by_dice: dict[int, Literal["direct", "somewhat"]] = {2: "direct", 1: "somewhat"}
    skills = [by_dice[dice] for dice in (query.skill, query.second_skill) if dice]
    if query.character and query.ability and query.dice is None:
        character = controlled(tx, query.character)
        check = unsong.check_for(
            character.as_unsong,
            query.ability,
            query.dc,
            skills=skills,
            effects=tx.single(Scene).effects_on(character.id),
            conducive=query.conducive,
            deducing=query.deducing,
            house=house,
        )
    elif query.dice is not None and not query.character:
        check = unsong.Check(
            dice=query.dice, dc=query.dc, skill=query.skill, conducive=query.conducive
        )
    else:
        raise TableError("Give either `dice`, or a `character` and an `ability`.")
    return check.but(assist=query.assist, resist=query.resist)


def with_ruling(tx: Transaction, query: PlannedCheck) -> PlannedCheck:
    """The request with whatever the GM ruled for its ask."""
    if not query.ask:
        return query
    ask, ruling = accepted_ask(tx, query.ask)
    terms: dict[str, object] = {"ability": unsong.Ability(ask.ability)}
    terms["conducive"] = ruling.conducive
    if ruling.dc is not None:
        terms["dc"] = ruling.dc
    if query.dice is None:
        terms["character"] = query.character or ask.character
    return query.model_copy(update=terms)


def _open_roll(tx: Transaction, entry_id: int) -> tuple[LogEntry, unsong.Roll]:
    require_game(tx, "unsong")
    entry = tx.entry(entry_id)
    if entry.kind != "roll" or not entry.rolled:
        raise TableError("That entry is not a check.")
    if entry.undone or entry.revised_by:
        raise ConflictError("That roll has since been undone or changed. See the newer entry.")
    return entry, entry.as_roll()


def _revise(
    tx: Transaction, old: LogEntry, result: unsong.Roll, what: str, request: Rolling
) -> LogEntry:
    heading = f"{old.heading}. {what}"
    kept = ("label", "secret", "character", "ability", "target", "correspondence")
    details = roll_details(result, request) | {name: getattr(old, name) for name in kept}
    details["typed"] |= old.typed
    new = tx.log(
        "roll", f"{heading}. {outcome(result)}.", heading=heading, revises=old.id, **details
    )
    old.revised_by = new.id
    tx.update_entry(old)
    return new


def _actor(tx: Transaction, pool: Pool) -> str:
    return tx.load(Character, pool.character).name if pool.character else tx.me.name


def _pool_name(pool: Pool) -> str:
    return pool.ability.label if pool.ability else plural(pool.dice or 0, "die", "dice")
