"""What `branchline bot --wait` does: stays online, answers challenges, and plays all its games."""

import asyncio
import math
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

import click

from branchline.bots import Situation
from branchline.cli.bot.classes import load_bot
from branchline.cli.bot.watched import WatchedBot
from branchline.cli.results import plain
from branchline.client import AsyncClient, AsyncGame, ClientError, Refused, Summary
from branchline.rules.core.protocol import Json
from branchline.rules.errors import RuleError
from branchline.titles import PRESETS, TITLES

POLL_SECONDS = 1.5
RENEWAL_SECONDS = 20
"""The server forgets a waiting bot after a minute."""
IDLE_SECONDS = 10 * 60
"""A game with no move for this long stops counting, or people who walk away would keep the bot busy."""
DESERTED_SECONDS = 7 * 24 * 3600
MOST_IDLE = 100
"""Past either of these, an idle game is brought to its end."""
MOST_UNFINISHED = 150
"""Short of a server's limit, at which accepting would be tried again without end."""
FAREWELL_SECONDS = 2


@dataclass(slots=True)
class _Table:
    """A game that is being played here."""

    task: asyncio.Task[None]
    moved_at: float
    game: AsyncGame | None = None
    version: int | None = None

    def is_active(self) -> bool:
        if self.game and self.game.version != self.version:
            self.version, self.moved_at = self.game.version, time.monotonic()
        return time.monotonic() - self.moved_at < IDLE_SECONDS


class _InTurn:
    """Has a bot think while no other does, so that what its instances share needs no lock."""

    _thinking = threading.Lock()

    def __init__(self, bot: WatchedBot) -> None:
        self._bot = bot

    def choose(self, situation: Situation) -> Json:
        with self._thinking:
            return self._bot.choose(situation)


