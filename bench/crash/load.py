"""Tables that play game after game, as clients should: an unanswered move is sent again under its id."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, cycle
from random import Random
from typing import Any

import httpx
import jsonpatch
import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bench.crash.server import Server
from branchline.rules.core.protocol import Json
from branchline.titles import PRESETS
from testkit.presets import shortest
from testkit.server.audit import Ledger, record_faults, seat_faults

_CUT_OFF = (OSError, EOFError, WebSocketException, httpx.TransportError)
BOT_LINE_UPS = (("easy",), ("easy", "easy"), ("medium",))
PEOPLE = 2


class Fault(Exception):
    pass


@dataclass
class Load:
    server: Server
    http: httpx.AsyncClient
    random: Random
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    moved: asyncio.Event = field(default_factory=asyncio.Event)
    unanswered: int = 0
    last_games: bool = False

    async def request(self, token: str, method: str, path: str, body: Json | None = None) -> httpx.Response:
        url = f"http://{await self.server.address()}/api/v1{path}"
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return await self.http.request(method, url, json=body, headers=headers)

    async def call(self, token: str, method: str, path: str, body: Json | None = None, or_: str = "") -> Any:
        """Asks until it is answered. `or_` is the refusal which means that an earlier try got through."""
        while True:
            with suppress(*_CUT_OFF):
                response = await self.request(token, method, path, body)
                if response.is_error and response.json()["code"] != or_:
                    raise Fault(f"refused: {method} {path}: {response.text}")
                return response.json()
            await asyncio.sleep(0.05)

    async def keep_table(self, number: int) -> None:
        presets = cycle([*PRESETS] if number % 2 else reversed(PRESETS))
        try:
            people = [await self.call("", "POST", "/players", {"name": f"P{n}"}) for n in range(PEOPLE)]
            tokens = [person["token"] for person in people]
            for turn in count(number):
                await self._game(tokens, next(presets), BOT_LINE_UPS[turn % len(BOT_LINE_UPS)])
                if self.last_games:
                    return
        except* Fault as faults:
            self.faults += map(str, faults.exceptions)

    async def _game(self, tokens: list[str], preset: str, bots: tuple[str, ...]) -> None:
        host = tokens[0]
        game = await self.call(host, "POST", "/games", {"preset": preset, "options": shortest(preset)})
        path = f"/games/{game['id']}"
        for token in tokens[1:]:
            await self.call(token, "POST", f"{path}/seats", {})
        for level in bots:
            await self.call(host, "POST", f"{path}/seats", {"bot": level}, or_="game_full")
        await self.call(host, "POST", f"{path}/start", or_="already_started")
        self.counts["games"] += 1
        people = [_Person(self, path, token, Ledger(seat)) for seat, token in enumerate(tokens)]
        async with asyncio.TaskGroup() as group:
            for person in people:
                group.create_task(person.play())

        record = await self.call(host, "GET", f"{path}/record")
        faults = list(record_faults(record))
        for person in people:
            view = (await self.call(person.token, "GET", f"{path}/view"))["view"]
            page = await self.call(person.token, "GET", f"{path}/events")
            events = page["events"]
            while page["next"] is not None:
                page = await self.call(person.token, "GET", f"{path}/events?since={page['next']}")
                events += page["events"]
            faults += seat_faults(person.ledger, record, view, events)
        self.faults += (f"{fault} ({path})" for fault in faults)
        actions = [(move["seat"], move["action"]["type"]) for move in record["log"][1:]]
        self.counts.update(
            finished=1,
            bot_moves=sum(seat is not None and seat >= PEOPLE for seat, _ in actions),
            event_cards=sum(kind == "play_event" for _, kind in actions),
        )


class _Person:
    """Listens on a socket. Seat 0 moves on it too, and seat 1 by HTTP."""

    def __init__(self, load: Load, path: str, token: str, ledger: Ledger) -> None:
        self._load, self._path, self.token, self.ledger = load, path, token, ledger
        self._version: int | None = None
        self._offer: Json | None = None
        self._pending: Json | None = None
        self._last: tuple[Json, int] | None = None
        self._ids = count()

    async def play(self) -> None:
        while self._pending or not self.ledger.view.get("result"):
            url = f"ws://{await self._load.server.address()}/api/v1{self._path}/socket"
            try:
                async with connect(url, proxy=None, max_queue=None, open_timeout=None) as socket:
                    await self._converse(socket)
            except _CUT_OFF:
                await asyncio.sleep(0.05)

    async def _converse(self, socket: ClientConnection) -> None:
        hello = {"type": "hello", "token": self.token, "since": self._version, "legal": True}
        await socket.send(orjson.dumps(hello).decode())
        await self._repeat_last()
        if self._pending:
            self._load.counts["sent_again"] += 1
            await self._send(socket, self._pending)
        while self._pending or not self.ledger.view.get("result"):
            view, offer = self.ledger.view, self._offer
            asked = offer and offer["prompt"] == view["prompt"] and self.ledger.seat in view["waiting_for"]
            if offer and asked and not self._pending:
                self._offer, self._pending = None, self._choose(offer)
                self._load.unanswered += 1
                await self._send(socket, self._pending)
            else:
                self._hear(orjson.loads(await socket.recv()))

    async def _repeat_last(self) -> None:
        """With a prompt that cannot be current, or the repeat would make good a loss and so hide it."""
        if self._last:
            move, version = self._last
            repeat = {**move, "prompt": "spent"}
            answer = (await self._load.request(self.token, "POST", f"{self._path}/actions", repeat)).json()
            if answer != {"version": version}:
                raise Fault(f"lost: a repeat of move {version} was answered {answer} ({self._path})")

    def _choose(self, offer: Json) -> Json:
        choice = self._load.random.choice
        kind = choice(sorted({action["type"] for action in offer["actions"]}))
        action = choice([action for action in offer["actions"] if action["type"] == kind])
        return {"id": str(next(self._ids)), "prompt": offer["prompt"], "action": action}

    async def _send(self, socket: ClientConnection, move: Json) -> None:
        if self.ledger.seat == 0:
            await socket.send(orjson.dumps({"type": "act", **move}).decode())
        else:
            response = await self._load.request(self.token, "POST", f"{self._path}/actions", move)
            self._answered(response.json())

    def _hear(self, frame: Json) -> None:
        ledger, held = self.ledger, self._version
        match frame["type"]:
            case "snapshot":
                if held is not None and (frame["version"] < held or not self._may_follow(frame)):
                    raise Fault(f"lost: version {held} was told, and is not there now ({self._path})")
                self._version, ledger.view = frame["version"], frame["view"]
            case "patch":
                if frame["from"] != held:
                    raise Fault(f"astray: a patch from {frame['from']} came at {held} ({self._path})")
                self._version = frame["version"]
                ledger.view = jsonpatch.apply_patch(ledger.view, frame["ops"], in_place=True)
                ledger.heard += frame["events"]
            case "legal":
                self._offer = frame
            case "ack" | "error":
                self._answered(frame)

    def _may_follow(self, snapshot: Json) -> bool:
        """At one version a view changes only by the seat's own silent move, whose patch a kill may take."""
        held, view = self.ledger.view, snapshot["view"]
        if snapshot["version"] != self._version or view == held:
            return True
        sent = self._pending or (self._last and self._last[0])
        return sent is not None and sent["prompt"] == held["prompt"] != view["prompt"]

    def _answered(self, answer: Json) -> None:
        move, self._pending, load = self._pending, None, self._load
        if move is None or answer.get("code") not in (None, "stale_prompt"):
            raise Fault(f"refused: {answer} ({self._path})")
        load.unanswered -= 1
        if "version" in answer:
            self.ledger.acknowledged.append((answer["version"], move["action"]))
            self._last = move, answer["version"]
            load.counts["acknowledged"] += 1
            load.moved.set()
