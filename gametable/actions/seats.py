"""Who sits at a table, and the links that let them in."""

from pydantic import Field

from gametable.errors import ConflictError, NotAllowedError, TableError
from gametable.fields import GM_ID, Done, Name, Reply, Request, System
from gametable.limits import MAX_SEATS
from gametable.records import Character
from gametable.storage.tokens import digest, new_id
from gametable.transaction import Player, Table, Transaction
from wordlists.text import fold


class NewTable(Request):
    name: Name = Field(examples=["The Comet King's Errand"])
    system: System = "unsong"


class TableCreated(Table):
    gm_token: str
    """Shown this once. The owner of the machine can issue another."""
    player_token: str
    """The invitation. It can only join the table and read the public log."""


class Joining(Request):
    name: Name = Field(examples=["Ana"])
    seat: int | None = Field(None, ge=1, le=MAX_SEATS)
    """Counted from the GM's right; it breaks ties in initiative. The first free one by default."""


class Seated(Player):
    token: str
    """This player's own token. Shown this once."""


class SeatChange(Request):
    name: Name | None = None
    seat: int | None = Field(None, ge=1, le=MAX_SEATS)
    """If the GM moves a player to a seat that is taken, the two change places."""


class Invitation(Reply):
    player_token: str


class Deletion(Request):
    name: Name
    """The table's name, as confirmation."""


def free_seats(tx: Transaction) -> list[int]:
    taken = {player.seat for player in tx.players()}
    return [seat for seat in range(1, MAX_SEATS + 1) if seat not in taken]


def unlinked_players(tx: Transaction) -> list[Player]:
    """Those who cannot get in until their seat is handed back, as after an import."""
    linked = {row[0] for row in tx.execute("SELECT seat_id FROM tokens WHERE table_id = :table")}
    return [player for player in tx.players() if player.id not in linked]


def join(tx: Transaction, joining: Joining) -> Seated:
    """Take a seat, using the invitation."""
    if tx.me.role == "player":
        raise NotAllowedError("You already have a seat. A new player needs the invitation.")
    players = tx.players()
    free = free_seats(tx)
    if not free:
        raise TableError(f"A table has at most {MAX_SEATS} seats.")
    seat = joining.seat or free[0]
    player = Player(id=new_id(), name=joining.name, role="player", seat=seat)
    _refuse_clash(player, players)
    store_player(tx, player)
    tx.me = player
    tx.log("table", f"{player.name} took seat {seat}.")
    return Seated(**player.model_dump(), token=issue_token(tx, player.id))


def change_seat(tx: Transaction, player_id: str, change: SeatChange) -> Player:
    """Rename or move yourself. The GM can rename or move anybody."""
    if player_id != tx.me.id:
        tx.require_gm("rename or move another player")
    old = tx.player(player_id)
    if old.role == "gm" and change.seat:
        raise TableError("Seats are counted from the GM, so the GM has none.")
    new = old.model_copy(update=change.model_dump(exclude_none=True))
    others = [player for player in tx.players() if player.id != player_id]
    for other in others:
        if tx.is_gm and other.seat == new.seat:
            other.seat = old.seat
            store_player(tx, other)
    _refuse_clash(new, others)
    store_player(tx, new)
    where = f", in seat {new.seat}" if new.seat else ""
    tx.log("table", f"{old.name} is now {new.name}{where}.")
    return new


def hand_back(tx: Transaction, player_id: str) -> Seated:
    """Issue a new token for a seat, the GM's own included. Its old tokens stop working."""
    tx.require_gm("hand a seat back")
    player = tx.player(player_id)
    revoke_tokens(tx, player_id)
    # Said in public, because whoever opens the new link can read that seat's private notes.
    tx.log("table", f"The GM made a new link for the seat of {player.name}.")
    return Seated(**player.model_dump(), token=issue_token(tx, player_id))


def revoke_seat(tx: Transaction, player_id: str) -> Done:
    """Lock a player out. Their characters and notes stay, and the seat can be handed back."""
    player = _lock_out(tx, player_id)
    tx.secret = True
    tx.log("table", f"Revoked the link of {player.name}.")
    return Done()


def remove_player(tx: Transaction, player_id: str) -> Done:
    """Free a seat for good. Its characters pass to the GM, and its private notes are deleted."""
    player = _lock_out(tx, player_id)
    for character in tx.every(Character):
        if character.owner == player_id:
            character.owner = GM_ID
            tx.save(character)
    tx.execute(
        "DELETE FROM notes WHERE table_id = :table AND seat_id = :id AND NOT shared", id=player_id
    )
    tx.execute("DELETE FROM seats WHERE table_id = :table AND id = :id", id=player_id)
    tx.log("table", f"{player.name} left the table.")
    return Done()


def show_invitation(tx: Transaction) -> Invitation:
    """Show the invitation again."""
    tx.require_gm("see the invitation")
    row = tx.execute("SELECT invitation FROM tables WHERE id = :table").fetchone()
    return Invitation(player_token=row["invitation"])


def renew_invitation(tx: Transaction) -> Invitation:
    """Revoke the invitation and make a new one. Players who have joined keep their seats."""
    tx.require_gm("revoke the invitation")
    tx.execute("UPDATE tables SET invitation = :token WHERE id = :table", token=tx.tokens.token())
    tx.secret = True
    tx.log("table", "Replaced the invitation.")
    return show_invitation(tx)


def delete_table(tx: Transaction, deletion: Deletion) -> Done:
    """Delete the table and everything in it, for good."""
    tx.require_gm("delete the table")
    if deletion.name != tx.table.name:
        raise TableError(f"To delete this table, give its exact name: {tx.table.name}")
    tx.execute("DELETE FROM tables WHERE id = :table")
    return Done()


def issue_token(tx: Transaction, player_id: str) -> str:
    token = tx.tokens.token()
    tx.execute("INSERT INTO tokens VALUES (:hash, :table, :id)", hash=digest(token), id=player_id)
    return token


def revoke_tokens(tx: Transaction, player_id: str) -> None:
    tx.execute("DELETE FROM tokens WHERE table_id = :table AND seat_id = :id", id=player_id)


def store_player(tx: Transaction, player: Player) -> None:
    tx.execute(
        "INSERT OR REPLACE INTO seats VALUES (:table, :id, :name, :role, :seat)",
        **player.model_dump(),
    )


def _lock_out(tx: Transaction, player_id: str) -> Player:
    tx.require_gm("lock a player out")
    if player_id == GM_ID:
        raise TableError("The GM's link can be replaced with a new one, but not simply revoked.")
    revoke_tokens(tx, player_id)
    return tx.player(player_id)


def _refuse_clash(player: Player, others: list[Player]) -> None:
    for other in others:
        if fold(other.name) == fold(player.name):
            raise ConflictError(
                f"{other.name} is already at this table. If that is you, ask the GM to hand "
                "your seat back; if not, pick another name."
            )
        if other.seat == player.seat:
            raise ConflictError(f"Seat {player.seat} is taken by {other.name}.")
