"""A seat's final score, forecast by playing out its deliveries, its train and its money alone.

Points are the one currency: a dollar is worth the shares that it saves, with the interest on them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from branchline.bots.age_of_steam.loads import Load, Loads
from branchline.bots.age_of_steam.network import Network
from branchline.bots.age_of_steam.style import Style
from branchline.rules.age_of_steam.money import POINTS_FOR_A_SHARE, POINTS_FOR_INCOME
from branchline.rules.age_of_steam.state import Player, State
from branchline.rules.age_of_steam.turns import MOVE_ROUNDS

BANKRUPTCY = -1000.0
_ROUNDING = 1e-6
Train = tuple[int, int]


class Goal(NamedTuple):
    """A train to improve towards, once a turn: first its Links, and then its Capacity."""

    links: int
    capacity: int
    waits: bool
    """It starts next turn."""


class Outlook(NamedTuple):
    points: float
    earned: int
    """The income from this turn's deliveries."""
    upkeep: int
    """In this turn."""


class Prospects(NamedTuple):
    """What a network offers the seat."""

    loads: Loads
    size: float
    """Of its railway, in links."""


def locomotive_trains(state: State, train: Train) -> list[Train]:
    links, capacity = train
    longer = next(
        ((links + 1, c) for c in range(capacity, 0, -1) if (links + 1, c) in state.board.upkeep), train
    )
    return [longer, (links, capacity + 1)] if (links, capacity + 1) in state.board.upkeep else [longer]


class Forecaster:
    """For the seat that is asked."""

    def __init__(self, state: State, style: Style) -> None:
        self._state, self._style = state, style
        self.turns_after = state.last_turn - state.turn
        self.envy = [style.envy / max(1, len(state.order) - 1)] * len(state.players)
        self._most_links = min(style.most_links, state.player.links + min(3, self.turns_after + 2))
        steps = state.board.file["income_reduction"]
        self._reduction_slope = steps[-1]["lose"] / steps[-1]["from"]

    def prospects(self, network: Network) -> Prospects:
        main, *others = network.railways(self._state.seat) or [set()]
        size = max(0, len(main) - 1) + self._style.apart * sum(len(stops) - 1 for stops in others)
        return Prospects(Loads(network, self._state.seat, self._most_links, self.envy), size)

    def goals(self, prospects: Prospects, player: Player, rounds: int = MOVE_ROUNDS) -> list[Goal]:
        """The few to try with each option: the best that start now, and one that waits."""
        trains = [
            (links, capacity)
            for links, capacity in self._state.board.upkeep
            if links <= max(player.links, self._style.most_links)
            and capacity <= max(player.capacity, self._style.most_capacity)
            and (links, capacity) >= (player.links, player.capacity)
            and links - player.links + capacity - (player.capacity if links == player.links else 1)
            <= self.turns_after + 1
        ]
        goals = [Goal(*train, waits=False) for train in trains]
        goals.sort(key=lambda goal: -self._play_out(prospects, player, goal, rounds, 0, True).points)
        return [*goals[: self._style.goals], goals[0]._replace(waits=True)]

    def outlook(
        self,
        prospects: Prospects,
        player: Player,
        goals: Sequence[Goal],
        *,
        rounds: int = MOVE_ROUNDS,
        taken: int = 0,
        may_issue: bool = False,
    ) -> Outlook:
        """Once the seat has built, with so many `rounds` left to move in, and without the cubes `taken`."""
        return max(self._play_out(prospects, player, goal, rounds, taken, may_issue) for goal in goals)

    def _play_out(
        self, prospects: Prospects, player: Player, goal: Goal, rounds: int, taken: int, may_issue: bool
    ) -> Outlook:
        style, board, loads = self._style, self._state.board, prospects.loads
        numbers, stock = board.numbers, loads.stock - taken
        train = player.links, player.capacity
        if rounds and not goal.waits and player.improvements < numbers["improvements_per_turn"]:
            better = _improved(train, goal)
            train, rounds = better, rounds - (better != train)
        earned, points = 0, 0.0
        bonus = player.action == "locomotive" and not player.action_used
        for _ in range(rounds):
            load = loads.best(train, stock)
            if bonus and (bigger := self._with_locomotive(loads, train, stock, load)):
                load, bonus = bigger, False
            if load:
                stock, earned = stock - load.packed, earned + load.income
                points += POINTS_FOR_INCOME * (load.worth - load.income)
        upkeep = board.upkeep[train]
        unlucky = player.income + earned * (1 - style.setback)
        if not may_issue and player.cash + 2 * unlucky < player.shares + upkeep:
            points -= style.ruin
        income: float = player.income + earned
        cash: float = player.cash
        shares: float = player.shares
        most_shares, net_price = numbers["max_shares"], numbers["share_price"] - 1
        for ahead in range(self.turns_after + 1):
            if ahead:
                better = _improved(train, goal)
                train, rounds = better, MOVE_ROUNDS - (better != train)
                length = min(train[0], (prospects.size + style.growth * ahead) ** style.winding)
                usual = style.usual * length * (1 + style.extra_cube * (train[1] - 1))
                for _ in range(rounds):
                    gap = -usual
                    if load := loads.best(train, stock):
                        stock, gap = stock - load.packed, load.worth - usual
                    income += usual + gap * (style.lasting if gap > 0 else style.lacking) ** ahead
                cash -= style.spending if ahead < self.turns_after else 0
            cash += income - shares - board.upkeep[train]
            if cash < 0 and ahead:
                # Later shares are not capped, only dearer: a cliff there would make every choice look alike.
                shares, cash = shares - cash / net_price, 0
            elif cash < 0:
                issued = min(-cash / net_price, most_shares - shares) if may_issue else 0
                shares, income, cash = shares + issued, income + cash + issued * net_price, 0
                if income < -_ROUNDING:
                    return Outlook(BANKRUPTCY + income, earned, upkeep)
            if self.turns_after:
                # The table's steps are too fine to aim at from afar.
                income -= max(0, income - 6) * self._reduction_slope
            else:
                income -= board.reduction(round(income))
        points += POINTS_FOR_INCOME * income + POINTS_FOR_A_SHARE * shares
        points -= style.over_limit * max(0, shares - most_shares)
        return Outlook(points + cash * (style.spare_cash if self.turns_after else 0.01), earned, upkeep)

    def _with_locomotive(self, loads: Loads, train: Train, stock: int, plain: Load | None) -> Load | None:
        """A better load than the plain one, if the bonus gives one."""
        found = filter(None, (loads.best(bigger, stock) for bigger in locomotive_trains(self._state, train)))
        return max((load for load in found if not plain or load.worth > plain.worth), default=None)


def _improved(train: Train, goal: Goal) -> Train:
    links, capacity = train
    if links < goal.links:
        return links + 1, 1
    return (links, capacity + 1) if links == goal.links and capacity < goal.capacity else train
