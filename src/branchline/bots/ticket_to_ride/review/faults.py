"""Names what was wrong with a move, from how its outcomes differ from the better move's."""

from collections.abc import Sequence
from statistics import fmean

from branchline.bots.ticket_to_ride.medium.turn import Turn
from branchline.bots.ticket_to_ride.review.lines import line
from branchline.bots.ticket_to_ride.review.outcome import Outcome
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
        if extra := [ticket for ticket in played["tickets"] if ticket not in better["tickets"]]:
            if hopeless := [ticket for ticket in extra if _share(ticket, outcomes) < 0.5]:
                return line(board, "fault_ticket_too_far", ticket=dearest(hopeless))
            return line(board, "fault_ticket_costly", ticket=dearest(extra))
        returned = [ticket for ticket in better["tickets"] if ticket not in played["tickets"]]
        within_reach = [ticket for ticket in returned if _share(ticket, better_outcomes) > 0.5]
        return line(board, "fault_ticket_returned", ticket=dearest(within_reach)) if within_reach else None
    if kind == "give_up" and better["type"] == "pay_extra":
        return line(board, "fault_gave_up", route=model.view["tunnel"]["route"])
    changes = {ticket: _share(ticket, outcomes) - _share(ticket, better_outcomes) for ticket in held}
    if dropped := [ticket for ticket, change in changes.items() if change < -0.5]:
        return line(board, "fault_ticket_dropped", ticket=dearest(dropped))
    if kind == "draw_tickets" and fmean(not set(each.tickets) <= set(held) for each in outcomes) < 0.5:
        return line(board, "fault_late_tickets")
    if kind == "build_station" and all(change <= 0 for change in changes.values()):
        wanted = turn.plans[0].layout.sites
        return None if wanted else line(board, "fault_needless_station")
    if (
        kind == "draw_card"
        and better["type"] == "claim_route"
        and turn.position.forecast.turns <= LITTLE_TIME
    ):
        return line(board, "fault_no_time")
    return _of_claim(turn, played, better) if kind == "claim_route" else None


def _of_claim(turn: Turn, played: Json, better: Json) -> Reason | None:
    model = turn.model
    link = model.link(played["route"])
    if better["type"] == "claim_route" and model.link(better["route"]) == link:
        extra = played["cards"].get("locomotive", 0) - better["cards"].get("locomotive", 0)
        return line(model.board, "fault_locomotives", count=extra) if extra > 0 else None
    if not model.last_turn and model.starts_last_round(model.seat, played["route"]):
        ends_too = "route" in better and model.starts_last_round(model.seat, better["route"])
        return None if ends_too else line(model.board, "fault_early_end")
    layouts = [plan.layout for plan in turn.plans]
    if layouts[0].core and not any(link in layout.core for layout in layouts):
        return line(model.board, "fault_off_plan", route=played["route"])
    return None


def _share(ticket: str, outcomes: Sequence[Outcome]) -> float:
    return fmean(ticket in outcome.tickets for outcome in outcomes)
