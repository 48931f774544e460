"""Names what was wrong with a move, from how its outcomes differ from the better move's."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from branchline.bots.ticket_to_ride.medium.turn import Turn
from branchline.bots.ticket_to_ride.model.indexed_board import members
from branchline.bots.ticket_to_ride.model.position import COLOR_NUMBER
from branchline.bots.ticket_to_ride.review.chances import trains_to_place
from branchline.bots.ticket_to_ride.review.lines import line
from branchline.bots.ticket_to_ride.review.outcome import Outcome
from branchline.bots.ticket_to_ride.review.shortest_ways import trains_needed
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason

LITTLE_TIME = 4


def fault(
    turn: Turn, played: Json, better: Json, outcomes: Sequence[Outcome], better_outcomes: Sequence[Outcome]
) -> Reason | None:
    model, board, kind = turn.model, turn.model.board, played["type"]
    held = model.view["tickets"]

    def dearest(tickets: Sequence[str]) -> str:
        return max(tickets, key=lambda ticket: board.tickets[ticket].points)

    if kind == "keep_tickets":
        extra = [ticket for ticket in played["tickets"] if ticket not in better["tickets"]]
        returned = [ticket for ticket in better["tickets"] if ticket not in played["tickets"]]
        within_reach = [ticket for ticket in returned if _share(ticket, better_outcomes) > 0.5]
        failed = [ticket for ticket in extra if _share(ticket, outcomes) < 0.5]
        if hopeless := [ticket for ticket in failed if _too_far(turn, ticket, better_outcomes[0].ways)]:
            return line(board, "fault_ticket_too_far", ticket=dearest(hopeless))
        if within_reach:
            return line(board, "fault_ticket_returned", ticket=dearest(within_reach))
        return line(board, "fault_ticket_costly", ticket=dearest(extra)) if extra and not returned else None
    if kind == "give_up" and better["type"] == "pay_extra":
        return line(board, "fault_gave_up", route=model.view["tunnel"]["route"])
    changes = {ticket: _share(ticket, outcomes) - _share(ticket, better_outcomes) for ticket in held}
    if dropped := [ticket for ticket, change in changes.items() if change < -0.5]:
        return line(board, "fault_ticket_dropped", ticket=dearest(dropped))
    if fmean(each.express for each in better_outcomes) - fmean(each.express for each in outcomes) > 0.5:
        return line(board, "fault_longest_path")
    if kind == "draw_tickets" and fmean(not set(each.tickets) <= set(held) for each in outcomes) < 0.5:
        return line(board, "fault_late_tickets")
    if kind == "draw_tickets" and (trains := sum(turn.indexed.lengths[k] for k in turn.plans[0].layout.core)):
        return line(board, "fault_tickets_unfinished", trains=trains)
    if kind == "build_station" and all(change <= 0 for change in changes.values()):
        wanted = turn.plans[0].layout.sites
        return None if wanted else line(board, "fault_needless_station")
    if (
        kind == "draw_card"
        and better["type"] == "claim_route"
        and turn.position.forecast.turns <= LITTLE_TIME
        and not model.starts_last_round(model.seat, better["route"])
    ):
        return line(board, "fault_no_time")
    if kind != "claim_route":
        return None
    return _of_claim(turn, played, better) or _of_network(turn, played, better, outcomes, better_outcomes)


def _of_claim(turn: Turn, played: Json, better: Json) -> Reason | None:
    model = turn.model
    link = model.link(played["route"])
    if better["type"] == "claim_route" and model.link(better["route"]) == link:
        extra = played["cards"].get("locomotive", 0) - better["cards"].get("locomotive", 0)
        return line(model.board, "fault_locomotives", count=extra) if extra > 0 else None
    if not model.last_turn and model.starts_last_round(model.seat, played["route"]):
        ends_too = "route" in better and model.starts_last_round(model.seat, better["route"])
        return None if ends_too else line(model.board, "fault_early_end")
    return None


def _of_network(
    turn: Turn, played: Json, better: Json, outcomes: Sequence[Outcome], better_outcomes: Sequence[Outcome]
) -> Reason | None:
    """What a claim did to the seat's plans. Play-outs show no plans, so they get no such fault."""
    model, links = turn.model, turn.indexed.links
    link, board = model.link(played["route"]), model.board
    own, best = (_usual([each.network for each in side]) for side in (outcomes, better_outcomes))
    price = model.ground.prices[link]
    if not best or not price:
        return None
    wanted, locomotives = link in best, played["cards"].get("locomotive", 0) - price.locomotives
    if locomotives >= (1 if wanted else 2):
        return line(board, "fault_locomotives_early", count=locomotives)
    by_points = sorted(best - {link} - {*members(model.ground.mine)}, key=lambda k: (-links[k].points, k))
    if wanted:
        spent = {COLOR_NUMBER[color] for color in played["cards"]}
        starved = (k for k in by_points if (cost := model.ground.prices[k]) and {*cost.colors} <= spent)
        other = next(starved, None) if len(price.colors) > 1 else None
        return None if other is None else line(board, "fault_cards_needed", route=links[other].tracks[0].id)
    serves_a_ticket = link in _usual([each.ways for each in outcomes]) or any(
        trains_needed(model, goal, 1 << link) < trains_needed(model, goal) for goal in model.stakes
    )
    if turn.plans[0].layout.core and not serves_a_ticket:
        return line(board, "fault_off_plan", route=played["route"])
    if better["type"] == "claim_route" or not (lacking := [k for k in by_points if k not in own]):
        return None  # The better claim speaks for itself.
    # The player should know the place at once: a ticket's link, as near to their claim as may be.
    ways = _usual([each.ways for each in better_outcomes])
    away = turn.indexed.distances([float(length) for length in turn.indexed.lengths], links[link].a)[0]
    other = min(lacking, key=lambda k: (k not in ways, min(away[links[k].a], away[links[k].b])))
    return line(board, "fault_weaker_line", route=links[other].tracks[0].id)


def _too_far(turn: Turn, ticket: str, ways: int) -> bool:
    """Whether it does not fit beside the other tickets' ways. A plan also drops one that is merely dear."""
    model, indexed = turn.model, turn.indexed
    others = indexed.length(ways & ~model.ground.mine & ~model.ground.theirs)
    room = trains_to_place(model, model.seat, turn.position.forecast.turns)
    return others + trains_needed(model, indexed.goals[ticket], ways) > room


def _usual(bit_sets: Sequence[int]) -> set[int]:
    """The links that most of these sets have."""
    counts = Counter(link for links in bit_sets for link in members(links))
    return {link for link, count in counts.items() if count > len(bit_sets) / 2}


def _share(ticket: str, outcomes: Sequence[Outcome]) -> float:
    return fmean(ticket in outcome.tickets for outcome in outcomes)
