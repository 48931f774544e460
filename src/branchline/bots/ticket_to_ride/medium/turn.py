"""One decision of a bot that follows a plan: each action is weighed by what it does for that plan."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import exp, inf

from branchline.bots.ticket_to_ride.easy import own_claims
from branchline.bots.ticket_to_ride.easy.analysis import SHORTCUT_CARDS
from branchline.bots.ticket_to_ride.medium.choice import Choice, value_of
from branchline.bots.ticket_to_ride.medium.last_turn import last_choices, last_keep
from branchline.bots.ticket_to_ride.model.game import GameModel
from branchline.bots.ticket_to_ride.model.indexed_board import bit_set, longest_trail
from branchline.bots.ticket_to_ride.model.losses import losses
from branchline.bots.ticket_to_ride.model.needs import balance, drawing_turns, short_by
from branchline.bots.ticket_to_ride.model.plan import NetworkPlan, after_building, after_claiming, worth
from branchline.bots.ticket_to_ride.model.planner import best_plans
from branchline.bots.ticket_to_ride.model.position import COLOR_NUMBER, WILD, Hand, SeatPosition, counts
from branchline.bots.ticket_to_ride.model.prospects import draw_value, ticket_gains
from branchline.bots.ticket_to_ride.ticket_choices import BEAM, ranked_keeps
from branchline.bots.ticket_to_ride.tunnels import chance_of_paying, extra_odds
from branchline.rules.core.protocol import Json

MOST_SURPRISE = 0.7
"""A step of a plan is seldom worth more than the plan reckoned."""
EARLY_DRAWING = 8
"""With this many turns of drawing ahead, nearly any card will find a use."""
EARLY_TURNS, LATE_TURNS = 19, 10
"""That also takes this many turns before the end, and stops at this many."""


class Turn:
    """One decision. A choice's value is the change in the plan's worth, the cost of the turn included."""

    def __init__(self, model: GameModel) -> None:
        self.model, self.weights, self.legal = model, model.weights, model.situation.legal
        self.hand, self.indexed = model.hand, model.indexed

    @cached_property
    def position(self) -> SeatPosition:
        return self.model.position

    @cached_property
    def plans(self) -> list[NetworkPlan]:
        """The candidate plans, best first."""
        found = best_plans(self.model.landmark, self.weights, self.weights.plans)
        return sorted(found, key=lambda plan: -self.worth(plan, self.hand, 0))

    @cached_property
    def now(self) -> float:
        return self.worth(self.plans[0], self.hand, 0)

    def worth(self, plan: NetworkPlan, hand: Hand, spent: int = 1) -> float:
        return worth(self.position, plan, hand, self.weights, spent)

    def choose(self) -> Choice:
        match self.model.view["phase"]:
            case "opening_tickets" | "tickets":
                return self.keep_tickets()
            case "second_card":
                return max(self.draws(), key=value_of)
            case "tunnel":
                return self.settle_tunnel()
        choices = self.main_actions()
        return self.best_of(choices) if choices else self.forced()

    def best_of(self, choices: list[Choice]) -> Choice:
        return max(choices, key=value_of)

    def end_is_near(self) -> bool:
        """Whether choices that look second best are worth listing, to be played out."""
        return False

    def main_actions(self) -> list[Choice]:
        claims = self.legal.of_type("claim_route")
        if self.model.last_turn:
            return list(last_choices(self.model, claims))
        draws = list(self.draws())
        # The cards can be drawn later, so a good display does not put off tickets that are worth drawing.
        head_start = max([0.0, *map(value_of, draws)])
        choices = [*(draws or self.stopgap(claims)), *self.stations(), *self.ticket_draws(head_start)]
        return choices + list(self.claims(claims, max(map(value_of, choices), default=-inf)))

    def stopgap(self, claims: Sequence[Json]) -> list[Choice]:
        """Claims off the plan.

        With no card to draw, a claim off the plan may do less harm than tickets or a station would.
        """
        layout, links = self.plans[0].layout, self.indexed.links
        spare_trains = self.position.trains - sum([links[link].length for link in layout.core])
        offers: dict[int, list[Json]] = {}
        for claim in filter(self.is_open, claims):
            offers.setdefault(self.model.link(claim["route"]), []).append(claim)
        choices = []
        for link in sorted(offers, key=lambda link: (links[link].length > spare_trains, -links[link].points))[
            :12
        ]:
            claim = self.likeliest(offers[link], self.plans[0])[0]
            value = self.worth(self.plans[0], self.after_paying(claim)) - self.now
            value += (
                links[link].points
                - links[link].length
                - self.plans[0].pending * (links[link].length > spare_trains)
            )
            choices.append(Choice(value, claim, "points"))
        return choices

    def forced(self) -> Choice:
        kinds = ("pass", "draw_event", "build_station")
        return Choice(0.0, next(a for kind in kinds for a in self.legal.of_type(kind)), "nothing_better")

    def after_paying(self, action: Json) -> list[int]:
        return [held - paid for held, paid in zip(self.hand, counts(action["cards"]), strict=True)]

    def keep_tickets(self) -> Choice:
        if self.model.last_turn:
            return last_keep(self.model)

        def value(tickets: Sequence[str], tries: int) -> float:
            goals = (*self.position.goals, *(self.indexed.goals[ticket] for ticket in tickets))
            position = self.position._replace(goals=goals)
            return worth(position, best_plans(position, self.weights, tries)[0], self.hand, self.weights)

        tries = self.weights.plans_per_keep
        offers, width = self.legal.of_type("keep_tickets"), self.indexed.afford(BEAM)
        keeps = ranked_keeps(offers, lambda tickets: value(tickets, self.indexed.afford(tries)), width)
        best = max(keeps[:3], key=lambda keep: max(value(keep["tickets"], n) for n in (tries, 3 * tries)))
        return Choice(0.0, best, "keep_tickets")

    def settle_tunnel(self) -> Choice:
        # Payments are listed cheapest in locomotives first.
        for payment in self.legal.of_type("pay_extra"):
            return Choice(0.0, payment, "pay_extra")
        return Choice(0.0, self.legal.of_type("give_up")[0], "give_up")

    def with_cards(self, *colors: int) -> float:
        """The worth of the best plan after a turn that brings these cards."""
        hand = list(self.hand)
        for color in colors:
            hand[color] += 1
        return max([self.worth(plan, hand) for plan in self.plans[: self.weights.plans_for_cards]])

    @cached_property
    def idle(self) -> float:
        return self.with_cards()

    @cached_property
    def card_gains(self) -> list[float]:
        """What one more card of each colour adds to the plan's worth."""
        gains = [max(0.0, self.with_cards(color) - self.idle) for color in range(WILD + 1)]
        if self.model.options.locomotives_on == "all":
            gains[WILD] = max(gains)
        gains[WILD] += self.weights.locomotive * self.weights.spare_locomotive
        return gains

    def draws(self) -> Iterator[Choice]:
        """The best blind, coloured and locomotive draws. A first card's value takes in the likely second."""
        draws = {draw["slot"]: draw for draw in self.legal.of_type("draw_card")}
        if not draws:
            return
        if self.model.last_turn:
            yield Choice(0.0, next(iter(draws.values())), "nothing_better")
            return
        gains, display = self.card_gains, self.model.view["display"]
        base, first = self.idle - self.now, self.model.view["phase"] != "second_card"
        blind = sum(map(float.__mul__, gains, self.model.unseen_cards)) if None in draws else 0.0
        # The deck will be there next turn too, so only a good display is much of a reason to draw now.
        base -= self.weights.deck_keeps * max(0.0, base + 2 * blind)
        if None in draws:  # The same as taking it off each pick that is not blind.
            base, blind = base - (1 + first) * self.showing, blind + self.showing
        shown = sorted(
            ((COLOR_NUMBER[display[slot]], slot) for slot in draws if slot is not None),
            key=lambda card: -gains[card[0]],
        )
        free = self.model.rules.free_locomotives
        plain = [card for card in shown if free or card[0] != WILD]
        if plain and (gains[plain[0][0]] > blind or None not in draws):
            color, slot = plain[0]
            second = blind
            if first and len(plain) > 1 and gains[plain[1][0]] > blind:
                second = max(blind, self.with_cards(color, plain[1][0]) - self.idle - gains[color])
            yield Choice(base + gains[color] + first * second, draws[slot], "take_card")
        elif None in draws:
            yield Choice(base + (1 + first) * blind, draws[None], "draw_blind")
        for color, slot in shown:
            if color == WILD and not free:
                yield Choice(base + gains[WILD], draws[slot], "take_locomotive")

    @cached_property
    def showing(self) -> float:
        """What a face-up pick costs now, beside a blind one."""
        time = (self.position.forecast.turns - LATE_TURNS) / (EARLY_TURNS - LATE_TURNS)
        return self.weights.showing * max(0.0, min(1.0, self.drawing / EARLY_DRAWING, time))

    @cached_property
    def drawing(self) -> float:
        """The turns of drawing that the best plan still takes."""
        return drawing_turns(self.plans[0].needs, self.hand, self.weights)[0]

    def claims(self, claims: Sequence[Json], bar: float) -> Iterator[Choice]:
        """The steps of the best plans that can be paid for, and that could be worth more than `bar`."""
        link_of, plans = self.indexed.link_of, dict[int, NetworkPlan]()
        for plan in self.plans[self.weights.plans_for_claims - 1 :: -1]:
            plans.update(dict.fromkeys((*plan.layout.core, *plan.layout.fill), plan))
        offers: dict[int, list[Json]] = {}
        for claim in claims:
            if (link := link_of.get(claim["route"], -1)) in plans and self.is_open(claim):
                offers.setdefault(link, []).append(claim)
        leeway = MOST_SURPRISE + self.weights.leeway + 4 * self.end_is_near()
        for pressure, link in sorted(((self.pressure(link), link) for link in offers), reverse=True):
            if pressure - self.patience + leeway < bar:
                return
            plan = plans[link]
            after = after_claiming(self.position, plan, link)
            track = offers[link][0]["route"]
            if after.core_needs.steps > 1 and self.model.starts_last_round(self.model.seat, track):
                continue  # It would start the last round with more than a turn's work left.
            for claim in self.likeliest(offers[link], after):
                relief = pressure * chance_of_paying(self.model, claim)
                value = self.claim_value(after, claim) - self.now + relief - self.patience
                bar = max(bar, value)
                yield Choice(value, claim, *self.purpose(plan, link, pressure), plan.layout)

    def likeliest(self, payments: list[Json], after: NetworkPlan) -> list[Json]:
        """The few ways to pay that use up least of what the rest of the plan needs."""
        if len(payments) == 1:
            return payments
        spare = [*balance(after.needs, self.hand), 0.0]

        def outlay(action: Json) -> float:
            cost = own_claims.price(action)
            if "route" in action:
                cost -= 4 * chance_of_paying(self.model, action)
            for name, paid in action["cards"].items():
                color = COLOR_NUMBER[name]
                needed = max(0.0, paid - max(0.0, spare[color]))
                cost += 0.4 * paid + (1.2 * paid if color == WILD else needed) - 0.01 * spare[color]
            return cost

        return sorted(payments, key=outlay)[: self.weights.payments]

    def can_pay(self, link: int) -> bool:
        price = self.model.ground.prices[link]
        return price is not None and not short_by(price, self.hand)

    def is_open(self, claim: Json) -> bool:
        """Whether the claim is for a free track, and not one that an event card makes on a rival's."""
        return not any(card in SHORTCUT_CARDS for card in claim.get("events", ()))

    @cached_property
    def patience(self) -> float:
        """The value of waiting.

        Waiting is of no use once there is little left to draw, little to draw from, or little time.
        """
        weights = self.weights
        slack = self.position.forecast.turns - self.plans[0].needs.steps
        stock = self.model.view["deck"] + self.model.view["discards"]
        limits = (
            self.drawing / weights.patient_drawing - 0.5,
            slack / weights.patient_slack - 1,
            stock / 25 - 0.7,
        )
        return weights.patience * max(-weights.impatience, min(1.0, *limits))

    def claim_value(self, after: NetworkPlan, claim: Json) -> float:
        left = self.after_paying(claim)
        color, odds = extra_odds(self.model, claim)
        value = 0.0
        for extra, chance in enumerate(odds):
            if left[WILD] < 0 or (extra and chance < 0.03):
                value += sum(odds[extra:]) * self.idle
                break
            value += chance * self.worth(after, left)
            left[color if left[color] else WILD] -= 1
        return value - 1.5 * own_claims.price(claim)

    def pressure(self, link: int) -> float:
        """What putting the claim off may cost: a rival may take the link, or end the game first."""
        forecast, plan, landmark = self.position.forecast, self.plans[0], self.model.landmark
        loss = losses(landmark, plan.layout, landmark.forecast.trail, self.weights).get(link, -1.0)
        pressure = self.danger(link) * (1 + min(loss, 25) + forecast.harms[link])
        pressure += self.weights.denial * forecast.harms[link]
        price = self.position.ground.prices[link]
        if price and link in plan.layout.core:
            # A tunnel may take several tries.
            slack = forecast.turns - plan.core_needs.steps - 2.5 * price.tunnel
            pressure += self.weights.hurry * plan.pending * exp(-max(0.0, slack) / 2)
        return pressure

    def danger(self, link: int) -> float:
        """The share of a link's loss that putting its claim off is taken to cost."""
        return self.weights.urgency * self.position.forecast.hazards[link]

    def purpose(self, plan: NetworkPlan, link: int, pressure: float) -> tuple[str, str | None]:
        for goal, way in plan.layout.ways:
            if way >> link & 1:
                return "bottleneck" if pressure > 2 else "ticket_route", goal.id
        if self.position.forecast.harms[link] > 2 + self.indexed.premiums[link]:
            return "block", None
        network = self.position.ground.mine | bit_set((*plan.layout.core, *plan.layout.fill))
        on_trail = longest_trail(self.indexed, network).links >> link & 1
        return "longest_path" if on_trail and self.indexed.lengths[link] < 6 else "points", None

    def stations(self) -> Iterator[Choice]:
        """The choices to build a station. A station can wait, as the plan may yet do without it."""
        plan = self.plans[0]
        sites = {self.indexed.cities[site.city]: site for site in plan.layout.sites}
        builds = self.legal.of_type("build_station") if sites else ()
        for city, site in sites.items():
            after = after_building(self.position, plan, site)
            ticket = next((goal.id for goal, way in plan.layout.ways if way >> site.link & 1), None)
            for build in self.likeliest([build for build in builds if build["city"] == city], after):
                value = self.worth(after, self.after_paying(build)) - self.now - self.patience - 0.4
                yield Choice(value, build, "station", ticket)

    def ticket_gains(self) -> Sequence[float]:
        return ticket_gains(self.model.landmark, self.plans[0], self.model.pile, self.weights)

    def ticket_draws(self, head_start: float) -> Iterator[Choice]:
        plan, weights = self.plans[0], self.weights
        for draw in self.legal.of_type("draw_tickets"):
            backlog = sum([self.indexed.lengths[link] for link in plan.layout.core])
            gain = draw_value(self.ticket_gains(), self.model.view["ticket_pile"], self.model.rules)
            value = gain - weights.ticket_backlog * backlog - weights.ticket_bar
            # A turn costs more than usual when tickets are still to be finished in little time.
            value += self.idle - self.now + weights.turn
            yield Choice(value + head_start * (value > 0), draw, "more_tickets")
