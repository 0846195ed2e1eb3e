"""Whether an entry is secret. It is decided here, from who acts and on what.

1. A request that has a `secret` field decides for itself.
2. An undo, a reaction or a reroll is as secret as the entry that it changes.
3. An action that calls `Transaction.keep_public` is public: the turns, and the scene's effects.
4. Anything else is secret if it names a hidden sheet, which only the GM can do.
"""

from typing import TYPE_CHECKING

from gametable.records import RECORD_TYPES, Challenge, Character

if TYPE_CHECKING:
    from gametable.transaction import Transaction


def is_secret(tx: "Transaction") -> bool:
    if tx.secret is not None:
        return tx.secret
    changed = [pair for pair in tx.pending(Character) if None in pair]
    created_or_removed = {each.id for pair in changed for each in pair if each}
    return tx.is_gm and any(_is_hidden(tx, each) for each in tx.subjects | created_or_removed)


def players_see_a_change(tx: "Transaction") -> bool:
    """Whether the pending changes reach anything that a player can read."""
    for model in RECORD_TYPES.values():
        for record in (each for pair in tx.pending(model) for each in pair if each):
            if isinstance(record, Challenge) and _is_hidden(tx, record.character):
                continue
            if record.is_visible(to_gm=False):
                return True
    return False


def _is_hidden(tx: "Transaction", character_id: str) -> bool:
    """Whether a sheet is hidden now, or was when this action removed it."""
    removed = (old for old, _ in tx.pending(Character) if old and old.id == character_id)
    character = tx.find(Character, character_id) or next(removed, None)
    return bool(character and character.hidden)
