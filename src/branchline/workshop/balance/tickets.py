"""Which tickets bring more or less than their value predicts."""

import math
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean, linear_regression

from branchline.bots.core.sampling import DIGITS, average_if_any, share, z_among
from branchline.rules.ticket_to_ride.board.graph import Board, Ticket
from branchline.workshop.balance.game_stats import GameStats, Offer
from branchline.workshop.balance.needs import Needs
from branchline.workshop.balance.schemas import TicketBalance

FEWEST_OFFERS = 10
FEWEST_FOR_A_TREND = 10
"""Through fewer tickets, a line would bend to the very one that is out of it."""
LEAST_GAP = 0.15
"""Of a ticket's value. A long run finds smaller gaps that are real, and that nobody would feel."""


def judge_tickets(board: Board, games: Sequence[GameStats]) -> list[TicketBalance]:
    offers: dict[str, list[Offer]] = {ticket: [] for ticket in board.tickets}
    for game in games:
        for offer in game.offers:
            offers[offer.ticket].append(offer)
    z, empty, judged = z_among(len(offers)), Needs(board, 1, False), {}
    for long in (False, True):  # Long tickets come only at the start, when there is time for them.
        alike = [ticket for ticket in board.tickets.values() if ticket.long == long]
        yields = {ticket: [_yield(offer) for offer in offers[ticket.id]] for ticket in alike}
        predict, spread = _trend(yields)
        for ticket, own in yields.items():
            kept, way = [offer for offer in offers[ticket.id] if offer.kept], empty.way(0, ticket)
            line: TicketBalance = {
                "id": ticket.id,
                "name": ticket.name,
                "points": ticket.points,
                "long": long,
                "trains": way.trains if way.pairs else None,
                "kept": share(len(kept), len(own)) if own else None,
                "completed": share(sum(offer.completed for offer in kept), len(kept)) if kept else None,
                "net": average_if_any([ticket.points * each for each in own]),
                "expected": round(ticket.points * predict(ticket.points), DIGITS) if own else None,
                "flag": None,
            }
            if len(own) >= FEWEST_OFFERS:
                gap = fmean(own) - predict(ticket.points)
                # A ticket that has fared the same in a few offers is not thereby certain.
                error = max(spread, _spread(own, fmean(own))) / math.sqrt(len(own))
                if abs(gap) > max(z * error, LEAST_GAP):
                    line["flag"] = "too_easy" if gap > 0 else "too_hard"
            judged[ticket.id] = line
    return [judged[ticket] for ticket in board.tickets]


def _yield(offer: Offer) -> int:
    return 1 if offer.completed else -offer.kept


def _trend(yields: Mapping[Ticket, Sequence[int]]) -> tuple[Callable[[int], float], float]:
    """The yield that a value predicts, and how far one offer strays from that."""
    values = [ticket.points for ticket, own in yields.items() for _ in own]
    every = [each for own in yields.values() for each in own]
    if not every:
        return lambda _: 0, 0
    slope, base = 0.0, fmean(every)
    if len(yields) >= FEWEST_FOR_A_TREND and len(set(values)) > 1:
        slope, base = linear_regression(values, every)

    def predict(points: int) -> float:
        return max(-1, min(1, base + slope * points))

    return predict, _spread([each - predict(value) for value, each in zip(values, every, strict=True)], 0)


def _spread(values: Sequence[float], centre: float) -> float:
    return math.sqrt(fmean((value - centre) ** 2 for value in values))
