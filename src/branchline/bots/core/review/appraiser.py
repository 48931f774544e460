"""What a review asks of a title: the chance of winning, and what a move cost."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from statistics import fmean, stdev
from typing import Any, ClassVar, Generic, NamedTuple

from branchline.bots.core.bot import Bot, Situation
from branchline.bots.core.review.imagined import Imagined
from branchline.bots.core.review.replay import Replay
from branchline.bots.core.review.result import StoryLine
from branchline.rules.core.protocol import Json, StateT
from branchline.rules.core.title import Title
from branchline.rules.errors import Reason

Hint = Callable[[Situation], tuple[Json, Reason]]
Rows = Sequence[Sequence[float]]
"""A row of features for each seat."""

MOST_STEPS = 40
"""More than any turn takes. It stops a bot that goes round in circles."""
STANDARD_ERRORS = 2.5
"""A game has dozens of decisions, so the usual 2 would flag one by chance in most reviews."""


class Verdict(NamedTuple):
    """A played move beside `hard`'s."""

    better: Sequence[Json]
    reason: Reason
    points: float
    """How much greater the final lead is expected to be after `better`."""
    error: float
    """The standard error of `points`."""
    chance_played: float
    chance_better: float
    fault: Reason | None = None


class Appraiser(Generic[StateT]):
    """Judges by `outlook`, in states that are dealt from the seat's view. One serves one review.

    A title overrides `outlook` and `progress`, and `tools.fit_review` then writes its `weights`.
    """

    weights: ClassVar[Sequence[float]] = (0.0, 0.07)
    """One for each of the `features`."""
    tolerance: ClassVar[float] = 3.0
    """The points by which `outlook` may misjudge two good moves. No amount of sampling removes that."""
    deals: ClassVar[int] = 8
    """The states on which two moves are compared. 1 will do if `outlook` reads nothing hidden."""
    chance_deals: ClassVar[int] = 1
    level: ClassVar[str] = "medium"
    """The bot that plays on in those states."""

    def __init__(self, title: Title[Any, StateT], bots: Mapping[str, Callable[[], Bot]], hint: Hint) -> None:
        self.title, self.hint = title, hint
        self.bot = bots[self.level]()
        self.resigned: Collection[int] = ()
        """The rivals that can no longer win, at the moment that is being judged."""

    # What a title overrides.

    def outlook(self, state: StateT) -> Sequence[float]:
        """Each seat's expected final score, in an unfinished game. Only the differences matter."""
        return self.title.points(state)

    def progress(self, state: StateT) -> float:
        """How much of the game has been played, from 0 to 1."""
        return 0.5

    def features(self, state: StateT, you: int) -> Rows:
        """The seats' chances are the softmax of their rows times `weights`."""
        spread = self.spread(state)
        return [(points, points / spread) for points in self.outlook(state)]

    def play_on(self, game: Imagined, random: Random) -> Imagined:
        """Plays from a move to where `outlook` is fair to it: by default, to the end of the turn."""
        for _ in range(MOST_STEPS):
            if not game.own_move():
                break
            game = game.advanced(self.bot, random)
        return game

    def story(self, replay: Replay) -> list[StoryLine]:
        """Facts about the seat's game. Unlike the verdicts, it may use hindsight."""
        return []

    # What the review calls.

    def observe(self, situation: Situation) -> list[Rows]:
        """The features of each state that the chance is averaged over."""
        games = [Imagined.dealt(self.title, situation) for _ in range(self.chance_deals)]
        return [self.features(game.state, game.seat) for game in games]

    def chance(self, situation: Situation) -> float:
        """The chance of winning. It need not be the seat's turn."""
        return fmean(self.chance_from(rows, situation.view["you"]) for rows in self.observe(situation))

    def judge(self, situation: Situation, played: Sequence[Json]) -> Verdict | None:
        """Compares these steps with `hard`'s, on the same deals. None if they are the same."""
        first = Imagined.dealt(self.title, situation)
        better, reason = self.best_steps(situation, first, played)
        if list(played) == better or first.after(played).looks_like(first.after(better)):
            return None
        games = [first, *(Imagined.dealt(self.title, situation) for _ in range(self.deals - 1))]
        gains, chances_played, chances_better = [], [], []
        for game in games:
            luck = situation.random.random()
            lead, chance = self.value(self.play_on(game.after(played), Random(luck)))
            best_lead, best_chance = self.value(self.play_on(game.after(better), Random(luck)))
            gains.append(best_lead - lead)
            chances_played.append(chance)
            chances_better.append(best_chance)
        error = standard_error(gains)
        return Verdict(better, reason, fmean(gains), error, fmean(chances_played), fmean(chances_better))

    def noise(self, verdict: Verdict) -> float:
        """The greatest cost that could be the estimate's own error."""
        return math.hypot(self.tolerance, STANDARD_ERRORS * verdict.error)

    # The parts of those.

    def best_steps(
        self, situation: Situation, game: Imagined, played: Sequence[Json]
    ) -> tuple[list[Json], Reason]:
        """`hard`'s steps until it would learn something, and its reason where they part from `played`."""
        steps: list[Json] = []
        reasons: list[Reason] = []
        while True:
            action, reason = self.hint(situation)
            if steps == list(played[: len(steps)]):
                reasons.append(reason)
            steps.append(action)
            game = game.after([action])
            if len(steps) == MOST_STEPS or not game.still_deciding():
                return steps, reasons[-1]
            situation = game.situation(game.seat, situation.random)

    def value(self, game: Imagined) -> tuple[float, float]:
        """The seat's expected lead over its best rival, and its chance of winning."""
        title, seat = self.title, game.seat
        if result := title.result(game.state):
            totals = [player["total"] for player in result["players"]]
            result = title.forfeit(result, self.resigned) if self.resigned else result
            return self.lead(totals, seat), share_of_win(result, seat)
        return self.lead(self.outlook(game.state), seat), self.chance_from(
            self.features(game.state, seat), seat
        )

    def spread(self, state: StateT) -> float:
        """What is still to come is like a random walk, whose spread is the root of its length."""
        return math.sqrt(1.02 - min(1.0, self.progress(state)))

    def lead(self, points: Sequence[float], seat: int) -> float:
        rivals = (score for other, score in enumerate(points) if other != seat and other not in self.resigned)
        return points[seat] - max(rivals, default=0)

    def chance_from(self, rows: Rows, seat: int) -> float:
        scores = [
            sum(weight * value for weight, value in zip(self.weights, row, strict=True)) for row in rows
        ]
        return softmax([-math.inf if other in self.resigned else s for other, s in enumerate(scores)])[seat]


def softmax(scores: Sequence[float]) -> list[float]:
    top = max(scores)
    odds = [math.exp(score - top) for score in scores]
    return [each / sum(odds) for each in odds]


def share_of_win(result: Json, seat: int) -> float:
    return 1 / len(result["winners"]) if seat in result["winners"] else 0.0


def standard_error(values: Sequence[float]) -> float:
    return stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0.0
