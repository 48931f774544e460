"""One decision of `hard`, which tries out what `medium` only estimates."""

from collections.abc import Sequence
from functools import lru_cache

from branchline.bots.ticket_to_ride.hard import endgame
from branchline.bots.ticket_to_ride.hard.inference import InferredModel
from branchline.bots.ticket_to_ride.medium.choice import Choice, value_of
from branchline.bots.ticket_to_ride.medium.turn import Turn
from branchline.bots.ticket_to_ride.model.goals import Goal
from branchline.bots.ticket_to_ride.model.plan import Layout, NetworkPlan, plan_of, worth
from branchline.bots.ticket_to_ride.model.planner import Planner
from branchline.bots.ticket_to_ride.model.position import SeatPosition
from branchline.bots.ticket_to_ride.model.prospects import draw_value
from branchline.bots.ticket_to_ride.model.weights import Weights
from branchline.rules.core.protocol import Json

CHOICES_PLAYED_OUT = 3
HOPELESS_TICKET = -3.0
MOST_TICKETS_PLANNED = 50
LEAST_HAZARD = 0.015
"""The hazards are fitted on bots, and people are harder to foresee."""


class DeepTurn(Turn):
    """A decision that also plays out the end of the game."""

    model: InferredModel

    def best_of(self, choices: list[Choice]) -> Choice:
        best = max(choices, key=value_of)
        if self.model.last_turn or best.why == "more_tickets" or not self.end_is_near():
            return best
        distinct: dict[object, Choice] = {}
        for choice in sorted(choices, key=value_of, reverse=True):
            if choice.why != "more_tickets":
                action = choice.action
                distinct.setdefault(action.get("route") or action.get("city") or choice.why, choice)
        finalists = list(distinct.values())[:CHOICES_PLAYED_OUT]
        finalists += [c for c in distinct.values() if c.action["type"] == "draw_card" and c not in finalists][
            :1
        ]
        finalists += self.endings(finalists, best.value - 3)
        if len(finalists) == 1:
            return best
        usual = self.weights.worlds * 2 // len(self.model.players)
        worlds = endgame.sample_worlds(self.model, self.indexed.afford(usual, 3))

        def merit(choice: Choice) -> float:
            layout = choice.layout or self.plans[0].layout
            return (
                endgame.merit(self.model, worlds, choice.action, layout)
                + self.weights.estimate * choice.value
            )

        return max(finalists, key=merit)

    def likeliest(self, payments: list[Json], after: NetworkPlan) -> list[Json]:
        """Leaves out a payment that spends a locomotive where it could spend a card of its colour."""
        if self.model.options.locomotives_on == "all":
            thriftiest: dict[object, Json] = {}
            for payment in sorted(payments, key=lambda payment: payment["cards"].get("locomotive", 0)):
                colors = frozenset(payment["cards"]) - {"locomotive"}
                thriftiest.setdefault((payment.get("route"), colors, *payment.get("events", ())), payment)
            payments = list(thriftiest.values())
        return super().likeliest(payments, after)

    def danger(self, link: int) -> float:
        return super().danger(link) + self.weights.soon * max(LEAST_HAZARD, self.model.hazards_now[link])

    def end_is_near(self) -> bool:
        plan, turns = self.plans[0], self.weights.endgame_turns
        own = self.drawing + plan.needs.steps + plan.loose_trains / 2
        return self.weights.worlds > 0 and min(own + 1, self.position.forecast.turns) <= turns

    def endings(self, finalists: Sequence[Choice], value: float) -> list[Choice]:
        """The best claim, in the plan or not, that would start the last round now."""
        links, link = self.indexed.links, self.model.link

        def ends_it(route: str) -> bool:
            return self.model.starts_last_round(self.model.seat, route)

        if any(ends_it(choice.action["route"]) for choice in finalists if "route" in choice.action):
            return []
        claims = [c for c in self.legal.of_type("claim_route") if "events" not in c and ends_it(c["route"])]
        if not claims:
            return []
        best = max(
            claims,
            key=lambda c: links[link(c["route"])].points - 3 * links[link(c["route"])].tracks[0].tunnel,
        )
        return [Choice(value, best, "end_game")]

    def ticket_gains(self) -> Sequence[float]:
        """What each ticket in the pile would add.

        Where a draw looks at all likely, each ticket that could come is planned for.
        """
        gains = super().ticket_gains()
        if (
            draw_value(gains, self.model.view["ticket_pile"], self.model.rules)
            < self.weights.ticket_bar - 2.5
        ):
            return gains
        hopes = tuple(
            goal for goal, gain in zip(self.model.pile, gains, strict=True) if gain > HOPELESS_TICKET
        )[: self.indexed.afford(MOST_TICKETS_PLANNED)]
        planned = _planned_gains(self.model.landmark, self.plans[0].layout, hopes, self.weights)
        return [planned.get(goal, gain) for goal, gain in zip(self.model.pile, gains, strict=True)]


@lru_cache(maxsize=16)
def _planned_gains(
    position: SeatPosition, layout: Layout, goals: tuple[Goal, ...], weights: Weights
) -> dict[Goal, float]:
    planner = Planner(position, weights)
    before = worth(position, plan_of(position, layout, weights), position.hand, weights)
    gains = {}
    for goal in goals:
        holding = position._replace(goals=(*position.goals, goal))
        after = worth(
            holding, plan_of(holding, planner.extended(layout, goal), weights), position.hand, weights
        )
        gains[goal] = max(after - before, -goal.points)
    return gains
