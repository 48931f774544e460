"""Broadcasting to a game's sockets: which frames each gets."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import orjson

from branchline.rules.core.capabilities import AdviceSource
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json, Viewer
from branchline.rules.core.table_events import told
from branchline.rules.core.title import AnyTitle
from branchline.service.game.access import Visitor
from branchline.service.game.chat_messages import heard
from branchline.service.game.live_state import LiveState
from branchline.service.game.summary import summarise
from branchline.service.support.errors import ServiceError
from branchline.service.table.advice_feed import AdviceFeed
from branchline.service.table.context import Context
from branchline.service.table.diff import Differ, Operation
from branchline.service.table.history import EventLog
from branchline.service.table.presence import NOBODY, RELOAD_SECONDS, Presence
from branchline.store.queries.chat import Message
from branchline.store.queries.games import Game

CROWD, CROWD_SECONDS = 20, 1


def encode(frame: Json) -> str:
    return orjson.dumps(frame).decode()


def patch_frame(
    since: int, ops: list[Operation], position: Position, viewer: Viewer, events: Sequence[Json]
) -> str:
    return encode(
        {
            "type": "patch",
            "from": since,
            "version": position.version_for(viewer),
            "ops": ops,
            "events": told(position.title, position.version, events, viewer),
        }
    )


@dataclass(eq=False, slots=True)
class Watcher:
    visitor: Visitor
    send: Callable[[str], None]
    """Queues a frame, and never waits."""
    close: Callable[[ServiceError], None]
    token_id: str | None = None
    legal: bool | Literal["compact"] = False
    looking: bool = True
    """False while its page is hidden."""
    advice_source: Callable[[], AdviceSource] | None = None
    """If it wants advice: makes its adviser, once the game has begun."""
    viewer: Viewer = None
    prompt_sent: str | None = None
    game_sent: int = 0
    """The hash of its last `game` frame. One that said nothing new would betray a private change."""


class Broadcast:
    def __init__(self, context: Context, title: AnyTitle, event_log: EventLog) -> None:
        self._site = context.site
        self._time = context.time
        self._presence = context.presence
        self._clock = context.clock
        self._presence_sent = ""
        self._connected: frozenset[int] = frozenset()
        self._there_until: dict[int, float] = {}
        self._crowd_due: Game | None = None
        self.watchers: list[Watcher] = []
        # The version and view that each viewer was last sent. Tabs on a seat, and spectators, share theirs.
        sent: dict[Viewer, tuple[int, Json]] = {}
        self._sent = sent
        self.advice_feed = AdviceFeed(title, event_log, lambda viewer: sent[viewer][1])

    def connected(self, game: Game) -> frozenset[int]:
        return self._everywhere(game).connected

    def there(self, game: Game) -> frozenset[int]:
        """The seats that are connected, or were a moment ago."""
        now, seats = self._clock.now(), range(len(game.seats))
        connected = self.connected(game)
        return frozenset(n for n in seats if n in connected or now < self._there_until.get(n, 0))

    def looking(self, game: Game) -> frozenset[int]:
        return self._everywhere(game).looking

    def is_empty(self, game: Game) -> bool:
        return self._everywhere(game) == NOBODY

    def set_looking(self, watcher: Watcher, looking: bool, game: Game) -> None:
        watcher.looking = looking
        self._presence.report(game.id, self._here(game))

    def admit(self, watcher: Watcher, live: LiveState, missed: Sequence[str]) -> None:
        """Brings a socket up to date: with the patches that it missed if there are any, else a snapshot."""
        self.watchers.append(watcher)
        position = live.position
        if position and missed:
            self._sent[watcher.viewer] = position.version_for(watcher.viewer), position.view(watcher.viewer)
            for frame in missed:
                watcher.send(frame)
            self._begin_advice(watcher)
        elif position:
            self._send_snapshot(watcher, position)
        self._send_game(watcher, live.game)
        self._announce_join_or_leave(watcher, live.game)
        self._send_extras([watcher], live)

    def dismiss(self, watcher: Watcher, game: Game) -> None:
        self.watchers.remove(watcher)
        self.advice_feed.leave(watcher.send)
        self._announce_join_or_leave(watcher, game)

    def send_game(self, live: LiveState) -> None:
        game, changed = live.game, False
        for watcher in self.watchers:
            # Seats come, go and close up in the lobby, and a reissued one changes hands in play.
            seats = watcher.visitor.seats(game)
            if watcher.viewer not in seats and (seats or watcher.viewer is not None):
                watcher.viewer = seats[0] if seats else None
                if live.position:
                    self._send_snapshot(watcher, live.position)
                    self._send_extras([watcher], live)
            changed |= self._send_game(watcher, game)
        if changed:
            self._tell_presence(game)

    def send_snapshot(self, live: LiveState) -> None:
        assert live.position is not None
        for watcher in self.watchers:
            self._send_snapshot(watcher, live.position)
        self._send_extras(self.watchers, live)

    def send_move(
        self, position: Position, events: Sequence[Json], seat: int | None, live: LiveState | None
    ) -> None:
        """Sends a move's patches. `live` is None if later moves follow, and then nothing else is sent."""
        told_of_it = self.watchers if events else [w for w in self.watchers if w.viewer == seat]
        frames, differ = {}, Differ()
        for viewer, view in position.views({watcher.viewer for watcher in told_of_it}).items():
            since, before = self._sent[viewer]
            frames[viewer] = patch_frame(since, differ.diff(before, view), position, viewer, events)
            self._sent[viewer] = position.version_for(viewer), view
        countdown = self._countdown(live) if live and events else None
        for watcher in told_of_it:
            watcher.send(frames[watcher.viewer])
            if countdown:
                watcher.send(countdown)
            if live and watcher.viewer is not None:
                self._send_choices(watcher, live)
        self.advice_feed.update_soon()

    def send_clocks(self, live: LiveState) -> None:
        if clocks := self._clocks(live):
            for watcher in self.watchers:
                watcher.send(clocks)

    def send_countdown(self, live: LiveState) -> None:
        if countdown := self._countdown(live):
            for watcher in self.watchers:
                watcher.send(countdown)

    def send_messages(self, game: Game, said: Sequence[Message]) -> None:
        for watcher in self.watchers:
            for message in heard(game, said, watcher.visitor):
                watcher.send(encode({"type": "chat", "message": message}))

    def send_heartbeat(self, position: Position | None) -> None:
        for watcher in self.watchers:
            version = position.version_for(watcher.viewer) if position else 0
            watcher.send(encode({"type": "heartbeat", "version": version}))

    def _send_snapshot(self, watcher: Watcher, position: Position) -> None:
        version, view = position.version_for(watcher.viewer), position.view(watcher.viewer)
        self._sent[watcher.viewer] = version, view
        watcher.send(encode({"type": "snapshot", "version": version, "view": view}))
        self._begin_advice(watcher)

    def _begin_advice(self, watcher: Watcher) -> None:
        if watcher.advice_source:
            self.advice_feed.join(watcher.send, watcher.viewer, watcher.advice_source())

    def _send_game(self, watcher: Watcher, game: Game) -> bool:
        frame = encode({"type": "game", "game": summarise(game, watcher.visitor, self._site)})
        if hash(frame) == watcher.game_sent:
            return False
        watcher.game_sent = hash(frame)
        watcher.send(frame)
        return True

    def _send_extras(self, watchers: Sequence[Watcher], live: LiveState) -> None:
        """Sends the frames that accompany a view: countdown, clocks, legal actions and take-back."""
        frames = [frame for frame in (self._countdown(live), self._clocks(live)) if frame]
        for watcher in watchers:
            for frame in frames:
                watcher.send(frame)
            self._send_choices(watcher, live)

    def _send_choices(self, watcher: Watcher, live: LiveState) -> None:
        position, viewer = live.position, watcher.viewer
        if position is None:
            return
        prompt = position.prompt(viewer)
        if watcher.legal and prompt not in (None, watcher.prompt_sent) and live.may_act(viewer):
            watcher.prompt_sent = prompt
            actions = position.legal(viewer, compact=watcher.legal == "compact")
            watcher.send(encode({"type": "legal", "prompt": prompt, "actions": actions}))
        if (version := live.takeable(viewer)) is not None:
            watcher.send(encode({"type": "takeable", "version": version}))

    def _countdown(self, live: LiveState) -> str | None:
        countdown = live.countdown(self._time.now())
        return encode({"type": "countdown", **countdown}) if countdown else None

    def _clocks(self, live: LiveState) -> str | None:
        clocks = live.clocks(self._time.now())
        return encode({"type": "clocks", "clocks": clocks}) if clocks else None

    def resend_presence(self, game: Game) -> None:
        """Broadcasts presence after a message from another server, if it has changed."""
        if self.watchers and _presence_frame(self._everywhere(game)) != self._presence_sent:
            self._tell_presence(game)

    def _announce_join_or_leave(self, watcher: Watcher, game: Game) -> None:
        """Broadcasts presence. With many spectators it is debounced, to avoid quadratic traffic."""
        if watcher.viewer is not None or len(self.watchers) < CROWD:
            self._tell_presence(game)
            return
        if watcher in self.watchers:
            watcher.send(_presence_frame(self._everywhere(game)))
        if self._crowd_due is None:
            asyncio.get_running_loop().call_later(CROWD_SECONDS, self._send_deferred_presence)
        self._crowd_due = game

    def _send_deferred_presence(self) -> None:
        if self._crowd_due:
            self._tell_presence(self._crowd_due)

    def _tell_presence(self, game: Game) -> None:
        here, self._crowd_due = self._here(game), None
        self._presence.report(game.id, here)
        everywhere = here.beside(self._presence.elsewhere(game.id))
        self._presence_sent = _presence_frame(everywhere)
        for watcher in self.watchers:
            watcher.send(self._presence_sent)
        before, self._connected = self._connected, everywhere.connected
        if before != self._connected:
            if game.status == "playing":  # A lobby's seats change their numbers.
                for seat in before - self._connected:
                    self._there_until[seat] = self._clock.now() + RELOAD_SECONDS
            for listener in self._presence.listeners:
                listener(game)

    def _everywhere(self, game: Game) -> Presence:
        return self._here(game).beside(self._presence.elsewhere(game.id))

    def _here(self, game: Game) -> Presence:
        players = (watcher for watcher in self.watchers if watcher.visitor.player)
        seated = [(seat, watcher) for watcher in players for seat in watcher.visitor.seats(game)]
        return Presence(
            frozenset(seat for seat, _ in seated),
            frozenset(seat for seat, watcher in seated if watcher.looking),
            sum(watcher.viewer is None for watcher in self.watchers),
        )


def _presence_frame(presence: Presence) -> str:
    return encode(
        {"type": "presence", "connected": sorted(presence.connected), "spectators": presence.spectators}
    )
