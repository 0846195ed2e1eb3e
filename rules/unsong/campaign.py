"""What happens to a character over a campaign: Destiny, injuries, advancement and downtime."""

from collections.abc import Sequence

from pydantic import Field

from rules.dice import Source
from rules.errors import IllegalError, MalformedError
from rules.model import Frozen, unknown
from rules.unsong.abilities import Ability
from rules.unsong.character import Character
from rules.unsong.checks import Check, Roll, roll
from rules.unsong.dcs import luck_of
from rules.unsong.house import HOUSE, HouseRules
from rules.unsong.validation import allowed

MAX_WEEKS = 520
AWARDS = {1: "an ordinary session", 2: "a hard or notable one", 4: "a major plot point resolved"}
"""The dice gained after a successful game session, and what earns them."""


class Coincidence(Frozen):
    """A coincidence that a player called for."""

    character: Character
    roll: Roll
    one_in: int = Field(description="It may be as unlikely as one in this many (house ruling).")


def call_coincidence(
    character: Character, source: Source, house: HouseRules = HOUSE
) -> Coincidence:
    """Spend one of this session's coincidences, and roll Destiny to see how convenient it is."""
    return spend_coincidence(character, roll(coincidence_check(character), source, house), house)


def coincidence_check(character: Character) -> Check:
    """The Destiny check of a coincidence, if one is left."""
    if not character.coincidences_left:
        raise IllegalError(f"{character.name} has no coincidences left this session.")
    return Check(dice=character.abilities.destiny)


def spend_coincidence(character: Character, result: Roll, house: HouseRules) -> Coincidence:
    """The outcome of that check."""
    spent = character.but(coincidences_used=character.coincidences_used + 1)
    return Coincidence(character=spent, roll=result, one_in=luck_of(result.total, house))


def new_session(character: Character) -> Character:
    """Start a game session, which brings the coincidences back."""
    return character.but(coincidences_used=0)


def burn_destiny(character: Character, house: HouseRules = HOUSE) -> Character:
    """Give up a Destiny die for good, to escape death or worse by a wild coincidence."""
    if not character.abilities.destiny:
        raise IllegalError(f"{character.name} has no Destiny die to burn.")
    burnt = character.with_abilities(character.abilities.plus(Ability.DESTINY, -1))
    burnt = burnt.but(burnt_destiny=character.burnt_destiny + 1)
    # Where the table's cap shrinks with burnt dice, those already placed may stay.
    return allowed(character, burnt, house, True)


def advance(
    character: Character,
    abilities: Sequence[str],
    *,
    overrule: bool = False,
    house: HouseRules = HOUSE,
) -> Character:
    """Gain one, two or four dice after a session, each in a different ability."""
    chosen = [Ability(ability) for ability in abilities]
    if not chosen or (len(chosen) not in AWARDS and not overrule):
        raise IllegalError(f"A session earns 1, 2 or 4 dice, not {len(chosen)}.")
    if len(set(chosen)) < len(chosen) and not overrule:
        raise IllegalError("Dice gained in one session must go in separate abilities.")
    scores = character.abilities
    for ability in chosen:
        scores = scores.plus(ability, 1)
    after = character.with_abilities(scores).but(total_dice=character.total_dice + len(chosen))
    return allowed(character, after, house, overrule)


def downtime(character: Character, weeks: int, *, abstract: bool = True) -> Character:
    """Take weeks off, which brings the resource limits up to date.

    Abstract downtime gives an expensive slot a week. Otherwise play it out with `acquire`.
    """
    if not 1 <= weeks <= MAX_WEEKS:
        raise MalformedError(f"Downtime lasts from 1 to {MAX_WEEKS} weeks.")
    slots = character.expensive_slots + (weeks if abstract else 0)
    return character.but(downtime_abilities=None, expensive_slots=slots)


def injure(character: Character, injury: str) -> Character:
    """Note an injury in words. There are no hit points, and a gunshot usually kills."""
    return character.but(injuries=(*character.injuries, injury))


def heal(character: Character, injury: str) -> Character:
    """Strike an injury from the sheet."""
    if injury not in character.injuries:
        raise unknown("injury on this sheet called", injury, character.injuries)
    at = character.injuries.index(injury)
    return character.but(injuries=character.injuries[:at] + character.injuries[at + 1 :])
