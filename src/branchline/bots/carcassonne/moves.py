"""A seat's choices, each with what it is worth at first sight."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from heapq import nlargest
from math import exp
from operator import attrgetter, itemgetter, mul
from typing import NamedTuple

from branchline.bots.carcassonne.appraisal import Appraisal
from branchline.bots.carcassonne.estimates import Estimator, SquareEstimator
from branchline.bots.carcassonne.odds import Odds
from branchline.bots.carcassonne.weights import Weights
from branchline.rules.carcassonne import engine, roads_of_europe, turns
from branchline.rules.carcassonne.geometry import Square, coordinates
from branchline.rules.carcassonne.legal_actions import LegalActions, placements
from branchline.rules.carcassonne.state import State
from branchline.rules.core.protocol import Json

HOPELESS = 3.5
"""A move that seems this much worse than the best gets no more thought."""
BONUS_TURN_POINTS = 3
_THREAT_POINTS = 25
"""A rival who is this far ahead of another matters e times as much."""


class Care(NamedTuple):
    """How closely a bot looks at its choices."""

    shortlist: int = 6
    """The most layings that it appraises in full."""
    margin: float = HOPELESS
    """How far their estimates may fall short of the best."""
    play_outs: int = 3
    """The most layings for which it works out where each displaced thief would go."""
    values: Callable[[Appraisal], list[float]] = Appraisal.values
    squares: Collection[Square] | None = None
    """The only ones on which it tries the tile."""


USUAL_CARE = Care()


class Move(NamedTuple):
    """An action, and what it is worth."""

    worth: float
    """To the seat that makes it."""
    values: Sequence[float]
    action: Json


def odds_after_turn(state: State, counts: Mapping[str, float], weights: Weights) -> Odds:
    seats = len(state.supplies)
    return Odds(state.setup.tile_set, counts, seats, (state.turn + 1) % seats, weights)


def counted_odds(state: State, weights: Weights) -> Odds:
    return odds_after_turn(state, Counter(state.stack), weights)


def interests(scores: Sequence[int], seat: int) -> list[float]:
    """What a point for each seat is worth to this one. Its rivals together count as much as it does."""
    best = max(score for other, score in enumerate(scores) if other != seat)
    threats = [
        0 if other == seat else exp((score - best) / _THREAT_POINTS) for other, score in enumerate(scores)
    ]
    return [1 if other == seat else -threat / sum(threats) for other, threat in enumerate(threats)]


def worth_to(interest: Sequence[float], values: Sequence[float]) -> float:
    return float(sum(map(mul, interest, values)))


def ranked(state: State, odds: Odds, care: Care = USUAL_CARE) -> list[Move]:
    """The active seat's best choices, in order. Only the layings that seem best are appraised in full."""
    interest = interests(state.scores(), state.turn)
    choices = _layings(state, odds, interest, care) if state.phase == "tile" else _steps(state, odds, care)
    moves = [Move(worth_to(interest, values), values, action) for action, values in choices]
    return sorted(moves, key=lambda move: -move.worth)


def settled(state: State, action: Json) -> State:
    """The state after the action, and after scoring if it ends the turn, but before any draw."""
    if action["type"] == "relocate":
        return roads_of_europe.relocate(state, action["owner"], engine.named(state.land, action["city"]), [])
    if action["type"] == "place_tile":
        state = engine.lay_tile(state, action["x"], action["y"], action["rotation"], [])
    if "meeple" not in action:
        return state
    if action["meeple"]:
        state = turns.place_meeple(state, action["meeple"], [])
    return turns.score_turn(state, [])._replace(phase="draw")


def _layings(
    state: State, odds: Odds, interest: Sequence[float], care: Care
) -> Iterator[tuple[Json, list[float]]]:
    assert state.tile is not None
    estimator, unusual = (
        Estimator(Appraisal(state, odds), state.turn, interest),
        roads_of_europe.beside_quarantine(state.land),
    )
    estimated: list[tuple[float, Json]] = []
    displacing: list[Move] = []
    for square, fits in placements(state):
        if care.squares is not None and square not in care.squares:
            continue
        (x, y), site = coordinates(square), SquareEstimator(estimator, square)
        for face, spots in fits.faces:
            if face.repeat:
                continue
            laying = {"type": "place_tile", "x": x, "y": y, "rotation": face.rotation}
            if spots is None:
                values = _values(settled(state, laying), odds, care)
                displacing.append(Move(worth_to(interest, values), values, laying))
            elif square in unusual or (face.europe and square in estimator.watching):
                # Estimates know nothing of The Roads of Europe.
                for action, values in _steps(settled(state, laying), odds, care):
                    yield {**laying, "meeple": action["meeple"]}, values
            else:
                gain, claims = site.estimate(face)
                estimated.append((gain, {**laying, "meeple": None}))
                for claim, own in claims:
                    if (spot := face.segments[own].spot) in spots:
                        estimated.append((gain + claim, {**laying, "meeple": spot}))
    for move in nlargest(care.play_outs, displacing, key=attrgetter("worth")):
        yield move.action, _played_out(settled(state, move.action), odds, care)
    if not care.play_outs:
        yield from ((move.action, list(move.values)) for move in displacing)
    shortlist = nlargest(care.shortlist, estimated, key=itemgetter(0))
    for estimate, action in shortlist:
        if estimate > shortlist[0][0] - care.margin:
            yield action, care.values(Appraisal(settled(state, action), odds))


def _steps(state: State, odds: Odds, care: Care) -> Iterator[tuple[Json, list[float]]]:
    for action in LegalActions(state, state.turn).all():
        yield action, _values(settled(state, action), odds, care)


def _values(after: State, odds: Odds, care: Care) -> list[float]:
    values = care.values(Appraisal(after, odds))
    if after.bonus == "earned" and odds.left:
        values[after.turn] += BONUS_TURN_POINTS
    return values


def _played_out(state: State, odds: Odds, care: Care) -> list[float]:
    """The rest of the turn, taking the best step each time."""
    while True:
        best = ranked(state, odds, care)[0]
        if state.phase == "meeple":
            return list(best.values)
        state = settled(state, best.action)
