"""The features of the chance of winning, from one seat's view: rivals' tickets are only guessed."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from branchline.bots.core.bot import Situation
from branchline.bots.core.review.appraiser import Rows, softmax
from branchline.bots.ticket_to_ride.model.game import GameModel
from branchline.bots.ticket_to_ride.model.indexed_board import longest_trail
from branchline.bots.ticket_to_ride.model.needs import drawing_turns
from branchline.bots.ticket_to_ride.model.plan import logistic
from branchline.bots.ticket_to_ride.model.planner import best_plans
from branchline.bots.ticket_to_ride.model.position import STATION_POINTS
from branchline.bots.ticket_to_ride.model.scoring import ticket_points
from branchline.bots.ticket_to_ride.model.weights import MEDIUM

TRAIN_POINTS = 1.6
TRAINS_A_CLAIM = 3.4
PLANS = 10
LONG_TICKET_KEPT = 0.85
COVER_TO_COME = 1.2
"""What a whole supply of trains covers, as a multiple of the points of the tickets held."""
SHORTFALL = 1.2
"""What a rival loses for each point by which their network covers less than their tickets' usual worth."""


class Features(NamedTuple):
    """A seat's expected score, and corrections to it. The `own` ones are 0 for a rival."""

    points: float
    late_points: float
    premiums: float
    """What its routes have scored beyond ordinary ones. Unlike the rest of `points`, that is sure."""
    turns_to_end: float
    express: float
    usual_tickets: float
    own_tickets: float
    cover: float
    own_premiums: float
    gaps: float
    own: float


def observe(situation: Situation) -> Rows:
    """Each seat's features, divided by the uncertainty of a lead."""
    model = GameModel(situation, MEDIUM)
    if model.view["phase"] == "opening_tickets":
        return [(0.0,) * len(Features._fields) for _ in model.players]
    turns = turns_left(model)
    trains = [trains_to_place(model, seat, left) for seat, left in enumerate(turns)]
    express, scale, rows = _express(model, trains), _spread(model), []
    for seat, player in enumerate(model.players):
        own = seat == model.seat
        usual = _usual_tickets(model, player["tickets"])
        if own:
            tickets, premiums = _own_hopes(model, turns[seat])
            excess = 0.0
        else:
            excess = (
                _covered(model, seat) + COVER_TO_COME * usual * trains[seat] / model.options.trains - usual
            )
            tickets, premiums = usual + SHORTFALL * min(0.0, excess), 0.0
        points = banked(model, seat) + TRAIN_POINTS * trains[seat] + express[seat] + tickets
        # A network in pieces has tickets still to join, which matters more as time runs out.
        gaps = 0 if own else max(0, len(model.indexed.pieces(model.ground.held[seat])) - 1)
        row = Features(
            points=points,
            late_points=points * _lateness(turns),
            premiums=banked(model, seat) - TRAIN_POINTS * (model.options.trains - player["trains"]),
            turns_to_end=_turns_to_end(model, seat),
            express=express[seat],
            usual_tickets=usual,
            own_tickets=(tickets - usual) * own,
            cover=min(excess, usual),
            own_premiums=premiums,
            gaps=gaps / (1 + turns[seat] / 5),
            own=own,
        )
        rows.append([value / scale for value in row])
    return rows


def log_odds_of_a_point(model: GameModel, weights: Sequence[float]) -> float:
    """What a sure point is worth. A point of one's own tickets is the nearest thing to it in the fit."""
    fitted = Features(*weights)
    slope = fitted.points + fitted.late_points * _lateness(turns_left(model)) + fitted.own_tickets
    return slope / _spread(model)


def _lateness(turns: Sequence[float]) -> float:
    return 1 / (1 + fmean(turns) / 3)


def _spread(model: GameModel) -> float:
    """The uncertainty of a lead, in points. The rivals' tickets keep some to the very end."""
    tickets = fmean(model.players[rival]["tickets"] for rival in model.rivals)
    return math.sqrt(30 + (2.5 * tickets) ** 2 + 16 * fmean(turns_left(model)))


