"""A plan for the rest of the game, and what it is worth."""

from collections.abc import Sequence
from math import exp, log1p
from typing import NamedTuple

from branchline.bots.ticket_to_ride.model.goals import Goal
from branchline.bots.ticket_to_ride.model.indexed_board import bit_set, longest_trail, members
from branchline.bots.ticket_to_ride.model.needs import Needs, drawing_turns, needs_of, station_price
from branchline.bots.ticket_to_ride.model.position import (
    LAST_TRAINS,
    STATION_POINTS,
    Hand,
    Price,
    SeatPosition,
)
from branchline.bots.ticket_to_ride.model.weights import Weights


class StationSite(NamedTuple):
    """A station to build, and the link that it would borrow."""

    city: int
    link: int


class Layout(NamedTuple):
    """The links and stations that a plan is to build."""

    core: tuple[int, ...]
    """The links to claim for tickets."""
    fill: tuple[int, ...]
    """The links to claim with the trains that are left, for points and the longest path."""
    sites: tuple[StationSite, ...]
    borrowed: int
    """The rivals' links that stations, built or not, lend."""
    ways: tuple[tuple[Goal, int], ...]
    """Each ticket that the plan completes, and the links of its way."""
    bused: bool = False
    """Busing stands in for a link of one way."""


class NetworkPlan(NamedTuple):
    """A layout, with the cards that it needs and the points that it brings."""

    layout: Layout
    core_needs: Needs
    needs: Needs
    settled: float
    """The part of its worth that depends on neither the hand nor the time left."""
    core_points: float
    fill_points: float
    pending: float
    """The points of the tickets that are not complete yet."""
    core_trail: float
    trail: int
    trail_hazard: float
    """How many of the links of its longest path the rivals are likely to take."""
    loose_trains: int


def plan_of(position: SeatPosition, layout: Layout, weights: Weights) -> NetworkPlan:
    ground, forecast = position.ground, position.forecast
    indexed, core, fill = ground.indexed, layout.core, layout.fill
    network = ground.mine | bit_set(core)
    free_trains = position.trains - sum([indexed.lengths[link] for link in core])
    pending = _pending(layout)
    hazard = sum([forecast.hazards[link] for link in core])
    settled = (
        2 * sum([goal.points for goal, _ in layout.ways])
        - sum([goal.points for goal in position.goals])
        - STATION_POINTS * len(layout.sites)
        - weights.given_up * max(0, len(position.goals) - len(layout.ways))
        - weights.risk * hazard
        - weights.contest
        * sum(
            [
                forecast.hazards[link] * (1 + indexed.premiums[link] + forecast.harms[link])
                for link in (*core, *fill)
            ]
        )
        - weights.tight * pending * min(1.0, hazard) * exp(-free_trains / 4)
    )
    if weights.exposure:
        settled -= weights.exposure * _exposed_points(layout, forecast.hazards)
    loose = free_trains - sum([indexed.lengths[link] for link in fill])
    if any(indexed.lengths[link] + loose <= LAST_TRAINS for link in (*core, *fill)):
        settled += weights.last_step
    if (time := min(1.0, (forecast.turns - 5) / 20)) > 0:
        cities = 0
        for piece in indexed.pieces(network | layout.borrowed):
            cities = max(cities, piece, key=int.bit_count)
        held = set(position.goals)
        reached = sum(
            [
                goal.points
                for goal in indexed.goals.values()
                if cities >> goal.a & cities >> goal.b & 1 and not goal.long and goal not in held
            ]
        )
        settled += time * (weights.free_train * free_trains + weights.reach * reached)
    trail = longest_trail(indexed, network | bit_set(fill))
    return NetworkPlan(
        layout,
        *_needs(position, layout),
        settled,
        _points(position, core),
        _points(position, fill),
        pending,
        longest_trail(indexed, network).length,
        trail.length,
        sum([forecast.hazards[link] for link in (*core, *fill) if trail.links >> link & 1]),
        loose,
    )


def after_claiming(position: SeatPosition, plan: NetworkPlan, link: int) -> NetworkPlan:
    """The same plan, with one of its links claimed."""
    old, points = plan.layout, _points(position, [link])
    layout = old._replace(
        core=tuple([other for other in old.core if other != link]),
        fill=tuple([other for other in old.fill if other != link]),
    )
    core_needs, needs = _needs(position, layout)
    plan = plan._replace(layout=layout, core_needs=core_needs, needs=needs, settled=plan.settled + points)
    if link in old.core:
        return plan._replace(core_points=plan.core_points - points, pending=_pending(layout))
    indexed = position.ground.indexed
    trail = longest_trail(indexed, position.ground.mine | bit_set(old.core) | 1 << link).length
    return plan._replace(fill_points=plan.fill_points - points, core_trail=trail)


