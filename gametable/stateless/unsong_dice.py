"""Rolling an Unsong check, its odds, and the d22 and d72."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from gametable.stateless.notation import Notation
from gametable.stateless.requests import Faces, NullIsDefault, Toml, source_of
from rules import unsong
from rules.model import Frozen


class CheckRequest(unsong.Check, Notation, NullIsDefault):
    """A check, under the usual house rulings or a table's own."""

    house: Toml = Field("", description="House rulings to change, as TOML.", examples=[""])


class RollRequest(CheckRequest):
    """A check to roll."""

    faces: Faces = Field(
        [],
        description="Physical dice to use instead: the d10s, their explosions, the d4, the "
        "assisting dice, the resisting dice, the reroll.",
        examples=[[]],
    )


class RolledCheck(unsong.Roll):
    """A check as it fell."""

    sum: str = Field(description="The arithmetic, written out.", examples=["10 + 4 + 7 = 21"])


class OddsQuery(CheckRequest):
    """A check to work out."""

    wanted: float | None = Field(
        None, gt=0, le=1, description="A chance, up to 1, to find the DC for.", examples=[0.75]
    )


class CheckOdds(unsong.Odds):
    """The odds of a check."""

    dc_for_wanted: int | None = Field(description="The highest DC with at least the wanted chance.")


def _number(given: object) -> object:
    return int(given) if given in ("22", "72") else given


class LetterRequest(Frozen, NullIsDefault):
    """A d22 or a d72 to roll."""

    sides: Annotated[Literal[22, 72], BeforeValidator(_number)] = Field(examples=[22])
    faces: Faces = Field([], description="The face of a physical die.", examples=[[]])


class LetterRoll(Frozen):
    """A Hebrew letter, or one of the 72 triplets of Exodus 14:19-21."""

    sides: int
    value: int = Field(description="The face, which is the place in the alphabet or the list.")
    text: str = Field(description="The letter or triplet.")
    transliteration: str
    gloss: str = Field(description="What each letter is a picture of.")
    gematria: int


def house_in(toml: str) -> unsong.HouseRules:
    """The rulings that a request gives, or the usual ones."""
    return unsong.load_house(toml) if toml.strip() else unsong.HOUSE


def roll_check(request: RollRequest) -> RolledCheck:
    """Roll an Unsong check.

    Every die is listed, with why it was rolled. Nothing is stored.
    """
    result = unsong.roll(request, source_of(request.faces), house_in(request.house))
    return RolledCheck(**dict(result), sum=result.working)


def find_odds(query: OddsQuery) -> CheckOdds:
    """The exact odds of an Unsong check.

    Gives the chance of success and of every total, and can find the DC for a wanted chance.
    """
    house = house_in(query.house)
    dc = None if query.wanted is None else unsong.dc_for(query, query.wanted, house)
    return CheckOdds(**dict(unsong.odds(query, house)), dc_for_wanted=dc)


def roll_letters(request: LetterRequest) -> LetterRoll:
    """Roll a d22 for a Hebrew letter, or a d72 for a triplet of Exodus 14:19-21."""
    from kabbalah.letters import hebrew_letter, hebrew_letters, spell_out, triplets

    if request.sides == 22:
        die = unsong.roll_d22(source_of(request.faces))
        text = hebrew_letters()[die.value - 1].letter
    else:
        die = unsong.roll_d72(source_of(request.faces))
        text = triplets()[die.value - 1]
    letters = [letter for each in text if (letter := hebrew_letter(each))]
    return LetterRoll(
        sides=die.sides,
        value=die.value,
        text=text,
        transliteration=spell_out(text),
        gloss=", ".join(letter.picture for letter in letters),
        gematria=sum(letter.value for letter in letters),
    )
