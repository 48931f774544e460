"""Challenges, blocks and standings: `client.community`."""

from collections.abc import Awaitable, Callable, Sequence
from typing import cast

from branchline.client.async_game import AsyncGame
from branchline.client.loop_thread import LoopThread
from branchline.client.shapes import Document, Player, Summary
from branchline.client.sync_game import Game
from branchline.client.transport import Transport
from branchline.rules.core.protocol import Json


class AsyncCommunity:
    """Challenges, blocks and standings, as `AsyncClient.community`. A player or challenge is given by id."""

    def __init__(
        self, transport: Transport, follow: Callable[[Summary, int | None], Awaitable[AsyncGame]]
    ) -> None:
        self._call = transport.call
        self._follow = follow

    async def opponents(self, search: str = "") -> list[Document]:
        """Those whom this player may challenge."""
        return cast(
            list[Document], await self._call("GET", "/players/me/opponents", query={"search": search})
        )

    async def challenge(
        self,
        opponent: str,
        preset: str | None = None,
        options: Json | None = None,
        *,
        mix: str | None = None,
        settings: Json | None = None,
    ) -> Document:
        """Offers a game of a preset or a mix."""
        terms = {
            "preset": preset,
            "mix": mix,
            "options": dict(options or {}),
            "settings": dict(settings or {}),
        }
        return cast(Document, await self._call("POST", "/challenges", {"opponent": opponent, **terms}))

    async def challenges(self) -> Document:
        """The `incoming` and `outgoing` ones."""
        return cast(Document, await self._call("GET", "/challenges"))

    async def get_challenge(self, challenge: str) -> Document:
        """Its `status` and, once it is accepted, the `game_id` to `open`."""
        return cast(Document, await self._call("GET", f"/challenges/{challenge}"))

    async def accept(self, challenge: str) -> AsyncGame:
        """The game, already dealt."""
        dealt = await self._call("POST", f"/challenges/{challenge}/accept", repeatable=True)
        return await self._follow(dealt, None)

    async def decline(self, challenge: str, reason: str | None = None) -> None:
        """The `reason` may be "busy", or "game" for terms that this player does not play."""
        body = {"reason": reason} if reason else None
        await self._call("POST", f"/challenges/{challenge}/decline", body, repeatable=True)

    async def set_waiting(self, presets: Sequence[str]) -> None:
        """Shows a bot as online for a minute, for anyone to challenge. No presets ends that."""
        await self._call("PUT", "/players/me/waiting", {"presets": list(presets)}, repeatable=True)

    async def withdraw(self, challenge: str) -> None:
        await self._call("DELETE", f"/challenges/{challenge}")

    async def blocked(self) -> list[Player]:
        return cast(list[Player], await self._call("GET", "/players/me/blocked"))

    async def block(self, player: str, blocked: bool = True) -> None:
        """Blocks a player, or unblocks them."""
        await self._call("PUT" if blocked else "DELETE", f"/players/me/blocked/{player}")

    async def leaderboard(self, title: str, offset: int = 0) -> Document:
        """A page of its `players`, and the `next` offset."""
        return cast(Document, await self._call("GET", f"/leaderboards/{title}", query={"offset": offset}))

    async def join_leaderboards(self, listed: bool = True) -> None:
        """Joins them, or leaves them."""
        await self._call("PUT", "/players/me/leaderboards", {"listed": listed})

    async def rating_chart(self, title: str, player: str) -> Document:
        """A listed player's rating after each game."""
        return cast(Document, await self._call("GET", f"/leaderboards/{title}/players/{player}"))

    async def rating_charts(self) -> list[Document]:
        """This player's own, for every title."""
        return cast(list[Document], await self._call("GET", "/players/me/ratings"))


class Community:
    """Challenges, blocks and standings, as `Client.community`. A player or challenge is given by id."""

    def __init__(self, loop: LoopThread, calls: AsyncCommunity) -> None:
        self._loop = loop
        self._calls = calls

    def opponents(self, search: str = "") -> list[Document]:
        """Those whom this player may challenge."""
        return self._loop.run(self._calls.opponents(search))

    def challenge(
        self,
        opponent: str,
        preset: str | None = None,
        options: Json | None = None,
        *,
        mix: str | None = None,
        settings: Json | None = None,
    ) -> Document:
        """Offers a game of a preset or a mix."""
        return self._loop.run(self._calls.challenge(opponent, preset, options, mix=mix, settings=settings))

    def challenges(self) -> Document:
        """The `incoming` and `outgoing` ones."""
        return self._loop.run(self._calls.challenges())

    def get_challenge(self, challenge: str) -> Document:
        """Its `status` and, once it is accepted, the `game_id` to `open`."""
        return self._loop.run(self._calls.get_challenge(challenge))

    def accept(self, challenge: str) -> Game:
        """The game, already dealt."""
        return Game(self._loop, self._loop.run(self._calls.accept(challenge)))

    def decline(self, challenge: str, reason: str | None = None) -> None:
        """The `reason` may be "busy", or "game" for terms that this player does not play."""
        self._loop.run(self._calls.decline(challenge, reason))

    def set_waiting(self, presets: Sequence[str]) -> None:
        """Shows a bot as online for a minute, for anyone to challenge. No presets ends that."""
        self._loop.run(self._calls.set_waiting(presets))

    def withdraw(self, challenge: str) -> None:
        self._loop.run(self._calls.withdraw(challenge))

    def blocked(self) -> list[Player]:
        return self._loop.run(self._calls.blocked())

    def block(self, player: str, blocked: bool = True) -> None:
        """Blocks a player, or unblocks them."""
        self._loop.run(self._calls.block(player, blocked))

    def leaderboard(self, title: str, offset: int = 0) -> Document:
        """A page of its `players`, and the `next` offset."""
        return self._loop.run(self._calls.leaderboard(title, offset))

    def join_leaderboards(self, listed: bool = True) -> None:
        """Joins them, or leaves them."""
        self._loop.run(self._calls.join_leaderboards(listed))

    def rating_chart(self, title: str, player: str) -> Document:
        """A listed player's rating after each game."""
        return self._loop.run(self._calls.rating_chart(title, player))

    def rating_charts(self) -> list[Document]:
        """This player's own, for every title."""
        return self._loop.run(self._calls.rating_charts())
