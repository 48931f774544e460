"""What a simulation writes for analysis: a CSV file, and a record of each game."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import orjson

from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.shuffle import seed_hash
from branchline.titles import PRESETS

if TYPE_CHECKING:
    from branchline.cli.simulate.game import Played, SimulationPlan


class Recorder:
    """Witnesses a game, and makes a record that `replay` accepts."""

    def __init__(self) -> None:
        self._log: list[orjson.Fragment] = []
        self._versions: list[int] = []

    def __call__(self, seat: int | None, action: Json | None, events: Sequence[Json]) -> None:
        self._versions.append(self._versions[-1] + bool(events) if self._versions else 0)
        # Encoded at once, since a bot may change or reuse the action that it returned.
        entry = {"version": self._versions[-1], "seat": seat, "action": action, "events": events}
        self._log.append(orjson.Fragment(orjson.dumps(entry)))

    def record(
        self, preset: str, terms: Terms[Any], board: Json, names: Sequence[str], result: Json
    ) -> bytes:
        # Imported here, so that other simulations start without the database's libraries.
        from branchline.service.game.seating import SEAT_COLORS
        from branchline.service.records.record_file import FORMAT, format_version

        seats = zip(names, SEAT_COLORS, strict=False)
        return orjson.dumps(
            {
                "format": FORMAT,
                "format_version": format_version(self._versions),
                "title": PRESETS[preset].title,
                "preset": preset,
                "rules_version": terms.rules_version,
                "options": terms.options,
                "seats": [
                    {"name": f"{name} ({color})", "color": color, "bot": name} for name, color in seats
                ],
                "seed": terms.seed.hex(),
                "seed_hash": seed_hash(terms.seed),
                "result": result,
                "log": self._log,
                "board": board,
            }
        )


class Files(ExitStack):
    """Opens both outputs before any game is played, so that a wrong path wastes none."""

    def __init__(self, plan: "SimulationPlan", csv_file: Path | None, records: Path | None) -> None:
        super().__init__()
        self._plan, self._csv_file, self._records = plan, csv_file, records
        self._columns: list[str] = []
        if records:
            with _writing(records):
                records.mkdir(parents=True, exist_ok=True)
        if csv_file:
            self.enter_context(_writing(csv_file))  # Closing it writes too.
            with _writing(csv_file):
                self._rows = csv.writer(self.enter_context(csv_file.open("w", newline="", encoding="utf-8")))

    def add(self, game: "Played") -> None:
        if self._csv_file:
            self._add_rows(game)
        if self._records and game.record:
            path = self._records / f"{self._plan.preset}-{self._plan.seed}-{game.number:05}.json"
            partial = path.with_suffix(".partial")
            with _writing(path):
                try:
                    partial.write_bytes(game.record)
                    partial.replace(path)
                finally:
                    partial.unlink(missing_ok=True)

    def _add_rows(self, game: "Played") -> None:
        if not self._columns:
            self._columns = [name for name, value in game.seats[0].result.items() if isinstance(value, int)]
            self._rows.writerow(["game", "seat", "bot", "name", "win", *self._columns, "moves", "cpu_ms"])
        self._rows.writerows(
            [
                *(game.number, seat, seated.bot, self._plan.bots[seated.bot], f"{seated.win:g}"),
                *(int(seated.result[name]) for name in self._columns),
                *(seated.moves, f"{seated.seconds * 1000:.3f}"),
            ]
            for seat, seated in enumerate(game.seats)
        )


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None
