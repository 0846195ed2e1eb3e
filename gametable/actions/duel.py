"""The Yetzirah board, played between two devices. The moves are `kabbalah.board`'s."""

from pydantic import Field

from gametable.entries import LogEntry
from gametable.errors import ConflictError, NotAllowedError, TableError
from gametable.fields import FilledLine, Id, Line, Request
from gametable.records import Duel
from gametable.transaction import Transaction
from kabbalah.board import apply_move, parse_board
from kabbalah.board.state import MAX_STATE_CHARACTERS


class NewDuel(Request):
    start: FilledLine = Field(examples=["hurricane"])
    """The word on the board."""
    opponent: Id = "gm"
    """A player's id. The challenger moves first."""


class DuelMove(Request):
    state: str = Field(max_length=MAX_STATE_CHARACTERS)
    """The game as it was read. A move made on an older one is refused."""
    move: FilledLine = Field(examples=["be.1.acheron"])
    """A move as `/board` writes it. `pass` ends the turn."""
    text: Line = ""
    """Typed words, to complete a move that ends in a dot."""


def show_duel(tx: Transaction) -> Duel:
    """Read the duel under way. `/board?q=` with its `state` gives the tiles and suggestions."""
    return tx.load(Duel, Duel.KIND)


def start_duel(tx: Transaction, new: NewDuel) -> Duel:
    """Challenge somebody to a duel on the board. Everybody can watch."""
    if tx.find(Duel, Duel.KIND):
        raise ConflictError("A duel is already under way.")
    opponent = tx.player(new.opponent)
    if opponent.id == tx.me.id:
        raise TableError("A duel needs somebody else on the other side.")
    board = parse_board(new.start)
    duel = Duel(id=Duel.KIND, sides=(tx.me.id, opponent.id), state=board.state, mover=tx.me.id)
    tx.save(duel)
    tx.log("duel", f"{tx.me.name} challenges {opponent.name} to a duel in Yetzirah: {board}.")
    return duel


def move_in_duel(tx: Transaction, request: DuelMove) -> Duel:
    """Make a move in your turn."""
    duel = show_duel(tx)
    before = parse_board(duel.state)
    if (mover := duel.sides[before.turn - 1]) != tx.me.id:
        raise NotAllowedError(f"It is the turn of {tx.player(mover).name}.")
    if request.state != duel.state:
        raise ConflictError("The board has changed since you saw it.")
    moves = [move.strip() for move in request.move.split("~")]
    if len(moves) > 1 and ({"pass", "undo"} & set(moves) or not all(moves)):
        raise TableError("In a duel, ending a turn and taking a move back are moves by themselves.")
    if request.move == "undo" and before.steps and before.steps[-1].side != before.turn:
        raise NotAllowedError("You can only take back your own moves.")
    duel.state = apply_move(duel.state, request.move, request.text)
    board = parse_board(duel.state)
    duel.mover = duel.sides[board.turn - 1]
    tx.save(duel)
    made = board.steps[len(before.steps) :] or board.steps[-1:]
    why = "Takes a move back." if moves == ["undo"] else " ".join(step.why for step in made)
    tx.log("duel", f"{tx.me.name}: {why} The board reads {board}.")
    return duel


def end_duel(tx: Transaction) -> LogEntry:
    """End the duel, as one of its two sides or as the GM."""
    duel = show_duel(tx)
    if tx.me.id not in duel.sides:
        tx.require_gm("end other people's duel")
    tx.delete(duel)
    return tx.log("duel", f"The duel ends on {parse_board(duel.state)}.")