def banked(model: GameModel, seat: int) -> float:
    """The points for routes and event cards so far, less those of the stations built."""
    player, pack = model.players[seat], model.view.get("event_cards")
    bonus = pack["players"][seat]["bonus_points"] if pack else 0
    return float(player["score"] + bonus - STATION_POINTS * len(player["stations"]))


def turns_left(model: GameModel) -> list[float]:
    view, count = model.view, len(model.players)
    if view["phase"] == "finished":
        return [0.0] * count
    waits = [(seat - view["turn"]) % count for seat in range(count)]
    if model.last_turn:
        return [float(wait < view["final_turns"]) for wait in waits]
    end = min(_turns_to_end(model, seat) for seat in range(count))
    return [end + 0.75 - wait / count for wait in waits]


def _turns_to_end(model: GameModel, seat: int) -> float:
    """The rounds until this seat would start the last one."""
    if model.last_turn or model.view["phase"] == "finished":
        return 0.0
    wait = (seat - model.view["turn"]) % len(model.players) / len(model.players)
    return float(model.turns_to_end(model.trains_in_play[seat], model.players[seat]["cards"]) + wait)


def trains_to_place(model: GameModel, seat: int, turns: float) -> float:
    cards, trains = model.players[seat]["cards"], model.trains_in_play[seat]
    affordable = (turns + 0.45 * cards) / (1 / TRAINS_A_CLAIM + 0.55)
    return float(min(trains, TRAINS_A_CLAIM * turns, affordable, 0.6 * cards + 2 * max(0.0, turns - 1)))


def _express(model: GameModel, trains: Sequence[float]) -> list[float]:
    """Each seat's expected points for the longest path."""
    indexed, trails = model.indexed, []
    for held, left in zip(model.ground.held, trains, strict=True):
        trail = longest_trail(indexed, held).length
        trails.append(trail + 0.7 * left + 0.6 * min(1.0, left / 8) * (indexed.length(held) - trail))
    doubt = 0.2 + 0.9 * math.sqrt(fmean(trains))
    return [model.rules.express * chance for chance in softmax([trail / doubt for trail in trails])]


def _usual_tickets(model: GameModel, count: int) -> float:
    """What so many tickets are worth, on average, if all are completed."""
    goals = model.indexed.goals.values()
    regular = fmean([goal.most for goal in goals if not goal.long] or [0])
    long = fmean([goal.most for goal in goals if goal.long] or [regular])
    return count * regular + LONG_TICKET_KEPT * min(count, model.rules.long_tickets) * (long - regular)


def _covered(model: GameModel, rival: int) -> float:
    """The points of all the tickets that a rival might hold, and that their routes complete."""
    indexed, points = model.indexed, 0.0
    pieces = indexed.pieces(model.ground.held[rival])
    for goal in indexed.goals.values():
        if goal.id in model.seen_tickets:
            continue
        if goal.aims:
            points += max(0.0, 2 * goal.reached(pieces) - goal.points)
        elif any(piece >> goal.a & piece >> goal.b & 1 for piece in pieces):
            points += goal.points
    return points


def _own_hopes(model: GameModel, turns: float) -> tuple[float, float]:
    """The seat's expected ticket points, and what the routes for them score beyond ordinary ones."""
    indexed, ground, position = model.indexed, model.ground, model.position
    pieces = indexed.pieces(ground.mine)
    now = ticket_points(indexed, pieces, model.stakes, position.stations, ground.theirs, position.busing)
    if not turns:
        return now, 0.0
    plan = best_plans(position, MEDIUM, PLANS)[0]
    layout, needs = plan.layout, plan.core_needs
    planned = 2 * sum(goal.points for goal, _ in layout.ways) - sum(goal.points for goal in model.stakes)
    planned -= STATION_POINTS * len(layout.sites)
    slack = position.forecast.turns + 0.5 - needs.steps - drawing_turns(needs, model.hand, MEDIUM)[0]
    in_time = logistic(slack / position.forecast.doubt)
    premiums = sum(indexed.links[link].points - TRAIN_POINTS * indexed.lengths[link] for link in layout.core)
    return now + in_time * max(0.0, planned - now), in_time * premiums
