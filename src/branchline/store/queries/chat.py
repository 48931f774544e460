"""Chat messages."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from branchline.store.schema import messages

Room = Literal["table", "spectators", "notices"]


class Message(NamedTuple):
    room: Room
    text: str
    """Among the notices, a code."""
    seat: int | None = None
    player_id: str | None = None
    name: str | None = None
    """The speaker, or whom a notice is about, as they were named then."""
    number: int = 0
    said_at: float = 0


def add(connection: Connection, game_id: str, said: Sequence[Message]) -> None:
    connection.execute(insert(messages), [{"game_id": game_id, **message._asdict()} for message in said])


def after(
    connection: Connection,
    game_id: str,
    number: int,
    rooms: Collection[Room] | None = None,
    limit: int | None = None,
) -> list[Message]:
    query = select(*(messages.c[name] for name in Message._fields)).where(
        messages.c.game_id == game_id, messages.c.number > number
    )
    if rooms is not None:
        query = query.where(messages.c.room.in_(rooms))
    return [Message(*row) for row in connection.execute(query.order_by(messages.c.number).limit(limit))]


def games_that_name(connection: Connection, player_id: str) -> Sequence[str]:
    query = select(messages.c.game_id).where(messages.c.player_id == player_id)
    return connection.scalars(query.distinct()).all()


def erase(connection: Connection, game_id: str, player_id: str, name: str) -> None:
    """Deletes what a player said. The notices about them stay, under this name."""
    theirs = (messages.c.game_id == game_id) & (messages.c.player_id == player_id)
    connection.execute(
        update(messages).where(theirs, messages.c.room == "notices").values(player_id=None, name=name)
    )
    connection.execute(delete(messages).where(theirs))
