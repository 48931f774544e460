"""For a title whose bots can forecast one seat's score closely, but only at some cost."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from statistics import fmean
from typing import ClassVar

from branchline.bots.core.bot import Situation
from branchline.bots.core.review.appraiser import Appraiser, Verdict
from branchline.bots.core.review.imagined import Imagined
from branchline.rules.core.protocol import Json, StateT
from branchline.rules.errors import Reason


class ForecastAppraiser(Appraiser[StateT], ABC):
    """The chance goes by a quick `outlook` for every seat, and a move's cost by a close `forecast`.

    The first two `features` must be the default ones.
    """

    trust: ClassVar[float] = 1.0
    """The share of a forecast's difference that comes true, as rivals spoil plans."""

    @abstractmethod
    def forecast(self, game: Imagined) -> float:
        """The seat's expected final lead in an unfinished game, give or take a constant."""

    @abstractmethod
    def fault(self, before: Imagined, played: Imagined, better: Imagined) -> Reason | None:
        """What was wrong with a move, given the game at the end of its turn, and of `hard`'s."""

    def value(self, game: Imagined) -> tuple[float, float]:
        lead, chance = super().value(game)
        return lead if game.over() else self.forecast(game), chance

    def judge(self, situation: Situation, played: Sequence[Json]) -> Verdict | None:
        verdict = super().judge(situation, played)
        if not verdict or verdict.points <= 0:
            return verdict
        game = Imagined.dealt(self.title, situation)
        end_turn = super().play_on
        own, best = (end_turn(game.after(steps), situation.random) for steps in (played, verdict.better))
        verdict = verdict._replace(fault=self.fault(game, own, best))
        if own.over() and best.over():
            return verdict
        # The quick outlook may not see what the move cost, so the better chance follows from the points.
        points, chance = self.trust * verdict.points, verdict.chance_played
        odds = chance * math.exp(min(30, points * self._log_odds_a_point(game.state)))
        return verdict._replace(
            points=points, error=self.trust * verdict.error, chance_better=odds / (odds + 1 - chance)
        )

    def _log_odds_a_point(self, state: StateT) -> float:
        return max(0.0, self.weights[0] + self.weights[1] / self.spread(state))

    def lead_over_mean(self, points: Sequence[float], seat: int) -> float:
        rivals = [score for other, score in enumerate(points) if other != seat and other not in self.resigned]
        return points[seat] - fmean(rivals or [0])
