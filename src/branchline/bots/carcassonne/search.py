"""Looking ahead: every tile that can come next, weighted by how many are left, and the best use of each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from branchline.bots.carcassonne.appraisal import Appraisal
from branchline.bots.carcassonne.estimates import Estimator, SquareEstimator
from branchline.bots.carcassonne.experience import Experience
from branchline.bots.carcassonne.lessons import FOR_MORE, FOR_TWO
from branchline.bots.carcassonne.moves import (
    HOPELESS,
    Care,
    Move,
    counted_odds,
    interests,
    ranked,
    settled,
    worth_to,
)
from branchline.bots.carcassonne.weights import Weights
from branchline.rules.carcassonne.geometry import AROUND, STEPS, Square
from branchline.rules.carcassonne.roads_of_europe import beside_quarantine
from branchline.rules.carcassonne.state import State
from branchline.rules.carcassonne.tiles import Face, Tile

MOST_SQUARES = 34
"""The work for one move: on how many squares the search may try every tile to come."""
MOST_CANDIDATES = 10
PLAYED_OUT = 2
"""With no more tiles than this in the stack, the game is played to its end."""
_CARE_WITH_TWO, _CARE_WITH_MORE = (
    Care(shortlist=12, margin=6, values=Experience(lessons).values) for lessons in (FOR_TWO, FOR_MORE)
)
"""Wide, as the estimates know nothing of the lessons."""

Replies = dict[Square, list[float]]
"""What the next player's best use of each square gains them, for each kind of tile to come."""


