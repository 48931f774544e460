"""Start-up, lists and opening a game, with more and more games stored."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median

import httpx

from bench.server import servers
from bench.server.recordings import Recording
from bench.server.stock import Copy, Party, stock
from branchline.service.support.ids import new_id

GAMES_A_PARTY = 10
LOBBIES = 60
SHORT_GAME = 20
"""Moves in all but one game of a hundred. Whole logs for them all would take 8 GB."""
CALLS = 200


class Archive:
    def __init__(self, folder: Path, recordings: Sequence[Recording], games: int) -> None:
        self._database = folder / f"{games}-stored.db"
        copies = list(_copies(recordings, games))
        stock(self._database, recordings, copies)
        self._in_play = [copy for copy in copies if copy.status == "playing"]
        self._random = Random(games)

    def time(self) -> dict[str, float]:
        """Milliseconds: from the command to its first answer, and the median of each call."""
        began = time.perf_counter()
        with (
            servers.branchline(self._database) as server,
            httpx.Client(base_url=f"http://127.0.0.1:{server.port}/api/v1", timeout=60) as http,
        ):

            def call(path: str, game: Copy) -> float:
                asked, headers = time.perf_counter(), {"Authorization": f"Bearer {game.party.tokens[0]}"}
                http.get(path.format(id=game.id), headers=headers).raise_for_status()
                return 1000 * (time.perf_counter() - asked)

            http.get("/players/session").raise_for_status()
            figures = {"start-up": 1000 * (time.perf_counter() - began)}
            games = self._random.sample(self._in_play, CALLS)
            for name, path in (
                ("my games", "/games?mine=true"),
                ("public lobbies", "/games?public=true"),
                ("opening a game", "/games/{id}/view"),
            ):
                figures[name] = median(call(path, game) for game in games)
        return figures


def _copies(recordings: Sequence[Recording], games: int) -> Iterator[Copy]:
    parties = [Party.new() for _ in range(games // GAMES_A_PARTY)]
    for number in range(games):
        recording = number % len(recordings)
        copy = Copy(new_id(), recording, SHORT_GAME, parties[number % len(parties)])
        if number < LOBBIES:
            yield copy._replace(version=-1, status="lobby")
        elif number % 100 == 0:
            yield copy._replace(version=recordings[recording].end.version, status="finished")
        else:
            yield copy if number % 2 else copy._replace(status="abandoned")
