"""Crunch time: everyone gets a turn, and a turn more costs 5 difficulty."""

from collections.abc import Sequence

from pydantic import Field

from rules.errors import IllegalError
from rules.model import MAX_LIST, Frozen, Label, unknown

MAX_PARTICIPANTS = 100


class Crunch(Frozen):
    """Who is involved, and who has acted in this round."""

    participants: tuple[Label, ...] = Field(
        min_length=1, max_length=MAX_PARTICIPANTS, description="Whoever began it comes first."
    )
    round: int = Field(1, ge=1)
    turns: tuple[Label, ...] = Field((), max_length=MAX_LIST, description="Taken in this round.")

    @property
    def waiting(self) -> list[str]:
        """Those who have not had a turn in this round."""
        return [name for name in self.participants if name not in self.turns]

    def is_over_for(self, name: str) -> bool:
        """Whether a turn of theirs would begin the next round, unless they ask for an extra one."""
        return not self.waiting and self.turns[-1] != name


class Turn(Frozen):
    """A turn just taken, which is good for one challenge."""

    crunch: Crunch
    extra_turns: int = Field(description="To give to `start_challenge`: each adds 5 difficulty.")


def start_crunch(initiator: str, others: Sequence[str]) -> Crunch:
    """Slow the game down, on one character's action. The first turn is theirs."""
    return Crunch.parse({"participants": list(dict.fromkeys([initiator, *others]))})


def take_turn(crunch: Crunch, name: str) -> Turn:
    """Take a turn, or another.

    Once everyone has had one, the last to act goes on with an extra turn, and anybody else begins
    the next round. `next_round` and `extra_turn` choose otherwise.
    """
    _require(crunch, name)
    return extra_turn(next_round(crunch) if crunch.is_over_for(name) else crunch, name)


def extra_turn(crunch: Crunch, name: str) -> Turn:
    """Take a turn in this round, even if everyone has had one."""
    _require(crunch, name)
    if crunch.round == 1 and not crunch.turns and name != crunch.participants[0]:
        raise IllegalError(f"{crunch.participants[0]} began this, and acts first.")
    after = crunch.but(turns=(*crunch.turns, name))
    return Turn(crunch=after, extra_turns=crunch.turns.count(name))


def next_round(crunch: Crunch) -> Crunch:
    """End the round. Whoever has not had a turn in it loses that turn."""
    return crunch.but(round=crunch.round + 1, turns=())


def join_crunch(crunch: Crunch, name: str) -> Crunch:
    """Someone else gets involved, and has a turn in this round."""
    if name.strip() in crunch.participants:
        raise IllegalError(f"{name} is already involved.")
    return crunch.but(participants=(*crunch.participants, name))


def leave_crunch(crunch: Crunch, name: str) -> Crunch:
    """Someone drops out, and is no longer waited for."""
    _require(crunch, name)
    if len(crunch.participants) == 1:
        raise IllegalError(f"{name} is the last one left: end crunch time instead.")
    return crunch.but(participants=[each for each in crunch.participants if each != name])


def _require(crunch: Crunch, name: str) -> None:
    if name not in crunch.participants:
        raise unknown("participant called", name, crunch.participants)
