"""From a character's sheet to the check that they roll."""

from collections.abc import Iterable
from typing import Literal

from rules.errors import IllegalError, MalformedError
from rules.model import unknown
from rules.unsong.abilities import Ability
from rules.unsong.character import COMPLICATED_SPACE, Character
from rules.unsong.checks import MAX_BONUS_DICE, Check
from rules.unsong.effects import Effect
from rules.unsong.house import HOUSE, HouseRules

Relevance = Literal["direct", "somewhat"]
SKILL_DICE: dict[Relevance, int] = {"direct": 2, "somewhat": 1}
_SPACE_DC = 10


def check_for(
    character: Character,
    ability: str,
    dc: int | None = None,
    *,
    skills: Iterable[Relevance] = (),
    effects: Iterable[Effect] = (),
    conducive: bool = False,
    deducing: bool = False,
    house: HouseRules = HOUSE,
) -> Check:
    """A character's check, ready for `roll` or `odds`.

    `skills` says how relevant each of their skills is, and `effects` are those on them.
    `deducing` is for working a Name out of scripture. A blessing's reroll is left for the player
    to choose afterwards; `check.but(reroll=True)` gives the odds with it.
    """
    used = Ability(ability)
    if deducing and used is not Ability.EXEGESIS:
        raise MalformedError(f"A Name is deduced with {Ability.EXEGESIS.label}, not {used.label}.")
    naming = character.abilities.naming if deducing else 0
    plain = Check(dice=character.abilities[used]).but(dc=dc, naming=naming, conducive=conducive)
    return with_modifiers(plain, used, skills, effects, house)


def with_modifiers(
    check: Check,
    ability: Ability | None,
    skills: Iterable[Relevance],
    effects: Iterable[Effect],
    house: HouseRules,
) -> Check:
    """Any check of an ability, with the dice that skills, blessings and curses add or take."""
    bonuses = [_skill_dice(relevance) for relevance in skills]
    extra = sum(effect.dice for effect in effects if effect.ability in (None, ability))
    return check.but(
        skill=sum(bonuses) if house.skills_stack else max(bonuses, default=0),
        extra=max(-MAX_BONUS_DICE, min(extra, MAX_BONUS_DICE)),
    )


def space_check(character: Character) -> Check:
    """The check to take advantage of a complicated relationship with space."""
    if not character.has_trait(COMPLICATED_SPACE):
        raise IllegalError(f"{character.name} has an ordinary relationship with space.")
    return check_for(character, Ability.METAPHORS, _SPACE_DC)


def _skill_dice(relevance: Relevance) -> int:
    if relevance not in SKILL_DICE:
        raise unknown("degree of relevance", relevance, SKILL_DICE)
    return SKILL_DICE[relevance]
