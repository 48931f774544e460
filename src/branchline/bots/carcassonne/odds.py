"""What the tiles still to come promise an unfinished feature, and a meeple in hand."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from branchline.bots.carcassonne.weights import Weights
from branchline.rules.carcassonne.geometry import SIDE_OF
from branchline.rules.carcassonne.scoring import CITY_FACTOR, FIELD_POINTS
from branchline.rules.carcassonne.tiles import Face, FeatureKind, TileSet

_WHOLE_GAME = 70
_TIE_BREAK = 0.001


class Prospect(NamedTuple):
    """The points that a feature promises, and its chance of being completed."""

    points: float
    """What each owner can expect."""
    chance: float
    """Of being completed."""
    free: float
    """The share of the rest of the game that its meeples can expect to spend at home."""


class Odds:
    """The chances that the tiles to come give.

    `counts` is how many of each kind are taken to be in the stack. It knows no order.
    """

    def __init__(
        self, tile_set: TileSet, counts: Mapping[str, float], seats: int, next_seat: int, weights: Weights
    ) -> None:
        self.tile_set, self.counts, self.next_seat, self.weights = tile_set, counts, next_seat, weights
        self.left = left = round(sum(counts.values()))
        self.draws = [len(range((seat - next_seat) % seats, left, seats)) for seat in range(seats)]
        early = left / _WHOLE_GAME
        kept = (1 - weights.field_risk * early) * weights.unfinished
        self.city_fed, self._field_growth = FIELD_POINTS * kept, weights.field_growth * early * kept
        self._hands = [
            (
                weights.meeple_turn * draws + weights.meeple_base * draws / (draws + 0.5),
                (draws + 3) / (weights.meeple_plenty * draws or 1),
                weights.empty_hand * draws / (draws + 3),
            )
            for draws in self.draws
        ]
        self._prospects: dict[tuple[FeatureKind, int, tuple[int, ...], tuple[int, ...]], Prospect] = {}
        self._fillers: dict[tuple[FeatureKind, int], float] = {}
        self._shares: dict[tuple[FeatureKind, int], tuple[float, float]] = {}
        self._joiners: dict[tuple[int, int, int], float] = {}

    def hand(self, seat: int, held: int, returning: float) -> float:
        """What a seat's meeples will earn: each is worth less than the one before."""
        most, steepness, none_left = self._hands[seat]
        earned = most - most * exp(-steepness * (held + self.weights.meeple_return * returning))
        return earned + _TIE_BREAK * held if held else earned - none_left

    def prospect(
        self, kind: FeatureKind, size: int, needs: Iterable[int], owners: tuple[int, ...]
    ) -> Prospect:
        """The prospect of a road, city or monastery.

        `size` counts pennants too; `needs` has each gap's pattern.
        """
        key = kind, size, tuple(needs), owners
        known = self._prospects.get(key)
        if known is None:
            known = self._prospects[key] = self._work_out(*key)
        return known

    def fed(self, city: Prospect) -> float:
        """How much a city counts for a field."""
        return 1 if city.chance == 1 else city.chance * self.weights.field_city

    def field(self, fed: float, gaps: int) -> Prospect:
        return Prospect(self.city_fed * fed + self._field_growth * sqrt(gaps), 0, 0)

    def join_chance(self, meetings: Collection[tuple[int, int, int]], gains: Sequence[float]) -> float:
        """The chance that the seat with most to gain draws a tile that joins two features here."""
        joiners = 0.0
        for meeting in meetings:
            if meeting not in self._joiners:
                self._joiners[meeting] = self._count(_joining(self.tile_set, *meeting))
            joiners += self._joiners[meeting]
        miss = 1 - self.weights.eager * self._share([gains.index(max(gains))])
        return 1 - float(miss ** (joiners / sqrt(len(meetings))))

    def next_tile(self, kind: FeatureKind, needs: Collection[int]) -> tuple[float, float]:
        """The chances that it fits one of a feature's gaps, and that it completes the feature."""
        misfit, closing = 1.0, 0.0
        for need in needs:
            if (kind, need) not in self._shares:
                closers, extenders = map(self._count, _filling(self.tile_set, kind, need))
                self._shares[kind, need] = (closers + extenders) / self.left, closers / self.left
            fitting, closing = self._shares[kind, need]
            misfit *= 1 - fitting
        return 1 - misfit, closing if len(needs) == 1 else 0

    def _share(self, seats: Sequence[int]) -> float:
        return sum([self.draws[seat] for seat in seats]) / self.left if self.left else 0

    def _count(self, kinds: Sequence[str]) -> float:
        return sum([self.counts.get(kind, 0) for kind in kinds])

    def _useful(self, kind: FeatureKind, need: int) -> float:
        known = self._fillers.get((kind, need))
        if known is None:
            closing, extending = _filling(self.tile_set, kind, need)
            use = self.weights.city_extender if kind == "city" else self.weights.road_extender
            known = self._fillers[kind, need] = self._count(closing) + use * self._count(extending)
        return known

    def _work_out(
        self, kind: FeatureKind, size: int, needs: tuple[int, ...], owners: tuple[int, ...]
    ) -> Prospect:
        if not needs:
            return Prospect(size * CITY_FACTOR if kind == "city" else size, 1, 1)
        weights = self.weights
        # Nobody hurries to complete what is shared, or belongs to no one.
        share = self._share(owners) / len(owners) ** 0.6 if owners else 0.5 * bool(self.left)
        rivalry = 1 + weights.crowding * (len(needs) - 1)
        if kind == "monastery":
            share = 0.7 * share + weights.monastery_interest * bool(self.left)
            unhindered, rivalry = weights.monastery_unhindered, rivalry * rivalry
        else:
            unhindered = weights.unhindered * (1 if owners else weights.ownerless)
        miss = max(0.02, 1 - weights.eager * share)
        chance, growth, wait = 1.0, 0.0, 0.0
        for need in needs:
            useful = self._useful(kind, need) / rivalry
            filled = 1 - miss**useful
            chance *= filled * unhindered
            growth += filled
            wait += 1 / (1 + useful * share)
        free = chance * max(0.0, 1 - weights.meeple_wait * wait / len(needs) ** 0.6)
        if kind == "city":
            points = (size + weights.city_growth * growth) * (1 + (CITY_FACTOR - 1) * chance)
        else:
            points = size + (weights.road_growth if kind == "road" else weights.monastery_growth) * growth
        return Prospect(points * weights.unfinished, chance, free)


@lru_cache(maxsize=2048)
def _filling(tile_set: TileSet, kind: FeatureKind, need: int) -> tuple[list[str], list[str]]:
    """The kinds of tile that fit a gap: those that leave the feature no new gap, and the others."""
    closing: list[str] = []
    extending: list[str] = []
    for tile in tile_set.tiles.values():
        if faces := tile.fits[need]:
            (closing if any(_closes(face, kind, need) for face in faces) else extending).append(tile.id)
    return closing, extending


def _closes(face: Face, kind: FeatureKind, need: int) -> bool:
    for segment in face.segments:
        met = {bool(need >> 2 * SIDE_OF[port] & 3) for port in segment.ports}
        if segment.kind == kind and len(met) > 1:
            return False
    return True


@lru_cache(maxsize=8192)
def _joining(tile_set: TileSet, need: int, ports: int, other_ports: int) -> list[str]:
    return [
        tile.id
        for tile in tile_set.tiles.values()
        if any(
            part.mask & ports and part.mask & other_ports
            for face in tile.fits[need]
            for part in face.segments
        )
    ]
