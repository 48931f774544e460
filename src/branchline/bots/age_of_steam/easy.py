"""`easy`: a planner that looks at so little that it is quick enough for the event loop."""

from random import Random

from branchline.bots.age_of_steam.planner import Planner
from branchline.bots.age_of_steam.style import EASY
from branchline.rules.age_of_steam import auction, money
from branchline.rules.age_of_steam.state import SpecialAction, State

MOST_BID = 2
TILES_SAVED_FOR = 3
LIKED: tuple[SpecialAction, ...] = (
    "engineer",
    "locomotive",
    "first_build",
    "first_move",
    "turn_order",
    "restation",
)


class EasyBot(Planner):
    """Builds short routes from its own track, keeps a small train, bids little and moves no city."""

    def __init__(self) -> None:
        super().__init__(EASY)

    def will_bid(self, state: State, amount: int, random: Random) -> bool:
        player = state.player
        spare = player.cash - max(0, money.bill(state.board, player) - player.income)
        track = TILES_SAVED_FOR * state.board.numbers["tile_cost"]
        return amount <= min(random.randint(0, MOST_BID), spare - track)

    def action(self, state: State, random: Random) -> SpecialAction:
        return random.choice(sorted(auction.free_actions(state), key=LIKED.index)[:2])
