"""Values any move by the best plan that is left after it, with `hard`'s own model."""

from collections.abc import Hashable, Sequence
from functools import reduce
from operator import or_
from random import Random

from branchline.bots.core.review.imagined import Imagined
from branchline.bots.ticket_to_ride.hard.turn import DeepTurn
from branchline.bots.ticket_to_ride.medium.card_values import worth_keeping
from branchline.bots.ticket_to_ride.model.game import GameModel
from branchline.bots.ticket_to_ride.model.indexed_board import bit_set, members
from branchline.bots.ticket_to_ride.model.needs import drawing_turns
from branchline.bots.ticket_to_ride.model.plan import Layout, NetworkPlan, plan_of, worth
from branchline.bots.ticket_to_ride.model.planner import Planner, best_plans
from branchline.bots.ticket_to_ride.model.position import SeatPosition
from branchline.bots.ticket_to_ride.model.weights import HARD
from branchline.bots.ticket_to_ride.review.chances import banked
from branchline.bots.ticket_to_ride.review.outcome import Outcome

NEARLY_FREE = 0.01
PLANS_SHARED = 2
FEW_TICKETS = 3
SECOND_CHANCE, LONG_GAME = 0.25, 25
"""The share of a written-off ticket's loss that is forgiven, with so many turns in which plans may change."""
IN_POINTS = HARD._replace(given_up=0.0, late=1.0, trail_train=0.0, trail_risk=0.0)
"""`hard`'s weights are tuned to win, so some overstate a cost to steer it. Here a point is a point."""


class Replanning:
    """The moves of one decision share its forecast of the rivals, and each other's best plans.

    So neither gains by a lucky search.
    """

    def __init__(self, turn: DeepTurn, tries: int) -> None:
        self.turn, self.weights, self.tries = turn, IN_POINTS, tries
        self._plans: dict[Hashable, list[NetworkPlan]] = {}
        self._shared = [(turn.position, plan.layout) for plan in turn.plans[:PLANS_SHARED]]

    def outcomes(self, *moves: Sequence[Imagined]) -> list[list[Outcome]]:
        """For each move, given as the games that it leads to, the outcome of each."""
        models = [
            [GameModel(game.situation(game.seat, Random(0)), self.weights) for game in m] for m in moves
        ]
        for first, *_ in models:
            position = self._position(first)
            self._shared += [(position, best_plans(position, self.weights, self.tries)[0].layout)]
        return [[self._outcome(model) for model in move] for move in models]

    def _position(self, model: GameModel) -> SeatPosition:
        return model.position_of(model.seat, model.hand, model.goals, self.turn.position.forecast)

    def _outcome(self, model: GameModel) -> Outcome:
        position, weights = self._position(model), self.weights
        # Deals that differ only in the cards drawn share a search.
        key = position._replace(hand=())
        if key not in self._plans:
            layouts = [layout for each in self._shared for layout in self._adapted(position, *each)]
            adapted = [plan_of(position, layout, weights) for layout in layouts]
            self._plans[key] = [*best_plans(position, weights, self.tries), *adapted]
        plan = max(self._plans[key], key=lambda plan: worth(position, plan, model.hand, weights, 1))
        lead = banked(model, model.seat) + worth(position, plan, model.hand, weights, 1)
        claimed = members(position.ground.mine & ~self.turn.model.ground.mine)
        lead += sum(map(self._timing, claimed)) + self._new_event_cards(model)
        planned = {goal.id for goal, _ in plan.layout.ways}
        written_off = sum(goal.points for goal in position.goals if goal.id not in planned)
        lead += SECOND_CHANCE * min(1.0, position.forecast.turns / LONG_GAME) * written_off
        needs = plan.core_needs
        in_time = needs.steps + drawing_turns(needs, model.hand, weights)[0] <= position.forecast.turns - 0.5
        missing = bit_set([*plan.layout.core, *(site.link for site in plan.layout.sites)])
        return Outcome(
            lead,
            {goal.id for goal, way in plan.layout.ways if in_time or not way & missing},
            position.ground.mine | bit_set((*plan.layout.core, *plan.layout.fill)),
            reduce(or_, (way for _, way in plan.layout.ways), 0),
        )

    def _adapted(self, position: SeatPosition, source: SeatPosition, layout: Layout) -> list[Layout]:
        """As much of another position's plan as fits this one.

        A ticket that it lacks may be built for or ignored, so keeping one never costs more than its points.
        """
        planner = Planner(position, self.weights)
        costs, ahead = list(planner.costs), source.ground.mine & ~position.ground.mine
        for link in (*layout.core, *members(layout.borrowed | ahead)):
            if planner.open[link] or (layout.borrowed >> link & 1 and costs[link] < float("inf")):
                costs[link] = NEARLY_FREE
        given_up = {goal.id for goal in source.goals} - {goal.id for goal, _ in layout.ways}
        goals = [goal for goal in planner.goals if goal.id not in given_up]
        fill = [link for link in (*members(ahead), *layout.fill) if planner.open[link]]
        planned = {goal.id for goal, _ in layout.ways}
        old, new = ([goal for goal in goals if (goal.id in planned) == known] for known in (True, False))
        choices = [
            old,
            *([goals] if new else []),
            *([*old, goal] for goal in new if 1 < len(new) <= FEW_TICKETS),
        ]
        return [planner.filled(planner.lay(costs, chosen), 0.0, fill) for chosen in choices]

    def _timing(self, link: int) -> float:
        """What a plan's worth does not say of claiming this link now, and not later."""
        turn, weights, forecast = self.turn, self.weights, self.turn.position.forecast
        value, layout = forecast.harms[link], turn.plans[0].layout
        if link in layout.core or link in layout.fill:
            # A plan pays for the risk to its links over the whole game, but waiting risks only one round.
            contest = weights.contest * (1 + turn.indexed.premiums[link] + forecast.harms[link])
            value += turn.pressure(link) * turn.model.hazards_now[link] / turn.danger(link)
            value -= forecast.hazards[link] * (contest + weights.risk * (link in layout.core))
        return value

    def _new_event_cards(self, model: GameModel) -> float:
        """A card that was played is taken to have earned its worth, so only new ones count."""
        if not (pack := model.view.get("event_cards")):
            return 0.0
        before = self.turn.model.view["event_cards"]["hand"]
        return sum(worth_keeping(model, card) for card in pack["hand"] if card not in before)
