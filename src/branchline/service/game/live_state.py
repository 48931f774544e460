"""A game's whole state in memory: its row, settings, position and timing."""

from typing import Annotated, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Viewer
from branchline.service.game.settings import Settings
from branchline.store.queries.games import Game
from branchline.store.queries.progress import Timing


class CountdownReading(TypedDict):
    """Time that runs for the whole table, such as a response window's."""

    seconds: Annotated[float, Field(description="From its start to its end.")]
    seconds_left: float


class ClockReading(TypedDict):
    seconds_left: float
    running: bool


class LiveState(NamedTuple):
    """A game in memory. Its readings of time are relative, as a browser's clock may be wrong."""

    game: Game
    settings: Settings
    position: Position | None
    timing: Timing

    def countdown(self, now: float) -> CountdownReading | None:
        ending = self.timing.countdown()
        if ending is None:
            return None
        left = round(max(0, ending.due_at - (self.timing.stopped_at or now)), 2)
        # A restart can leave more time than the countdown began with.
        return {"seconds": max(round(ending.due_at - ending.set_at, 2), left), "seconds_left": left}

    def clocks(self, now: float) -> list[ClockReading]:
        if self.settings.clock == "none":
            return []
        stopped_at = self.timing.stopped_at
        return [
            {
                "seconds_left": round(clock.left(stopped_at or now), 1),
                "running": clock.since is not None and stopped_at is None,
            }
            for clock in self.timing.clocks
        ]

    def may_act(self, viewer: Viewer) -> bool:
        """False for those whom no prompt will ever let act again."""
        return (
            viewer is not None
            and self.game.status == "playing"
            and self.game.seats[viewer].away != "resigned"
        )

    def takeable(self, viewer: Viewer) -> int | None:
        """The version that this viewer may take back."""
        position = self.position
        if not (self.settings.take_backs and position and position.undo and position.undo.seat == viewer):
            return None
        playing = self.may_act(viewer) and self.game.seats[position.undo.seat].bot is None
        return position.version if playing else None
