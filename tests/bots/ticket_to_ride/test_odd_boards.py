"""Games on boards at the limits end, and their aids and bots take bounded work."""

from functools import cache
from random import Random

import pytest

from branchline.bots.core.bot_game import play_game
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.core.protocol import Terms
from branchline.titles import MANIFESTS
from testkit.ticket_to_ride.odd_boards import ODD_BOARDS
from testkit.ticket_to_ride.odd_games import (
    EVERY_CARD,
    jobs,
    moments,
    random_game,
    situation,
    with_everything,
)
from testkit.ticket_to_ride.seeded_games import TITLE
from testkit.ticket_to_ride.worst_scoring import calls


@cache
def played(name):
    odd = ODD_BOARDS[name]()
    return odd, random_game(odd, EVERY_CARD)


def test_the_claim_that_fills_the_board_starts_the_last_round():
    odd = ODD_BOARDS["tiny"]()
    states = random_game(odd, {})
    full = next(n for n, state in enumerate(states) if len(state.owners) == len(odd.board.routes))
    assert (states[full - 1].final_turns, states[full].final_turns) == (None, odd.seats)


@pytest.mark.parametrize("options", [{}, EVERY_CARD], ids=["plain", "event-cards"])
@pytest.mark.parametrize("level", ["beginner", "easy", "medium", "hard"])
def test_bots_fill_a_tiny_board_and_stop(level, options):
    odd, events = ODD_BOARDS["tiny"](), []
    terms = Terms(odd.board, TITLE.check_options({**odd.options, **options}), 2, 1, bytes(32))
    bots = [MANIFESTS[TITLE.id].bots[level]() for _ in range(2)]
    ending = play_game(TITLE, terms, bots, [Random(0)] * 2, lambda _, __, new: events.extend(new), 400)
    assert sum(player["tickets_completed"] for player in ending.result["players"]) > 0
    if not options:
        [last] = [ttr.event_view(event, None) for event in events if event["type"] == "last_round"]
        assert last["board_full"]
        assert last["trains"] > 40


@pytest.mark.slow
def test_bots_complete_their_tickets_on_islands():
    odd = ODD_BOARDS["islands"]()
    terms = Terms(odd.board, TITLE.check_options({"long_tickets_dealt": 0, "trains": 20}), 3, 1, bytes(32))
    bots = [MANIFESTS[TITLE.id].bots[level]() for level in ("easy", "medium", "hard")]
    for player in play_game(TITLE, terms, bots, [Random(0)] * 3, most_actions=400).result["players"]:
        assert player["ticket_points"] > 0


MOST_CALLS = {"legal": 400_000, "advice": 400_000, "score": 200_000, "easy": 600_000, "medium": 1_500_000}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["large", "hubs"])
def test_a_player_who_holds_everything_takes_bounded_work(name):
    odd, states = played(name)
    *_, turn, offer, _ = moments(states)
    for state in (with_everything(turn), with_everything(offer)):
        work = {job: calls(run) for job, run in jobs(odd, state).items() if job in MOST_CALLS}
        assert {job: count for job, count in work.items() if count > MOST_CALLS[job]} == {}


@pytest.mark.slow
def test_hard_reads_four_large_hands_of_tickets_in_bounded_work():
    odd, states = played("large")
    *_, turn, _, _ = moments(states)
    assert calls(jobs(odd, turn)["hard"]) < 2_000_000


@pytest.mark.slow
def test_a_plan_names_the_tickets_that_it_leaves_out():
    odd, states = played("large")
    asked = situation(odd, with_everything(list(moments(states))[1]), Random(0))
    advice = TITLE.advice(odd.board, asked.options, asked.view, (), None)
    planned, left_out = advice["plan"]["tickets"], advice["plan"]["left_out"]
    assert planned
    assert sorted([*planned, *left_out, *advice["standing"]["completed"]]) == sorted(asked.view["tickets"])
    points = {ticket.id: ticket.points for ticket in odd.board.tickets.values()}
    assert max(map(points.get, planned)) == max(points[t] for t in (*planned, *left_out))
