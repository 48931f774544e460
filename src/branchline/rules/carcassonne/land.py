"""The tiles on the table, and the features that they form. Each tile updates only what it touches.

A segment is numbered from its tile's place in the order of play, and a feature by its oldest segment.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from branchline.rules.carcassonne.geometry import AROUND, STEPS, Square, coordinates
from branchline.rules.carcassonne.tiles import SEGMENTS_PER_TILE, Face, FeatureKind, Tile


class Placed(NamedTuple):
    """A tile on the table."""

    square: Square
    face: Face
    seat: int | None


class Meeple(NamedTuple):
    """A meeple on the table."""

    segment: int
    seat: int


class Feature(NamedTuple):
    """A road, city, monastery or field."""

    kind: FeatureKind
    segments: tuple[int, ...]
    tiles: int
    """A bit for each tile, so one that it crosses twice counts once."""
    pennants: int
    gaps: frozenset[Square]
    """The empty squares that it faces or, for a monastery, that lie round it."""
    cities: tuple[int, ...]
    """The city segments that a field borders."""
    meeples: tuple[Meeple, ...] = ()
    quarantined: bool = False

    @property
    def size(self) -> int:
        return 1 + len(AROUND) - len(self.gaps) if self.kind == "monastery" else self.tiles.bit_count()

    @property
    def complete(self) -> bool:
        return not self.gaps and self.kind != "field"

    def holding(self, meeples: tuple[Meeple, ...]) -> "Feature":
        return Feature(*self[:6], meeples, self.quarantined)


class Gap(NamedTuple):
    """An empty square beside a tile."""

    need: int
    """The pattern that its neighbours ask for."""
    meets: tuple[tuple[int, int], ...]
    """Each of its ports that has a neighbour, with that neighbour's segment."""


_UNTOUCHED = Gap(0, ())


class Land(NamedTuple):
    """Its dictionaries and lists are never altered once it is made."""

    placed: tuple[Placed, ...] = ()
    at: Mapping[Square, int] = {}
    """An index into `placed`."""
    gaps: Mapping[Square, Gap] = {}
    feature_of: Sequence[int] = ()
    """By segment."""
    features: Mapping[int, Feature] = {}
    monasteries: tuple[int, ...] = ()

    def lay(self, square: Square, face: Face, seat: int | None) -> "Land":
        """The land with one more tile. The tile must fit."""
        index = len(self.placed)
        first, bit = index * SEGMENTS_PER_TILE, 1 << index
        at, gaps, features = {**self.at, square: index}, {**self.gaps}, {**self.features}
        feature_of = [*self.feature_of, *range(first, first + SEGMENTS_PER_TILE)]
        meets = gaps.pop(square, _UNTOUCHED).meets
        monasteries, filled = self.monasteries, {square}
        # Bots lay hundreds of tiles for a move, and a named tuple's own constructor is twice as slow.
        new = tuple.__new__

        for side, step in enumerate(STEPS):
            if (beside := square + step) not in at:
                need, met = gaps.get(beside, _UNTOUCHED)
                for port, own in face.offers[side]:
                    met += ((port, first + own),)
                gaps[beside] = new(Gap, (need | (face.pattern >> 2 * side & 3) << 2 * (side ^ 2), met))
        for number in monasteries:
            if square in (monastery := features[number]).gaps:
                features[number] = monastery._replace(gaps=monastery.gaps - filled)

        for number, (kind, _, _, mask, steps, pennants, cities) in enumerate(face.segments, first):
            if not mask:
                steps, monasteries = AROUND, (*monasteries, number)
            faced = frozenset([square + step for step in steps if square + step not in at])
            if cities:
                cities = tuple([first + city for city in cities])
            joined = {feature_of[other] for port, other in meets if mask >> port & 1}
            segments: tuple[int, ...] = (number,)
            meeples: tuple[Meeple, ...] = ()
            tiles, quarantined, oldest = bit, False, number
            if joined:
                oldest = feature_of[number] = min(joined)
                for other in sorted(joined, reverse=True):
                    part = features.pop(other)
                    segments = part.segments + segments
                    tiles |= part.tiles
                    pennants += part.pennants
                    faced |= part.gaps
                    cities += part.cities
                    meeples += part.meeples
                    quarantined |= part.quarantined
                    if other != oldest:
                        for segment in part.segments:
                            feature_of[segment] = oldest
                faced -= filled
            features[oldest] = new(
                Feature, (kind, segments, tiles, pennants, faced, cities, meeples, quarantined)
            )

        return Land((*self.placed, Placed(square, face, seat)), at, gaps, feature_of, features, monasteries)

    def changed(self, features: Mapping[int, Feature]) -> "Land":
        placed, at, gaps, feature_of, before, monasteries = self
        return Land(placed, at, gaps, feature_of, {**before, **features}, monasteries)

    def with_meeple(self, segment: int, seat: int) -> "Land":
        number = self.feature_of[segment]
        feature = self.features[number]
        return self.changed({number: feature.holding((*feature.meeples, Meeple(segment, seat)))})

    def has_room_for(self, tile: Tile) -> bool:
        return any(tile.fits[gap.need] for gap in self.gaps.values())

    def newest(self, own: int) -> int:
        """A segment of the last tile."""
        return (len(self.placed) - 1) * SEGMENTS_PER_TILE + own

    def on_newest(self) -> list[int]:
        """The feature of each segment of the last tile."""
        first = self.newest(0)
        return list(self.feature_of[first : first + len(self.placed[-1].face.segments)])

    def cities_beside(self, field: Feature) -> list[int]:
        return sorted({self.feature_of[city] for city in field.cities})

    def name(self, segment: int) -> str:
        """`x,y,spot`, as clients know a segment. A feature goes by the name of its oldest."""
        index, own = divmod(segment, SEGMENTS_PER_TILE)
        square, face, _ = self.placed[index]
        x, y = coordinates(square)
        return f"{x},{y},{face.segments[own].spot}"

    def names(self, segments: Iterable[int]) -> list[str]:
        return [self.name(segment) for segment in sorted(segments)]

    def named_meeples(self, meeples: Iterable[Meeple]) -> dict[str, int]:
        return {self.name(segment): seat for segment, seat in sorted(meeples)}

    def segment_at(self, square: Square, spot: str) -> int | None:
        index = self.at.get(square)
        own = None if index is None else self.placed[index].face.by_spot.get(spot)
        return None if index is None or own is None else index * SEGMENTS_PER_TILE + own
