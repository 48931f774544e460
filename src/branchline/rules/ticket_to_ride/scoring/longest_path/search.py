"""Takes or leaves each route of a sweep. Only open cities matter to what follows, so many choices meet."""

from collections.abc import Sequence

from branchline.rules.ticket_to_ride.scoring.longest_path.parity import IMPOSSIBLE, ParityBounds
from branchline.rules.ticket_to_ride.scoring.longest_path.sweep import Stretch, sweep

_Stage = tuple[int, int, int, tuple[int, ...]]
_Reached = tuple[int, int | None]
"""Trains, and the routes that give them. Or, with None, the most trains that there could be."""


class Search:
    """For one connected network."""

    def __init__(self, network: Sequence[Stretch]) -> None:
        self._steps = sweep(network)
        self._by_parity = ParityBounds(self._steps)
        self._ceilings: dict[_Stage, int] = {}
        self._found: dict[_Stage, tuple[int, int]] = {}

    def longest(self) -> tuple[int, int]:
        """The trains of a longest trail, and its routes."""
        trains, taken = self._by_parity.most(0, 0, 2), None
        while taken is None:
            trains, taken = self._reach(0, 0, 2, (), trains)
        return trains, taken

    def _reach(self, at: int, odd: int, ends: int, pieces: tuple[int, ...], need: int) -> _Reached:
        """Looks among the routes from `at` on for `need` more trains that make one trail of those taken.

        Those meet an odd number of times at the `odd` cities, join the open cities into these `pieces`,
        and leave so many of the trail's two `ends` to be placed.
        """
        stage = at, odd, ends, pieces
        ceiling = self._ceilings.get(stage)
        if ceiling is None:
            ceiling = self._by_parity.most(at, odd, ends)
        if ceiling < need:
            return ceiling, None
        if (found := self._found.get(stage)) and found[0] >= need:
            return found
        if at == len(self._steps):
            return 0, 0
        # What fails with all the open cities joined fails however they are joined, and is found only once.
        if at and pieces != (all_joined := (self._steps[at - 1].still_open,)) and pieces:
            ceiling, taken = self._reach(at, odd, ends, all_joined, need)
            if taken is None:
                self._ceilings[stage] = ceiling
                return ceiling, None

        stretch, a, b, closing, _ = self._steps[at]
        ceiling = IMPOSSIBLE
        for take, now_odd, joined in ((1, odd ^ a ^ b, _joined(pieces, a | b)), (0, odd, pieces)):
            gain, now_ends = take * stretch.length, ends - (now_odd & closing).bit_count()
            if now_ends < 0:
                continue
            left = tuple(sorted([piece & ~closing for piece in joined])) if closing else joined
            now_odd &= ~closing
            if not left or left[0]:
                more, taken = self._reach(at + 1, now_odd, now_ends, left, need - gain)
            elif len(left) == 1:  # The only piece can grow no more, so it is the trail.
                more, taken = 0, 0 if gain >= need else None
            else:
                continue
            if taken is not None:
                found = self._found[stage] = gain + more, taken | take * stretch.routes
                return found
            ceiling = max(ceiling, gain + more)
        self._ceilings[stage] = ceiling
        return ceiling, None


def _joined(pieces: Sequence[int], cities: int) -> tuple[int, ...]:
    apart = []
    for piece in pieces:
        if piece & cities:
            cities |= piece
        else:
            apart.append(piece)
    return tuple(sorted([*apart, cities]))
