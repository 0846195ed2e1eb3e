"""What happens around every action: its seat, its secrecy, its odds and its freshness."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from pydantic import BaseModel

from gametable import history
from gametable.dice import Previewed, RollPlan
from gametable.errors import MissingError
from gametable.fields import ForSeat
from gametable.transaction import NothingToRoll, Player, Transaction
from rules.model import suggestion
from wordlists.text import fold

T = TypeVar("T")


def run(
    tx: Transaction, action: Callable[..., T], *arguments: object, last_seen: int | None = None
) -> T:
    """Run an action. With `last_seen`, only on the table as it was at that entry."""
    if arguments and isinstance(request := arguments[-1], BaseModel):
        tx.rolls.request = action.__name__, "".join(map(str, arguments[:-1])), request
        tx.secret = getattr(request, "secret", None)
        if tx.secret:
            tx.require_gm("do things in secret")
        if isinstance(request, ForSeat) and request.seat is not None:
            _act_for(tx, _seat_called(tx, str(request.seat)))
    reply = action(tx, *arguments)
    assert not tx.has_unlogged_changes, "records are stored by logging an entry"
    if last_seen is not None:
        history.refuse_if_out_of_date(tx, last_seen)
    return reply


def plan_of(
    tx: Transaction, action: Callable[..., object], *arguments: object
) -> RollPlan[object] | None:
    """What an action would roll, if anything. It is refused just as the action would be."""
    tx.rolls.previewing = True
    try:
        with suppress(NothingToRoll):
            run(tx, action, *arguments)
    except Previewed as stopped:
        return stopped.plan
    return None


def _act_for(tx: Transaction, player: Player) -> None:
    if player.id != tx.me.id:
        tx.require_gm("act for another seat")
        tx.via, tx.me = tx.me, player


def _seat_called(tx: Transaction, given: str) -> Player:
    players = tx.players()
    named = [each for each in players if each.id == given or fold(each.name) == fold(given)]
    for player in named or [each for each in players if str(each.seat) == given]:
        return player
    hint = suggestion(given, [each.name for each in players])
    raise MissingError(f"Nobody at this table is called “{given}”.{hint}")
