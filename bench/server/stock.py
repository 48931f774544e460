"""Databases full of games: copies of the recordings, each stopped at some move."""

import asyncio
import sqlite3
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Table

from bench.server.recordings import SEATS, Recording
from branchline.service.game.seating import SEAT_COLORS
from branchline.service.game.settings import check_settings
from branchline.service.support.ids import new_id
from branchline.service.support.secret_codes import hashed_token, new_token
from branchline.service.table.table import concluded
from branchline.store import schema
from branchline.store.database import Database
from branchline.store.queries import boards, moves, players
from branchline.store.queries.games import Game, Seat, Status
from branchline.store.queries.players import Player
from testkit.ticket_to_ride.seeded_games import TITLE


class Party(NamedTuple):
    """Four players, in seat order."""

    ids: Sequence[str]
    tokens: Sequence[str]

    @classmethod
    def new(cls) -> "Party":
        return cls([new_id() for _ in range(SEATS)], [new_token() for _ in range(SEATS)])


class Copy(NamedTuple):
    id: str
    recording: int
    version: int
    party: Party
    status: Status = "playing"
    bot: str | None = None


def stock(path: Path, recordings: Sequence[Recording], copies: Sequence[Copy]) -> None:
    """The store writes each recording once. SQL then copies its rows, which is a hundred times quicker."""

    async def store_originals() -> None:
        with closing(Database(str(path))) as database:
            await database.write(_add_originals, recordings)

    asyncio.run(store_originals())
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-500000")
        with connection:
            _add_players(connection, {copy.party.ids[0]: copy.party for copy in copies}.values())
            _add_copies(connection, copies)


def _add_originals(connection: Connection, recordings: Sequence[Recording]) -> None:
    host, now = Player(new_id(), "Recorder"), time.time()
    players.add(connection, host, now)
    for number, (terms, played, snapshots, end, _) in enumerate(recordings):
        game = Game(
            id=f"original-{number}",
            watch_id=new_id(),
            title=TITLE.id,
            preset="europe",
            options=terms.options,
            settings=check_settings({}),
            board_hash=boards.keep(connection, TITLE.board_file(terms.options)),
            rules_version=terms.rules_version,
            seed=terms.seed,
            host_id=host.id,
            created_at=now,
            seats=tuple(Seat(f"Player {seat + 1}", SEAT_COLORS[seat], host.id) for seat in range(SEATS)),
        )
        moves.found(connection, concluded(game, end), played, snapshots)


def _add_players(connection: sqlite3.Connection, parties: Iterable[Party]) -> None:
    people = [
        {"id": player, "hash": hashed_token(token), "now": time.time()}
        for party in parties
        for player, token in zip(*party, strict=True)
    ]
    connection.executemany(
        "INSERT INTO players (id, name, program, created_at) VALUES (:id, 'Player', 0, :now)", people
    )
    connection.executemany(
        "INSERT INTO tokens (id, hash, player_id, kind, label, created_at)"
        " VALUES (:id, :hash, :id, 'device', '', :now)",
        people,
    )


def _add_copies(connection: sqlite3.Connection, copies: Sequence[Copy]) -> None:
    connection.execute("CREATE TEMP TABLE copies (id, watch_id, original, version, status, bot, party)")
    connection.executemany(
        "INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (c.id, new_id(), f"original-{c.recording}", c.version, c.status, c.bot, "".join(c.party.ids))
            for c in copies
        ],
    )

    def copy(table: Table, changes: Mapping[str, str], condition: str = "1") -> None:
        key = "game_id" if "game_id" in table.c else "id"
        columns = {name: f'o."{name}"' for name in table.c.keys()} | {key: "c.id", **changes}  # noqa: SIM118
        names = ", ".join(f'"{name}"' for name in columns)
        connection.execute(
            f"INSERT INTO {table.name} ({names}) SELECT {', '.join(columns.values())}"
            f" FROM copies c CROSS JOIN {table.name} o ON o.{key} = c.original WHERE {condition}"
        )

    def once_finished(*names: str) -> dict[str, str]:
        return {name: f"iif(c.status = 'finished', o.{name}, NULL)" for name in names}

    size = len(new_id())
    game = {"watch_id": "c.watch_id", "status": "c.status", "host_id": f"substr(c.party, 1, {size})"}
    copy(schema.games, {**game, "public": "c.status = 'lobby'", **once_finished("result")})
    owner = f"iif(c.bot IS NULL, substr(c.party, 1 + {size} * o.number, {size}), NULL)"
    copy(schema.seats, {"player_id": owner, "bot": "c.bot", **once_finished("total", "place")})
    copy(schema.progress, {})
    for table in (schema.moves, schema.snapshots):
        copy(table, {}, "o.version <= c.version")
