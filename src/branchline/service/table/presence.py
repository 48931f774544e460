"""Presence: who has a socket on each game, on this server and the others."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from branchline.service.support.ids import tag_of
from branchline.store.queries.games import Game

RELOAD_SECONDS = 4
"""Someone whose last socket closes is still there for so long, as they may only be reloading."""


class Presence(NamedTuple):
    connected: frozenset[int] = frozenset()
    looking: frozenset[int] = frozenset()
    spectators: int = 0

    def beside(self, other: "Presence") -> "Presence":
        return Presence(
            self.connected | other.connected, self.looking | other.looking, self.spectators + other.spectators
        )


NOBODY = Presence()


class PresenceRegistry:
    """Presence on every server, by game tag. `here` and `elsewhere` stay empty without a broker."""

    def __init__(self) -> None:
        self.here: dict[str, Presence] = {}
        self.on_change: Callable[[str, Presence], None] | None = None
        self.listeners: list[Callable[[Game], None]] = []
        """Called when a seat of a game in memory is connected or disconnected, on any server."""
        self._elsewhere: dict[str, dict[str, Presence]] = {}
        """By server."""

    def report(self, game_id: str, presence: Presence) -> None:
        if self.on_change and self.here.get(tag := tag_of(game_id), NOBODY) != presence:
            _note(self.here, tag, presence)
            self.on_change(tag, presence)

    def elsewhere(self, game_id: str) -> Presence:
        everyone = NOBODY
        for games in self._elsewhere.values():
            everyone = everyone.beside(games.get(tag_of(game_id), NOBODY))
        return everyone

    def hear(self, server: str, changes: Mapping[str, Presence]) -> None:
        games = self._elsewhere.setdefault(server, {})
        for tag, presence in changes.items():
            _note(games, tag, presence)

    def forget(self, server: str) -> Iterable[str]:
        """Returns the games on which it had anyone."""
        return self._elsewhere.pop(server, {})


def _note(games: dict[str, Presence], tag: str, presence: Presence) -> None:
    if presence == NOBODY:
        games.pop(tag, None)
    else:
        games[tag] = presence
