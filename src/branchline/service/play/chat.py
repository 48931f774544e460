"""Chat: posting, reading and muting."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.service.game.access import Visitor, signed_in
from branchline.service.game.chat_messages import ChatMessage, heard, shown
from branchline.service.support.errors import Conflict, Forbidden, NotFound
from branchline.service.support.text import clean_text
from branchline.service.table.table import Table
from branchline.store.queries import chat, players
from branchline.store.queries.chat import Message

MAX_MESSAGE = 500
MOST_MESSAGES = 5000
MOST_SILENCED = 200


class ChatPage(TypedDict):
    messages: list[ChatMessage]
    next: Annotated[
        int | None, Field(description="Give this as `since` for the next page; null on the last.")
    ]
    room: Annotated[chat.Room | None, Field(description="Where what you say goes.")]


async def say(table: Table, visitor: Visitor, text: str) -> ChatMessage:
    player, text = signed_in(visitor.player), clean_text(text, "invalid_message", "A message")

    async def change() -> ChatMessage:
        game = table.game
        room, seats = visitor.room(game), visitor.seats(game)
        if room is None:
            raise Forbidden("watch_only", "You play in this game: speak from your own seat.")
        if player.id in game.muted or player.id in game.barred:
            raise Forbidden("muted", "The host has muted you in this game.")
        # Spectators cannot use up the players' share.
        most = MOST_MESSAGES if room == "table" else MOST_MESSAGES // 2
        if table.progress.messages >= most:
            raise Conflict("chat_full", f"This game's chat has reached {most:,} messages.", most=most)
        # Someone with the watch-only id may read it, and must not learn the other.
        words = text if room == "table" else text.replace(game.id, game.watch_id)
        name = next((game.seats[seat].name for seat in seats if not game.seats[seat].guest), player.name)
        message = Message(room, words, None, player.id, name)
        await table.commit(said=[message])
        return shown(
            game, message._replace(number=table.progress.messages, said_at=table.progress.changed_at)
        )

    return await table.run_locked(change)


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
