"""What the scene is a metaphor for, and the effects that hang on that."""

from typing import Literal

from pydantic import Field

from gametable.entries import LogEntry
from gametable.fields import Id, Name, Request, Short
from gametable.records import Character, Scene
from gametable.transaction import Transaction
from rules import unsong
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
    """Whose checks it touches, if anybody's."""
    dice: int = Field(0, ge=0, le=MAX_BONUS_DICE)
    """The dice that a blessing adds or a curse takes away."""
    ability: unsong.Ability | None = None
    """The one ability that it touches, if only one."""
    reroll: bool = False
    """It lets the character reroll one die, once."""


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
    if shifted.ended:
        text += f" This ends: {'; '.join(effect.description for effect in shifted.ended)}."
    return tx.log("scene", text)


def add_effect(tx: Transaction, new: NewEffect) -> LogEntry:
    """Hang a blessing, a curse or a change made in Yetzirah on the scene."""
    tx.require_gm("grant an effect")
    scene = tx.single(Scene)
    bearer = tx.load(Character, new.character) if new.character else None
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
    tx.save(scene.following(unsong.add_effect(scene.for_rules(), effect)))
    what = "change in Yetzirah" if new.kind == "change" else new.kind
    return tx.log("effect", f"A {what}{f' on {bearer.name}' if bearer else ''}: {new.description}.")


def end_effect(tx: Transaction, effect_id: int) -> LogEntry:
    """End one effect early."""
    tx.require_gm("end an effect")
    scene = tx.single(Scene)
    tx.save(scene.following(unsong.end_effect(scene.for_rules(), effect_id)))
    ended = next(effect for effect in scene.effects if effect.id == effect_id)
    return tx.log("effect", f"This ends: {ended.description}.")
