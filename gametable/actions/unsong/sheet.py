"""What an Unsong character does to their own sheet: resources, Destiny, injuries and growth."""

from typing import Literal

from pydantic import Field

from gametable.actions.characters import Overrulable, controlled, save_sheet
from gametable.actions.rolling import Rolling, outcome, roll_details
from gametable.entries import LogEntry
from gametable.fields import Line, Name, Request
from gametable.records import Settings
from gametable.transaction import Transaction
from rules import unsong
from rules.model import plural
from rules.unsong.campaign import MAX_WEEKS
from rules.unsong.character import Kind
from rules.unsong.checks import MAX_DC


class NewResource(Overrulable, Rolling):
    how: Literal["start", "claim", "acquire", "gain"] = "claim"
    """Taken at creation; claimed retroactively; got by its acquisition check; or simply given."""
    kind: Kind
    name: Name = Field(examples=["Bolt cutters"])
    dc: int | None = Field(None, ge=0, le=MAX_DC, examples=[2])
    """Of acquiring it. A listed Name has its own."""
    ability: unsong.Ability | None = None
    """For a skill: metis, science, exegesis (a language) or naming (a klipah)."""
    scrollwheel: bool = False
    """A scrollwheel of the Name called `name`."""
    at_hand: bool = True
    destiny_dc: int | None = Field(None, ge=0, le=MAX_DC)
    """For a claim that does not plainly fit the character: the DC of the Destiny check."""
    conducive: bool = False


class Loss(Request):
    name: Line
    kind: Kind | None = None


class Reason(Request):
    label: Line = ""


class CoincidenceCall(Reason, Rolling):
    pass


class Injury(Request):
    injury: Name = Field(examples=["Sprained wrist"])


class Advancement(Overrulable):
    abilities: list[unsong.Ability] = Field(max_length=len(unsong.Ability))
    """One, two or four different abilities, each to gain a die."""


class Downtime(Request):
    weeks: int = Field(1, ge=1, le=MAX_WEEKS)
    played_out: bool = False
    """Resources are acquired by rolling for them, so no expensive slots are given."""


def add_resource(tx: Transaction, character_id: str, new: NewResource) -> LogEntry:
    """Take, claim, acquire or be given a possession, a skill, a Name or a connection."""
    character, house = controlled(tx, character_id), tx.single(Settings).house
    sheet, overrule = character.as_unsong, new.allowed(tx)
    fields = new.model_dump(include={"kind", "name", "dc", "ability", "at_hand"})
    resource = unsong.scrollwheel(new.name) if new.scrollwheel else unsong.Resource.parse(fields)
    what = f"the {resource.name} Name" if resource.kind == "name" else resource.name
    if new.how in ("start", "gain"):
        add, verb = (unsong.take, "starts with") if new.how == "start" else (unsong.gain, "gains")
        sheet = add(sheet, resource, overrule=overrule, house=house)
        return save_sheet(tx, character, sheet, f"{sheet.name} {verb} {what}.")
    if new.how == "claim":
        attempt = unsong.claim(
            sheet, resource, new.destiny_dc, new.source(tx), overrule=overrule, house=house
        )
        heading = f"{sheet.name} claims to have had {what} all along"
    else:
        attempt = unsong.acquire(
            sheet, resource, new.source(tx), conducive=new.conducive, house=house
        )
        heading = f"{sheet.name} tries to acquire {what}"
    text = f"{heading}. {outcome(attempt.roll)}." if attempt.roll else f"{heading}."
    details = roll_details(attempt.roll, new)
    return save_sheet(tx, character, attempt.character, text, heading=heading, **details)


def lose_resource(tx: Transaction, character_id: str, loss: Loss) -> LogEntry:
    """Lose a resource in the story. An expensive slot that it filled stays spent."""
    character = controlled(tx, character_id)
    sheet = unsong.lose(character.as_unsong, loss.name, loss.kind)
    return save_sheet(tx, character, sheet, f"{sheet.name} loses {loss.name}.")


def ordain(tx: Transaction, character_id: str, request: Overrulable) -> LogEntry:
    """Become a priest, which fills an expensive slot."""
    character, house = controlled(tx, character_id), tx.single(Settings).house
    sheet = unsong.ordain(character.as_unsong, overrule=request.allowed(tx), house=house)
    return save_sheet(tx, character, sheet, f"{sheet.name} is an ordained priest.")


def call_coincidence(tx: Transaction, character_id: str, call: CoincidenceCall) -> LogEntry:
    """Spend one of this game's coincidences, and roll to see how convenient it is."""
    character = controlled(tx, character_id)
    called = unsong.call_coincidence(
        character.as_unsong, call.source(tx), tx.single(Settings).house
    )
    heading = f"{character.name} calls for a coincidence{_because(call)}"
    heading += f". It may be as unlikely as 1 in {called.one_in:,} (house ruling)"
    details = roll_details(called.roll, call)
    text = f"{heading}. {outcome(called.roll)}."
    return save_sheet(tx, character, called.character, text, heading=heading, **details)


def burn_destiny(tx: Transaction, character_id: str, reason: Reason) -> LogEntry:
    """Give up a Destiny die for good, to escape death or worse."""
    character = controlled(tx, character_id)
    sheet = unsong.burn_destiny(character.as_unsong, tx.single(Settings).house)
    return save_sheet(tx, character, sheet, f"{sheet.name} burns a Destiny die{_because(reason)}.")


def injure(tx: Transaction, character_id: str, injury: Injury) -> LogEntry:
    """Note an injury."""
    character = controlled(tx, character_id)
    sheet = unsong.injure(character.as_unsong, injury.injury)
    return save_sheet(tx, character, sheet, f"{sheet.name} is hurt: {injury.injury}.")


def heal(tx: Transaction, character_id: str, injury: Injury) -> LogEntry:
    """Strike an injury from the sheet."""
    character = controlled(tx, character_id)
    sheet = unsong.heal(character.as_unsong, injury.injury)
    return save_sheet(tx, character, sheet, f"{sheet.name} recovers from: {injury.injury}.")


def advance(tx: Transaction, character_id: str, advancement: Advancement) -> LogEntry:
    """Place the dice that a game earned."""
    character, house = controlled(tx, character_id), tx.single(Settings).house
    abilities, overrule = advancement.abilities, advancement.allowed(tx)
    sheet = unsong.advance(character.as_unsong, abilities, overrule=overrule, house=house)
    gained = ", ".join(ability.label for ability in abilities)
    return save_sheet(tx, character, sheet, f"{sheet.name} gains a die in {gained}.")


def take_downtime(tx: Transaction, character_id: str, downtime: Downtime) -> LogEntry:
    """Take weeks off: the resource limits catch up, and each week gives an expensive slot."""
    character = controlled(tx, character_id)
    sheet = unsong.downtime(character.as_unsong, downtime.weeks, abstract=not downtime.played_out)
    weeks = plural(downtime.weeks, "week")
    return save_sheet(tx, character, sheet, f"{sheet.name} takes {weeks} of downtime.")


def _because(reason: Reason) -> str:
    return f": {reason.label}" if reason.label else ""
