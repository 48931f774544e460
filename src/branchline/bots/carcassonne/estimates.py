"""A quick estimate of what laying a tile gains, without laying it.

The gain is taken as a sum over the tile's segments and sides. Many tiles have parts in common, so each
part is worked out once for a square.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from operator import mul
from typing import NamedTuple

from branchline.bots.carcassonne.appraisal import Appraisal, Contest, Stake
from branchline.bots.carcassonne.odds import Prospect
from branchline.rules.carcassonne.geometry import AROUND, FACING, SIDE_OF, STEPS, Square
from branchline.rules.carcassonne.scoring import majority
from branchline.rules.carcassonne.tiles import TERRAINS, Face, Segment

_PORTS_ON = [sum(1 << port for port, on in enumerate(SIDE_OF) if on == side) for side in range(4)]


class Part(NamedTuple):
    """What one segment brings."""

    gain: float
    claim: float | None
    """What a meeple on it would add, if one may go there."""
    joined: frozenset[int]
    fed: float
    """How much a city counts for a field."""


_NOTHING = Part(0, None, frozenset(), 0)


class Estimator:
    """Estimates gains for one seat in one position.

    `interest` is what a point for each seat is worth to it.
    """

    def __init__(self, appraisal: Appraisal, seat: int, interest: Sequence[float]) -> None:
        self.appraisal, self.odds, self.seat, self.interest = appraisal, appraisal.odds, seat, interest
        odds, supplies = appraisal.odds, appraisal.state.supplies
        self.can_claim = supplies[seat] > 0

        def hand(owner: int, more: int, returning: float) -> float:
            return interest[owner] * odds.hand(
                owner, supplies[owner] + more, appraisal.returning[owner] + returning
            )

        now = [hand(owner, 0, 0) for owner in range(len(supplies))]
        self._home = [hand(owner, 1, 0) - worth for owner, worth in enumerate(now)]
        self._homing = [2 * (hand(owner, 0, 0.5) - worth) for owner, worth in enumerate(now)]
        self._meeple = now[seat] - hand(seat, -1, 0) if self.can_claim else 0
        self._meeple_homing = 2 * (hand(seat, -1, 0.5) - hand(seat, -1, 0)) if self.can_claim else 0

        self.appetites: defaultdict[int, float] = defaultdict(float)
        """What each city is worth through the fields that it feeds."""
        self.farmed: set[Square] = set()
        for stake in appraisal.held.values():
            if stake.kind == "field":
                self.farmed |= stake.gaps
                for city in stake.cities:
                    self.appetites[city] += odds.city_fed * sum([interest[owner] for owner in stake.owners])
        self.watching: defaultdict[Square, list[int]] = defaultdict(list)
        for number in sorted({*appraisal.held, *self.appetites}):
            if (stake := appraisal.stake(number)).kind != "field":
                for gap in stake.gaps:
                    self.watching[gap].append(number)

    def worth(self, stake: Stake, prospect: Prospect, appetite: float) -> float:
        worth = appetite and appetite * self.odds.fed(prospect)
        for owner in stake.owners:
            worth += self.interest[owner] * prospect.points
        for owner in stake.seats if prospect.free else ():
            worth += self._home[owner] if prospect.chance == 1 else self._homing[owner] * prospect.free
        return worth

    def claim_worth(self, prospect: Prospect) -> float:
        cost = 0 if prospect.chance == 1 else self._meeple - self._meeple_homing * prospect.free
        return prospect.points - cost

    def contest_worth(self, gains: Sequence[float], chance: float) -> float:
        return chance * float(sum(map(mul, self.interest, gains)))


class SquareEstimator:
    """Estimates the gain of laying a tile on one empty square."""

    def __init__(self, estimator: Estimator, square: Square) -> None:
        self._estimator, self._square = estimator, square
        self._appraisal, self._odds = estimator.appraisal, estimator.odds
        land = self._appraisal.land
        self.need, meets = land.gaps[square]
        self._meets = [(1 << port, land.feature_of[segment]) for port, segment in meets]
        self._open = [side for side in range(4) if not self.need >> 2 * side & 3]
        # A field's other ports change nothing that is worth a thought.
        self._telling = sum(bit for bit, _ in self._meets)
        self._telling += sum(
            _PORTS_ON[side] for side in self._open if square + STEPS[side] in estimator.farmed
        )
        self._farmers = self._appraisal.state.setup.options.farmers
        self._parts: dict[tuple[int, float], Part] = {}
        self._sides: list[tuple[int, dict[int, float]]] = [
            (side, {}) for side in self._open if square + STEPS[side] in land.gaps
        ]
        self._base = self._monasteries()

    def estimate(self, face: Face) -> tuple[float, list[tuple[float, int]]]:
        """The gain with no meeple, and what one would add on each segment that seems free."""
        gain, parts = self._base, self._parts
        claims: list[tuple[float, int]] = []
        for side, gains in self._sides:
            if (terrain := face.pattern >> 2 * side & 3) not in gains:
                gains[terrain] = self._hemming(side, terrain)
            gain += gains[terrain]
        own_parts: list[Part] = []
        counted = _NOTHING.joined
        for own, segment in enumerate(face.segments):
            if segment.kind != "field":
                key: tuple[int, float] = segment.mask, segment.pennants
                part = parts.get(key) or parts.setdefault(key, self._joining(segment))
            elif self._farmers:
                fed = 0.0
                for city in segment.cities:
                    if own_parts[city].fed and not self._feeds(segment.mask, own_parts[city].joined):
                        fed += own_parts[city].fed
                key = segment.mask & self._telling | 1 << 12, fed
                part = parts.get(key) or parts.setdefault(
                    key, self._farming(segment.mask & self._telling, fed)
                )
            else:
                break
            own_parts.append(part)
            if counted.isdisjoint(part.joined):
                counted |= part.joined
                gain += part.gain
                if part.claim is not None:
                    claims.append((part.claim, own))
        return gain, claims

    def _joined(self, mask: int) -> frozenset[int]:
        return frozenset([number for bit, number in self._meets if mask & bit])

    def _feeds(self, mask: int, cities: frozenset[int]) -> bool:
        stake = self._appraisal.stake
        return bool(cities) and any(
            not cities.isdisjoint(stake(field).cities) for field in self._joined(mask)
        )

    def _need_beside(self, side: int, terrain: int) -> int:
        gap = self._appraisal.land.gaps.get(self._square + STEPS[side])
        return (gap.need if gap else 0) | terrain << 2 * (side ^ 2)

    def _joining(self, segment: Segment) -> Part:
        """The estimate for a segment of a road, city or monastery."""
        estimator, appraisal, odds, kind = self._estimator, self._appraisal, self._odds, segment.kind
        joined, land = self._joined(segment.mask), appraisal.land
        size, gain, appetite = 1 + segment.pennants, 0.0, 0.0
        seats: tuple[int, ...] = ()
        needs: dict[Square, int] = {}
        for number in joined:
            feature, stake, own_appetite = (
                land.features[number],
                appraisal.stake(number),
                estimator.appetites[number],
            )
            size += feature.size + feature.pennants
            seats += stake.seats
            appetite += own_appetite
            needs |= appraisal.needs(feature.gaps)
            gain -= estimator.worth(stake, stake.prospect, own_appetite)
        needs.pop(self._square, None)
        if kind == "monastery":
            needs = appraisal.needs([gap for step in AROUND if (gap := self._square + step) not in land.at])
            size += len(AROUND) - len(needs)
        for side in self._open:
            if segment.mask >> side & 1:
                needs[self._square + STEPS[side]] = self._need_beside(side, TERRAINS.index(kind[0]))

        owners = majority(seats)
        prospect = odds.prospect(kind, size, needs.values(), owners)
        stake = Stake(kind, seats, owners, frozenset(needs), prospect)
        gain += estimator.worth(stake, prospect, appetite)
        fed, claim = odds.fed(prospect) if kind == "city" else 0, None
        if seats:
            gain += self._contests(stake, joined, segment.mask)
        elif estimator.can_claim:
            own = (estimator.seat,)
            claimed = odds.prospect(kind, size, needs.values(), own)
            claim = estimator.claim_worth(claimed) + appetite * (odds.fed(claimed) - fed)
            claim += self._contests(Stake(kind, own, own, stake.gaps, claimed), joined, segment.mask)
        return Part(gain, claim, joined, fed)

    def _farming(self, mask: int, fed: float) -> Part:
        """The estimate for a segment of a field.

        `fed` is for the tile's own cities, where they are new to the field.
        """
        estimator, joined = self._estimator, self._joined(mask)
        stakes = [self._appraisal.stake(number) for number in joined]
        seats = tuple([seat for stake in stakes for seat in stake.seats])
        if not seats and not estimator.can_claim:
            return _NOTHING
        cities, gain = {-1: fed}, 0.0
        gaps = frozenset([self._square + STEPS[side] for side in self._open if mask & _PORTS_ON[side]])
        for stake in stakes:
            cities |= stake.cities
            gaps |= stake.gaps
            gain -= estimator.worth(stake, stake.prospect, 0)
        prospect = self._odds.field(sum(cities.values()), len(gaps) or 1)
        holders = seats or (estimator.seat,)
        stake = Stake("field", holders, majority(holders), gaps - {self._square}, prospect, cities)
        contests = self._contests(stake, joined, mask)
        if seats:
            return Part(gain + estimator.worth(stake, prospect, 0) + contests, None, joined, 0)
        return Part(0, estimator.claim_worth(prospect) + contests, joined, 0)

    def _contests(self, stake: Stake, joined: Collection[int], mask: int) -> float:
        """How much better the contests of the new feature are than those of its parts."""
        estimator, appraisal, gain = self._estimator, self._appraisal, 0.0
        # When both sides of a contest face this square, each has a segment that will count it.
        for contest in appraisal.contests:
            for number in contest.features:
                if number in joined:
                    share = 0.5 if self._square in contest.meetings else 1
                    gain -= share * estimator.contest_worth(contest.gains, contest.chance)
        for number, other in appraisal.held.items():
            if other.kind == stake.kind and number not in joined and appraisal.may_contest(stake, other):
                meetings = []
                for gap in stake.gaps & other.gaps:
                    need, ports = self._approach(gap, stake.kind, mask)
                    meetings.append(
                        (need, ports | appraisal.ports(gap, joined), appraisal.ports(gap, (number,)))
                    )
                gains = appraisal.gains_by_joining(stake, other)
                share = 0.5 if self._square in other.gaps else 1
                gain += share * estimator.contest_worth(gains, self._odds.join_chance(meetings, gains))
        return gain

    def _approach(self, gap: Square, kind: str, mask: int) -> tuple[int, int]:
        """A gap's need, and its ports that meet the segment, once the tile is laid."""
        if gap - self._square in STEPS and (own := mask & _PORTS_ON[side := STEPS.index(gap - self._square)]):
            ports = [FACING[port] for port in range(len(FACING)) if own >> port & 1]
            terrain = "r" if kind == "field" and len(ports) == 1 else kind[0]
            return self._need_beside(side, TERRAINS.index(terrain)), sum(1 << port for port in ports)
        return self._appraisal.land.gaps[gap].need, 0

    def _hemming(self, side: int, terrain: int) -> float:
        """What a side of this terrain does to the features that need the square beyond it."""
        appraisal, beside = self._appraisal, self._square + STEPS[side]
        need, gain = self._need_beside(side, terrain), 0.0
        for number in self._estimator.watching.get(beside, ()):
            stake = appraisal.stake(number)
            if self._square not in stake.gaps or stake.kind[0] != TERRAINS[terrain]:
                gain += self._changing(number, appraisal.needs(stake.gaps) | {beside: need}, 0)
        for contest in appraisal.contests:
            if beside in contest.meetings and self._square not in contest.meetings:
                gain += self._hindering(contest, beside, need)
        return gain

    def _hindering(self, contest: Contest, square: Square, need: int) -> float:
        meetings = {**contest.meetings, square: (need, *contest.meetings[square][1:])}
        chance = self._odds.join_chance(meetings.values(), contest.gains)
        return self._estimator.contest_worth(contest.gains, chance - contest.chance)

    def _monasteries(self) -> float:
        appraisal, gain = self._appraisal, 0.0
        for number in self._estimator.watching.get(self._square, ()):
            if (stake := appraisal.stake(number)).kind == "monastery":
                gain += self._changing(number, appraisal.needs(stake.gaps - {self._square}), 1)
        return gain

    def _changing(self, number: int, needs: dict[Square, int], growth: int) -> float:
        estimator, stake, feature = (
            self._estimator,
            self._appraisal.stake(number),
            self._appraisal.land.features[number],
        )
        size, appetite = feature.size + feature.pennants + growth, estimator.appetites[number]
        prospect = self._odds.prospect(stake.kind, size, needs.values(), stake.owners)
        return estimator.worth(stake, prospect, appetite) - estimator.worth(stake, stake.prospect, appetite)