class Search:
    """The look-ahead for one decision."""

    def __init__(self, state: State, weights: Weights) -> None:
        self._state, self._weights = state, weights
        self._odds = counted_odds(state, weights)
        self._rival = (state.turn + 1) % len(state.supplies)
        self._to_come = _kinds_to_come(state)
        self.squares_tried = 0

    def moves(self) -> list[Move]:
        """The moves, best first. Those that were too poor to search are left out."""
        state = self._state
        moves = ranked(state, self._odds, _CARE_WITH_TWO if len(state.supplies) == 2 else _CARE_WITH_MORE)
        moves = [move for move in moves[:MOST_CANDIDATES] if move.worth > moves[0].worth - HOPELESS]
        afters = [settled(state, move.action) for move in moves]
        # After the Europe tile, the next move may be this seat's own.
        plain = [(move, after) for move, after in zip(moves, afters, strict=True) if _passes_on(after)]
        if len(plain) < 2 or not state.stack or not _passes_on(afters[0]) or state.phase != "tile":
            return moves
        searched = self._to_the_end(plain) if len(state.stack) <= PLAYED_OUT else self._with_replies(plain)
        return sorted(searched, key=lambda move: -move.worth)

    def _with_replies(self, candidates: Sequence[tuple[Move, State]]) -> list[Move]:
        """The moves, valued after the next player's replies.

        A move changes the replies only near itself, so the others are worked out once for all.
        """
        state = self._state
        held = [feature for feature in state.land.features.values() if feature.meeples]
        common = {gap for feature in held if feature.kind in ("road", "city") for gap in feature.gaps}
        affordable: list[tuple[Move, State, set[Square]]] = []
        work = 0
        for move, after in candidates:
            near = _affected(after)
            wider = common | (near & state.land.gaps.keys())
            if (work := work + len(near)) + len(wider) > MOST_SQUARES:
                break
            common = wider
            affordable.append((move, after, near))
        if len(affordable) < 2:
            return [candidates[0][0]]

        elsewhere, moves = self._replies(state, common), []
        harm = -self._weights.reply * interests(state.scores(), state.turn)[self._rival]
        for move, after, near in affordable:
            replies = elsewhere | self._replies(after, near)
            replies.pop(after.land.placed[-1].square, None)
            best = map(
                max, zip([self._weights.idle_gain] * len(self._to_come), *replies.values(), strict=True)
            )
            gain = sum(count * gain for (_, count), gain in zip(self._to_come, best, strict=True))
            moves.append(move._replace(worth=move.worth - harm * gain / len(state.stack)))
        return moves

    def _replies(self, state: State, squares: set[Square]) -> Replies:
        interest = interests(self._state.scores(), self._rival)
        estimator = Estimator(Appraisal(state, self._odds), self._rival, interest)
        replies: Replies = {}
        for square in squares - beside_quarantine(state.land):
            site = SquareEstimator(estimator, square)
            replies[square] = [_best_use(site, _distinct(tile, site.need)) for tile, _ in self._to_come]
        self.squares_tried += len(replies)
        return replies

    def _to_the_end(self, candidates: Sequence[tuple[Move, State]]) -> list[Move]:
        interest, moves = interests(self._state.scores(), self._state.turn), []
        for move, after in candidates[: MOST_CANDIDATES // len(self._state.stack)]:
            values = ending(after, self._weights)
            moves.append(Move(worth_to(interest, values), values, move.action))
        return moves


def ending(state: State, weights: Weights) -> Sequence[float]:
    """The final scores to expect after a turn, if everyone takes what then seems best."""
    if not state.stack or not _passes_on(state):
        return Appraisal(state, counted_odds(state, weights)).values()
    outcomes, turn = [], (state.turn + 1) % len(state.supplies)
    for index, tile in enumerate(state.stack):
        rest = state._replace(stack=state.stack[:index] + state.stack[index + 1 :])
        drawn = rest._replace(tile=tile, phase="tile", turn=turn)
        moves = ranked(drawn, counted_odds(drawn, weights), Care(shortlist=2))
        outcomes.append(ending(settled(drawn, moves[0].action) if moves else rest, weights))
    return [sum(scores) / len(outcomes) for scores in zip(*outcomes, strict=True)]


def _passes_on(after: State) -> bool:
    return after.phase == "draw" and after.bonus != "earned"


def _best_use(site: SquareEstimator, faces: Iterable[Face]) -> float:
    best = 0.0
    for face in faces:
        gain, claims = site.estimate(face)
        if claims and (claim := max(claims)[0]) > 0:
            gain += claim
        if gain > best:
            best = gain
    return best


@lru_cache(maxsize=8192)
def _distinct(tile: Tile, need: int) -> list[Face]:
    return [face for face in tile.fits[need] if not face.repeat]


@lru_cache(maxsize=64)
def _shape(tile: Tile) -> frozenset[frozenset[tuple[str, int]]]:
    return frozenset(frozenset((part.kind, part.mask) for part in face.segments) for face in tile.faces)


def _kinds_to_come(state: State) -> list[tuple[Tile, int]]:
    """Kinds that differ only by a pennant are searched as the commoner of them."""
    tiles = state.setup.tile_set.tiles
    alike: dict[object, tuple[Tile, int]] = {}
    for kind, count in sorted(Counter(state.stack).items(), key=lambda item: (-item[1], item[0])):
        if not (tile := tiles[kind]).europe:
            first, earlier = alike.get(_shape(tile), (tile, 0))
            alike[_shape(tile)] = first, earlier + count
    return list(alike.values())


def _affected(after: State) -> set[Square]:
    """Where the last tile may help or hinder a reply: beside it, and at its roads' and cities' ends."""
    land = after.land
    square = land.placed[-1].square
    beside = {square + step for step in STEPS}
    near = set(beside)
    for feature in (land.features[number] for number in land.on_newest()):
        if feature.kind in ("road", "city"):
            near |= feature.gaps
        if feature.meeples and feature.kind != "road":
            # From the corners, a rival can hem the feature in, or start one that will join it.
            corners = {end + step for end in feature.gaps & beside for step in STEPS}
            near |= corners & {square + step for step in AROUND}
    return near & land.gaps.keys()
