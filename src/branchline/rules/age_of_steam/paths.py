"""Where cubes can be taken from a stop."""

from collections.abc import Collection

from branchline.rules.age_of_steam.board import Color, Hex
from branchline.rules.age_of_steam.state import Delivery, State
from branchline.rules.age_of_steam.track import Link


class Paths:
    def __init__(self, state: State) -> None:
        self.links = state.track.links(state.board)
        self.colors = {city.hex: state.board.colors[city.name] for city in state.cities if city.name}
        self._next = {stop: {link.to for link in links.values()} for stop, links in self.links.items()}
        self._distances: dict[Color, dict[Hex, int]] = {}

    def travelled(self, delivery: Delivery) -> list[Link]:
        at, links = delivery.source, list[Link]()
        for edge in delivery.edges:
            links.append(self.links[at][edge])
            at = links[-1].to
        return links

    def aboard(self, cubes: Collection[Color], stops: list[Hex]) -> frozenset[Color]:
        """The colours that are not yet dropped. None is dropped at the first stop."""
        return frozenset(cubes).difference(map(self.colors.get, stops[1:]))

    def can_deliver(self, stops: list[Hex], aboard: frozenset[Color], links_left: int) -> bool:
        """Whether the path can go on to drop all these colours, and visit no stop twice."""
        at = stops[-1]
        for color in aboard:
            if self._distance(color).get(at, links_left + 1) > links_left:
                return False
        if not aboard or not links_left:
            return not aboard
        for to in self._next[at]:
            if to not in stops:
                still = aboard - {self.colors[to]} if to in self.colors else aboard
                if self.can_deliver([*stops, to], still, links_left - 1):
                    return True
        return False

    def _distance(self, color: Color) -> dict[Hex, int]:
        """In links, from each stop to the nearest city of a colour. It is a lower bound, which prunes."""
        if color not in self._distances:
            reached = [at for at, own in self.colors.items() if own == color and at in self._next]
            distances = self._distances[color] = dict.fromkeys(reached, 0)
            for at in reached:
                for to in self._next[at] - distances.keys():
                    distances[to] = distances[at] + 1
                    reached.append(to)
        return self._distances[color]
