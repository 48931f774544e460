"""An order for deciding a network's routes that keeps few cities open: some routes decided, and some not."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

# Finding one more order takes about as long as the search spends on this many sets of open cities.
_WORTH_ANOTHER_ORDER = 1500


class Stretch(NamedTuple):
    """A route, or a dead end that stands for several. Cities are single bits, so a set of them is a sum."""

    a: int
    b: int
    length: int
    routes: int
    """A bit for each."""


class Step(NamedTuple):
    """One stretch to decide. Here a city is the bit of a slot, which is used again once the city closes."""

    stretch: Stretch
    a: int
    b: int
    closing: int
    """The cities that have no later stretch."""
    still_open: int


def members(bits: int) -> Iterator[int]:
    while bits:
        yield bits & -bits
        bits &= bits - 1


def sweep(network: Sequence[Stretch]) -> list[Step]:
    """The steps that decide a network's routes. The network must be connected."""
    neighbours: dict[int, int] = {}
    for a, b, _, _ in network:
        neighbours[a] = neighbours.get(a, 0) | b
        neighbours[b] = neighbours.get(b, 0) | a
    orders: list[tuple[int, list[int]]] = []
    for start in sorted(neighbours, key=lambda city: neighbours[city].bit_count()):
        orders.append(_order_from(start, neighbours))
        if min(orders)[0] < _WORTH_ANOTHER_ORDER * len(orders):
            break
    place = {city: number for number, city in enumerate(min(orders)[1])}
    last = {city: max(place[near] for near in members(neighbours[city])) for city in neighbours}

    def turn(stretch: Stretch) -> tuple[int, int]:
        early, late = sorted(stretch[:2], key=place.__getitem__)
        return place[late], last[early]

    return list(_in_slots(sorted(network, key=turn)))


def _order_from(start: int, neighbours: Mapping[int, int]) -> tuple[int, list[int]]:
    """Adds the city that leaves fewest open, each time. Returns how many sets of open cities that makes."""
    order, opened, cost = [start], [start], 0
    to_come = sum(neighbours) ^ start
    while to_come:
        # The last neighbour of an open city closes it, and the last but one is a step towards that.
        pull: dict[int, int] = {}
        for age, city in enumerate(opened):
            waiting = neighbours[city] & to_come
            share = (1000 if not waiting & waiting - 1 else 240 // waiting.bit_count()) + age
            for near in members(waiting):
                pull[near] = pull.get(near, 0) + share
        for near in pull:
            if onward := neighbours[near] & to_come:
                pull[near] -= 1000 + 30 * onward.bit_count()
        order.append(max(pull, key=pull.__getitem__))
        to_come ^= order[-1]
        cost += 2 << len(opened)
        opened = [city for city in (*opened, order[-1]) if neighbours[city] & to_come]
    return cost, order


def _in_slots(network: Sequence[Stretch]) -> Iterator[Step]:
    left = Counter(city for stretch in network for city in (stretch.a, stretch.b))
    slots: dict[int, int] = {}
    used = 0
    for stretch in network:
        closing = 0
        for city in (stretch.a, stretch.b):
            if city not in slots:
                slots[city] = ~used & used + 1
                used |= slots[city]
            left[city] -= 1
            if not left[city]:
                closing |= slots[city]
        used ^= closing
        yield Step(stretch, slots[stretch.a], slots[stretch.b], closing, used)
