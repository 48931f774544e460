"""The cache of parsed boards, shared among games."""

from functools import cache
from typing import Any, NamedTuple

import orjson

from branchline.rules.core.protocol import Json
from branchline.store.database import Database
from branchline.store.queries import boards
from branchline.titles import TITLES

MOST_KEPT = 32


class GameBoard(NamedTuple):
    file: Json
    text: bytes
    indexed: Any
    """The title's own form of it."""


@cache
def _built_in(title: str) -> dict[str, Json]:
    """By key. Most games share these few rows, so damage to one would take them all down."""
    files = (TITLES[title].board_file(preset.options) for preset in TITLES[title].presets)
    return {boards.key_of(file): file for file in files}


class BoardCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: dict[str, GameBoard] = {}

    async def keep(self, board_file: Json, now: float) -> str:
        return await self._database.write(boards.keep, board_file, now)

    async def sweep(self, now: float) -> None:
        """Deletes the copies that no game uses."""
        if await self._database.read(boards.any_unused, now):
            await self._database.write(boards.remove_unused, now)

    async def get(self, title: str, key: str) -> GameBoard:
        if key not in self._recent:
            file = _built_in(title).get(key) or await self._database.read(boards.get, key)
            self._recent.setdefault(key, GameBoard(file, orjson.dumps(file), TITLES[title].read_board(file)))
        board = self._recent[key] = self._recent.pop(key)
        if len(self._recent) > MOST_KEPT:
            del self._recent[next(iter(self._recent))]
        return board
