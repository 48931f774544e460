"""The dependencies that every table shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from branchline.service.support.background import Background
from branchline.service.support.clock import Clock
from branchline.service.support.public_url import PublicUrl
from branchline.service.table.board_cache import BoardCache
from branchline.service.table.presence import PresenceRegistry
from branchline.service.timing.outage_clock import OutageClock
from branchline.service.timing.timers import Timers
from branchline.store.database import Database
from branchline.store.queries.games import Game


class Change(NamedTuple):
    """A change to a game that this server stored. `before` is None for a new game, `after` for a removal."""

    game_id: str
    before: Game | None
    after: Game | None
    revision: int = 0


@dataclass(frozen=True, slots=True)
class Context:
    database: Database
    site: PublicUrl
    clock: Clock
    time: OutageClock
    background: Background
    timers: Timers
    boards: BoardCache
    bot_delay: float
    presence: PresenceRegistry = field(default_factory=PresenceRegistry)
    listeners: list[Callable[[Change], None]] = field(default_factory=list)
    """Called when a game's row changes, which an ordinary move does not."""
    commit_listeners: list[Callable[[Change], None]] = field(default_factory=list)
    """Called for every change."""

    def announce(self, change: Change) -> None:
        for listener in self.commit_listeners:
            listener(change)
        if change.before is not change.after:
            for listener in self.listeners:
                listener(change)
