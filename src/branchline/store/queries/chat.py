"""Chat messages."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, insert, select

from branchline.store.schema import messages

Room = Literal["table", "spectators", "notices"]


class Message(NamedTuple):
    room: Room
    text: str
    """Among the notices, a code."""
    seat: int | None = None
    player_id: str | None = None
    name: str | None = None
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
