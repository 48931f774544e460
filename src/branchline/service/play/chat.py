"""Chat: posting, reading and muting."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.service.game import seating
from branchline.service.game.access import Visitor, signed_in
from branchline.service.game.chat_messages import ChatMessage, heard, shown
from branchline.service.support.errors import Conflict, Forbidden, NotFound
from branchline.service.support.text import clean_text
from branchline.service.table.table import Table
from branchline.store.queries import chat, players
from branchline.store.queries.chat import Message
from branchline.store.queries.games import Game

MAX_MESSAGE = 500
MOST_MESSAGES = 5000
MOST_SILENCED = 200


class ChatPage(TypedDict):
    messages: list[ChatMessage]
    next: Annotated[
        int | None, Field(description="Give this as `since` for the next page; null on the last.")
    ]
    room: Annotated[chat.Room | None, Field(description="Where what you say goes.")]


async def say(table: Table, visitor: Visitor, text: str, wanted: int | None = None) -> ChatMessage:
    """`wanted` is the seat that speaks, of several on one device."""
    player, text = signed_in(visitor.player), clean_text(text, "invalid_message", "A message")

    async def change() -> ChatMessage:
        game = table.game
        room, seats = visitor.room(game), visitor.seats(game)
        if room is None:
            raise Forbidden("watch_only", "You play in this game: speak from your own seat.")
        if visitor.is_barred(game):
            raise Forbidden("barred", "The host has removed you from this game.")
        if player.id in game.muted:
            raise Forbidden("muted", "The host has muted you in this game.")
        # Spectators cannot use up the players' share.
        most = MOST_MESSAGES if seats or visitor.is_host(game) else MOST_MESSAGES // 2
        if table.progress.messages >= most:
            raise Conflict("chat_full", f"This game's chat has reached {most:,} messages.", most=most)
        # Someone with the watch-only id may read it, and must not learn the other.
        words = text if room == "table" else text.replace(game.id, game.watch_id)
        message = Message(room, words, None, player.id, _speaker(game, visitor, wanted))
        await table.commit(said=[message])
        return shown(
            game, message._replace(number=table.progress.messages, said_at=table.progress.changed_at)
        )

    return await table.run_locked(change)


def _speaker(game: Game, visitor: Visitor, wanted: int | None) -> str:
    """Someone without a seat cannot pass for someone who has one."""
    if wanted is not None:
        return game.seats[visitor.actor(game, wanted)].name
    player = signed_in(visitor.player)
    own = (game.seats[number] for number in game.seats_of(player.id))
    others = [seat for seat in game.seats if seat.player_id != player.id]
    return next((seat.name for seat in own if not seat.guest), seating.unlike(player.name, others))


async def read(table: Table, visitor: Visitor, since: int, limit: int) -> ChatPage:
    game, found = table.game, []
    if since < table.progress.messages:
        found = await table.context.database.read(chat.after, game.id, since, visitor.rooms(game), limit + 1)
    return {
        "messages": heard(game, found[:limit], visitor),
        "next": found[limit - 1].number if len(found) > limit else None,
        "room": visitor.room(game),
    }


async def silence(table: Table, visitor: Visitor, player_id: str, silent: bool) -> None:
    """The host's mute, which holds for everyone."""

    async def change() -> None:
        visitor.check_host(table.game)
        muted = {other: name for other, name in table.game.muted.items() if other != player_id}
        if silent:
            player = await table.context.database.read(players.get, player_id)
            if player is None:
                raise NotFound("unknown_player", "There is no such player.")
            if len(muted) >= MOST_SILENCED:
                raise Conflict("too_many_muted", f"{MOST_SILENCED} players are muted.", most=MOST_SILENCED)
            muted[player.id] = player.name
        await table.commit(replace(table.game, muted=muted))

    await table.run_locked(change)
