"""One player at one server, for asyncio."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator
from os import PathLike
from pathlib import Path
from typing import Any, Self, cast

from branchline.client.async_game import AsyncGame
from branchline.client.community import AsyncCommunity
from branchline.client.errors import Refused
from branchline.client.feed import Feed
from branchline.client.links import game_id
from branchline.client.operator import AsyncOperator
from branchline.client.shapes import BoardInfo, Document, Player, Preset, Summary
from branchline.client.slow_games import AsyncSlowGames
from branchline.client.tournaments import AsyncTournaments
from branchline.client.transport import Transport
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.limits import MAX_BOARD_NAME

PATIENCE = 60.0
REVIEW_POLL_SECONDS = 0.5
PAGE = 100


class AsyncClient:
    """Give it a token, or call `register`; with neither it can only watch.

    `patience` is for how many seconds a call or a socket keeps trying while the server is away or busy.
    """

    def __init__(self, url: str, token: str | None = None, *, patience: float = PATIENCE) -> None:
        self._transport = Transport(url, token, patience)
        self.slow_games = AsyncSlowGames(self._transport)
        self._feeds: set[Feed] = set()
        self.community = AsyncCommunity(self._transport, self._follow)
        self.tournaments = AsyncTournaments(self._transport)

    @property
    def token(self) -> str | None:
        """Keep it, and keep it secret, to be the same player another day."""
        return self._transport.token

    @property
    def operator(self) -> AsyncOperator:
        """The calls that only an operator may make."""
        return AsyncOperator(self._transport)

    async def register(self, name: str, *, bot: bool = False, invitation: str | None = None) -> Player:
        """Becomes a new player. With `bot`, its seats are marked as a program's for all to see.

        A server for members wants an `invitation`: its link or code.
        """
        if self.token is not None:
            raise ValueError("This client is a player already. Make another client for another player.")
        invited = {"invitation": invitation} if invitation else {}  # An older server knows no such field.
        answer = await self._transport.call("POST", "/players", {"name": name, "bot": bot, **invited})
        self._transport.token = answer.pop("token")
        return cast(Player, answer)

    async def me(self) -> Player:
        return cast(Player, await self._transport.call("GET", "/players/me"))

    async def membership(self) -> Document:
        """The server's `registration`, and whether the caller `needs_invitation` or is an `operator`."""
        return cast(Document, await self._transport.call("GET", "/membership"))

    async def presets(self) -> list[Preset]:
        """What can be played on this server."""
        return cast(list[Preset], await self._transport.call("GET", "/presets"))

    async def games(
        self, *, mine: bool = False, status: str | None = None, results: bool = False
    ) -> AsyncIterator[Summary]:
        """This player's games and, unless `mine`, the open public lobbies, newest first.

        With `results`, each finished game that they played has its `result`.
        """
        cursor, query = None, {"mine": mine, "status": status, "results": results or None, "limit": PAGE}
        while True:
            page = await self._transport.call("GET", "/games", query={**query, "cursor": cursor})
            for summary in page["games"]:
                yield summary
            if (cursor := page["next"]) is None:
                return

    async def boards(self) -> list[BoardInfo]:
        """The built-in boards, then this player's own."""
        return cast(list[BoardInfo], await self._transport.call("GET", "/boards"))

    async def upload_board(self, board: Json | bytes | str | PathLike[str]) -> BoardInfo:
        """Saves a board: as a dict, or a JSON, CSV or xlsx file's path or bytes.

        If it has faults, `Refused.params["faults"]` lists them all.
        """
        name = None
        if isinstance(board, str | PathLike):
            name, board = Path(board).stem[:MAX_BOARD_NAME], await asyncio.to_thread(Path(board).read_bytes)
        return cast(BoardInfo, await self._transport.call("POST", "/boards", board, {"name": name}))

    async def read_board(self, *paths: str | PathLike[str], choices: Json | None = None) -> Document:
        """Checks a board in these files, and tells how they were read. `upload_board` takes its `board`."""
        files = [
            {"name": path.name, "base64": b64encode(await asyncio.to_thread(path.read_bytes)).decode()}
            for path in map(Path, paths)
        ]
        body = {"files": files, "choices": dict(choices or {})}
        return cast(Document, await self._transport.call("POST", "/boards/read", body))

    async def share_board(self, board: str, *, mix: Json | None = None, listed: bool = False) -> Document:
        """Gives a saved board a `link`, with a mix's `name`, `preset` and `options`."""
        return cast(
            Document,
            await self._transport.call("PUT", f"/boards/{board}/share", {"mix": mix, "listed": listed}),
        )

    async def board_share(self, board: str) -> Document:
        """The link that a saved board has."""
        return cast(Document, await self._transport.call("GET", f"/boards/{board}/share"))

    async def revoke_board(self, board: str) -> None:
        """Ends a saved board's link, and takes it out of the gallery."""
        await self._transport.call("DELETE", f"/boards/{board}/share")

    async def gallery(self, offset: int = 0) -> Document:
        """A page of the listed `boards`, and the `next` offset."""
        return cast(Document, await self._transport.call("GET", "/shared-boards", query={"offset": offset}))

    async def shared_board(self, link: str) -> Document:
        """A shared board, by its link or id. `create_game` takes its `id`, and `upload_board` its `board`."""
        return cast(Document, await self._transport.call("GET", f"/shared-boards/{link.rpartition('=')[2]}"))

    async def balance_reports(self, *, board: str | None = None, draft: str | None = None) -> list[Document]:
        """The balance jobs that are kept with a saved board or a draft, newest first."""
        return cast(
            list[Document],
            await self._transport.call(
                "GET", "/balance-reports", query={"saved_board": board, "draft": draft}
            ),
        )

    async def move_balance_reports(self, draft: str, board: str) -> None:
        """Moves a draft's balance jobs to a saved board."""
        await self._transport.call("PATCH", "/balance-reports", {"draft": draft, "saved_board": board})

    async def create_game(
        self,
        preset: str,
        options: Json | None = None,
        *,
        public: bool = False,
        board: str | None = None,
        name: str | None = None,
        max_seats: int | None = None,
        seated: bool = True,
    ) -> AsyncGame:
        """Opens a lobby, with this player as its host. `board` is an id from `boards` or `upload_board`.

        Unless `seated`, the host does not play, and sees what a spectator sees.
        """
        body = {"preset": preset, "options": dict(options or {}), "public": public, "board": board}
        table = {"name": name, "max_seats": max_seats, "seated": seated}
        return await self._follow(await self._transport.call("POST", "/games", {**body, **table}), None)

    async def join(self, link: str) -> AsyncGame:
        """Sits down, or goes back to a seat already held. Only the id in the link is used, or give the id."""
        path = f"/games/{game_id(link)}/seats"
        return await self._follow(await self._transport.call("POST", path, {}, repeatable=True), None)

    async def open(self, link: str, *, seat: int | None = None) -> AsyncGame:
        """Follows a game without sitting down: from a seat already held, or else as a spectator."""
        return await self._follow(await self._transport.call("GET", f"/games/{game_id(link)}"), seat)

    async def review(self, link: str, seat: int) -> Document:
        """A seat's review of a game that is over, by the game's link or id.

        It waits until the review is made, which may take minutes. One that fails raises `Refused`.
        """
        path = f"/games/{game_id(link)}/seats/{seat:d}/review"
        job = await self._transport.call("POST", path, repeatable=True)
        while job["status"] in ("queued", "running"):
            await asyncio.sleep(REVIEW_POLL_SECONDS)
            job = await self._transport.call("GET", path)
        if error := job["error"]:
            raise Refused(500, error["code"], error["detail"], error["params"])
        return cast(Document, job["review"])

    async def play_on(
        self, link: str, version: int, *, seat: int | None = None, level: str | None = None
    ) -> AsyncGame:
        """Starts an unrated game against bots of a `level`, at a version of a game that is over."""
        path, body = f"/games/{game_id(link)}/play-on", {"version": version, "seat": seat, "level": level}
        return await self._follow(await self._transport.call("POST", path, body, repeatable=True), None)

    async def request(
        self, method: str, path: str, body: Json | None = None, query: Json | None = None
    ) -> Any:
        """Any other call of the API, by its path after /api/v1."""
        return await self._transport.call(method, path, body, query)

    async def close(self) -> None:
        """Closes the client and its games. Seats are kept."""
        for feed in list(self._feeds):
            await feed.close()
        await self._transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    async def _follow(self, summary: Summary, seat: int | None) -> AsyncGame:
        feed = Feed(self._transport, summary, seat)
        self._feeds.add(feed)
        feed.task.add_done_callback(lambda _: self._feeds.discard(feed))
        try:
            await feed.until(lambda: feed.summaries)
        except BaseException:
            await feed.close()
            raise
        return AsyncGame(self._transport, feed)
