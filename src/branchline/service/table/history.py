"""Rebuilding any version from the nearest snapshot, and the cache of a game's events."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson

from branchline.rules.core.playing_on import terms_of
from branchline.rules.core.position import Position, Step
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.title import AnyTitle
from branchline.store.damage import Damaged, as_damage
from branchline.store.database import Database
from branchline.store.queries import moves
from branchline.store.queries.moves import Move, Segment

SNAPSHOT_EVERY = 25


def snapshot_due(position: Position) -> bool:
    return (position.version % SNAPSHOT_EVERY == 0 and not position.step) or position.result() is not None


def walk(title: AnyTitle, terms: Terms[Any], stretch: Segment) -> Iterator[Step]:
    """Yields the snapshot's position, then the position and events that each move leads to."""
    position = _load(title, terms, stretch.version, stretch.snapshot)
    yield position, ()
    for move in stretch.moves:
        if move.version in stretch.redeals and not move.step:
            position = _load(title, terms, move.version, stretch.redeals[move.version])
            yield position, move.events
            continue
        with as_damage(f"move {move.version}"):
            assert move.action is not None
            position, events = position.replay(move.version, move.seat, move.action)
            # Damage can leave an action legal, and the game would then go on from a state that nobody saw.
            if not all(map(_matches, events, move.events)) or len(events) != len(move.events):
                raise Damaged(f"move {move.version} does not lead to its stored events")
        yield position, events


def _load(title: AnyTitle, terms: Terms[Any], version: int, snapshot: Json) -> Position:
    with as_damage(f"the snapshot at version {version}"):
        return Position.load(title, terms_of(snapshot, terms), version, snapshot)


def _matches(replayed: Json, stored: Json) -> bool:
    return stored.items() <= replayed.items()


def rebuild(title: AnyTitle, terms: Terms[Any], stretch: Segment) -> Position:
    *_, (position, _) = walk(title, terms, stretch)
    return position


class EventLog:
    """A cache of each version's unredacted events, which bots and advice read repeatedly.

    They are kept as JSON text, which takes a tenth of the memory.
    """

    def __init__(self, database: Database, game_id: str) -> None:
        self._database = database
        self._game_id = game_id
        self._entries: list[str] = []

    async def until(self, version: int) -> Sequence[str]:
        if (known := len(self._entries)) <= version:
            more = await self._database.read(moves.between, self._game_id, known - 1, version)
            entries = entries_of(more)
            self._entries[known : known + len(entries)] = entries
        return self._entries[: version + 1]

    def so_far(self) -> Sequence[str]:
        return self._entries

    def note(self, move: Move) -> None:
        """Appends a new move's events, if the cache is loaded up to it."""
        if self._entries and len(self._entries) == move.version and not move.step:
            self._entries.append(_entry(move))


def entries_of(log: Sequence[Move]) -> list[str]:
    return [_entry(move) for move in log if not move.step]


def _entry(move: Move) -> str:
    return orjson.dumps(move.events).decode()
