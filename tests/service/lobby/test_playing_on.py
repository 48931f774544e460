"""Play on from here: who sits where, what is dealt afresh, and that the new game is a whole game."""

import json
from functools import cache
from itertools import islice

import pytest
from click.testing import CliRunner

from branchline.cli import main
from branchline.rules.core import playing_on
from branchline.rules.core.protocol import Terms
from branchline.rules.core.table_events import log_seen
from branchline.service.bots.jobs import situation
from branchline.service.lobby.playing_on import ARRIVAL_SECONDS
from branchline.service.records import record_file
from branchline.store.errors import StoreError
from branchline.store.queries import moves
from branchline.titles import MANIFESTS, TITLES
from testkit.presets import every_title
from testkit.server.client import Api, refusal
from testkit.server.records import record_among_bots
from testkit.server.tables import BOT_DELAY, CLAIM, attempt, do, finished, seats, table, take_turn, version
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.positions import claim, position
from tests.promises.playing import Sitting, unchecked_api

BLIND = {"type": "card_drawn", "seat": 1}

record_of = cache(record_among_bots)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ThreadedServer(tmp_path_factory.mktemp("playing_on"), BOT_DELAY) as running:
        yield running


def opened(caller, record):
    return caller.ok("POST", "/records", record)["id"]


def play_on(caller, game, at, **more):
    return do(caller, "POST", game, "play-on", {"version": at, "level": "easy", **more})["id"]


def seen(caller, game, **query):
    return {**caller.view(game, **query), "prompt": None, "seed_hash": None}


def abandoned(server, *sitters, actions=(), **terms):
    game = table(server, *sitters, **terms)
    for action in actions:
        sitters[0].act(game, action)
    for sitter in sitters:
        if not isinstance(sitter, str) and sitter.get(game)["status"] == "playing":
            do(sitter, "POST", game, "abandon")
    return game


@every_title
def test_a_game_that_is_played_on_twice_has_a_history_and_a_record_that_replays(server, preset):
    with unchecked_api(server) as api:
        ada, record = api.player(), record_of(preset)
        first, at = opened(ada, record), record["log"][-6]["version"]
        second = play_on(ada, first, at, seat=0)
        assert seen(ada, second) == seen(ada, first, version=at, seat=0)
        do(ada, "POST", second, "abandon")
        game = play_on(ada, second, at + 1, seat=1)
        promised = ada.get(game)["seed_hash"]
        assert ada.view(game)["seed_hash"] == promised != record["seed_hash"]
        Sitting(server, game, {1: ada}).finish()

        assert ada.view(game, version=at - 1, seat=0) == ada.view(first, version=at - 1, seat=0)
        assert ada.get(game, "scores")["steps"][-1]["points"] == seats(ada, game, "total")
        written = ada.get(game, "record")
        assert (record["format_version"], written["format_version"]) == (1, 3)
        replayed = CliRunner().invoke(main, ["replay", "-", "--hash", promised], json.dumps(written))
        assert replayed.exit_code == 0, replayed.output
        assert f"played on from move {at + 1} " in replayed.output
        copy = opened(ada, written)
        assert ada.get(copy)["played_on"] == {"version": at + 1, "seat": 1, "game_id": None}
        for earlier in (0, at, at + 1, at + 2):
            assert ada.get(copy, "views", version=earlier) == ada.get(game, "views", version=earlier)


def test_what_was_hidden_is_dealt_afresh_each_time_and_stays_secret(api, ada):
    earlier = opened(ada, record_of("europe"))
    hidden = [ada.view(earlier, version=0, seat=1)]
    for _ in range(2):
        game = play_on(ada, earlier, 0, seat=0)
        assert ada.get(game)["seed"] is None
        assert attempt(ada, "GET", game, "view", seat=1) == (403, "not_your_seat")
        assert ada.get(game, "events")["events"][-1] == {"type": "played_on", "seat": 0, "version": 1}
        assert ada.get(game, "visit")["version"] == 1
        do(ada, "POST", game, "abandon")
        hidden.append(ada.view(game, version=1, seat=1))
    assert len({str((view["hand"], view["offered"])) for view in hidden}) == 3


