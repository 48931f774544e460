"""`medium` and `hard`: each choice is the one with the best forecast."""

from collections.abc import Hashable
from random import Random

from branchline.bots.age_of_steam import moves
from branchline.bots.age_of_steam.builds import Builds
from branchline.bots.age_of_steam.forecast import BANKRUPTCY, Forecaster
from branchline.bots.age_of_steam.level import Level
from branchline.bots.age_of_steam.loads import Load
from branchline.bots.age_of_steam.network import Network
from branchline.bots.age_of_steam.style import HARD, MEDIUM, Style
from branchline.rules.age_of_steam import auction, money, moving
from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.state import SpecialAction, State
from branchline.rules.age_of_steam.turns import MOVE_ROUNDS

PLAIN_WORTH: dict[SpecialAction, float] = {"first_build": 1.0, "first_move": 1.0, "turn_order": 0.8}
"""In dollars, for the actions that a forecast of one seat cannot value."""
BUILDS_COMPARED = 3
POINTS_FOR_A_DOLLAR = 1.0
"""A share costs 3 points, and brings $3 after its first interest."""


class Planner(Level):
    def __init__(self, style: Style) -> None:
        self.style = style
        self._surveyed: tuple[Hashable, Builds] | None = None
        self._valued: tuple[Hashable, dict[SpecialAction, float]] | None = None

    def builds(self, state: State) -> Builds:
        """Those before the build phase. The board stays the same from the shares on, so they are kept."""
        player = state.player
        track, train = tuple(state.track.tiles.items()), (player.links, player.capacity)
        key = self.style, state.board, state.turn, state.seat, state.cities, track, train
        if self._surveyed is None or self._surveyed[0] != key:
            self._surveyed = key, Builds(state, self.style)
        return self._surveyed[1]

    def shares(self, state: State, random: Random) -> int:
        player, builds, price = state.player, self.builds(state), state.board.numbers["share_price"]
        outlook, build = builds.ranked(player, may_issue=True)[0]
        style, left, cash = self.style, money.shares_left(state), player.cash - builds.cost(build, player)
        lost, purse = round(style.setback * outlook.earned), round(style.purse)
        missing = player.shares + outlook.upkeep - cash - player.income - outlook.earned

        def enough(dearer: int, poorer: int) -> int:
            # Each share adds a dollar to the bill.
            return min(
                left, max(0, -((cash - dearer) // price), -(-(missing + dearer + poorer) // (price - 1)))
            )

        def points(count: int) -> float:
            lucky = player._replace(cash=player.cash + count * price, shares=player.shares + count)
            unlucky = lucky._replace(cash=lucky.cash - purse, income=player.income - lost)
            good, bad = (builds.outlook(build, each).points for each in (lucky, unlucky))
            return good + style.risk * (bad - good)

        return max(range(enough(0, 0), enough(purse, lost) + 1), key=points)

    def action_worths(self, state: State) -> dict[SpecialAction, float]:
        """In dollars."""
        player, builds = state.player._replace(bid=0), self.builds(state)
        if self._valued is None or self._valued[0] != (builds, player):
            ranked = builds.ranked(player, may_issue=True)[:BUILDS_COMPARED]
            (plain, best), price = ranked[0], state.board.numbers["share_price"]
            poorer = builds.outlook(best, player._replace(cash=player.cash - price), may_issue=True)
            dollar = max(self.style.spare_cash, (plain.points - poorer.points) / price)
            worths = dict(PLAIN_WORTH)
            for action in ("engineer", "locomotive"):
                helped = player._replace(action=action)
                points = max(builds.outlook(build, helped, may_issue=True).points for _, build in ranked)
                worths[action] = (points - plain.points) / dollar
            moved = builds.outlook(builds.with_restation(best, player)[1], player, may_issue=True)
            worths["restation"] = (moved.points - plain.points) / dollar
            self._valued = (builds, player), worths
        return self._valued[1]

    def will_bid(self, state: State, amount: int, random: Random) -> bool:
        player, place, builds = state.player, len(state.queue), self.builds(state)
        worths = self.action_worths(state)
        best = sorted((worths[action] for action in auction.free_actions(state)), reverse=True)
        hoped = best[0] if place == 2 else (best[0] + best[1]) / 2
        extra = amount - auction.price(place, len(state.order), player.bid)
        if extra > self.style.bidding * (hoped - best[place - 1]):
            return False
        # No more shares can be issued, so the bid must not cost the route or leave the bill unpaid.
        wanted = max(auction.free_actions(state), key=worths.__getitem__)
        poorer = player._replace(cash=player.cash - amount)
        now = builds.ranked(player._replace(cash=poorer.cash + extra))[0][0].points
        lost = builds.ranked(poorer)[0][0].points
        if wanted in ("engineer", "locomotive"):
            won = builds.ranked(poorer._replace(action=wanted))[0][0].points
        else:
            won = lost + worths[wanted] * POINTS_FOR_A_DOLLAR
        return lost > BANKRUPTCY / 2 and lost + self.style.daring * (won - lost) >= now

    def action(self, state: State, random: Random) -> SpecialAction:
        return max(auction.free_actions(state), key=self.action_worths(state).__getitem__)

    def build(self, state: State, random: Random) -> list[Step]:
        player, builds = state.player, Builds(state, self.style)
        best = builds.ranked(player)[0][1]
        if player.action == "restation" and not player.action_used:
            best = builds.with_restation(best, player)[1]
        return moves.build(state, best.route, best.restation)

    def move(self, state: State, random: Random) -> list[Step]:
        player, forecaster = state.player, Forecaster(state, self.style)
        prospects, rounds = forecaster.prospects(Network.of(state)), MOVE_ROUNDS - state.round
        goals = forecaster.goals(prospects, player, rounds + 1)
        options: list[tuple[float, Load | Step]] = []
        loads = {
            load
            for size, links in moving.reach(state).items()
            for load in prospects.loads.for_train((links, size))[: self.style.deliveries]
        }
        for load in sorted(loads, reverse=True):
            bonus = len(load.cubes) > player.capacity or len(load.stops) - 1 > player.links
            after = player._replace(
                income=player.income + load.income, action_used=player.action_used or bonus
            )
            outlook = forecaster.outlook(prospects, after, goals, rounds=rounds, taken=load.packed)
            # Of two deliveries, the better goes first, before a rival takes its cubes.
            options.append((outlook.points + 3 * (load.worth - load.income) + 0.05 * load.worth, load))
        if player.improvements < state.board.numbers["improvements_per_turn"]:
            for what, (links, capacity) in moving.better_trains(state).items():
                if (links, capacity) in state.board.upkeep and any(g[:2] >= (links, capacity) for g in goals):
                    after = player._replace(
                        links=links, capacity=capacity, improvements=player.improvements + 1
                    )
                    points = forecaster.outlook(prospects, after, goals, rounds=rounds).points
                    options.append((points, {"type": "improve", "what": what}))
        options.append((forecaster.outlook(prospects, player, goals, rounds=rounds).points, moves.PASS))
        best = max(options, key=lambda option: option[0])[1]
        return moves.deliver(state, best, self.restock) if isinstance(best, Load) else [best]

    def restock(self, state: State) -> Step:
        assert state.restock
        network, count = Network.of(state), state.restock.cubes
        own = network.stops_of(state.seat)

        def use(name: str) -> int:
            """How many of the new cubes the seat's own track could take somewhere."""
            city = state.city_named(name)
            assert city
            served = {color for at, color in network.colors.items() if at in own and at != city.hex}
            return sum(1 + 2 * (cube in served) for cube in city.column[:count]) * (city.hex in own)

        return {"type": "restock", "city": max(state.restock.cities, key=use)}


class MediumBot(Planner):
    """Forecasts a few short routes, and the best delivery in sight."""

    def __init__(self) -> None:
        super().__init__(MEDIUM)


class HardBot(Planner):
    """Forecasts many routes, restations and deliveries, and each restock."""

    def __init__(self) -> None:
        super().__init__(HARD)

    def restock(self, state: State) -> Step:
        assert state.restock
        forecaster, count = Forecaster(state, self.style), state.restock.cubes
        network, player, rounds = Network.of(state), state.player, MOVE_ROUNDS - state.round
        goals = forecaster.goals(forecaster.prospects(network), player, rounds)

        def points(name: str) -> float:
            city = state.city_named(name)
            assert city
            stocked = network._replace(cubes={**network.cubes, city.hex: city.cubes + city.column[:count]})
            return forecaster.outlook(forecaster.prospects(stocked), player, goals, rounds=rounds).points

        return {"type": "restock", "city": max(state.restock.cities, key=points)}
