"""The deliveries that a network offers one seat."""

from collections.abc import Sequence
from typing import NamedTuple

from branchline.bots.age_of_steam.network import Network
from branchline.rules.age_of_steam.board import COLORS, Color, Hex

MOST_FOREIGN_LINKS = 2
"""A path with more seldom pays, and leaving those out cuts most of the search."""
MOST_CUBES = 3

# Cubes are counted in one integer, with a field for each city and colour. A field's top bit is a guard,
# which a subtraction clears if there are too few. A forecast tests thousands of loads like that.
_FIELD = 5
_SHIFTS = {color: _FIELD * index for index, color in enumerate(COLORS)}
_CITY = _FIELD * len(COLORS)
_CITY_GUARDS = sum(1 << (shift + _FIELD - 1) for shift in _SHIFTS.values())


class Load(NamedTuple):
    worth: float
    """Its income, less something for what rivals earn."""
    income: int
    cubes: tuple[Color, ...]
    stops: tuple[Hex, ...]
    packed: int
    """Its cubes, to take from a stock."""


_Part = tuple[float, int, tuple[Color, ...], int]
_NOTHING: _Part = (0.0, 0, (), 0)


class Loads:
    """The best path for each load and length. `envy` is, by seat, the cost of giving it 1 income."""

    def __init__(self, network: Network, seat: int, most_links: int, envy: Sequence[float]) -> None:
        self._colors, self._most_links = network.colors, most_links
        self._exits: dict[Hex, dict[Hex, float]] = {}
        for path, owner in network.lines:
            worth = 1.0 if owner == seat else 0.0 if owner is None else -envy[owner]
            one, other = self._exits.setdefault(path[0], {}), self._exits.setdefault(path[-1], {})
            one[path[-1]] = other[path[0]] = max(worth, one.get(path[-1], worth))
        self._best: dict[tuple[int, int], tuple[_Part, tuple[Hex, ...]]] = {}
        self._guards = self.stock = 0
        for index, (city, cubes) in enumerate(network.cubes.items()):
            if cubes and city in self._exits:
                waiting = {c: (cubes.count(c), 1 << (index * _CITY + _SHIFTS[c])) for c in cubes}
                self._guards |= _CITY_GUARDS << (index * _CITY)
                self.stock += sum(count * one for count, one in waiting.values())
                self._walk((city,), 0.0, 0, waiting, [_NOTHING])
        self.stock |= self._guards
        loads = (Load(w, i, cubes, stops, packed) for (w, i, cubes, packed), stops in self._best.values())
        self._all = sorted(loads, key=lambda load: (-load.worth, len(load.cubes), len(load.stops)))
        self._by_train: dict[tuple[int, int], list[Load]] = {}

    def _walk(
        self,
        stops: tuple[Hex, ...],
        worth: float,
        income: int,
        waiting: dict[Color, tuple[int, int]],
        dropped: list[_Part],
    ) -> None:
        """`dropped` has, for each number of cubes, those that were dropped last, as they earn most."""
        links = len(stops)
        only_own = links - income > MOST_FOREIGN_LINKS
        for to, step in self._exits[stops[-1]].items():
            if to in stops or (only_own and step <= 0):
                continue
            path, gained, earned = (*stops, to), worth + step, income + (step > 0)
            left, parts = waiting, dropped
            if (color := self._colors.get(to)) in waiting:
                left = dict(waiting)
                count, one = left.pop(color)
                parts = [_NOTHING]
                for size in range(1, min(MOST_CUBES, count + len(dropped) - 1) + 1):
                    here = min(size, count)
                    w, i, cubes, packed = dropped[size - here]
                    w, packed = w + here * gained, packed + here * one
                    parts.append(part := (w, i + here * earned, cubes + (color,) * here, packed))
                    known = self._best.get((packed, links))
                    if w > (known[0][0] if known else 0):
                        self._best[packed, links] = part, path
            if left and links < self._most_links:
                self._walk(path, gained, earned, left, parts)

    def for_train(self, train: tuple[int, int]) -> list[Load]:
        """Those that a train of these Links and Capacity can take, best first."""
        if train not in self._by_train:
            links, capacity = train
            self._by_train[train] = [
                load for load in self._all if len(load.stops) <= links + 1 and len(load.cubes) <= capacity
            ]
        return self._by_train[train]

    def best(self, train: tuple[int, int], stock: int) -> Load | None:
        """The best whose cubes are still in the stock."""
        guards = self._guards
        for load in self.for_train(train):
            if (stock - load.packed) & guards == guards:
                return load
        return None
