"""Runs `load.js` against a fresh server."""

import os
import shutil
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple

import orjson

from bench.server import servers
from bench.server.recordings import Recording
from bench.server.stock import Copy, Party, stock
from branchline.service.support.ids import new_id

SPARE_GAMES = 600
BOT_GAMES = 20

Contender = Literal["boardgame.io", "moves", "browser"]
"""Branchline runs twice: with moves and legal actions alone, and with all that the browser asks."""
Figures = Mapping[str, Mapping[str, float]]
"""By phase, then by name."""
Serve = Callable[[Path], AbstractContextManager[servers.Server]]


class Phase(NamedTuple):
    name: str
    seconds: int
    rate: int | None = None
    """Moves a second. With none, as many as the server can take."""
    arrivals: int = 0
    """Spectators who come to one game meanwhile. They stay until a phase with bots."""
    bots: Sequence[str] = ()


class Load:
    """So many games in play, spread evenly from the deal to the last move, and new ones to follow them."""

    def __init__(self, folder: Path, recordings: Sequence[Recording], games: int) -> None:
        random = Random(games)

        def copy(progress: float, bot: str | None = None) -> Copy:
            number = random.randrange(len(recordings))
            version = int(progress * len(recordings[number].script))
            return Copy(new_id(), number, version, Party.new(), bot=bot)

        live = [copy(number / games) for number in range(games)]
        random.shuffle(live)
        spare = [copy(0) for _ in range(SPARE_GAMES)]
        of_bots = [copy(0.8 * number / BOT_GAMES, "hard") for number in range(BOT_GAMES)]
        self.bot_games = [game.id for game in of_bots]
        self._database = folder / f"{games}-live.db"
        stock(self._database, recordings, [*live, *spare, *of_bots])
        scripts = [recording.script for recording in recordings]
        self._job = {"scripts": scripts, "live": _described(live), "spare": _described(spare)}

    def run(
        self, contender: Contender, phases: Sequence[Phase], serve: Serve = servers.branchline
    ) -> Figures:
        peer = contender == "boardgame.io"
        job = {"peer": peer, "browser": contender == "browser", "phases": [p._asdict() for p in phases]}
        with TemporaryDirectory(dir=self._database.parent) as folder:
            database = Path(shutil.copy(self._database, folder))
            os.sync()  # Else the first commit would wait for the whole copy.
            with servers.peer() if peer else serve(database) as server:
                lines = subprocess.check_output(
                    ["node", str(servers.HERE / "load.js")],
                    input=orjson.dumps({**self._job, **job, **server._asdict()}),
                )
        return dict(map(orjson.loads, lines.splitlines()))


def _described(games: Sequence[Copy]) -> list[dict[str, Any]]:
    return [
        {"id": g.id, "recording": g.recording, "version": g.version, "tokens": g.party.tokens} for g in games
    ]
