"""What a viewer sees, which is everything, and the state that a view stands for."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.age_of_steam import money
from branchline.rules.age_of_steam.board import Board, Color, Coordinates, Hex
from branchline.rules.age_of_steam.drafting import DISCS, Drafter, supply
from branchline.rules.age_of_steam.state import (
    City,
    Delivery,
    Phase,
    Player,
    Restock,
    Route,
    SpecialAction,
    State,
)
from branchline.rules.age_of_steam.track import Section, Tile, Track
from branchline.rules.core.protocol import BaseView, Json, Terms, Viewer
from branchline.rules.core.shuffle import Stream

Cubes = dict[Color, int]


class PlayerView(TypedDict):
    cash: int
    shares: int
    income: int
    links: int
    capacity: int
    out: bool
    out_in: Annotated[int | None, Field(description="The turn in which the player went out.")]
    bid: Annotated[int, Field(description="In the auction that is on; otherwise 0.")]
    action: SpecialAction | None
    action_used: Annotated[bool, Field(description="The Locomotive's bonus, or the Restation, is spent.")]
    improvements: Annotated[int, Field(description="Of the train, in this turn.")]
    bill: Annotated[int, Field(description="For shares and upkeep, if the turn ended now.")]
    sections: int
    score: Annotated[int, Field(description="If the game ended now.")]


class CityView(TypedDict):
    hex: Coordinates
    name: Annotated[str | None, Field(description="Null for a blank city.")]
    color: Color | None
    cubes: Cubes
    column: Annotated[list[Color], Field(description="Top first.")]


class SectionView(TypedDict):
    edges: Annotated[list[int], Field(description="Two for a track, one for a town's spoke.")]
    owner: int | None


class TileView(TypedDict):
    hex: Coordinates
    kind: str
    sections: list[SectionView]


class RouteView(TypedDict):
    hexes: Annotated[list[Coordinates], Field(description="The last is the head.")]
    tiles: Annotated[list[TileView], Field(description="Those that are fixed so far.")]
    cost: Annotated[int, Field(description="With a tile for the head, unless that is a city.")]


class DeliveryView(TypedDict):
    hex: Annotated[Coordinates, Field(description="The source.")]
    cubes: Cubes
    edges: Annotated[list[int], Field(description="By which it has left each stop.")]


class RestockView(TypedDict):
    cities: list[str]
    cubes: int


class View(BaseView):
    """The same for everyone, but for `you` and `prompt`."""

    result: money.Result | None
    turn: int
    turns: int
    phase: Phase
    round: Annotated[int, Field(description="Of moving goods: 1 or 2, and otherwise 0.")]
    order: Annotated[list[int], Field(description="The seats that are still in.")]
    queue: Annotated[list[int], Field(description="The seat that is asked, and those that follow it.")]
    placed: Annotated[list[int], Field(description="The end of the new order, during the auction.")]
    may_wait: Annotated[int | None, Field(description="The seat that may wait once in the auction.")]
    players: list[PlayerView]
    cities: list[CityView]
    tiles: list[TileView]
    supply: Annotated[dict[str, int], Field(description="By kind of tile. A draft takes nothing from it.")]
    discs: int
    delivered: Cubes
    route: RouteView | None
    backs: Annotated[int, Field(description="How often the builder has gone back.")]
    delivery: DeliveryView | None
    restock: RestockView | None


def view(state: State, viewer: Viewer, prompt: str | None = None) -> View:
    """The game as a seat, or with None a spectator, sees it. Only a server has a prompt to give."""
    board, left, delivery, restock = state.board, supply(state), state.delivery, state.restock
    return {
        "you": viewer,
        "waiting_for": list(state.queue[:1]),
        "prompt": prompt,
        "seed_hash": state.seed_hash,
        "rules_version": state.terms.rules_version,
        "result": money.result(state),
        "turn": state.turn,
        "turns": state.last_turn,
        "phase": state.phase,
        "round": state.round,
        "order": list(state.order),
        "queue": list(state.queue),
        "placed": list(state.placed),
        "may_wait": state.may_wait,
        "players": [_player(board, *pair) for pair in zip(state.players, money.scores(state), strict=True)],
        "cities": [_city(board, city) for city in state.cities],
        "tiles": [_tile(board, at, tile) for at, tile in sorted(state.track.tiles.items())],
        "supply": {kind: count for kind, count in left.items() if kind != DISCS},
        "discs": left[DISCS],
        "delivered": dict(Counter(state.delivered)),
        "route": _route(state, state.route) if state.route else None,
        "backs": state.backs,
        "delivery": _delivery(board, delivery) if delivery else None,
        "restock": {"cities": list(restock.cities), "cubes": restock.cubes} if restock else None,
    }


def _player(board: Board, player: Player, score: money.Score) -> PlayerView:
    return {
        "cash": player.cash,
        "shares": player.shares,
        "income": player.income,
        "links": player.links,
        "capacity": player.capacity,
        "out": player.out_in is not None,
        "out_in": player.out_in,
        "bid": player.bid,
        "action": player.action,
        "action_used": player.action_used,
        "improvements": player.improvements,
        "bill": money.bill(board, player) if player.out_in is None else 0,
        "sections": score["sections"],
        "score": score["total"],
    }


def _city(board: Board, city: City) -> CityView:
    return {
        "hex": board.place(city.hex),
        "name": city.name,
        "color": board.colors[city.name] if city.name else None,
        "cubes": dict(Counter(city.cubes)),
        "column": list(city.column),
    }


def _tile(board: Board, at: Hex, tile: Tile) -> TileView:
    sections: list[SectionView] = [{"edges": list(edges), "owner": owner} for edges, owner in tile.sections]
    return {"hex": board.place(at), "kind": tile.kind, "sections": sections}


def _route(state: State, route: Route) -> RouteView:
    return {
        "hexes": [state.board.place(at) for at in route.hexes],
        "tiles": [
            _tile(state.board, at, tile) for at, tile in zip(route.hexes, route.tiles, strict=False) if tile
        ],
        "cost": Drafter(state).cost(route),
    }


def _delivery(board: Board, delivery: Delivery) -> DeliveryView:
    cubes = dict(Counter(delivery.cubes))
    return {"hex": board.place(delivery.source), "cubes": cubes, "edges": list(delivery.edges)}


def state_of(board: Board, options: Json, seen: Json, stream: Stream) -> State:
    """Nothing is hidden, so a view gives the whole state."""
    route, delivery, restock = seen["route"], seen["delivery"], seen["restock"]
    if route:
        hexes, fixed = tuple(map(board.hex_at, route["hexes"])), _tiles(board, route["tiles"])
        route = Route(hexes, tuple(map(fixed.get, hexes[:-1])))
    if delivery:
        delivery = Delivery(
            board.hex_at(delivery["hex"]), _cubes(delivery["cubes"]), tuple(delivery["edges"])
        )
    return State(
        terms=Terms(board, options, len(seen["players"]), seen["rules_version"], stream.seed),
        seed_hash=seen["seed_hash"],
        stream=stream,
        players=tuple(Player(*(player[name] for name in Player._fields)) for player in seen["players"]),
        cities=tuple(
            City(board.hex_at(city["hex"]), city["name"], _cubes(city["cubes"]), tuple(city["column"]))
            for city in seen["cities"]
        ),
        track=Track(_tiles(board, seen["tiles"])),
        route=route,
        delivery=delivery,
        restock=Restock(tuple(restock["cities"]), restock["cubes"]) if restock else None,
        delivered=_cubes(seen["delivered"]),
        order=tuple(seen["order"]),
        queue=tuple(seen["queue"]),
        placed=tuple(seen["placed"]),
        **{name: seen[name] for name in ("turn", "phase", "round", "may_wait", "backs")},
    )


def _cubes(counts: Mapping[Color, int]) -> tuple[Color, ...]:
    return tuple(sorted(Counter(counts).elements()))


def _tiles(board: Board, tiles: list[TileView]) -> dict[Hex, Tile]:
    return {
        board.hex_at(tile["hex"]): Tile(
            tile["kind"], tuple(Section(tuple(part["edges"]), part["owner"]) for part in tile["sections"])
        )
        for tile in tiles
    }
