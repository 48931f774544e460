"""The search for good plans: lay the tickets' ways, spend the other trains, then vary the best so far."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from random import Random

from branchline.bots.ticket_to_ride.model.filling import Filling
from branchline.bots.ticket_to_ride.model.goals import Goal
from branchline.bots.ticket_to_ride.model.indexed_board import bit_set, members
from branchline.bots.ticket_to_ride.model.plan import Layout, NetworkPlan, StationSite, plan_of, worth
from branchline.bots.ticket_to_ride.model.position import WILD, SeatPosition
from branchline.bots.ticket_to_ride.model.weights import Weights

PLANS_KEPT = 8
BROAD_SHARE = 0.7
"""Of a broad search. The rest polishes the best plan."""
USUAL_TICKETS = 6
"""With more unfinished ones, fewer plans are tried, so that the work stays bounded."""
MOST_TICKETS = 50
"""Of more unfinished ones, the cheapest are given up."""
STATION_COST = 9.0
"""Its four points, its turn and its card, and the break in the longest path."""


@lru_cache(maxsize=128)
def best_plans(position: SeatPosition, weights: Weights, tries: int) -> list[NetworkPlan]:
    """The best plans found in so many tries, best first."""
    planner = Planner(position, weights)
    found: dict[tuple[int, int, int], tuple[float, NetworkPlan]] = {}
    best: tuple[float, NetworkPlan] | None = None
    tries = planner.indexed.afford(tries, 2)
    if len(planner.goals) > USUAL_TICKETS:
        tries = max(2, tries * USUAL_TICKETS // len(planner.goals))
    for attempt in range(tries):
        if best is None or attempt < 2 + tries // 8:
            layout = planner.fresh(attempt)
        elif weights.breadth and attempt < BROAD_SHARE * tries:
            drawn = planner.random.choices(list(found.values()), k=weights.breadth)
            layout = planner.vary(max(drawn, key=lambda scored: scored[0])[1])
        else:
            layout = planner.vary(best[1])
        key = (bit_set(layout.core), bit_set(layout.fill), layout.borrowed)
        if key not in found:
            plan = plan_of(position, layout, weights)
            found[key] = scored = (worth(position, plan, position.hand, weights), plan)
            if best is None or scored[0] > best[0]:
                best = scored
    return [plan for _, plan in sorted(found.values(), key=lambda scored: -scored[0])[:PLANS_KEPT]]


@lru_cache(maxsize=32)
def link_costs(position: SeatPosition, weights: Weights) -> Sequence[float]:
    """What each link costs, against spending its trains and turns elsewhere. It only guides the search."""
    ground, hand, forecast = position.ground, position.hand, position.forecast
    lenders = bit_set(position.stations)
    station = STATION_COST + 1.5 * len(position.stations) if position.stations_left else inf
    # Cards that are missing matter more as time runs out.
    card = 0.5 + 6 / (2 + forecast.turns)
    most = max(hand[:WILD])
    costs = []
    for number, (link, price) in enumerate(zip(ground.indexed.links, ground.prices, strict=True)):
        if price and link.length <= position.trains:
            cards, colors, locomotives, tunnel = price[:4]
            held = most if len(colors) == WILD else max(hand[colors[0]], hand[colors[-1]])
            short = (cards - held if cards > held else 0) + 0.8 * tunnel + 1.6 * locomotives
            cost = weights.claim_cost + weights.train_cost * link.length
            cost = cost - link.points + card * short - forecast.harms[number]
            cost += weights.risk * forecast.hazards[number]
            costs.append(cost if cost > 0.5 else 0.5)
        elif ground.mine >> number & 1:
            costs.append(0.0)
        elif ground.theirs >> number & 1:
            ends = ground.indexed.ends[number]
            costs.append(1.0 if ends & lenders else station if ends & ~position.occupied else inf)
        else:
            costs.append(inf)
    return costs


class Planner:
    """Builds and varies layouts for one position."""

    def __init__(self, position: SeatPosition, weights: Weights) -> None:
        self.position, self.ground, self.indexed = position, position.ground, position.ground.indexed
        self.costs = link_costs(position, weights)
        # The same position always gets the same search, so a plan holds from one move to the next.
        self.random = Random(position.trains)
        pieces = self.indexed.pieces(self.ground.mine)
        self.done: list[tuple[Goal, int]] = []
        self.goals: list[Goal] = []
        for goal in sorted(position.goals, key=lambda goal: -goal.points):
            if goal.aims and (reached := goal.reached(pieces)):
                self.done.append((goal.pinned(goal.a, goal.b, reached), 0))
                self.goals += [goal.beyond(reached)] if reached < goal.most else []
            elif any(piece >> goal.a & piece >> goal.b & 1 for piece in pieces):
                self.done.append((goal, 0))
            else:
                self.goals.append(goal)
        del self.goals[self.indexed.afford(MOST_TICKETS) :]
        self.open = [
            price is not None and length <= position.trains
            for price, length in zip(self.ground.prices, self.indexed.lengths, strict=True)
        ]
        """By link: whether the seat could claim it."""
        self._open_links = bit_set([link for link, is_open in enumerate(self.open) if is_open])
        self.claim_costs = [
            cost if is_open else inf for cost, is_open in zip(self.costs, self.open, strict=True)
        ]
        links, harms = self.indexed.links, position.forecast.harms
        self.prizes = sorted(
            (link for link, is_open in enumerate(self.open) if is_open),
            key=lambda link: self.costs[link] - 0.5 * (links[link].points + harms[link]),
        )[:6]
        """The links that are most worth having for their own sake."""

    def fresh(self, attempt: int) -> Layout:
        if attempt == 0:
            return self.filled(self.lay(self.costs, self.goals), 0.0)
        goals = self.goals[::-1] if attempt == 1 else self.random.sample(self.goals, len(self.goals))
        costs = self._thrifty(self.costs, 1.0) if attempt == 1 else self._shaken(self.costs)
        return self.filled(self.lay(costs, goals), 0.3)

    def vary(self, plan: NetworkPlan) -> Layout:
        random, layout = self.random, plan.layout
        dice = random.random()
        if not self.goals or dice < (0.35 if layout.fill else 0.05):
            return self.filled(layout, 1.0, self._part_of(layout.fill, 0.4))
        goals = random.sample(self.goals, len(self.goals))
        used = [*layout.core, *members(layout.borrowed)]
        costs = self._shaken(self.costs)
        if len(layout.ways) < len(self.position.goals) and random.random() < 0.5:
            return self.filled(self.lay(self._thrifty(costs, 3.0), goals), 0.5)
        if used:
            # Most of the old network is kept, by making it cheap, and the part around one city is laid anew.
            victim = random.choice(used)
            ends = self.indexed.ends
            for link in used:
                if not ends[link] & ends[victim]:
                    costs[link] *= 0.35
            if dice < 0.7:
                costs[victim] += 12
        if dice > 0.7 and (prizes := [*self.prizes[:3], *layout.fill]):
            costs[random.choice(prizes)] = 0.01
        hurried = self.position.forecast.turns < 2.5 * plan.core_needs.steps + 2
        if random.random() < (0.4 if hurried else 0.05):
            goals.pop()
        return self.filled(self.lay(costs, goals), 0.5, self._part_of(layout.fill, 0.35))

    def extended(self, layout: Layout, goal: Goal) -> Layout:
        """The layout with one more ticket, and as little else changed as may be."""
        costs = [
            max(cost, 0.6 * length) if cost else cost
            for cost, length in zip(self.costs, self.indexed.lengths, strict=True)
        ]
        for link in layout.fill:
            costs[link] = 0.1 * self.indexed.lengths[link]
        return self.filled(
            self.lay(costs, [goal], layout), 0.0, sorted(layout.fill, key=self.costs.__getitem__)
        )

    def _shaken(self, costs: Sequence[float]) -> list[float]:
        random = self.random.random
        return [cost * (0.65 + 0.7 * random()) for cost in costs]

    def _thrifty(self, costs: Sequence[float], toll: float) -> list[float]:
        """The costs, with a toll on each train."""
        rows = zip(costs, self.indexed.lengths, self.open, strict=True)
        return [cost + toll * length if is_open and cost else cost for cost, length, is_open in rows]

    def lay(self, costs: Sequence[float], goals: Sequence[Goal], start: Layout | None = None) -> Layout:
        """Takes the tickets in order, each by its cheapest way given the links taken before it."""
        start = start or Layout((), (), (), 0, tuple(self.done))
        costs, lengths, mine = list(costs), self.indexed.lengths, self.ground.mine
        core, borrowed = list(start.core), list(members(start.borrowed))
        sites, ways = start.sites, list(start.ways)
        trains = self.position.trains - sum([lengths[link] for link in core])
        for link in core + borrowed:
            costs[link] = 0.0
        for ticket in goals:
            goal: Goal | None = ticket
            if ticket.aims:
                free = mine | bit_set(core) | self.ground.theirs & ~self._open_links
                goal = self.indexed.best_aim(costs, ticket, free, trains)
            if goal is None:
                continue
            tried = costs
            for _ in range(3):
                cost, way = self.indexed.path(tried, goal.a, goal.b)
                if cost == inf:
                    break
                new = [link for link in way if costs[link] and not mine >> link & 1]
                claims = [link for link in new if self.open[link]]
                loans = [link for link in new if not self.open[link]]
                lent = self._sites(borrowed + loans) if loans else sites
                if lent is None:
                    tried = list(tried)
                    tried[max(loans, key=tried.__getitem__)] = inf
                elif (needed := sum([lengths[link] for link in claims])) > trains:
                    tried = self._thrifty(tried, 4.0)
                else:
                    core += claims
                    borrowed += loans
                    sites, trains = lent, trains - needed
                    ways.append((goal, bit_set(way)))
                    for link in new:
                        costs[link] = 0.0
                    break
        return Layout(tuple(core), (), sites, bit_set(borrowed), tuple(ways))

    def _sites(self, loans: Sequence[int]) -> tuple[StationSite, ...] | None:
        """The stations to build so that these links are lent, or None if they cannot all be."""
        position, ends = self.position, self.indexed.ends
        idle, occupied, sites = bit_set(position.stations), position.occupied, []
        for link in sorted(loans, key=lambda link: (ends[link] & idle).bit_count()):
            if lenders := ends[link] & idle:
                idle ^= lenders & -lenders
            elif vacant := ends[link] & ~occupied:
                city = max(members(vacant), key=lambda city: len(self.indexed.exits[city]))
                occupied |= 1 << city
                sites.append(StationSite(city, link))
            else:
                return None
        return tuple(sites) if len(sites) <= position.stations_left else None

    def filled(self, layout: Layout, noise: float, old: Sequence[int] = ()) -> Layout:
        """Adds as much of an old fill as fits, and then spends the other trains."""
        if self.position.busing and not layout.bused:
            layout = self._bused(layout)
        lengths, kept = self.indexed.lengths, []
        trains = self.position.trains - sum([lengths[link] for link in layout.core])
        for link in old:
            if link not in layout.core and lengths[link] <= trains:
                kept.append(link)
                trains -= lengths[link]
        filling = Filling(self.position, layout._replace(fill=tuple(kept)), self.random)
        while filling.trains > 1 and self.random.random() < noise * 0.7:
            filling.stretch(self.claim_costs, self.prizes[:3])
            noise *= 0.6
        filling.top_up(self.prizes, noise)
        return filling.done()

    def _bused(self, layout: Layout) -> Layout:
        """The layout without a station or a dear link that only one ticket needs."""
        missing = (*layout.core, *(site.link for site in layout.sites))
        single = [link for link in missing if sum([way >> link & 1 for _, way in layout.ways]) == 1]
        if not single:
            return layout
        gap = max(single, key=lambda link: self.costs[link] * (0.5 + self.random.random()))
        core = tuple(link for link in layout.core if link != gap)
        sites = tuple(site for site in layout.sites if site.link != gap)
        return Layout(core, (), sites, layout.borrowed & ~(1 << gap), layout.ways, bused=True)

    def _part_of(self, fill: Sequence[int], share: float) -> list[int]:
        """A random part of a fill. The longest links are likeliest to stay."""
        random = self.random.random
        return [
            link for link in fill if random() < share or (self.indexed.lengths[link] > 5 and random() < 0.6)
        ]
