"""What follows from a change to a character, whichever action or undo made it."""

from typing import TYPE_CHECKING

from gametable.errors import ConflictError
from gametable.records import Ask, Challenge, Character, Scene, Settings, Turns
from rules import unsong, uune
from rules.model import plural

if TYPE_CHECKING:
    from gametable.transaction import Transaction


def follow(tx: "Transaction", is_secret: bool) -> str:
    """Bring the other records into line with the pending changes. Returns what to announce."""
    news = []
    for old, new in tx.pending(Character):
        if old and not new:
            _forget(tx, old.id)
        elif old and new:
            # The players know a hidden NPC by the name that it had when they last saw it.
            if not new.hidden and (old.hidden or old.name != new.name):
                _rename(tx, new)
            if old.name != new.name:
                _rename_in_pools(tx, old.name, new)
            if is_secret or not new.hidden:
                news.append(_new_level(tx, old, new))
    # An undo can bring back turns or effects from before a character was renamed.
    for character_id in _newly_named(tx):
        if (character := tx.find(Character, character_id)) and not character.hidden:
            _rename(tx, character)
    return " ".join(filter(None, news))


def _newly_named(tx: "Transaction") -> set[str]:
    """The characters who have just come into the turns, or under an effect."""
    named: set[str] = set()
    for old_turns, turns in tx.pending(Turns):
        if old_turns and turns:
            named |= set(turns.actors.values()) - set(old_turns.actors.values())
    for old_scene, scene in tx.pending(Scene):
        if old_scene and scene:
            named |= {who for each, who in scene.bearers.items() if each not in old_scene.bearers}
    return named


def _forget(tx: "Transaction", character_id: str) -> None:
    turns, scene = tx.single(Turns), tx.single(Scene)
    if name := turns.name_of(character_id):
        tx.save(_without(turns, name))
    lasting = [e for e in scene.effects if scene.bearers.get(e.id) != character_id]
    tx.save(scene.following(scene.for_rules().but(effects=lasting)))
    for challenge in tx.every(Challenge):
        if challenge.character == character_id:
            tx.delete(challenge)
    for ask in tx.every(Ask):
        if ask.character == character_id:
            tx.save(ask.model_copy(update={"character": None}))


def _without(turns: Turns, name: str) -> Turns:
    del turns.actors[name]
    if turns.rounds and len(turns.rounds.order) > 1:
        turns.rounds = unsong.leave_rounds(turns.rounds, name)
    elif turns.crunch and len(turns.crunch.participants) > 1:
        turns.crunch = uune.leave_crunch(turns.crunch, name)
    else:
        return Turns(id=turns.id)
    return turns


def _rename(tx: "Transaction", character: Character) -> None:
    scene, turns, new = tx.single(Scene), tx.single(Turns), character.name
    scene.effects = tuple(
        e.but(target=new) if scene.bearers.get(e.id) == character.id else e for e in scene.effects
    )
    tx.save(scene)
    old = turns.name_of(character.id)
    if old is None or old == new:
        return
    if new.casefold() in [name.casefold() for name in turns.names if name != old]:
        raise ConflictError(f"Somebody else who is taking turns is called {new}.")
    turns.actors = {new if name == old else name: each for name, each in turns.actors.items()}
    if rounds := turns.rounds:
        order = [each.but(name=new) if each.name == old else each for each in rounds.order]
        turns.rounds = rounds.but(order=order)
    if crunch := turns.crunch:
        turns.crunch = crunch.but(
            participants=[new if name == old else name for name in crunch.participants],
            turns=[new if name == old else name for name in crunch.turns],
        )
    tx.save(turns)


def _rename_in_pools(tx: "Transaction", old: str, character: Character) -> None:
    """A resource is rolled once a challenge, which goes by the name of whoever rolled it."""
    if any(each.name == old for each in tx.every(Character)):
        return  # there is no telling whose rolls are whose
    restored = {each.id for _, each in tx.pending(Challenge) if each}
    for challenge in tx.every(Challenge):
        if challenge.id in restored or (character.hidden and challenge.character != character.id):
            continue
        state, new = challenge.state, character.name
        rolled = [each.but(by=new) if each.by == old else each for each in state.contributions]
        challenge.state = state.but(contributions=rolled)
        tx.save(challenge)


def _new_level(tx: "Transaction", old: Character, new: Character) -> str:
    if new.system != "uune" or new.as_uune.xp <= old.as_uune.xp:
        return ""
    world = tx.single(Settings).world
    level, left = new.as_uune.level(world), new.as_uune.features_left(world)
    if level == old.as_uune.level(world):
        return ""
    choice = f", with {plural(left, 'feature')} to choose" if left > 0 else ""
    return f"{new.name} reaches level {level}{choice}."
