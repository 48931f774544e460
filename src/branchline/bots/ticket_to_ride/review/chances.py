"""The features of the chance of winning, from one seat's view: rivals' tickets are only counted."""

import math
from collections.abc import Sequence
from statistics import fmean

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

FEATURES = 9
TRAIN_POINTS = 1.6
TRAINS_A_CLAIM = 3.4
PLANS = 10
LONG_TICKET_KEPT = 0.85


def observe(situation: Situation) -> Rows:
    """A row for each seat: its expected score, then corrections to that. All are divided by `spread`."""
    model = GameModel(situation, MEDIUM)
    if model.view["phase"] == "opening_tickets":
        return [(0.0,) * FEATURES for _ in model.players]
    turns = turns_left(model)
    trains = [_trains_to_place(model, seat, left) for seat, left in enumerate(turns)]
    express, scale, rows = _express(model, trains), spread(turns), []
    for seat, player in enumerate(model.players):
        own = seat == model.seat
        usual = _usual_tickets(model, player["tickets"])
        tickets, premiums = _own_hopes(model, turns[seat]) if own else (usual, 0.0)
        points = banked(model, seat) + TRAIN_POINTS * trains[seat] + express[seat] + tickets
        # A network in pieces has tickets still to join, which matters more as time runs out.
        gaps = 0 if own else max(0, len(model.indexed.pieces(model.ground.held[seat])) - 1)
        row = (
            points,
            trains[seat],
            express[seat],
            usual,
            tickets - usual,
            premiums,
            gaps / (1 + turns[seat] / 5),
            min(player["cards"], player["trains"]) * min(1.0, turns[seat] / 5),
            own,
        )
        rows.append([value / scale for value in row])
    return rows


def spread(turns: Sequence[float]) -> float:
    """The uncertainty of a lead, in points. The rivals' tickets keep some to the very end."""
    return math.sqrt(60 + 12 * fmean(turns))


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
    end = min(
        model.turns_to_end(model.trains_in_play[seat], player["cards"]) + waits[seat] / count
        for seat, player in enumerate(model.players)
    )
    return [end + 0.75 - wait / count for wait in waits]


def _trains_to_place(model: GameModel, seat: int, turns: float) -> float:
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
    # Small claims take a turn each, as long ones do.
    premiums = sum(indexed.links[link].points - TRAIN_POINTS * indexed.lengths[link] for link in layout.core)
    return now + in_time * max(0.0, planned - now), in_time * premiums
