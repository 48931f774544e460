"""One game, for asyncio."""

import asyncio
import json
import uuid
from collections.abc import AsyncIterator
from copy import deepcopy
from random import Random
from typing import Any, cast

from branchline.bots import Bot, Situation
from branchline.client.errors import ClientError, Refused
from branchline.client.feed import Feed
from branchline.client.game_state import GameState
from branchline.client.logs import logger
from branchline.client.mirror import Mirror, still_counting
from branchline.client.shapes import Document, Turn, Update
from branchline.client.transport import Transport
from branchline.rules.core.protocol import Json
from branchline.rules.errors import shorten
from branchline.titles import TITLES


class AsyncGame(GameState):
    """A game that keeps itself up to date. Get one from `AsyncClient.create_game`, `join` or `open`."""

    def __init__(self, transport: Transport, feed: Feed) -> None:
        super().__init__(feed)
        self._transport = transport
        self._indexed_board: Any = None

    async def add_bot(self, level: str) -> int:
        """Seats one of the server's bots, and returns its seat. For the host."""
        return cast(int, (await self._change_lobby("POST", "/seats", {"bot": level}))["seat"])

    async def configure(self, options: Json | None = None, *, public: bool | None = None) -> None:
        """Options that are left out stay as they are. For the host, in the lobby."""
        await self._change_lobby("PATCH", "", {"options": dict(options or {}), "public": public})

    async def free_seat(self, seat: int) -> None:
        """For the host, in the lobby. Later seats close up."""
        await self._change_lobby("DELETE", f"/seats/{seat:d}")

    async def leave(self) -> None:
        """Gives up this seat in the lobby, and goes on watching."""
        await self.free_seat(self._own_seat())

    async def start(self) -> None:
        """Deals the game. For the host."""
        await self._change_lobby("POST", "/start")
        await self._feed.until(lambda: self._feed.mirror.view)

    async def board(self) -> Document:
        """The board file."""
        return await self._get("/board")

    async def record(self) -> Document:
        """The whole game, once it is finished."""
        return await self._get("/record")

    async def advice(self, about: Json | None = None) -> Document:
        """This seat's aids. `about` is an action that is being put together."""
        return await self._get("/advice", seat=self.seat, about=json.dumps(dict(about)) if about else None)

    async def legal(self) -> list[Document]:
        """Every action that is open now, optional ones included."""
        frames, legal = self._feed.frames, await self._get("/legal", seat=self.seat)
        if legal["prompt"] != self._prompt():
            await self._feed.past(frames)  # So that `act` finds the prompt that these belong to.
        return cast(list[Document], legal["actions"])

    async def act(self, action: Json, prompt: str | None = None) -> int:
        """Takes an action at most once, and returns its version when the view shows it.

        Give the prompt that the choice was made for; without one it answers whatever is being asked now.
        While the game is paused, this waits.
        """
        body = {
            "id": uuid.uuid4().hex,
            "prompt": self._prompt() if prompt is None else prompt,
            "action": _as_json(action),
        }
        path, query = f"{self._feed.path}/actions", {"seat": self.seat}
        while True:
            frames = self._feed.frames
            try:
                answer = await self._transport.call("POST", path, body, query, repeatable=True)
                break
            except Refused as refusal:
                if refusal.code != "paused" or self.over:
                    raise
            logger.debug("The game is paused.")
            await self._feed.past(frames)
        version: int = answer["version"]
        # A silent move takes no version, so only the prompt shows that the view has it.
        await self._feed.until(
            lambda: self._feed.mirror.version >= version and self._prompt() != body["prompt"]
        )
        return version

    async def turns(self) -> AsyncIterator[Turn]:
        """Yields whenever the game waits for this seat, until it is over. An unanswered turn comes again."""
        while turn := await self._next_turn():
            yield turn

    async def updates(self) -> AsyncIterator[Update]:
        """Yields the game now and after each change, until it is over. A slow reader gets changes merged."""
        feed, told, summaries = self._feed, Mirror(), 0
        while True:
            await feed.until(lambda: feed.mirror is not told or feed.summaries > summaries)  # noqa: B023
            mirror, summaries, over = feed.mirror, feed.summaries, feed.over
            news = [event for event in mirror.log if event["version"] > told.version]
            told = mirror
            yield Update(self.summary, self.version, self.view, news)
            if over:
                return

    async def play(self, bot: Bot, *, seed: int | None = None) -> Document | None:
        """Lets a bot play this seat to the end. Returns the result, or None if the game was abandoned.

        The bot thinks in a thread. What it raises is passed on, and so is the refusal of an illegal choice.
        """
        check_bot(bot)
        random = Random(seed)
        async for turn in self.turns():
            situation = await self._situation(turn, random)
            await self._answer(turn, await asyncio.to_thread(bot.choose, situation))
        return self.result

    async def close(self) -> None:
        """Stops following the game. The seat is kept."""
        await self._feed.close()

    async def _next_turn(self) -> Turn | None:
        feed = self._feed
        while True:
            await feed.until(lambda: self.seat is None or (feed.connected and feed.mirror.prompt_to_answer()))
            if feed.over:
                return None
            # Asked afresh: another seat's optional action can change what is legal under the same prompt.
            frames, mirror = feed.frames, feed.mirror
            legal = await self._get("/legal", seat=self._own_seat())
            if mirror is feed.mirror and legal["actions"] and legal["prompt"] == mirror.prompt_to_answer():
                view = cast(Document, deepcopy(mirror.view))
                return Turn(
                    legal["prompt"], mirror.version, view, legal["actions"], still_counting(mirror.log)
                )
            await feed.past(frames)

    async def _situation(self, turn: Turn, random: Random) -> Situation:
        summary = self.summary
        title = TITLES.get(summary["title"])
        if title is None:
            name = shorten(summary["title"])
            raise ClientError(f'This release does not know the title "{name}". Upgrade Branchline.')
        if self._indexed_board is None:
            self._indexed_board = title.read_board(await self.board())
        board, options = self._indexed_board, summary["options"]
        return Situation(board, options, turn.view, turn.legal, turn.events, random, title)

    async def _answer(self, turn: Turn, action: Json) -> None:
        """A choice that the game has overtaken is no fault of the bot's: it is simply asked again."""
        frames = self._feed.frames
        try:
            await self.act(action, turn.prompt)
        except Refused as refusal:
            if refusal.code == "stale_prompt" or self.over:
                return
            if refusal.status in (409, 422):
                # The socket may not have brought the news yet.
                if (await self._get(""))["status"] != "playing":
                    await self._feed.past(frames)
                    return
                now = await self._get("/view", seat=self.seat)
                if (now["version"], now["view"]["prompt"]) != (turn.version, turn.prompt):
                    return
            raise

    async def _change_lobby(self, method: str, path: str, body: Json | None = None) -> Document:
        feed, before = self._feed, self._feed.summaries
        answer: Document = await self._transport.call(method, feed.path + path, body)
        # Only the socket sets the summary, so that an answer that comes late cannot undo later news.
        await feed.until(lambda: feed.summaries > before or answer == feed.summary)
        return answer

    async def _get(self, path: str, **query: Any) -> Document:
        return cast(Document, await self._transport.call("GET", self._feed.path + path, query=query))

    def _prompt(self) -> str | None:
        view = self._feed.mirror.view
        return view["prompt"] if view else None

    def _own_seat(self) -> int:
        if self.seat is None:
            raise Refused(403, "not_seated", "You have no seat in this game.")
        return self.seat


def check_bot(bot: object) -> None:
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise TypeError("Give play() an object with a method choose(situation), such as MyBot().")


def _as_json(action: object) -> Any:
    """A copy, so that a repeat sends the same action whatever the caller does meanwhile."""
    try:
        return json.loads(json.dumps(action, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise Refused(422, "malformed_action", f"The action is not JSON: {error}.") from None