class Waiter:
    """Keeps nothing that the server does not, so it can be stopped and started at any moment."""

    def __init__(
        self,
        client: AsyncClient,
        bot_name: str,
        presets: Sequence[str],
        most_games: int,
        seed: int | None,
        report: Callable[[AsyncGame], None],
    ) -> None:
        self._client, self._bot_name, self._presets = client, bot_name, presets
        self._most_games, self._seed, self._report = most_games, seed, report
        self._tables: dict[str, _Table] = {}
        self._last_fault = ""

    async def run(self) -> None:
        """Goes on until it is cancelled, or the server refuses the player."""
        renewed = -math.inf
        try:
            while True:
                if time.monotonic() - renewed > RENEWAL_SECONDS:
                    await self._bearing_faults(self._client.community.set_waiting(self._presets))
                    renewed = time.monotonic()
                await self._bearing_faults(self._look_around())
                await asyncio.sleep(POLL_SECONDS)
        finally:
            for table in self._tables.values():
                table.task.cancel()
            with suppress(ClientError, TimeoutError):
                await asyncio.wait_for(self._client.community.set_waiting([]), FAREWELL_SECONDS)

    async def _bearing_faults(self, step: Awaitable[None]) -> None:
        """Reports a fault and goes on, unless the server will have no more of this player."""
        try:
            await step
        except ClientError as error:
            if isinstance(error, Refused) and error.code in ("invalid_token", "banned"):
                raise
            if str(error) != self._last_fault:
                self._last_fault = str(error)
                _say(self._last_fault)

    async def _look_around(self) -> None:
        self._tables = {key: table for key, table in self._tables.items() if not table.task.done()}
        # Lobbies first, so that a game which starts between the two lists is in the second.
        lobbies = [each async for each in self._client.games(mine=True, status="lobby")]
        playing = [each async for each in self._client.games(mine=True, status="playing")]
        for summary in reversed(playing):  # After a restart, the oldest counts as idle the longest.
            await self._bearing_faults(self._resume(summary))
        for deserted in self._deserted(playing):
            await self._bearing_faults(self._move_along(deserted))
        unfinished = len(lobbies) + len(playing)
        for summary in lobbies:
            if (seat := _own_seat(summary)) and not seat["ready"]:
                await self._bearing_faults(self._answer_lobby(summary, unfinished))
        for challenge in reversed((await self._client.community.challenges())["incoming"]):
            await self._bearing_faults(self._answer_challenge(challenge, unfinished))
            unfinished += 1

    def _deserted(self, playing: Sequence[Json]) -> list[Json]:
        """The idle games to end: those that nobody has touched for long, and the oldest of too many."""
        since = {key: table.moved_at for key, table in self._tables.items() if not table.is_active()}
        idle = [each for each in playing if each["id"] in since]
        endless = [each for each in idle if each["paused"] or each["settings"]["clock"] == "none"]
        endless.sort(key=lambda each: since[each["id"]])
        return [
            each
            for older, each in enumerate(endless)
            if older < len(idle) - MOST_IDLE or time.monotonic() - since[each["id"]] > DESERTED_SECONDS
        ]

    async def _move_along(self, summary: Json) -> None:
        """Does what a person would. Whoever comes back before the end can take their seat again."""
        path, pause = f"/games/{summary['id']}", summary["paused"]
        if pause:
            if datetime.fromisoformat(pause["anyone_resumes_from"]) <= datetime.now(UTC):
                await self._client.request("POST", f"{path}/resume")
            return
        for seat in summary["seats"]:
            if seat["absent"] and not {seat["seat"], *seat["votes"]} & set(summary["your_seats"]):
                await self._client.request("PUT", f"{path}/seats/{seat['seat']}/vote")
                _say(f"Voted for a bot to finish for {plain(seat['name'])}: {summary['watch_link']}")

    def _objection(self, terms: Json, unfinished: int) -> str | None:
        if not self._can_play(terms):
            return "game"
        active = sum(table.is_active() for table in self._tables.values())
        return "busy" if active >= self._most_games or unfinished >= MOST_UNFINISHED else None

    def _can_play(self, terms: Json) -> bool:
        if terms["preset"] not in self._presets:
            return False
        try:  # A newer server may have options that this release does not know.
            TITLES[PRESETS[terms["preset"]].title].check_options(terms["options"])
        except RuleError:
            return False
        return True

    async def _answer_challenge(self, challenge: Json, unfinished: int) -> None:
        community = self._client.community
        what = f"{plain(challenge['challenger']['name'])}'s challenge to {plain(challenge['preset'])}"
        if not (reason := self._objection(challenge, unfinished)):
            try:
                game = await community.accept(challenge["id"])
            except Refused as refusal:
                if refusal.code == "challenge_closed" or refusal.status >= 500:
                    raise
                reason = "game"  # Such as one whose board has been deleted.
            else:
                _say(f"Accepted {what}: {game.summary['watch_link']}")
                self._start(game.id, time.monotonic(), game)
                return
        await community.decline(challenge["id"], reason)
        _say(f"Declined {what}: {'it is busy' if reason == 'busy' else 'it does not play that'}.")

    async def _answer_lobby(self, summary: Summary, unfinished: int) -> None:
        """A rematch, or a table of a tournament that the bot has entered."""
        path = f"/games/{summary['id']}/seats"
        if summary.get("tournament") or not self._objection(summary, unfinished):
            await self._client.request("POST", path, {})
            _say(f"Sat down to {plain(summary['preset'])}: {summary['watch_link']}")
        else:
            await self._client.request("DELETE", f"{path}/{summary['your_seats'][0]}")
            _say("Declined a rematch.")

    async def _resume(self, summary: Json) -> None:
        seat, table = _own_seat(summary), self._tables.get(summary["id"])
        if seat is None or seat["away"] == "resigned":
            if table:
                table.task.cancel()
            return
        if seat["away"]:
            await self._client.request("POST", f"/games/{summary['id']}/seats/{seat['seat']}/return")
        if table is None:
            # Or else, after a restart, the games that people have left would keep it busy.
            self._start(summary["id"], time.monotonic() - (0 if summary["your_turn"] else IDLE_SECONDS))

    def _start(self, game_id: str, moved_at: float, game: AsyncGame | None = None) -> None:
        self._tables[game_id] = _Table(asyncio.create_task(self._play(game_id, game)), moved_at)

    async def _play(self, game_id: str, game: AsyncGame | None) -> None:
        """If the connection fails for good, the next look around starts it again."""
        try:
            table, game = self._tables[game_id], game or await self._client.open(game_id)
            table.game, table.version = game, game.version
            try:
                await self._play_or_resign(game)
            finally:
                await game.close()
        except ClientError as error:
            _say(str(error))
            await asyncio.sleep(RENEWAL_SECONDS)

    async def _play_or_resign(self, game: AsyncGame) -> None:
        try:
            make = load_bot(self._bot_name, game.summary["title"])
            bot = await asyncio.to_thread(WatchedBot, self._bot_name, make)
            with bot.blamed_for_refusals():
                await game.play(_InTurn(bot), seed=self._seed)
        except (click.ClickException, RuleError) as fault:
            # Otherwise its opponent would wait for ever.
            _say(f"{fault}\nResigning {game.summary['watch_link']}")
            await self._client.request("POST", f"/games/{game.id}/seats/{game.seat}/resign")
        else:
            self._report(game)


def _own_seat(summary: Json) -> Json | None:
    return next((summary["seats"][number] for number in summary["your_seats"]), None)


def _say(news: str) -> None:
    click.echo(news, err=True)
