"""The chance of winning, and a move's cost, by `hard`'s appraisal of the table."""

from collections.abc import Sequence

from branchline.bots.carcassonne.appraisal import Appraisal
from branchline.bots.carcassonne.experience import Experience
from branchline.bots.carcassonne.lessons import FOR_MORE, FOR_TWO
from branchline.bots.carcassonne.moves import counted_odds
from branchline.bots.carcassonne.review.faults import fault_of
from branchline.bots.carcassonne.search import PLAYED_OUT, ending
from branchline.bots.carcassonne.weights import JUDGEMENT
from branchline.bots.core.bot import Situation
from branchline.bots.core.review.appraiser import Appraiser, Verdict
from branchline.rules.carcassonne.state import State
from branchline.rules.core.protocol import Json

_WITH_TWO, _WITH_MORE = Experience(FOR_TWO), Experience(FOR_MORE)


class CarcassonneAppraiser(Appraiser[State]):
    """It averages over the tiles to come, so neither the stack's order nor the next draw counts."""

    weights = (-0.0201, 0.096)
    tolerance = 3.0
    deals = 1

    def outlook(self, state: State) -> Sequence[float]:
        state = _before_the_draw(state)
        if len(state.stack) <= PLAYED_OUT and state.phase == "draw":
            return ending(state, JUDGEMENT)
        experience = _WITH_TWO if len(state.supplies) == 2 else _WITH_MORE
        return experience.values(Appraisal(state, counted_odds(state, JUDGEMENT)))

    def progress(self, state: State) -> float:
        laid = len(state.land.placed)
        return laid / (laid + len(_before_the_draw(state).stack))

    def judge(self, situation: Situation, played: Sequence[Json]) -> Verdict | None:
        verdict = super().judge(situation, played)
        if not verdict or verdict.points <= 0:
            return verdict
        return verdict._replace(fault=fault_of(situation.sample(), played, verdict.better, verdict.points))


def _before_the_draw(state: State) -> State:
    """As the last turn left it, which is how the bots appraise a position."""
    if state.phase not in ("draw", "tile"):
        return state
    stack = tuple(sorted((*state.stack, state.tile) if state.tile else state.stack))
    earlier = (state.turn - 1) % len(state.supplies)
    return state._replace(stack=stack, tile=None, phase="draw", turn=earlier, bonus=None)