def after_building(position: SeatPosition, plan: NetworkPlan, site: StationSite) -> NetworkPlan:
    layout = plan.layout._replace(sites=tuple(other for other in plan.layout.sites if other != site))
    core_needs, needs = _needs(position._replace(stations=(*position.stations, site.city)), layout)
    return plan._replace(layout=layout, core_needs=core_needs, needs=needs, pending=_pending(layout))


def core_prices(position: SeatPosition, core: Sequence[int], sites: int) -> list[Price]:
    built, prices = len(position.stations), position.ground.prices
    stations = [station_price(built + number + 1) for number in range(sites)]
    return [price for link in core if (price := prices[link])] + stations


def _needs(position: SeatPosition, layout: Layout) -> tuple[Needs, Needs]:
    core = core_prices(position, layout.core, len(layout.sites))
    core_needs = needs_of(core)
    return core_needs, needs_of(core + core_prices(position, layout.fill, 0)) if layout.fill else core_needs


def _points(position: SeatPosition, links: Sequence[int]) -> float:
    printed, harms = position.ground.indexed.links, position.forecast.harms
    return sum([printed[link].points + harms[link] for link in links])


def _pending(layout: Layout) -> float:
    missing = bit_set(layout.core) | bit_set([site.link for site in layout.sites])
    return sum([goal.points for goal, way in layout.ways if way & missing])


def _exposed_points(layout: Layout, hazards: Sequence[float]) -> float:
    core = bit_set(layout.core)
    return sum(
        [
            goal.points * (1 - exp(-sum([hazards[link] for link in members(way & core)])))
            for goal, way in layout.ways
        ]
    )


def worth(position: SeatPosition, plan: NetworkPlan, hand: Hand, weights: Weights, spent: int = 0) -> float:
    """The lead that the plan should bring, give or take a constant, once `spent` more turns have gone."""
    forecast = position.forecast
    turns, doubt = forecast.turns - spent, forecast.doubt
    drawing, spare, wild = drawing_turns(plan.needs, hand, weights)
    core_time = whole_time = drawing + plan.needs.steps
    if plan.needs is not plan.core_needs:
        core_time = plan.core_needs.steps
        if core_time:
            core_time += drawing_turns(plan.core_needs, hand, weights)[0]
        whole_time = max(whole_time, core_time + 1)
    value = plan.settled + min(1.0, turns / 10) * (
        weights.spare_card * spare + (weights.spare_card + weights.spare_locomotive) * wild
    )

    # The stages come in order, and each counts as far as it is likely to fit before the game ends.
    played = _expected_turns(core_time, turns, doubt)
    if core_time:
        share = min(1.0, max(0.0, played / core_time))
        late = logistic((core_time - turns - 0.5) / doubt)
        value += share * plan.core_points - 2 * weights.late * plan.pending * late * min(1.0, 2.4 - 2 * share)
    trail = plan.core_trail
    if whole_time > core_time:
        before, played = played, _expected_turns(whole_time, turns, doubt)
        share = (played - before) / (whole_time - core_time)
        value += share * plan.fill_points
        trail += 0.85 * share * (plan.trail - trail)
    if (loose := plan.loose_trains) > LAST_TRAINS:
        time = loose / 3 + max(0.0, 1.1 * loose - 0.5 * spare - wild) / 2
        before, played = played, _expected_turns(whole_time + time, turns, doubt)
        share = (played - before) / time
        value += share * loose * weights.loose_train
        trail += share * loose * 0.3
    trail -= weights.trail_risk * plan.trail_hazard
    value += weights.trail_train * trail if position.ground.rules.express else 0.0
    # Whoever wins the longest path also keeps it from a rival.
    express = position.ground.rules.express * weights.express * (1 + 1 / (len(position.ground.held) - 1))
    value += express * logistic((trail - forecast.trail) / (forecast.trail_doubt * weights.trail_doubt))
    return value - weights.turn * (played + spent)


def logistic(x: float) -> float:
    return 1 / (1 + exp(-x)) if x > -30 else 0.0


def _expected_turns(wanted: float, left: float, doubt: float) -> float:
    """The mean of the lesser of `wanted` and a number of turns that is logistic about `left`."""
    over = (wanted - left) / doubt
    return left if over > 30 else wanted - doubt * log1p(exp(over))
