"""The bot's very last turn, in which only the final score counts."""

from collections.abc import Iterator, Sequence
from functools import partial

from branchline.bots.ticket_to_ride.medium.choice import Choice
from branchline.bots.ticket_to_ride.model.game import Table
from branchline.bots.ticket_to_ride.model.indexed_board import Goal, joined, longest_trail
from branchline.bots.ticket_to_ride.model.plan import logistic
from branchline.bots.ticket_to_ride.model.position import STATION_POINTS
from branchline.bots.ticket_to_ride.model.prospects import draw_value
from branchline.bots.ticket_to_ride.model.scoring import ticket_points
from branchline.bots.ticket_to_ride.tunnels import chance_of_paying
from branchline.rules.core.protocol import Json

MOST_ONWARD = 20


def last_choices(table: Table, claims: Sequence[Json]) -> Iterator[Choice]:
    """Each is worth the points that it adds."""
    chart, ground, legal = table.chart, table.ground, table.situation.legal
    stations, pieces = table.position.stations, chart.pieces(ground.mine)
    tickets = partial(_tickets, table)
    now, express_now = tickets(pieces, stations), _express(table, ground.mine)
    all_done = now == sum(goal.points for goal in table.stakes)
    onward = _onward(table, claims)
    gains: dict[int, tuple[float, str]] = {}
    for claim in claims:
        if (link := table.link(claim["route"])) not in gains:
            completed = 0 if all_done else tickets(joined(pieces, chart.ends[link]), stations) - now
            express = _express(table, ground.mine | 1 << link) - express_now if link in onward else 0.0
            why = "last_ticket" if completed else "longest_path" if express > 3 else "last_points"
            gains[link] = (chart.links[link].points + completed + express + table.last_harm(link), why)
        gain, why = gains[link]
        yield Choice(gain * chance_of_paying(table, claim) - 0.01 * len(claim.get("events", ())), claim, why)

    if not all_done:
        for city, build in {b["city"]: b for b in legal.of_type("build_station")[::-1]}.items():
            if any(ground.theirs >> link & 1 for link, _ in chart.exits[chart.number[city]]):
                saved = tickets(pieces, (*stations, chart.number[city])) - now
                yield Choice(saved - STATION_POINTS, build, "station")
    for draw in legal.of_type("draw_tickets"):
        added = [tickets(pieces, stations, [goal]) - now for goal in table.pile]
        # A gamble on the last turn has to be clearly worth it.
        yield Choice(draw_value(added, table.view["ticket_pile"], table.rules) - 1, draw, "more_tickets")
    for action in (*legal.of_type("draw_card")[:1], *legal.of_type("pass")):
        yield Choice(0.0, action, "nothing_better")


def _onward(table: Table, claims: Sequence[Json]) -> set[int]:
    """The links that might lengthen the longest path. On a large board, only a few at its ends."""
    chart, links = table.chart, {table.link(claim["route"]) for claim in claims}
    if chart.effort == 1:
        return links
    trail = longest_trail(chart, table.ground.mine)
    at_ends = [link for link in sorted(links) if chart.ends[link] & (1 << trail.start | 1 << trail.end)]
    return set(sorted(at_ends, key=lambda link: -chart.lengths[link])[:MOST_ONWARD])


def last_keep(table: Table) -> Choice:
    chart, ground = table.chart, table.ground
    pieces = chart.pieces(ground.mine)

    def points(keep: Json) -> int:
        return _tickets(
            table, pieces, table.position.stations, [chart.goals[ticket] for ticket in keep["tickets"]]
        )

    return Choice(0.0, max(table.situation.legal.of_type("keep_tickets"), key=points), "keep_tickets")


def _tickets(table: Table, pieces: Sequence[int], stations: Sequence[int], more: Sequence[Goal] = ()) -> int:
    goals, busing = (*table.stakes, *more), table.position.busing
    return ticket_points(table.chart, pieces, goals, stations, table.ground.theirs, busing)


def _express(table: Table, links: int) -> float:
    chart, ground = table.chart, table.ground
    still_to_play = table.rivals[: table.view["final_turns"] - 1]
    longest = max(
        longest_trail(chart, ground.held[rival]).length
        + (0.4 * min(4, table.players[rival]["trains"]) if rival in still_to_play else 0)
        for rival in table.rivals
    )
    lead = longest_trail(chart, links).length - longest
    doubt = 0.6 if still_to_play else 0.05
    return table.rules.express * (
        logistic((lead + 0.5) / doubt) + logistic((lead - 0.5) / doubt) / len(table.rivals)
    )
