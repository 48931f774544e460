"""Chat messages and the server's notices, in the API's form."""

from collections.abc import Sequence
from typing import Annotated, Literal, cast

from pydantic import Field
from typing_extensions import TypedDict

from branchline.service.game.access import Visitor
from branchline.service.support.clock import Moment, moment
from branchline.store.queries.chat import Message, Room
from branchline.store.queries.games import Game

Notice = Literal[
    "paused",
    "resumed",
    "abandoned",
    "host_changed",
    "out_of_time",
    "voted",
    "returned",
    "seat_reissued",
    "reissue_cancelled",
    "seat_claimed",
    "abandon_proposed",
    "abandon_declined",
    "win_claimed",
    "forfeited",
    "unrated",
]

_WORDING: dict[Notice, str] = {
    "paused": "The host paused the game.",
    "resumed": "The game goes on.",
    "abandoned": "The host abandoned the game.",
    "host_changed": "{} is now the host.",
    "out_of_time": "{} ran out of time. A bot plays until they return.",
    "voted": "The others agreed that a bot plays for {} until they return.",
    "returned": "{} is back.",
    "seat_reissued": "The host made a new link to the seat of {}.",
    "reissue_cancelled": "The new link to the seat of {} no longer works.",
    "seat_claimed": "{} took over a reissued seat.",
    "abandon_proposed": "{} proposes to abandon the game.",
    "abandon_declined": "{} wants to play on.",
    "win_claimed": "Every rival has gone, and {} claimed the win.",
    "forfeited": "A bot made most of the moves of {}, so the seat ranks as resigned.",
    "unrated": "A hint was used, so this game is unrated.",
}


class ChatMessage(TypedDict):
    """A message or a notice.

    Players speak in the room `table`, and anyone else with a token in `spectators`. The server's `notices`
    are for everyone.
    """

    number: int
    room: Room
    notice: Annotated[Notice | None, Field(description="For a message from the server: what happened.")]
    text: str
    seat: Annotated[int | None, Field(description="For a notice: the seat that it is about.")]
    player_id: str | None
    name: str | None
    said_at: Moment


def notice(code: Notice, seat: int | None = None) -> Message:
    """It holds no name, so deleting a player leaves nothing of them in it."""
    return Message("notices", code, seat)


def heard(game: Game, said: Sequence[Message], visitor: Visitor) -> list[ChatMessage]:
    rooms, muted = visitor.rooms(game), visitor.player.muted if visitor.player else ()
    return [
        shown(game, message) for message in said if message.room in rooms and message.player_id not in muted
    ]


def shown(game: Game, message: Message) -> ChatMessage:
    code = cast(Notice, message.text) if message.room == "notices" else None
    about = "" if message.seat is None else game.seats[message.seat].name
    return {
        "number": message.number,
        "room": message.room,
        "notice": code,
        "text": _WORDING[code].format(about) if code else message.text,
        "seat": message.seat,
        "player_id": message.player_id,
        "name": message.name,
        "said_at": moment(message.said_at),
    }
