"""A planning bot's builds: some routes and restations, each with its forecast."""

from itertools import islice
from typing import NamedTuple

from branchline.bots.age_of_steam.forecast import Forecaster, Outlook, Prospects
from branchline.bots.age_of_steam.network import Network
from branchline.bots.age_of_steam.routes import Sketch, Surveyor
from branchline.bots.age_of_steam.style import Style
from branchline.rules.age_of_steam.board import Hex
from branchline.rules.age_of_steam.state import Player, Route, State

IDLE_TILE_COST = -1.0


class Build(NamedTuple):
    network: Network
    prospects: Prospects
    route: Route | None = None
    tiles: int = 0
    points: float = 0
    """For sections, less what it does for rivals."""
    restation: tuple[str, Hex] | None = None


class Builds:
    """The options of the seat that is asked. Before the build phase, its cash does not limit them."""

    def __init__(self, state: State, style: Style) -> None:
        self._state, self._style = state, style
        self.forecaster = Forecaster(state, style)
        network = Network.of(state)
        self.nothing = Build(network, self.forecaster.prospects(network))
        self.goals = self.forecaster.goals(self.nothing.prospects, state.player)
        self._options = [self.nothing, *(self._routes(network) if state.phase != "restation" else ())]

        # A good route can justify a bigger train than the track so far does.
        if (
            style.goals > 1
            and (best := self.ranked(state.player, may_issue=state.phase != "build")[0][1]).route
        ):
            built = state.player._replace(cash=state.player.cash - self.cost(best, state.player))
            self.goals = list(dict.fromkeys([*self.forecaster.goals(best.prospects, built), self.goals[0]]))

    def cost(self, build: Build, player: Player) -> int:
        numbers = self._state.board.numbers
        free = numbers["engineer_free_tiles"] * (player.action == "engineer")
        return max(0, build.tiles - free) * numbers["tile_cost"]

    def outlook(self, build: Build, player: Player, *, may_issue: bool = False) -> Outlook:
        poorer = player._replace(cash=player.cash - self.cost(build, player))
        outlook = self.forecaster.outlook(build.prospects, poorer, self.goals, may_issue=may_issue)
        return outlook._replace(points=outlook.points + build.points)

    def ranked(self, player: Player, *, may_issue: bool = False) -> list[tuple[Outlook, Build]]:
        """Those that the player can pay for, best first."""
        numbers = self._state.board.numbers
        cash = player.cash + may_issue * (numbers["max_shares"] - player.shares) * numbers["share_price"]
        affordable = (build for build in self._options if self.cost(build, player) <= cash)
        outlooks = [(self.outlook(build, player, may_issue=may_issue), build) for build in affordable]
        return sorted(outlooks, key=lambda pair: -pair[0].points)

    def with_restation(self, build: Build, player: Player) -> tuple[Outlook, Build]:
        """The same build with its best restation, or with none if that is better."""
        state, network = self._state, build.network
        own = network.stops_of(state.seat)
        barred = {at for city in network.cubes for at in (city, *state.board.neighbours[city])}
        served = [network.colors[at] for at in own if at in network.colors]
        waiting = [cube for at in own for cube in network.cubes.get(at, ())]
        spokes = [(path[end], owner) for path, owner in network.lines for end in (0, -1)]

        def promise(city: Hex, town: Hex) -> float:
            color = network.colors[city]
            wanted = (1 + waiting.count(color)) / (1 + 2 * served.count(color))
            return wanted - 0.3 * spokes.count((town, state.seat))

        pairs = [(city, town) for city in network.colors for town in sorted(own - barred)]
        options = [build]
        for city, town in sorted(pairs, key=lambda pair: -promise(*pair))[: self._style.restations]:
            moved, name = (
                network.with_city_moved(city, town),
                next(c.name for c in state.cities if c.hex == city),
            )
            assert name
            points = build.points - spokes.count((town, state.seat))
            options.append(
                Build(moved, self.forecaster.prospects(moved), build.route, build.tiles, points, (name, town))
            )
        return max(((self.outlook(each, player), each) for each in options), key=lambda pair: pair[0].points)

    def _routes(self, network: Network) -> list[Build]:
        state, style, player = self._state, self._style, self._state.player
        numbers, surveyor = state.board.numbers, Surveyor(state, network, style)
        own = surveyor.own_ends()
        starts = list(dict.fromkeys([*own, *network.cubes]))[: style.most_starts if own else None]
        free = numbers["engineer_free_tiles"] * (player.action == "engineer")
        most_tiles, sketches = style.most_tiles, list[Sketch]()
        if state.phase == "build":
            most_tiles = min(most_tiles, free + player.cash // numbers["tile_cost"])
            if not self.forecaster.turns_after:
                # Cash is worth nothing at the end, so what the bill leaves goes on sections.
                outlook = self.outlook(self.nothing, player)
                spare = player.cash + min(0, player.income + outlook.earned - player.shares - outlook.upkeep)
                cities = [at for at in starts if at in network.cubes]
                idle = min(2 * style.most_tiles, free + spare // numbers["tile_cost"])
                longest = surveyor.ranked(cities, idle, IDLE_TILE_COST)
                longest.sort(key=lambda pair: -pair[1].tiles - len(pair[1].towns))
                sketches += [sketch for _, sketch in longest[: 1 + style.routes // 4]]
        sketches += [sketch for _, sketch in surveyor.ranked(starts, most_tiles, style.tile)]
        drafted = ((sketch, route) for sketch in sketches if (route := surveyor.drafted(sketch)))
        return [self._built(network, *pair) for pair in islice(drafted, style.routes)]

    def _built(self, network: Network, sketch: Sketch, route: Route) -> Build:
        seat, tiles = self._state.seat, self._state.track.tiles
        points = sketch.tiles + self._style.route_bonus * bool(self.forecaster.turns_after)
        for town in sketch.towns:
            points += town not in (sketch.hexes[0], sketch.hexes[-1])
            points += 1 if tiles[town].sections[0].owner == seat else -self._style.rival_town
        built = network.with_route(sketch.hexes, sketch.towns, seat)
        return Build(built, self.forecaster.prospects(built), route, sketch.tiles, points)
