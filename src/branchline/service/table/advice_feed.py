"""Advice frames for the sockets that asked for them. Each gets a diff of its own advice."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import orjson

from branchline.rules.core.capabilities import AdviceSource
from branchline.rules.core.protocol import Json, Viewer
from branchline.rules.core.table_events import events_that_count, log_seen
from branchline.rules.core.title import AnyTitle
from branchline.service.support.errors import traced
from branchline.service.table.diff import diff
from branchline.service.table.history import EventLog

Send = Callable[[str], None]

logger = logging.getLogger(__name__)


def events_for_the_title(title: AnyTitle, entries: Sequence[str], viewer: Viewer) -> Iterator[Json]:
    """Nothing is parsed unless the title reads them, which it seldom does."""
    yield from events_that_count(log_seen(title, entries, viewer))


class _Advice:
    """The advice of one seated socket, or the one that all spectators share."""

    __slots__ = ("_advice", "about", "advice_source", "prompt", "readers", "told", "viewer")

    def __init__(self, advice_source: AdviceSource, viewer: Viewer) -> None:
        self.advice_source, self.viewer = advice_source, viewer
        self.about: Json | None = None
        self.prompt: str | None = None
        """The prompt with which `about` lapses."""
        self.readers: dict[Send, _Reader] = {}
        self.told: Json = {}
        self._advice: Json | None = None

    def update(self, view: Json, events: Iterator[Json], about: Json | None) -> None:
        """Recomputes the advice and sends the diffs. If `about` is refused, the last one stays."""
        advice = self.advice_source.advice(view, events, about)
        if advice is not self._advice or about != self.about:
            self._advice, self.told = advice, {**advice, "about": about}
        self.about, self.prompt = about, view["prompt"]
        basis, frame = None, ""
        for send, reader in self.readers.items():
            if reader.holds is not self.told:
                if reader.holds is not basis:
                    basis, ops = reader.holds, diff(reader.holds, self.told)
                    frame = orjson.dumps({"type": "advice", "ops": ops}).decode() if ops else ""
                reader.holds = self.told
                if frame:
                    send(frame)


@dataclass(slots=True)
class _Reader:
    holds: Json


class AdviceFeed:
    """One table's advice. A socket is identified by its `send`."""

    def __init__(self, title: AnyTitle, event_log: EventLog, view_of: Callable[[Viewer], Json]) -> None:
        self._title, self._event_log, self._view_of = title, event_log, view_of
        self._by_socket: dict[Send, _Advice] = {}
        self._open: dict[Send | None, _Advice] = {}
        """The spectators' is under None."""
        self._due: list[_Advice] = []

    def join(self, send: Send, viewer: Viewer, advice_source: AdviceSource) -> None:
        """A socket joins again when it changes seats."""
        reader = self.leave(send) or _Reader({})
        key = None if viewer is None else send
        self._by_socket[send] = entry = self._open.setdefault(key, _Advice(advice_source, viewer))
        entry.readers[send] = reader
        self.update_soon()

    def leave(self, send: Send) -> _Reader | None:
        entry = self._by_socket.pop(send, None)
        if entry is None:
            return None
        if len(entry.readers) == 1:
            del self._open[None if entry.viewer is None else send]
        return entry.readers.pop(send)

    def ask(self, send: Send, about: Json | None) -> None:
        """The event log must be fully loaded."""
        self._update(self._by_socket[send], about)

    def update_soon(self) -> None:
        """Schedules an update for after the patches have gone out, as it can take longer than a move."""
        if self._open and not self._due:
            asyncio.get_running_loop().call_soon(self._follow)
        self._due = list(self._open.values())

    def _follow(self) -> None:
        """Updates one entry that changed, then yields so that other tables' moves can run."""
        while self._due:
            entry = self._due.pop()
            if entry.readers and self._refresh(entry):
                break
        if self._due:
            asyncio.get_running_loop().call_soon(self._follow)

    def _refresh(self, entry: _Advice) -> bool:
        """Updates an entry, and returns whether its advice changed."""
        told, about = entry.told, entry.about
        standing = about and entry.prompt == self._view_of(entry.viewer)["prompt"]
        try:
            self._update(entry, about if standing else None)
        except Exception as error:  # The game goes on without it.
            logger.error("Advice failed: %s", traced(error))
        return entry.told is not told

    def _update(self, entry: _Advice, about: Json | None) -> None:
        viewer = entry.viewer
        events = events_for_the_title(self._title, self._event_log.so_far(), viewer) if about else iter(())
        entry.update(self._view_of(viewer), events, about)
