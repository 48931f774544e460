"""The best action, as the first of a plan for the round: a beam search that leaves the rivals still."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple, Protocol

from branchline.bots.tramways import trips, works
from branchline.bots.tramways.outlook import Outlook, Sketch
from branchline.bots.tramways.prices import Prices, actions_this_round, prices_for
from branchline.bots.tramways.purse import Payer, Purse, Way
from branchline.bots.tramways.routes import Routes
from branchline.rules.tramways.actions import Pay, Step
from branchline.rules.tramways.payments import Need, Payment

SOONER = 0.03
"""Rivals do move, so of two orders of the same actions it takes the one that gains sooner."""


class Option(Protocol):
    """An action, but for its payment."""

    @property
    def guess(self) -> float:
        """Roughly ranks it among the options of its kind."""

    @property
    def need(self) -> Need: ...

    def steps(self) -> list[Step]: ...

    def made(self, outlook: Outlook, sketch: Sketch, prices: Prices) -> Sketch:
        """The prices are those after the action."""


class TakeCash:
    guess, need = 0, Need()

    def steps(self) -> list[Step]:
        return [{"type": "take_cash"}]

    def made(self, outlook: Outlook, sketch: Sketch, prices: Prices) -> Sketch:
        return sketch._replace(cash=sketch.cash + outlook.state.board.numbers["take_cash"])


class Plan(NamedTuple):
    worth: float
    options: tuple[Option, ...]
    sketch: Sketch
    purses: list[Purse]
    """The best first."""

    def steps(self) -> list[Step]:
        """Of its first action, up to its payment."""
        first = self.options[0]
        return first.steps() if isinstance(first, TakeCash) else [*first.steps(), pay(self.purses[0].first)]


def pay(slots: Payment) -> Pay:
    return {"type": "pay", "slots": [[slot.card, slot.name] for slot in slots]}


class Planner:
    def __init__(self, outlook: Outlook, random: Random) -> None:
        self.outlook, self.style, self.random = outlook, outlook.style, random
        self.payer, self.actions = Payer(outlook), actions_this_round(outlook.state)
        self.routes = Routes(outlook.state, self.style.rail_points)

    def best(self, first: Sequence[Option] | None = None) -> Plan:
        """If `first` is given, the plan begins with one of those."""
        plans = [Plan(0, (), self.outlook.now, [Purse(self.payer.bits(self.outlook.state.player.hand))])]
        for made in range(min(self.actions, self.style.depth)):
            longer = [
                self._extended(plan, option)
                for plan in plans
                for option in (self._options(plan) if made or first is None else first)
            ]
            plans = _varied(longer, self.style.plans)
        return plans[0]

    def _options(self, plan: Plan) -> Iterator[Option]:
        outlook, sketch, held = self.outlook, plan.sketch, 0
        for purse in plan.purses:
            held |= purse.hand
        icons, rail = self.payer.icons(held)
        many = max(1, self.style.options // (2 if plan.options else 1))
        few = max(1, many // 2)
        yield from self._likeliest(plan, trips.moves(outlook, sketch, icons), many)
        yield from self._likeliest(plan, works.rails(outlook, sketch, self.routes, icons, rail), many)
        if self.style.upgrades:
            yield from self._likeliest(plan, works.upgrades(outlook, sketch, icons), few)
        yield from self._likeliest(plan, works.constructions(outlook, sketch, icons), few)
        yield from self._likeliest(plan, works.conversions(sketch, icons), few)
        yield from self._likeliest(plan, works.stacks(outlook, sketch, icons), few)
        yield TakeCash()

    def _likeliest(self, plan: Plan, options: Iterable[Option], count: int) -> list[Option]:
        """Of those that can be paid for. A further option with the same need is less likely to differ."""
        payable: list[tuple[float, Option]] = []
        needs: list[Need] = []
        for option in sorted(options, key=lambda option: -option.guess):
            if (alike := needs.count(option.need)) < 2 and (way := self._cheapest(plan, option.need)):
                payable.append((way.cost + 0.3 * alike - option.guess, option))
                needs.append(option.need)
                if len(payable) == 2 * count + 1:
                    break
        return [option for _, option in sorted(payable, key=lambda pair: pair[0])[:count]]

    def _cheapest(self, plan: Plan, need: Need) -> Way | None:
        for way in self.payer.ways(need, plan.sketch.gained):
            for purse in plan.purses:
                if not way.cards & ~purse.hand:
                    return way
        return None

    def _extended(self, plan: Plan, option: Option) -> Plan:
        outlook, payer, most = self.outlook, self.payer, self.style.payments
        left = self.actions - len(plan.options) - 1
        prices = prices_for(outlook.state.board, outlook.later + left)
        sketch = option.made(outlook, plan.sketch, prices)
        gained, ways = (
            payer.bits(sketch.gained[len(plan.sketch.gained) :]),
            payer.ways(option.need, plan.sketch.gained),
        )
        best: dict[int, tuple[float, Purse]] = {}
        for hand, stress, penalties, first in plan.purses:
            for way in [way for way in ways if not way.cards & ~hand][: most if not plan.options else 3]:
                # Calm at the foot of the track is lost.
                step = max(0, sketch.stress + stress + way.stress)
                kept, lost = hand & ~way.cards | gained, penalties + way.penalties
                worth = payer.worth(kept, sketch.workers, step, left) - prices.stress(step) - lost
                if kept not in best or worth > best[kept][0]:
                    paid = first if plan.options else way.slots
                    best[kept] = worth, Purse(kept, step - sketch.stress, lost, paid)
        ranked = sorted(best.values(), key=lambda pair: -pair[0])[:most]
        worth = outlook.worth(sketch, prices) + ranked[0][0] + SOONER * plan.worth
        if self.style.noise:
            worth += self.random.uniform(0, self.style.noise)
        return Plan(worth, (*plan.options, option), sketch, [purse for _, purse in ranked])


def _varied(plans: list[Plan], count: int) -> list[Plan]:
    """The best, with each set back a little for every better one that has the same kinds of action."""
    kinds: list[list[str]] = []
    ranked: list[tuple[float, Plan]] = []
    for plan in sorted(plans, key=lambda plan: -plan.worth):
        kind = sorted([type(option).__name__ for option in plan.options])
        ranked.append((0.6 * kinds.count(kind) - plan.worth, plan))
        kinds.append(kind)
    return [plan for _, plan in sorted(ranked, key=lambda pair: pair[0])[:count]]
