"""The state of a game. Each record is one JSON document, whose changes can be undone."""

from typing import ClassVar, Literal

from pydantic import Field, model_validator

from gametable.entries import CheckMade, LogEntry, Pin
from gametable.errors import TableError
from gametable.fields import GM_ID, EntryId, FilledLine, Id, Line, Name, Reply, System
from rules import unsong, uune
from rules.model import is_unset
from rules.unsong.character import MAX_TOTAL_DICE, STARTING_DICE
from rules.unsong.checks import MAX_DC
from rules.verdict import Verdict

Sheet = unsong.Character | uune.Character
AskedAbility = Literal["metaphors", "exegesis", "placebomancy"]


class Record(Reply):
    KIND: ClassVar[str]
    # Every table has exactly one, whose id is its kind. Until it is saved it has its defaults.
    SINGLETON: ClassVar[bool] = False
    # Groups of fields that the rules tie together, so that a change to one can be undone only if
    # none has changed since. None ties the whole record.
    TIED: ClassVar[tuple[tuple[str, ...], ...] | None] = None
    id: Id

    def is_visible(self, to_gm: bool) -> bool:
        return True


class Character(Record):
    KIND = "character"
    TIED = (
        ("abilities", "downtime_abilities", "total_dice", "burnt_destiny", "traits"),
        ("overruled", "allowances"),
        ("owner", "hidden"),
    )
    owner: Id
    """The id of its player. The GM's characters are NPCs."""
    hidden: bool = False
    """Only the GM sees it."""
    sheet: Sheet = Field(discriminator="system")

    def is_visible(self, to_gm: bool) -> bool:
        return to_gm or not self.hidden

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def system(self) -> System:
        return self.sheet.system

    @property
    def is_npc(self) -> bool:
        return self.owner == GM_ID

    @property
    def as_unsong(self) -> unsong.Character:
        if isinstance(self.sheet, unsong.Character):
            return self.sheet
        raise TableError("This belongs to Unsong, and the table plays Uune.")

    @property
    def as_uune(self) -> uune.Character:
        if isinstance(self.sheet, uune.Character):
            return self.sheet
        raise TableError("This belongs to Uune, and the table plays Unsong.")

    @property
    def possessions(self) -> list[str]:
        """What the character has to hand for a ritual."""
        if isinstance(self.sheet, uune.Character):
            return [item.name for item in self.sheet.inventory]
        return [held.name for held in self.sheet.resources_of("possession") if held.at_hand]


class Scene(Record):
    KIND = "scene"
    TIED = (("metaphor", "effects", "bearers", "next_id", "granted"),)
    SINGLETON = True
    title: Line = ""
    metaphor: Line = ""
    effects: tuple[unsong.Effect, ...] = ()
    bearers: dict[int, Id] = Field(default={})
    """The character that an effect is on, by the effect's id. Any other effect is on everybody."""
    next_id: int = 1
    granted: dict[int, EntryId] = Field(default={}, exclude_if=is_unset)
    """When each reroll was granted, on the scale of the log's ids."""

    def for_rules(self) -> unsong.Scene:
        return unsong.Scene.parse({name: getattr(self, name) for name in unsong.Scene.model_fields})

    def following(self, scene: unsong.Scene) -> "Scene":
        """This record once the rules have changed its scene."""
        lasting = {effect.id for effect in scene.effects}
        bearers = {effect: who for effect, who in self.bearers.items() if effect in lasting}
        granted = {effect: when for effect, when in self.granted.items() if effect in lasting}
        return self.model_copy(update={**dict(scene), "bearers": bearers, "granted": granted})

    def effects_on(self, character_id: str | None) -> list[unsong.Effect]:
        """Those on a character and those on everybody. None stands for an NPC with no sheet."""
        return [e for e in self.effects if self.bearers.get(e.id) in (None, character_id)]

    def rerolls_on(self, character_id: str | None, ability: str | None) -> list[unsong.Effect]:
        effects = self.effects_on(character_id) if character_id else []
        return [e for e in effects if e.reroll and e.ability in (None, ability)]

    def reroll_for(self, entry: LogEntry, check: CheckMade) -> unsong.Effect | None:
        """An earlier blessing that could reroll this check. Spending one is never secret."""
        blessings = [] if entry.secret else self.rerolls_on(check.character, check.ability)
        rolled = entry.first or entry.id
        return next((e for e in blessings if self.granted.get(e.id, 0) < rolled), None)


class Ruling(Reply):
    suggestion: Pin
    dc: int | None = Field(None, ge=0, le=MAX_DC)
    conducive: bool = False


class Ask(Record):
    KIND = "ask"
    TIED = ()
    by: Id
    author: Name
    ability: AskedAbility
    subject: FilledLine
    wish: Line
    character: Id | None
    suggestions: list[Pin] = Field(default=[])
    ruling: Ruling | None = None
    """What the GM accepted, and what it is worth."""

    @property
    def summary(self) -> str:
        return f"{self.subject} → {self.wish}" if self.wish else self.subject


class Challenge(Record):
    KIND = "challenge"
    character: Id
    state: uune.Challenge
    correspondence: Pin | None = None
    """The last one that was rolled into it."""


class Turns(Record):
    KIND = "turns"
    SINGLETON = True
    rounds: unsong.Rounds | None = None
    crunch: uune.Crunch | None = None
    actors: dict[str, Id] = Field(default={})
    """The id of each character, by its name in the order of turns."""

    @property
    def names(self) -> list[str]:
        """Everybody who is taking turns."""
        if self.rounds:
            return [each.name for each in self.rounds.order]
        return list(self.crunch.participants) if self.crunch else []

    def name_of(self, character_id: str | None) -> str | None:
        """What a character is called in the order of turns, if they are in it."""
        return next((name for name, actor in self.actors.items() if actor == character_id), None)

    @model_validator(mode="after")
    def _somebody_has_the_turn(self) -> "Turns":
        if self.rounds and self.rounds.turn >= len(self.rounds.order):
            raise ValueError("the turn is past the end of the order")
        return self


class Duel(Record):
    KIND = "duel"
    sides: tuple[Id, Id]
    """The ids of the two players. The first moves first."""
    state: str
    """The whole game, as `/board?q=` takes it."""
    mover: Id | None = Field(None, exclude_if=is_unset)
    """The id of the player whose turn it is."""


class Settings(Record):
    KIND = "settings"
    TIED = ()
    SINGLETON = True
    starting_dice: int = Field(STARTING_DICE, ge=1, le=MAX_TOTAL_DICE)
    house: unsong.HouseRules = unsong.HOUSE
    starting_level: int = Field(0, ge=0, le=100)
    setting: uune.Setting | None = None
    """Null for the one that comes with Yetzirah: the world of Unsong."""

    @property
    def world(self) -> uune.Setting:
        return self.setting or uune.unsong_setting()

    def verdict_on(self, sheet: Sheet) -> Verdict:
        if isinstance(sheet, unsong.Character):
            return unsong.validate(sheet, self.house)
        return uune.validate(sheet, self.world)


class Vocabulary(Record):
    KIND = "vocabulary"
    SINGLETON = True
    words: list[Name] = Field(default=[])
    """The campaign's own names, which its anagram searches may use."""


RECORD_TYPES: dict[str, type[Record]] = {
    model.KIND: model
    for model in (Character, Scene, Ask, Challenge, Turns, Duel, Settings, Vocabulary)
}
