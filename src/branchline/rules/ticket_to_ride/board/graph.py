"""A board, indexed for play."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from branchline.rules.core.protocol import Json
from branchline.rules.errors import Malformed, parse, shorten
from branchline.rules.ticket_to_ride.board.file_format import BoardFile, RouteEntry
from branchline.rules.ticket_to_ride.board.route_sets import Prices, RouteSets
from branchline.rules.ticket_to_ride.board.tickets import Place, read_tickets
from branchline.rules.ticket_to_ride.board.tickets import Ticket as Ticket
from branchline.rules.ticket_to_ride.play.bills import Bill
from branchline.rules.ticket_to_ride.play.substitutes import USUAL, Substitutes

ROUTE_POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 7: 18, 8: 21, 9: 27}

_BOARD_FILE = TypeAdapter(BoardFile)


@dataclass(frozen=True, slots=True)
class Route:
    """One track between two cities."""

    id: str
    name: str
    a: str
    b: str
    length: int
    points: int
    tunnel: bool
    bridge: bool
    bill: Bill
    twins: tuple[str, ...]
    """The other tracks between the same two cities."""

    @property
    def color(self) -> str:
        """As in a board file: `grey` if any one colour pays."""
        return self.bill.color or "grey"

    @property
    def ferry(self) -> int:
        """How many of its cards must be locomotives."""
        return self.bill.locomotives

    def far_end(self, city: str) -> str:
        return self.b if city == self.a else self.a


class Board:
    """Cities (id to name), routes and tickets (by id), each in the order of the board file."""

    __slots__ = (
        "_priced",
        "_pricing",
        "cities",
        "options",
        "places",
        "prices",
        "ring",
        "routes",
        "routes_at",
        "sets",
        "tickets",
    )

    def __init__(self, board_file: Json) -> None:
        source = parse(_BOARD_FILE, board_file, "malformed_board", "The board is malformed")
        self.cities: Mapping[str, str] = {city["id"]: city["name"] for city in source["cities"]}
        self.routes: Mapping[str, Route] = self._read_routes(source["routes"])
        self.places: Mapping[str, Place] = _read_places(source)
        self.tickets: Mapping[str, Ticket] = {
            ticket.id: ticket for entry in source["tickets"] for ticket in read_tickets(entry, self.places)
        }
        self.options: Json = source.get("options", {})
        self.ring = tuple(source.get("london", ()))
        self._index()

    def with_routes(self, routes: Mapping[str, Route]) -> "Board":
        """The same cities and tickets, with other routes."""
        board = object.__new__(Board)
        board.cities, board.tickets, board.ring, board.routes = self.cities, self.tickets, self.ring, routes
        board.places, board.options = self.places, self.options
        board._index()
        return board

    def in_play(
        self, tunnels: bool, ferries: bool, locomotives_on: str = "all", cards_for_locomotive: int = 0
    ) -> "Board":
        """The board as the options price it. Tunnels and ferries that are turned off are ordinary routes."""
        key = tunnels, ferries, locomotives_on, cards_for_locomotive
        # Pricing twice would forget which routes were printed as tunnels and ferries.
        if key == self._pricing:
            return self
        if key not in self._priced:
            self._priced[key] = self.with_routes({r.id: _priced(r, *key) for r in self.routes.values()})
            self._priced[key]._pricing = key
        return self._priced[key]

    def _index(self) -> None:
        self._priced: dict[tuple[bool, bool, str, int], Board] = {}
        self._pricing = True, True, "all", 0
        routes_at: dict[str, list[Route]] = {city: [] for city in self.cities}
        for route in self.routes.values():
            routes_at[route.a].append(route)
            routes_at[route.b].append(route)
        self.routes_at: Mapping[str, Sequence[Route]] = routes_at
        self.sets = RouteSets(self.routes.values())
        self.prices = Prices(self.sets, {route.id: route.bill for route in self.routes.values()})

    def _read_routes(self, entries: list[RouteEntry]) -> dict[str, Route]:
        tracks: defaultdict[str, list[str]] = defaultdict(list)
        ids = []
        for entry in entries:
            pair = pair_id(entry)
            ids.append(f"{pair}:{len(tracks[pair]) + 1}" if tracks[pair] else pair)
            tracks[pair].append(ids[-1])
        routes = {}
        for route_id, entry in zip(ids, entries, strict=True):
            name, length, bridge = self._name(entry), entry["length"], entry.get("bridge", False)
            groups = entry.get("any_cards", 0)
            routes[route_id] = Route(
                id=route_id,
                name=name,
                a=entry["a"],
                b=entry["b"],
                length=length,
                points=ROUTE_POINTS[length],
                tunnel=entry["tunnel"],
                bridge=bridge,
                bill=Bill(
                    length + bridge,
                    None if entry["color"] == "grey" else entry["color"],
                    entry["ferry"],
                    Substitutes(for_color=groups) if groups else None,
                ),
                twins=tuple(twin for twin in tracks[pair_id(entry)] if twin != route_id),
            )
        return routes

    def _name(self, entry: RouteEntry) -> str:
        for city in (entry["a"], entry["b"]):
            if city not in self.cities:
                raise Malformed("malformed_board", f'The board has no city "{shorten(city)}".')
        return f"{self.cities[entry['a']]}–{self.cities[entry['b']]}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.routes, self.tickets) == (other.routes, other.tickets)

    def __repr__(self) -> str:
        return f"<Board: {len(self.cities)} cities, {len(self.routes)} routes, {len(self.tickets)} tickets>"


def _priced(route: Route, tunnels: bool, ferries: bool, locomotives_on: str, for_locomotive: int) -> Route:
    cards, color, ferry, printed = route.bill
    # A route that a house rule makes ordinary keeps its wild locomotives.
    wild = locomotives_on == "all" or route.tunnel or (locomotives_on == "tunnels_and_ferries" and ferry > 0)
    ferry *= ferries
    substitutes = Substitutes(wild, for_locomotive if ferry else 0, (printed or USUAL).for_color)
    bill = Bill(cards, color, ferry, None if substitutes == USUAL else substitutes)
    return replace(route, tunnel=route.tunnel and tunnels, bill=bill)


def _read_places(source: BoardFile) -> dict[str, Place]:
    """The countries and the cities."""
    cities = source["cities"]
    countries = {
        country["id"]: Place(
            country["name"], tuple(city["id"] for city in cities if city.get("country") == country["id"])
        )
        for country in source.get("countries", ())
    }
    return countries | {city["id"]: Place(city["name"], (city["id"],)) for city in cities}


def pair_id(entry: RouteEntry) -> str:
    return ":".join(sorted((entry["a"], entry["b"])))
