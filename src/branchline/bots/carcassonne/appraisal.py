"""What each seat can expect from a position: its features, those that may change hands, and its meeples."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from branchline.bots.carcassonne.odds import Odds, Prospect
from branchline.rules.carcassonne import scoring
from branchline.rules.carcassonne.geometry import Square
from branchline.rules.carcassonne.land import Feature
from branchline.rules.carcassonne.state import State
from branchline.rules.carcassonne.tiles import FeatureKind

Cities = Mapping[int, float]
"""A field's, each with how much it counts."""
Meeting = tuple[int, int, int]
"""At a square that two features face: its need, and the ports that meet each."""


class Stake(NamedTuple):
    """A feature as it stands or as it might, and what it promises."""

    kind: FeatureKind
    seats: tuple[int, ...]
    """One for each meeple."""
    owners: tuple[int, ...]
    gaps: frozenset[Square]
    prospect: Prospect
    cities: Cities = MappingProxyType({})


class Contest(NamedTuple):
    """Two rivals' features that one tile would join."""

    features: tuple[int, int]
    gains: Sequence[float]
    """By seat, if the tile comes."""
    meetings: Mapping[Square, Meeting]
    chance: float


class Appraisal:
    """The expected final scores of one position."""

    def __init__(self, state: State, odds: Odds) -> None:
        self.state, self.land, self.odds = state, state.land, odds
        self._stakes: dict[int, Stake] = {}
        features = state.land.features
        self.held = {number: self.stake(number) for number in sorted(features) if features[number].meeples}
        self.returning = [0.0] * len(state.supplies)
        self.contests: list[Contest] = []
        for number, stake in self.held.items():
            for seat in stake.seats:
                self.returning[seat] += stake.prospect.free
            for earlier, other in self.held.items():
                if earlier < number and self.may_contest(stake, other):
                    self.contests.append(self._contest(number, earlier))

    def values(self) -> list[float]:
        """Each seat's final score, as far as it can be foreseen."""
        state, hand = self.state, self.odds.hand
        values = [
            score + hand(seat, state.supplies[seat], self.returning[seat])
            for seat, score in enumerate(state.scores())
        ]
        for stake in self.held.values():
            for seat in stake.owners:
                values[seat] += stake.prospect.points
        for contest in self.contests:
            for seat, gain in enumerate(contest.gains):
                values[seat] += contest.chance * gain
        return values

    def stake(self, number: int) -> Stake:
        stake = self._stakes.get(number)
        if stake is None:
            stake = self._stakes[number] = self._work_out(self.land.features[number])
        return stake

    def needs(self, gaps: Collection[Square]) -> dict[Square, int]:
        """The edge pattern that each square needs. A square round a monastery may touch no tile."""
        known = self.land.gaps
        return {gap: known[gap].need if gap in known else 0 for gap in gaps}

    def ports(self, square: Square, features: Collection[int]) -> int:
        """The ports of an empty square that meet these features."""
        gap, feature_of, ports = self.land.gaps.get(square), self.land.feature_of, 0
        for port, segment in gap.meets if gap else ():
            if feature_of[segment] in features:
                ports |= 1 << port
        return ports

    def may_contest(self, one: Stake, other: Stake) -> bool:
        return (
            one.kind == other.kind
            and one.owners != other.owners
            and not one.gaps.isdisjoint(other.gaps)
            and one.kind != "monastery"
        )

    def gains_by_joining(self, one: Stake, other: Stake) -> list[float]:
        """What joining two features gains each seat, less what the tile's holder may prefer to do with it."""
        weights = self.odds.weights
        if one.kind == "field":
            fed = sum({**one.cities, **other.cities}.values())
            sureness, joined = weights.join_field, self.odds.field(fed, len(one.gaps | other.gaps)).points
        else:
            sureness = weights.join_city if one.kind == "city" else weights.join_road
            joined = one.prospect.points + other.prospect.points
        gains = [0.0] * len(self.returning)
        for seat in scoring.majority(one.seats + other.seats):
            gains[seat] = sureness * joined
        for stake in (one, other):
            for seat in stake.owners:
                gains[seat] -= sureness * stake.prospect.points
        return gains

    def _contest(self, one: int, other: int) -> Contest:
        gains = self.gains_by_joining(self.held[one], self.held[other])
        meetings = {
            square: (self.land.gaps[square].need, self.ports(square, (one,)), self.ports(square, (other,)))
            for square in self.held[one].gaps & self.held[other].gaps
        }
        return Contest((one, other), gains, meetings, self.odds.join_chance(meetings.values(), gains))

    def _work_out(self, feature: Feature) -> Stake:
        kind, gaps, seats = feature.kind, feature.gaps, tuple([seat for _, seat in feature.meeples])
        owners = scoring.majority(seats)
        if kind == "field":
            cities = {
                city: self.odds.fed(self.stake(city).prospect) for city in self.land.cities_beside(feature)
            }
            return Stake(kind, seats, owners, gaps, self.odds.field(sum(cities.values()), len(gaps)), cities)
        prospect = self.odds.prospect(
            kind, feature.size + feature.pennants, self.needs(gaps).values(), owners
        )
        return Stake(kind, seats, owners, gaps, prospect)
