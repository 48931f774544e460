"""The chance of winning by what everyone can see, and a move's cost by `hard`'s plan for the round."""

from collections.abc import Sequence
from random import Random

from branchline.bots.core.review.appraiser import Rows
from branchline.bots.core.review.forecasts import ForecastAppraiser
from branchline.bots.core.review.imagined import Imagined
from branchline.bots.tramways.prices import ACTIONS_A_ROUND
from branchline.bots.tramways.review.faults import fault_of
from branchline.bots.tramways.review.outlook import planned, standing
from branchline.rules.errors import Reason
from branchline.rules.tramways.state import State


class TramwaysAppraiser(ForecastAppraiser[State]):
    weights = (0.0435, 0.0829, 0.0179, -0.031, 0.0409)
    tolerance = 2.0
    trust = 0.65
    deals = 3

    def outlook(self, state: State) -> Sequence[float]:
        return [standing(state, seat) for seat in range(len(state.players))]

    def progress(self, state: State) -> float:
        done = float(state.phase == "administration")
        if state.phase == "actions":
            done = 1 - len(state.queue) / (ACTIONS_A_ROUND * len(state.players))
        return max(0.0, state.round - 1 + done) / state.board.numbers["rounds"]

    def features(self, state: State, you: int) -> Rows:
        spread, points, acting = self.spread(state), self.title.points(state), state.phase == "actions"
        return [
            (*row, points[seat] / spread, acting * state.queue.count(seat) / spread, state.players[seat].hp)
            for seat, row in enumerate(super().features(state, you))
        ]

    def play_on(self, game: Imagined, random: Random) -> Imagined:
        """A bid is worth the card that it brings, so the auction and the picks are played out."""
        game = super().play_on(game, random)
        while game.source.view["phase"] == "auction" and game.state.phase in ("auction", "picks"):
            game = game.advanced(self.bot, random)
        return game

    def forecast(self, game: Imagined) -> float:
        # After those two phases comes a hand that the seat has not seen, and that would be luck.
        own = standing if game.source.view["phase"] in ("draft", "administration") else planned
        points = list(self.outlook(game.state))
        points[game.seat] = own(game.state, game.seat)
        return self.lead_over_mean(points, game.seat)

    def fault(self, before: Imagined, played: Imagined, better: Imagined) -> Reason | None:
        return fault_of(before, played, better)
