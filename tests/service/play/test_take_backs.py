"""Taking back the last action."""

import pytest

from branchline.rules.core.table_events import events_that_count
from branchline.service.records import record_file
from branchline.service.table.history import SNAPSHOT_EVERY
from branchline.service.timing.deadlines import TAKE_BACK_SECONDS
from testkit import fixtures
from testkit.server.client import refusal
from testkit.server.tables import BOT_DELAY, CLAIM, attempt, clocks, do, table, version
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.positions import DRAW_TICKETS, PASS, claim, draw, position

server = fixtures.module_server


def take_back(player, game, undone):
    return attempt(player, "POST", game, "take-back", {"version": undone})


def without_prompt(view):
    return {**view, "prompt": None}


def test_a_claim_is_taken_back_as_a_new_version_with_new_prompts(server, ada, bob):
    game = table(server, ada, bob, take_backs=True)
    before, own, other = ada.view(game), ada.socket(game), bob.socket(game)
    ada.act(game, CLAIM)
    bobs_move = bob.move(game, draw())
    assert (ada.get(game, "legal")["takeable"], own.next("takeable")["version"]) == (1, 1)
    assert "takeable" not in bob.get(game, "legal")

    for _ in range(2):
        assert do(ada, "POST", game, "take-back", {"version": 1}) == {"version": 2}
    after = ada.view(game)
    assert (without_prompt(after), after["prompt"] == before["prompt"]) == (without_prompt(before), False)
    assert other.until(2) == bob.view(game)
    assert other.frames[-1]["events"] == [{"type": "taken_back", "seat": 0, "undone": 1, "version": 2}]
    assert (other.of_type("takeable"), refusal(bob.post(game, bobs_move))) == ([], (409, "stale_prompt"))
    assert events_that_count(ada.get(game, "events")["events"]) == []
    assert take_back(ada, game, 2) == (409, "cannot_take_back")


def test_the_host_must_allow_it(server, ada, bob):
    game = table(server, ada, bob)
    ada.act(game, CLAIM)
    assert (take_back(ada, game, 1), "takeable" in ada.get(game, "legal")) == ((409, "no_take_backs"), False)


@pytest.mark.parametrize("action", [draw(), draw(0), DRAW_TICKETS, claim("sarajevo:sofia", "2 blue")])
def test_an_action_that_revealed_something_stands(server, ada, bob, action):
    game = table(server, ada, bob, take_backs=True)
    ada.act(game, action)
    assert take_back(ada, game, 1) == (409, "cannot_take_back")


def test_an_action_stands_once_another_has_acted_and_is_nobody_elses_to_take_back(server, ada, bob):
    game = table(server, ada, bob, take_backs=True)
    ada.act(game, CLAIM)
    assert take_back(bob, game, 1) == (409, "cannot_take_back")
    bob.act(game, draw())
    assert take_back(ada, game, 1) == take_back(ada, game, 2) == (409, "cannot_take_back")


def test_a_claim_that_others_could_answer_stands_and_so_does_the_answer(server, ada, bob):
    state = cynical_positions.position("2 blue", events={1: ["busing"]})
    game = table(server, ada, bob, state=state, preset="uk-cynical", take_backs=True)
    ada.act(game, CLAIM)
    assert take_back(ada, game, 1) == (409, "cannot_take_back")
    bob.act(game, PASS)
    assert take_back(bob, game, 2) == take_back(ada, game, 2) == (409, "cannot_take_back")


def test_a_bot_leaves_time_to_notice_a_slip(server, ada):
    game = table(server, ada, "easy", take_backs=True)
    ada.act(game, CLAIM)
    server.advance(TAKE_BACK_SECONDS - 0.25)
    assert take_back(ada, game, 1) == (200, None)
    server.advance(TAKE_BACK_SECONDS + BOT_DELAY)
    assert version(ada, game) == 2


def test_taking_back_earns_no_time(server, ada, bob):
    game = table(server, ada, bob, take_backs=True, clock="bank", bank_minutes=1, increment_seconds=30)
    for _ in range(3):
        take_back(ada, game, ada.act(game, CLAIM))
    assert clocks(ada, game) == [(60, True), (60, False)]


def test_it_can_be_done_after_a_restart_from_a_snapshot(server, ada, bob):
    game = table(server, ada, bob, state=position("2 blue"), take_backs=True)
    while (made := ada.act(game, CLAIM)) < SNAPSHOT_EVERY:
        take_back(ada, game, made)
    assert made == SNAPSHOT_EVERY
    server.restart()
    assert take_back(ada, game, made) == (200, None)
    assert ada.view(game)["hand"]["blue"] == 2


def test_a_record_with_a_take_back_replays(server, ada):
    game = ada.start("easy", trains=10, settings={"take_backs": True})
    assert take_back(ada, game, ada.act(game)) == (200, None)
    do(ada, "POST", game, "seats/0/resign")
    while ada.get(game)["status"] == "playing":
        for _ in range(20):
            server.advance(BOT_DELAY)
    record = ada.get(game, "record")
    assert record["log"][2]["action"] == {"type": "take_back"}
    assert record_file.verify(record_file.read(record))["winners"] == [1]
