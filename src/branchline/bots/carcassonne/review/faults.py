"""What was wrong with a move, if one thing explains much of its cost."""

from collections.abc import Iterator, Sequence
from typing import Any

from branchline.bots.carcassonne.appraisal import Appraisal
from branchline.bots.carcassonne.moves import counted_odds, interests, settled, worth_to
from branchline.bots.carcassonne.weights import JUDGEMENT
from branchline.rules.carcassonne import turns
from branchline.rules.carcassonne.state import State
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason

LINES = {
    "fault_last_meeple": "That was your last meeple, and you needed it for the tiles to come.",
    "fault_poor_farmer": "A farmer never comes back, and that field promised only about {points} points.",
    "fault_poor_claim": "That {kind} promised only about {points} points, and tied up a meeple.",
    "fault_unclaimed": "You kept your meeple, though that tile offered a {kind} worth about {points} points.",
    "fault_completed_rival": "It completed a rival’s {kind}, which gave them {points} points.",
    "fault_helped_rival": "It added about {points} points to a rival’s {kind}.",
    "fault_spoilt_own": "It made your own {kind} harder to finish.",
    "fault_let_rival_in": "It let a rival into your {kind}.",
    "fault_missed_points": "It scored {played} points, where {better} were on offer.",
    "fault_meeple_not_freed": "You had no meeple in hand, and could have brought one home.",
}
TELLING = 0.35
"""The share of a move's cost that a fault must explain."""

Why = tuple[str, dict[str, Any]]
Fault = tuple[float, str, dict[str, Any]]
"""Its size in points, its code and its parameters."""


def fault_of(state: State, played: Sequence[Json], better: Sequence[Json], cost: float) -> Reason | None:
    if any(_laid(state, steps).phase != "meeple" for steps in (played, better)):
        return None  # There were thieves to relocate.
    own, best = _Turn(state, played), _Turn(state, better)
    # What the better move does too is no fault.
    shared = {(code, params.get("kind")) for size, code, params in best.harm() if size >= TELLING * cost}
    faults = [fault for fault in own.harm() if (fault[1], fault[2].get("kind")) not in shared]
    faults = sorted([*faults, *own.meeple_faults()], key=lambda fault: -fault[0])
    telling = [(code, params) for size, code, params in faults if size >= TELLING * cost]
    if not (found := [*telling, *own.missed(best)]):
        return None
    code, params = found[0]
    return {"code": code, "detail": LINES[code].format(**params), "params": params}


def _laid(state: State, steps: Sequence[Json]) -> State:
    if steps[0]["type"] != "place_tile":
        return state
    return settled(state, {name: part for name, part in steps[0].items() if name != "meeple"})


class _Turn:
    """A turn's tile and meeple, appraised apart."""

    def __init__(self, state: State, steps: Sequence[Json]) -> None:
        self.before, self.seat, self.odds = state, state.turn, counted_odds(state, JUDGEMENT)
        self.laid = _laid(state, steps)
        self.spot: str | None = steps[-1].get("meeple")
        self.after = self._with_meeple(self.spot)

    def _with_meeple(self, spot: str | None) -> State:
        return settled(self.laid, {"type": "place_meeple", "meeple": spot})

    def _worth(self, after: State) -> float:
        return worth_to(interests(self.before.scores(), self.seat), Appraisal(after, self.odds).values())

    def _claim(self, spot: str) -> dict[str, Any]:
        claimed = turns.place_meeple(self.laid, spot, [])
        land = claimed.land
        number = land.feature_of[land.newest(land.placed[-1].face.by_spot[spot])]
        stake = Appraisal(claimed, self.odds).stake(number)
        return {"kind": stake.kind, "points": round(stake.prospect.points)}

    def meeple_faults(self) -> Iterator[Fault]:
        worth = self._worth(self.after)
        if self.spot:
            waste, claim = self._worth(self._with_meeple(None)) - worth, self._claim(self.spot)
            if not self.after.supplies[self.seat]:
                yield waste, "fault_last_meeple", {}
            else:
                yield waste, "fault_poor_farmer" if claim["kind"] == "field" else "fault_poor_claim", claim
            return
        for own, segment in enumerate(self.laid.land.placed[-1].face.segments):
            if not turns.meeple_refusal(self.laid, own):
                gain = self._worth(self._with_meeple(segment.spot)) - worth
                yield gain, "fault_unclaimed", self._claim(segment.spot)

    def harm(self) -> Iterator[Fault]:
        """What the tile did for rivals' features, and against the seat's own."""
        before, after = Appraisal(self.before, self.odds), Appraisal(self.laid, self.odds)
        for number, stake in after.held.items():
            parts = [part for old, part in before.held.items() if after.land.feature_of[old] == number]
            kind, points = {"kind": stake.kind}, stake.prospect.points
            own = sum(part.prospect.points for part in parts if self.seat in part.owners)
            theirs = sum(part.prospect.points for part in parts if self.seat not in part.owners)
            if own and theirs and stake.owners != (self.seat,):
                yield own - theirs + points * (self.seat not in stake.owners), "fault_let_rival_in", kind
            elif stake.owners == (self.seat,):
                if stake.kind != "field" and stake.prospect.chance < min(p.prospect.chance for p in parts):
                    yield own - points, "fault_spoilt_own", kind
            elif self.seat not in stake.owners:
                gain = points - theirs
                if after.land.features[number].complete:
                    yield points, "fault_completed_rival", {**kind, "points": round(points)}
                else:
                    yield gain, "fault_helped_rival", {**kind, "points": round(gain)}

    def missed(self, best: "_Turn") -> Iterator[Why]:
        """What the better turn would have brought at once."""
        played, better = (
            turn.after.scores()[self.seat] - self.before.scores()[self.seat] for turn in (self, best)
        )
        had, left, most = (state.supplies[self.seat] for state in (self.before, self.after, best.after))
        if most and not had and not left:
            yield "fault_meeple_not_freed", {}
        if better > played:
            yield "fault_missed_points", {"played": played, "better": better}
