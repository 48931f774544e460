"""`easy`: rules of thumb and no forecast, so that it is quick enough for the event loop."""

from random import Random

from branchline.bots.age_of_steam import moves
from branchline.bots.age_of_steam.level import Level
from branchline.bots.age_of_steam.loads import Loads
from branchline.bots.age_of_steam.network import Network
from branchline.bots.age_of_steam.routes import Surveyor
from branchline.rules.age_of_steam import auction, money, moving
from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.state import SpecialAction, State

MOST_TILES = 3
MOST_LINKS = 4
MOST_BID = 2
STARTS = 3
"""How many of its own ends it looks for routes from."""
TRIES = 4
TILE_COST = 2.5
"""In points."""
SHARES_KEPT = 6
"""It stops borrowing for track with so few left."""
ENVY = 0.1
LIKED: tuple[SpecialAction, ...] = (
    "engineer",
    "locomotive",
    "first_build",
    "first_move",
    "turn_order",
    "restation",
)


class EasyBot(Level):
    """Builds short routes from its own track, takes the best delivery in sight, and bids little."""

    def shares(self, state: State, random: Random) -> int:
        player, numbers, left = state.player, state.board.numbers, money.shares_left(state)
        builds = state.turn < state.last_turn and left > SHARES_KEPT
        track = MOST_TILES * numbers["tile_cost"] * builds
        to_pay = money.fewest_shares(state.with_player(state.seat, cash=player.cash - track))
        return min(left, max(to_pay, -((player.cash - track) // numbers["share_price"])))

    def will_bid(self, state: State, amount: int, random: Random) -> bool:
        track = MOST_TILES * state.board.numbers["tile_cost"]
        return amount <= min(random.randint(0, MOST_BID), _spare_cash(state) - track)

    def action(self, state: State, random: Random) -> SpecialAction:
        return random.choice(sorted(auction.free_actions(state), key=LIKED.index)[:2])

    def build(self, state: State, random: Random) -> list[Step]:
        if state.phase == "restation":
            return [moves.PASS]
        numbers, network = state.board.numbers, Network.of(state)
        free = numbers["engineer_free_tiles"] * (state.player.action == "engineer")
        tiles = min(MOST_TILES + 1, free + _spare_cash(state) // numbers["tile_cost"])
        surveyor = Surveyor(state, network)
        ends = surveyor.own_ends()
        starts = random.sample(ends, min(STARTS, len(ends))) if ends else list(network.colors)
        for promise, sketch in surveyor.ranked(starts, tiles, TILE_COST)[:TRIES]:
            if (promise > 0 or not ends) and (route := surveyor.drafted(sketch)):
                return moves.build(state, route, None)
        return [moves.PASS]

    def move(self, state: State, random: Random) -> list[Step]:
        player, reach = state.player, moving.reach(state)
        loads = Loads(Network.of(state), state.seat, reach[1], [ENVY] * len(state.players))
        load = max(
            filter(None, (loads.best((n, size), loads.stock) for size, n in reach.items())), default=None
        )
        improves = (
            not player.improvements
            and player.links < min(MOST_LINKS, state.turn + 1)
            and state.turn < state.last_turn
            and player.cash + player.income + player.income > money.bill(state.board, player)
        )
        if improves and (state.round > 1 or not load):
            return [{"type": "improve", "what": "links"}]
        return moves.deliver(state, load, self.restock) if load else [moves.PASS]

    def restock(self, state: State) -> Step:
        assert state.restock
        return {"type": "restock", "city": state.restock.cities[0]}


def _spare_cash(state: State) -> int:
    """What it can spend and still pay the bill."""
    player = state.player
    return max(0, player.cash - max(0, money.bill(state.board, player) - player.income))