def test_a_rival_forgets_the_secrets_that_were_dealt_afresh():
    drawn = {"type": "card_drawn", "seat": 1, "card": "red"}
    title, draw = TITLES["ticket_to_ride"], json.dumps([drawn])
    for taken, known in ((0, [False, True]), (1, [True, True])):
        log = log_seen(title, [draw, json.dumps([{"type": "played_on", "seat": taken}]), draw], 1)
        assert ["card" in event for event in log[::2]] == known


@pytest.mark.parametrize("preset", ["europe", "uk-cynical"])
def test_bots_move_though_they_no_longer_know_their_own_draws(preset):
    record = record_of(preset)
    title, log = TITLES[record["title"]], record["log"]
    at = next(n for n, move in enumerate(log) if [e for e in move["events"] if e.items() >= BLIND.items()])
    entries = [json.dumps(move["events"]) for move in log[: at + 1] if move["events"]]
    earlier = next(islice(record_file.replay(record), at, None))
    terms = Terms(title.read_board(record["board"]), record["options"], 2, title.rules_version, b"1" * 32)
    position, events = playing_on.play_on(earlier, terms, 0, entries)
    entries.append(json.dumps(events))
    for _ in range(4):
        seat = position.waiting_for()[0]
        for bot in MANIFESTS[title.id].bots.values():
            after, events = position.play(seat, bot().choose(situation(position, terms, seat, entries)))
        position, entries = after, [*entries, *([json.dumps(events)] if events else [])]


def test_the_player_takes_any_seat_and_bots_take_the_rest(server, api, ada, bob, cy):
    earlier = abandoned(server, ada, bob, "hard", take_backs=True, clock="bank")
    watch_id = ada.get(earlier)["watch_id"]
    own = do(bob, "POST", earlier, "play-on", {"version": 0})
    assert [seat["bot"] for seat in own["seats"]] == ["medium", None, "hard"]
    assert (own["settings"]["take_backs"], own["settings"]["clock"]) == (True, "none")
    assert own["played_on"] == {"version": 0, "seat": 1, "game_id": earlier}
    assert "Ada" not in json.dumps(own)
    assert cy.get(own["id"])["played_on"]["game_id"] is None
    do(bob, "POST", own["id"], "abandon")

    other = do(cy, "POST", watch_id, "play-on", {"version": 0, "seat": 0, "level": "beginner"})
    assert [(seat["color"], seat["bot"]) for seat in other["seats"]] == [
        ("red", None),
        ("blue", "beginner"),
        ("green", "beginner"),
    ]
    assert other["played_on"]["game_id"] == watch_id
    for person in (ada, bob):
        person.ok("DELETE", "/players/me")
    assert take_turn(cy, other["id"]) == 3
    do(cy, "POST", other["id"], "abandon")


def test_what_cannot_be_played_on_is_refused(server, ada, bob, cy):
    game, running = finished(server, ada, bob), table(server, ada, bob)
    for caller, body, expected in [
        (ada, {"version": 2}, (409, "nothing_to_play")),
        (ada, {"version": 3}, (404, "unknown_version")),
        (ada, {"version": 0, "seat": 2}, (404, "unknown_seat")),
        (ada, {"version": 0, "level": "grandmaster"}, (422, "unknown_bot")),
        (ada, {"version": 0, "settings": {"clock": "sundial"}}, (422, "invalid_settings")),
        (cy, {"version": 0}, (422, "seat_needed")),
    ]:
        assert attempt(caller, "POST", game, "play-on", body) == expected
    assert attempt(ada, "POST", running, "play-on", {"version": 0}) == (409, "not_finished")


