"""What the scene is a metaphor for, and the effects that hang on that."""

from typing import Literal

from pydantic import Field

from gametable.entries import LogEntry
from gametable.fields import Id, Name, Request, Short, System
from gametable.records import Character, Scene, Settings
from gametable.transaction import Transaction
from rules import unsong, uune
from rules.model import MAX_LIST
from rules.unsong.checks import MAX_BONUS_DICE


class SceneShift(Request):
    title: Short | None = Field(None, examples=["The bank's vault"])
    """Where the characters are. Left out, it stays."""
    metaphor: Short | None = Field(None, examples=["the belly of the whale"])
    """What that stands for. Changing it ends every effect that is not kept."""
    keep: list[int] = Field([], max_length=MAX_LIST)
    """The ids of the effects that outlast the change."""


class NewEffect(Request):
    kind: Literal["blessing", "curse", "change"]
    description: Name = Field(examples=["Surefooted as a goat"])
    character: Id | None = None
    """Whose rolls it touches. Left out, it touches everybody's."""
    dice: int = Field(0, ge=0, le=MAX_BONUS_DICE)
    """The dice that a blessing adds or a curse takes away.

    In Uune, what it adds to each resource or takes from it: 1 unless given.
    """
    ability: unsong.Ability | None = None
    """Unsong: the one ability that it touches, if only one."""
    reroll: bool = False
    """Unsong: it lets the character reroll one die, once."""


def show_scene(tx: Transaction) -> Scene:
    """Read the scene and its effects."""
    return tx.single(Scene)


def shift_scene(tx: Transaction, shift: SceneShift) -> LogEntry:
    """Set the scene, or change what it is a metaphor for."""
    tx.require_gm("set the scene")
    scene = tx.single(Scene)
    metaphor = scene.metaphor if shift.metaphor is None else shift.metaphor
    shifted = unsong.shift_scene(scene.for_rules(), metaphor, shift.keep)
    scene.title = scene.title if shift.title is None else shift.title
    tx.save(scene.following(shifted.scene))
    text = scene.title or "The scene"
    text += f" is a metaphor for {metaphor}." if metaphor else "."
    ended = [effect.description for effect in shifted.ended]
    if (
        tx.table.system == "uune"
        and metaphor.casefold().split() != scene.metaphor.casefold().split()
    ):
        ended += _end_conditions(tx)
    if ended:
        text += f" This ends: {'; '.join(ended)}."
    return tx.log("scene", text)


def add_effect(tx: Transaction, new: NewEffect) -> LogEntry:
    """Hang a blessing, a curse or a change made in Yetzirah on the scene."""
    tx.require_gm("grant an effect")
    tx.keep_public()
    scene = tx.single(Scene)
    bearer = tx.load(Character, new.character) if new.character else None
    if tx.table.system == "uune":
        size = new.dice if "dice" in new.model_fields_set or new.kind == "change" else 1
        new = new.model_copy(update={"dice": size, "ability": None, "reroll": False})
    effect = unsong.Effect(
        kind=new.kind,
        description=new.description,
        target=bearer.name if bearer else "",
        dice=-new.dice if new.kind == "curse" else new.dice,
        ability=new.ability,
        reroll=new.reroll,
    )
    if bearer:
        scene.bearers[scene.next_id] = bearer.id
    if effect.reroll:
        scene.granted[scene.next_id] = tx.next_id()
    tx.save(scene.following(unsong.add_effect(scene.for_rules(), effect)))
    what = "change in Yetzirah" if new.kind == "change" else new.kind
    terms = terms_of(effect, tx.table.system)
    on = f" on {bearer.name}" if bearer else " on everybody" if terms else ""
    return tx.log("effect", f"A {what}{on}: {new.description} ({terms or 'it changes no roll'}).")


def terms_of(effect: unsong.Effect, system: System) -> str:
    """What an effect does to rolls, such as "+1 die, one reroll, Naming only"."""
    if system == "uune":
        return f"{effect.dice:+} to each resource" if effect.dice else ""
    dice = f"{effect.dice:+} {'die' if abs(effect.dice) == 1 else 'dice'}"
    terms = [dice] * bool(effect.dice) + ["one reroll"] * effect.reroll
    if terms and effect.ability:
        terms.append(f"{effect.ability.label} only")
    return ", ".join(terms)


def end_effect(tx: Transaction, effect_id: int) -> LogEntry:
    """End one effect early."""
    tx.require_gm("end an effect")
    scene = tx.single(Scene)
    tx.save(scene.following(unsong.end_effect(scene.for_rules(), effect_id)))
    ended = next(effect for effect in scene.effects if effect.id == effect_id)
    return tx.log("effect", f"This ends: {ended.description}.")


def _end_conditions(tx: Transaction) -> list[str]:
    """Lift the conditions that last a scene. Returns those that the players may be told of."""
    world, ended = tx.single(Settings).world, []
    for character in tx.every(Character):
        before = character.as_uune
        character.sheet = after = uune.end_scene(before, world)
        tx.save(character)
        lifted = [each.name for each in before.conditions if each not in after.conditions]
        ended += [f"{name} on {character.name}" for name in lifted if not character.hidden]
    return ended
