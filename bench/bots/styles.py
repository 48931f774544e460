"""Opponents for Ticket to Ride's `hard`, each with a style that people play, and the `hard` of 0.1.0."""

import importlib
import io
import re
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from branchline.bots.core.bot import Bot, Situation
from branchline.bots.ticket_to_ride.levels import HardBot, MediumBot
from branchline.bots.ticket_to_ride.model.weights import HARD, MEDIUM
from branchline.rules.core.protocol import Json

RELEASE = "99dd4eb"
PACKAGE = "branchline_0_1_0"
BLOCKER = HARD._replace(block=1.6, soon=3.0, patience=2.0, plans=32)


class LongRoutes:
    """A short script: it keeps the cheapest tickets and ignores them, draws blind, and claims long routes."""

    def choose(self, situation: Situation) -> Json:
        legal, view, board = situation.legal, situation.view, situation.board
        if keeps := legal.of_type("keep_tickets"):
            return min(keeps, key=lambda keep: sum(board.tickets[t].points for t in keep["tickets"]))
        own = view["players"][view["you"]]
        cities = {
            city for track in own["routes"] if track in board.routes for city in self.ends(board, track)
        }

        def merit(claim: Json) -> tuple[int, bool]:
            return board.routes[claim["route"]].length, bool(cities & self.ends(board, claim["route"]))

        claims = [claim for claim in legal.of_type("claim_route") if "events" not in claim]
        best = max(claims, key=merit, default=None)
        if best and (
            merit(best)[0] >= (4 if own["cards"] >= own["trains"] * 0.7 else 6) or own["trains"] < 8
        ):
            return best
        blind = [draw for draw in legal.of_type("draw_card") if draw["slot"] is None]
        return next(iter([*legal.of_type("pay_extra"), *blind]), best or legal[0])

    @staticmethod
    def ends(board: Any, track: str) -> set[str]:
        return {board.routes[track].a, board.routes[track].b}


class FirstHard:
    """The `hard` of 0.1.0, from git. It plays only `europe` and `uk-cynical`."""

    def __init__(self) -> None:
        _unpack_release()
        self._bot = importlib.import_module(f"{PACKAGE}.bots.ticket_to_ride.levels").HardBot()

    def choose(self, situation: Situation) -> Json:
        parts = {name: getattr(situation, name) for name in ("view", "legal", "events", "random")}
        board, options = _released_preset("uk-cynical" if "event_cards" in situation.view else "europe")
        action: Json = self._bot.choose(SimpleNamespace(board=board, options=options, **parts))
        return action


@cache
def _unpack_release() -> tempfile.TemporaryDirectory[str]:
    """Puts the release on the import path, under another name. The cache keeps its folder alive."""
    folder = tempfile.TemporaryDirectory()
    command = ["git", "archive", f"--prefix={PACKAGE}/", f"{RELEASE}:src/branchline"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command))) as archive:
        archive.extractall(folder.name)
    for file in Path(folder.name).rglob("*.py"):
        file.write_text(re.sub(r"\bbranchline\b", PACKAGE, file.read_text()))
    sys.path.append(folder.name)
    return folder


@cache
def _released_preset(preset: str) -> tuple[object, Json]:
    registry = importlib.import_module(f"{PACKAGE}.rules.registry")
    title = registry.TITLES["ticket_to_ride"]
    options = title.check_options(registry.PRESETS[preset].options)
    return title.read_board(title.board_file(options)), options


STYLES: Mapping[str, Callable[[], Bot]] = {
    "0.1.0": FirstHard,
    "tickets": partial(MediumBot, MEDIUM._replace(ticket_bar=-3.0, reach=0.12, turn=1.8)),
    "long-routes": LongRoutes,
    "rush": partial(MediumBot, MEDIUM._replace(turn=7.0, plans=24, showing=1.5, free_train=0.0)),
    "blocker": partial(HardBot, BLOCKER, BLOCKER),
}