def test_it_counts_for_nothing_but_its_rematch_is_an_ordinary_game(server, ada, bob):
    earlier = finished(server, ada, bob)
    profile = ada.ok("GET", "/players/me/profile")
    take_turn(ada, game := play_on(ada, earlier, 0))
    assert (ada.get(game)["status"], seats(ada, game, "rating_change")) == ("finished", [None, None])
    assert ada.ok("GET", "/players/me/profile") == profile
    again = do(ada, "POST", game, "rematch")
    assert (again["status"], again["played_on"], version(ada, again["id"])) == ("playing", None, 0)


def test_neither_a_resignation_nor_a_take_back_reaches_across_the_fresh_deal(server, ada, bob):
    state = position("2 blue red", turn=0, deck="90 white")
    earlier = table(server, ada, bob, state=state, take_backs=True)
    do(ada, "POST", earlier, "seats/0/resign")
    do(bob, "POST", earlier, "claim-win")
    game = play_on(ada, earlier, 1)
    assert attempt(ada, "POST", game, "take-back", {"version": 2}) == (409, "cannot_take_back")
    before = seen(ada, game)
    do(ada, "POST", game, "take-back", {"version": ada.act(game, CLAIM)})
    assert seen(ada, game) == before
    assert seats(ada, game, "away") == [None, None]


def test_a_pending_tunnel_keeps_its_turned_cards(server, ada):
    state = position("4 yellow", deck="yellow 2 red 60 white")
    earlier = abandoned(server, ada, "easy", state=state, actions=[claim("munchen:zurich", "2 yellow")])
    game = play_on(ada, earlier, 1)
    assert ada.view(game)["tunnel"] == ada.view(earlier)["tunnel"] is not None
    ada.act(game, {"type": "pay_extra", "cards": {"yellow": 1}})
    assert ada.view(game)["hand"]["yellow"] == 1


def test_an_open_window_asks_again_and_waits_for_its_player_to_arrive(server, ada, bob):
    card = next(iter(cynical_positions.CARDS))
    state = cynical_positions.position("2 blue", events={1: [card]})
    earlier = table(server, ada, bob, state=state)
    ada.act(earlier, CLAIM)
    bob.act(earlier, {"type": "pass"})
    for person in (ada, bob):
        do(person, "POST", earlier, "abandon")
    game = play_on(bob, earlier, 1)
    server.advance(ARRIVAL_SECONDS - 1)
    assert {"type": "pass"} in bob.get(game, "legal")["actions"]
    server.advance(2)
    assert bob.view(game)["claim"] is None


def test_a_crash_leaves_the_game_running_or_not_at_all(own_server, monkeypatch):
    with Api(own_server.url) as api:
        ada, found = api.player(), moves.found
        earlier = abandoned(own_server, ada, "easy")
        asked = ("POST", f"/games/{earlier}/play-on", {"version": 0, "seat": 1, "level": "easy"})

        def fail(*arguments):
            found(*arguments)
            raise StoreError("The disk is full.")

        monkeypatch.setattr(moves, "found", fail)
        assert ada.call(*asked).status_code == 503
        assert len(ada.ok("GET", "/games", mine=True)["games"]) == 1
        monkeypatch.undo()
        own_server.service.context.timers.stop()
        made = [ada.call(*asked, headers={"Idempotency-Key": "once"}).json()["id"] for _ in range(2)]
        assert made[0] == made[1]
        own_server.restart()
        own_server.advance(60)
        assert len(own_server.run(own_server.store.read(moves.between, made[0], 1))) > 0  # Unopened.


def test_a_record_cannot_lie_about_its_earlier_seed(server, ada):
    record = record_of("carcassonne")
    game = play_on(ada, opened(ada, record), record["log"][-2]["version"], seat=0)
    Sitting(server, game, {0: ada}).finish()
    record = ada.get(game, "record")
    [action] = [move["action"] for move in record["log"][1:] if move["action"]["type"] == "play_on"]
    for seed, code in (("1" * 64, "wrong_events"), (None, "wrong_seed")):
        action["earlier_seed"] = seed
        assert refusal(ada.call("POST", "/records", record))[1] == code
