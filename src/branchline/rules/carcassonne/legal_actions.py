"""A seat's legal actions. Free spots are read off bit sets, which a test holds to the plain checks."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter

from branchline.rules.carcassonne import turns
from branchline.rules.carcassonne.geometry import Spot, Square, coordinates
from branchline.rules.carcassonne.roads_of_europe import beside_quarantine, refuges
from branchline.rules.carcassonne.state import Phase, State
from branchline.rules.carcassonne.tiles import Face
from branchline.rules.core.legal import LazyActions
from branchline.rules.core.protocol import Json

_TYPES: dict[Phase, str] = {
    "draw": "draw_tile",
    "tile": "place_tile",
    "relocate": "relocate",
    "meeple": "place_meeple",
}


class Fits:
    """The ways to lay one tile on one square. Squares that are alike share them."""

    __slots__ = ("faces", "forms")

    def __init__(self, faces: Iterable[tuple[Face, tuple[Spot, ...] | None]]) -> None:
        self.faces = tuple(faces)
        """Each with its free spots: None if thieves must be relocated first."""
        self.forms: list[Json] = []
        """The actions, less their square."""
        for face, spots in self.faces:
            endings = () if spots is None else (None, *spots)
            self.forms += [{"rotation": face.rotation, "meeple": spot} for spot in endings]
            self.forms.append({"rotation": face.rotation})


class _Layings(LazyActions):
    """Every `place_tile`. Each is built only when it is read, as a random player reads one of hundreds."""

    def __init__(self, squares: list[tuple[Square, Fits]]) -> None:
        self._squares = squares
        self._starts = [0, *accumulate([len(fits.forms) for _, fits in squares])]

    def __len__(self) -> int:
        return self._starts[-1]

    def _at(self, index: int) -> Json:
        place = bisect(self._starts, index) - 1
        square, fits = self._squares[place]
        x, y = coordinates(square)
        return {"type": "place_tile", "x": x, "y": y, **fits.forms[index - self._starts[place]]}

    def __iter__(self) -> Iterator[Json]:
        for square, fits in self._squares:
            x, y = coordinates(square)
            for form in fits.forms:
                yield {"type": "place_tile", "x": x, "y": y, **form}


class LegalActions:
    """What a seat may do now. Each action can be given to `apply` as it is."""

    __slots__ = ("_state", "_type")

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self._type = _TYPES.get(state.phase) if seat == state.turn else None

    def types(self) -> Sequence[str]:
        return [self._type] if self._type else []

    def of_type(self, action_type: str) -> Sequence[Json]:
        if action_type != self._type:
            return []
        return _Layings(placements(self._state)) if action_type == "place_tile" else self.all()

    def all(self) -> Sequence[Json]:
        state = self._state
        match self._type:
            case "place_tile":
                return list(_Layings(placements(state)))
            case "relocate":
                owners, cities = _relocations(state)
                return [
                    {"type": "relocate", "owner": owner, "city": city} for owner in owners for city in cities
                ]
            case "place_meeple":
                return [{"type": "place_meeple", "meeple": spot} for spot in (None, *free_spots(state))]
        return [{"type": self._type}] if self._type else []

    def compact(self) -> Sequence[Json]:
        """The same choices in fewer bytes: one entry for each square, and one for all relocations."""
        if self._type == "relocate":
            owners, cities = _relocations(self._state)
            return [{"type": "relocate", "owners": owners, "cities": cities}]
        if self._type == "place_tile":
            return [_square_group(square, fits) for square, fits in placements(self._state)]
        return self.all()


def free_spots(state: State) -> tuple[Spot, ...]:
    """The spots of the tile just laid that can take a meeple."""
    segments = state.land.placed[-1].face.segments
    return tuple(segment.spot for own, segment in enumerate(segments) if not turns.meeple_refusal(state, own))


def placements(state: State) -> list[tuple[Square, Fits]]:
    """Where the drawn tile fits, row by row."""
    assert state.tile is not None
    tile, land = state.setup.tile_set.tiles[state.tile], state.land
    features, feature_of, suiting, options = land.features, land.feature_of, tile.fits, state.setup.options
    unusual = land.gaps if tile.europe else beside_quarantine(land) if options.roads_of_europe else ()
    farmers, has_meeple = options.farmers, state.supplies[state.turn] > 0
    squares = []
    for square, (need, meets) in land.gaps.items():
        if not (faces := suiting[need]):
            continue
        if square in unusual:
            squares.append((square, Fits((face, _spots_by_laying(state, square, face)) for face in faces)))
            continue
        if not has_meeple:
            squares.append((square, _fits(faces, None, (), farmers)))
            continue
        taken = 0
        free: dict[int, int] = {}
        for port, segment in meets:
            if features[number := feature_of[segment]].meeples:
                taken |= 1 << port
            else:
                free[number] = free.get(number, 0) | 1 << port
        squares.append((square, _fits(faces, taken, tuple(free.values()) if taken else (), farmers)))
    return sorted(squares, key=itemgetter(0))


@lru_cache(maxsize=8192)
def _fits(faces: tuple[Face, ...], taken: int | None, bridges: tuple[int, ...], farmers: bool) -> Fits:
    """The ways to lay these faces on a square.

    `taken` has the ports that meet a meeple's feature. A bridge has those that meet one empty one.

    With None for `taken`, the player has no meeple to place.
    """
    if taken is None:
        return Fits((face, ()) for face in faces)
    fits = []
    for face in faces:
        # An empty neighbour may join two of the tile's segments, and carry a third's meeple to both.
        links, reached, before = [*bridges, *(segment.mask for segment in face.segments)], taken, 0
        while reached != before:
            before = reached
            for link in links:
                if link & reached:
                    reached |= link
        spots = tuple(
            segment.spot
            for segment in face.segments
            if not segment.mask & reached and (farmers or segment.kind != "field")
        )
        fits.append((face, spots))
    return Fits(fits)


def _spots_by_laying(state: State, square: Square, face: Face) -> tuple[Spot, ...] | None:
    laid = turns.lay(state, square, face, [])
    return None if laid.phase == "relocate" else free_spots(laid)


def _square_group(square: Square, fits: Fits) -> Json:
    x, y = coordinates(square)
    distinct = [
        {"rotation": face.rotation, "spots": None if spots is None else list(spots)}
        for face, spots in fits.faces
        if not face.repeat
    ]
    return {"type": "place_tile", "x": x, "y": y, "fits": distinct}


def _relocations(state: State) -> tuple[list[int], list[str]]:
    return sorted(set(state.displaced)), state.land.names(refuges(state.land))
