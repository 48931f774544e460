"""The chance of winning by `medium`'s forecast for every seat, and a move's cost by `hard`'s."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from branchline.bots.age_of_steam.review.faults import fault_of
from branchline.bots.age_of_steam.review.outlook import Outlooks, yet_to_build
from branchline.bots.age_of_steam.style import HARD, MEDIUM
from branchline.bots.core.bot import Bot
from branchline.bots.core.review.appraiser import Hint, Rows, Verdict
from branchline.bots.core.review.forecasts import ForecastAppraiser
from branchline.bots.core.review.imagined import Imagined
from branchline.rules.age_of_steam.money import POINTS_FOR_INCOME
from branchline.rules.age_of_steam.state import State
from branchline.rules.core.title import Title
from branchline.rules.errors import Reason

OUT = -1000.0
"""In place of a forecast, to leave a seat that is out no chance."""


class AgeOfSteamAppraiser(ForecastAppraiser[State]):
    """Nothing is hidden, so one deal is enough."""

    weights = (0.0178, 0.0258, 0.0118, 0.456, 0.288)
    tolerance = 3.5
    trust = 0.65
    deals = 1

    def __init__(self, title: Title[Any, State], bots: Mapping[str, Callable[[], Bot]], hint: Hint) -> None:
        super().__init__(title, bots, hint)
        self._quick, self._close = Outlooks(MEDIUM), Outlooks(HARD)

    def outlook(self, state: State) -> Sequence[float]:
        seats = range(len(state.players))
        return [self._quick.points(state, seat) if seat in state.order else OUT for seat in seats]

    def progress(self, state: State) -> float:
        done = (state.round + 1) / 4 if state.round else 0.25 * (state.phase in ("build", "restation"))
        return (state.turn - 1 + done) / state.last_turn

    def features(self, state: State, you: int) -> Rows:
        left, spread, points = 1 - self.progress(state), self.spread(state), self.title.points(state)
        return [
            (
                *row,
                points[seat] / spread,
                state.players[seat].links * left,
                yet_to_build(state, seat) / spread,
            )
            for seat, row in enumerate(super().features(state, you))
        ]

    def play_on(self, game: Imagined, random: Random) -> Imagined:
        """A bid is worth the action that it brings, so the auction and the choices are played out."""
        game = super().play_on(game, random)
        if game.source.view["phase"] == "auction":
            while game.state.phase == "auction" or (
                game.state.phase == "actions" and game.seat in game.state.queue
            ):
                game = game.advanced(self.bot, random)
        return game

    def forecast(self, game: Imagined) -> float:
        """Rivals count by their income alone: their forecasts jump with every cube, and would be noise."""
        state: State = game.state
        points = [float(POINTS_FOR_INCOME * player.income) for player in state.players]
        points[game.seat] = self._close.points(state, game.seat)
        return self.lead_over_mean(points, game.seat)

    def noise(self, verdict: Verdict) -> float:
        """A route that only promises more for later turns was seldom better when played out."""
        distant = verdict.fault is not None and verdict.fault["code"] == "fault_few_links"
        return super().noise(verdict) * (3 if distant else 1)

    def fault(self, before: Imagined, played: Imagined, better: Imagined) -> Reason | None:
        return fault_of(self._close, before, played, better)
