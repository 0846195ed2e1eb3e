"""One line of a table's log."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, JsonValue

from gametable.fields import EntryId, FilledText, Id, Link, Name, Reply
from rules.dice import Die
from rules.model import is_unset
from rules.unsong import Ability, Reaction, Roll

EntryKind = Literal[
    "roll",
    "lot",
    "challenge",
    "sheet",
    "scene",
    "effect",
    "ask",
    "turn",
    "duel",
    "game",
    "message",
    "vocabulary",
    "table",
    "undo",
]
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(1970, 1, 2, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]


class Pin(Reply):
    """An engine's result or somebody's own idea, offered for a check."""

    id: Id
    author: Name
    text: FilledText
    link: Link = ""
    """The search that it came from."""


class CheckMade(Reply):
    """One of an entry's checks: whose it was, and how it fell."""

    character: Id | None
    ability: Ability | None
    roll: Roll


class Replay(Reply):
    """The request behind a roll that decided something, so that a reroll can decide it again."""

    action: str
    item: str
    request: dict[str, JsonValue]
    checks: tuple[CheckMade, ...]


class LogEntry(Reply):
    id: EntryId
    """Rises with time, but not one by one."""
    at: Moment
    kind: EntryKind
    by: Id
    """The id of the player who did it."""
    author: Name
    text: str
    """What happened, in a sentence or two."""
    secret: bool = False
    undone: bool = False
    undoes: EntryId | None = None
    revises: EntryId | None = None
    """The roll that this reaction or reroll changes."""
    revised_by: EntryId | None = None
    label: str = ""
    heading: str = ""
    """For a roll: who rolled what, without the outcome."""
    character: Id | None = None
    ability: Ability | None = None
    target: Id | None = None
    """The character whose player may assist or resist."""
    total: int | None = None
    dc: int | None = None
    success: bool | None = None
    result: str = ""
    """What the total means, where `success` does not say it all: a quality, a risk, a letter."""
    rolled: tuple[Die, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    typed: bool = False
    """The faces were typed in from physical dice."""
    correspondence: Pin | None = None
    via: Name | None = Field(None, exclude_if=is_unset)
    """Who sent it on behalf of `author`."""
    news: str = Field("", exclude_if=is_unset)
    """What followed from it, such as a new level. `text` ends with it too."""
    redoes: EntryId | None = Field(None, exclude_if=is_unset)
    """The entry that this brings back, by undoing its undo."""
    first: EntryId | None = Field(None, exclude_if=is_unset)
    """For a revised roll, the entry in which it was first rolled."""
    awaits_target: bool = Field(False, exclude_if=is_unset)
    """Its reactions so far came from others, so the target may still react."""
    replay: Replay | None = Field(None, exclude_if=is_unset)
    """Kept only while a blessing could reroll it."""

    @property
    def is_current(self) -> bool:
        return not self.undone and not self.revised_by

    @property
    def is_final(self) -> bool:
        """Changes to seats and links cannot be undone. A redo is undone through its original."""
        return self.kind == "table" or self.redoes is not None

    @property
    def takes_reaction(self) -> bool:
        return self.awaits_target or not self.reactions

    @property
    def checks(self) -> tuple[CheckMade, ...]:
        """At an Unsong table, the checks that a blessing might reroll."""
        if self.replay:
            return self.replay.checks
        if self.kind != "roll" or not self.rolled:
            return ()
        return (CheckMade(character=self.character, ability=self.ability, roll=self.as_roll()),)

    def as_roll(self) -> Roll:
        """An Unsong check, as the rules know it."""
        return Roll.parse({name: getattr(self, name) for name in Roll.model_fields})

    def dice_in_words(self) -> str:
        """Such as "10, 4, 7 (explosion), 2 (d4, conducive)"."""
        return ", ".join(map(_die_in_words, self.rolled)) + (" (typed in)" if self.typed else "")


def _die_in_words(die: Die) -> str:
    notes = [
        f"d{die.sides}" if die.sides != 10 else "",
        die.why if die.why != "ability" else "",
        "" if die.kept else "dropped",
    ]
    return f"{die.value} ({', '.join(filter(None, notes))})" if any(notes) else str(die.value)
