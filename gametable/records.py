"""The state of a game. Each record is one JSON document, whose changes can be undone."""

from typing import ClassVar, Literal

from pydantic import Field, model_validator

from gametable.entries import LogEntry, Pin
from gametable.errors import TableError
from gametable.fields import GM_ID, FilledLine, Id, Line, Name, Reply, System
from rules import unsong, uune
from rules.unsong.character import MAX_TOTAL_DICE, STARTING_DICE
from rules.unsong.checks import MAX_DC

Sheet = unsong.Character | uune.Character
AskedAbility = Literal["metaphors", "exegesis", "placebomancy"]


class Record(Reply):
    KIND: ClassVar[str]
    # Every table has exactly one, whose id is its kind. Until it is saved it has its defaults.
    SINGLETON: ClassVar[bool] = False
    id: Id

    def is_visible(self, to_gm: bool) -> bool:
        return True


class Character(Record):
    KIND = "character"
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
    SINGLETON = True
    title: Line = ""
    metaphor: Line = ""
    effects: tuple[unsong.Effect, ...] = ()
    bearers: dict[int, Id] = Field(default={})
    """The character that an effect is on, by the effect's id."""
    next_id: int = 1

    def for_rules(self) -> unsong.Scene:
        return unsong.Scene.parse({name: getattr(self, name) for name in unsong.Scene.model_fields})

    def following(self, scene: unsong.Scene) -> "Scene":
        """This record once the rules have changed its scene."""
        lasting = {effect.id for effect in scene.effects}
        bearers = {effect: who for effect, who in self.bearers.items() if effect in lasting}
        return self.model_copy(update={**dict(scene), "bearers": bearers})

    def effects_on(self, character_id: str) -> list[unsong.Effect]:
        return [effect for effect in self.effects if self.bearers.get(effect.id) == character_id]

    def reroll_for(self, entry: LogEntry) -> unsong.Effect | None:
        """A blessing that could reroll a die of this entry. Spending one is never secret."""
        effects = self.effects_on(entry.character) if entry.character and not entry.secret else []
        return next((e for e in effects if e.reroll and e.ability in (None, entry.ability)), None)


class Ruling(Reply):
    suggestion: Pin
    dc: int | None = Field(None, ge=0, le=MAX_DC)
    conducive: bool = False


class Ask(Record):
    KIND = "ask"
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


class Settings(Record):
    KIND = "settings"
    SINGLETON = True
    starting_dice: int = Field(STARTING_DICE, ge=1, le=MAX_TOTAL_DICE)
    house: unsong.HouseRules = unsong.HOUSE
    starting_level: int = Field(0, ge=0, le=100)
    setting: uune.Setting | None = None
    """Null for the one that comes with Yetzirah: the world of Unsong."""

    @property
    def world(self) -> uune.Setting:
        return self.setting or uune.unsong_setting()


class Vocabulary(Record):
    KIND = "vocabulary"
    SINGLETON = True
    words: list[Name] = Field(default=[])
    """The campaign's own names, which its anagram searches may use."""


RECORD_TYPES: dict[str, type[Record]] = {
    model.KIND: model
    for model in (Character, Scene, Ask, Challenge, Turns, Duel, Settings, Vocabulary)
}
