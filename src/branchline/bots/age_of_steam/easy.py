"""`easy` and `beginner`: planners that look at so little that they are quick enough for the event loop."""

from random import Random

from branchline.bots.age_of_steam.planner import Planner
from branchline.bots.age_of_steam.style import BEGINNER, CONTENT_BEGINNER, EASY
from branchline.rules.age_of_steam import auction, money
from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.state import SpecialAction, State

MOST_BID = 2
TILES_SAVED_FOR = 3
CONTENT_WITH = 0.8
"""The part of its bill that a beginner wants its income to pay."""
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


class BeginnerBot(EasyBot):
    """Plays to break even, and never bids. After that it takes the nearest route and short deliveries.

    A planner that is weak throughout goes bankrupt too often to be an opponent.
    """

    def steps(self, state: State, random: Random) -> list[Step]:
        content = state.player.income >= CONTENT_WITH * money.bill(state.board, state.player)
        self.style = CONTENT_BEGINNER if content else BEGINNER
        return super().steps(state, random)

    def will_bid(self, state: State, amount: int, random: Random) -> bool:
        return False
