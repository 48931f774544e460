"""All that the server does round a game works for every title. Nothing here knows a rule of any."""

import json
from random import Random

import pytest
from click.testing import CliRunner

from branchline.cli import main
from branchline.rules.core.capabilities import GivesAdvice
from branchline.titles import MANIFESTS, PRESETS, TITLES
from testkit import fixtures
from testkit.presets import bots_to_fill, every_preset, every_title, shortest
from testkit.server.client import Api, refusal
from testkit.server.tables import BOT_DELAY, attempt, clocks, do, seats, version

server = fixtures.module_server

pytestmark = pytest.mark.slow


def start(host, *guests, preset, **settings):
    return host.start(*guests, preset=preset, settings=settings, **shortest(preset))


@pytest.fixture
def people(ada, bob, cy, preset):
    """The fewest that can play."""
    return [ada, bob, cy][: PRESETS[preset].min_players]


def play(game, players, moves, seed=1):
    """Random moves. Yields the mover after each."""
    random = Random(seed)
    for _ in range(moves):
        player = players[players[0].view(game)["waiting_for"][0]]
        player.act(game, random.choice(player.get(game, "legal")["actions"]))
        yield player


@every_preset
def test_a_lobby_fills_to_the_presets_limit_and_starts(ada, preset):
    most = PRESETS[preset].max_players
    game = ada.lobby(*["easy"] * (most - 1), preset=preset)
    assert attempt(ada, "POST", game, "seats", {"bot": "easy"})[0] == 409
    assert len(set(seats(ada, game, "color"))) == most
    assert seats(ada, game, "name")[1:] == list(MANIFESTS[PRESETS[preset].title].bot_names[: most - 1])
    ada.ok("PATCH", f"/games/{game}", {"options": {"first_player": most - 1}})
    do(ada, "POST", game, "start")
    assert (len(ada.view(game)["players"]), ada.get(game)["bots"]) == (
        most,
        ["beginner", "easy", "medium", "hard"],
    )
    assert ada.get(game, "board") == TITLES[PRESETS[preset].title].board_file(ada.get(game)["options"])
    assert ada.get(game, "reference") is not None
    do(ada, "POST", game, "abandon")


@every_title
def test_players_and_spectators_follow_by_patches_with_advice_and_chat_across_a_restart(
    server, api, ada, bob, people, preset
):
    game = start(*people, preset=preset)
    sockets = {caller: caller.socket(game, legal="compact", advice=True) for caller in (ada, api.stranger)}
    do(bob, "POST", game, "chat", {"text": "Good luck"})
    list(play(game, people, 8))
    for caller, socket in sockets.items():
        assert socket.until(version(caller, game)) == caller.view(game)
        socket.news()
        advised = isinstance(TITLES[PRESETS[preset].title], GivesAdvice)
        assert socket.advice.keys() - {"about"} == (caller.get(game, "advice") if advised else {}).keys()
    assert [frame["message"]["text"] for frame in sockets[ada].of_type("chat")] == ["Good luck"]
    before = ada.view(game)
    server.restart()
    assert ada.view(game) == before
    assert refusal(ada.post(game, {"id": "late", "prompt": "v0s0", "action": {}})) == (409, "stale_prompt")


@every_title
def test_an_action_that_revealed_nothing_is_taken_back_and_any_other_stands(ada, people, preset):
    game, outcomes = start(*people, preset=preset, take_backs=True), set()
    before = ada.view(game)
    # Where nothing is hidden, only the end of the game reveals anything.
    wanted = {200} if TITLES[PRESETS[preset].title].revealing == ("game_ended",) else {200, 409}
    for player in play(game, people, 60):
        status, _ = attempt(player, "POST", game, "take-back", {"version": version(player, game)})
        now = ada.view(game)
        assert ({**now, "prompt": None} == {**before, "prompt": None}) == (status == 200)
        outcomes.add(status)
        if outcomes == wanted:
            return
        if status == 200:  # Made again, or a game that opens with such actions would never get past them.
            player.act(game)
        before = ada.view(game)
    pytest.fail(f"Only {outcomes} came up.")


@every_title
def test_a_stand_in_plays_when_the_clock_runs_out_until_its_owner_is_back(server, ada, people, preset):
    game = start(*people, preset=preset, clock="bank", bank_minutes=1)
    server.advance(20)
    assert clocks(ada, game)[0] == (40, True)
    server.advance(40)
    server.advance(BOT_DELAY)
    movers = {event["seat"] for event in ada.get(game, "events")["events"] if event["version"] > 0}
    assert (seats(ada, game, "away")[0], 0 in movers) == ("out_of_time", True)
    do(ada, "POST", game, "seats/0/return")
    assert seats(ada, game, "bot")[0] is None
    do(people[seats(ada, game, "host").index(True)], "POST", game, "abandon")


@every_title
def test_a_hint_is_a_legal_action_with_a_reason(ada, preset):
    game = start(ada, *bots_to_fill(preset, 1), preset=preset)
    hint = ada.get(game, "hint")
    assert hint["action"].get("steps", [hint["action"]])[0] in ada.get(game, "legal")["actions"]
    assert hint["reason"]["code"].startswith("hint_")
    ada.act(game, hint["action"])
    do(ada, "POST", game, "abandon")


@pytest.fixture(scope="module", params=[title.presets[-1].id for title in TITLES.values()])
def finished(request, server):
    """Its host resigned at once, and bots played it out."""
    with Api(server.url) as api:
        ada = api.player("Ada")
        game = start(ada, "easy", "easy", preset=request.param)
        do(ada, "POST", game, "seats/0/resign")
        while ada.get(game)["status"] == "playing":
            for _ in range(20):
                server.advance(5)
        yield ada, game, request.param


def test_a_seat_that_resigned_comes_last_and_the_profile_counts_the_game(finished):
    ada, game, preset = finished
    result = ada.view(game)["result"]
    assert (seats(ada, game, "place")[0], 0 in result["winners"]) == (3, False)
    profile = ada.ok("GET", "/players/me/profile")
    (played,) = profile["presets"]
    assert (played["preset"], played["games"], played["wins"]) == (preset, 1, 0)
    title = ada.get(game)["title"]
    assert profile["ratings"] == [{"title": title, "rating": 1418, "games": 1, "provisional": True}]


def test_history_has_every_version_and_scores_that_end_at_the_totals(finished):
    ada, game, _ = finished
    last, totals = version(ada, game), [player["total"] for player in ada.view(game)["result"]["players"]]
    earlier = [ada.view(game, version=at) for at in (0, last // 2, last - 1)]
    assert [view["result"] for view in earlier] == [None] * 3
    assert earlier[0] != earlier[1] != earlier[2]
    assert ada.get(game, "scores")["steps"][-1]["points"] == totals
    (*_, end) = ada.get(game, "events", since=last - 1)["events"]
    assert (end["type"], end["seed"]) == ("game_ended", ada.get(game, "record")["seed"])


def test_a_record_replays_and_uploads_and_one_with_another_move_does_not(finished):
    ada, game, _ = finished
    record, result = ada.get(game, "record"), ada.view(game)["result"]

    def replay(*flags):
        return CliRunner().invoke(main, ["replay", "-", *flags], json.dumps(record), catch_exceptions=False)

    assert json.loads(replay("--json", "--hash", ada.get(game)["seed_hash"]).stdout) == result
    assert "total" in replay().stdout
    assert ada.view(ada.ok("POST", "/records", record)["id"])["result"] == result
    record["log"][9]["action"] = record["log"][2]["action"]
    assert replay().exit_code == 1


def test_a_rematch_has_the_next_seat_first(finished):
    ada, game, preset = finished
    again = do(ada, "POST", game, "rematch")
    assert (again["status"], again["preset"], again["options"]["first_player"]) == ("playing", preset, 1)
    do(ada, "POST", again["id"], "abandon")


@every_title
def test_the_simulator_plays_it(preset):
    options = [f"--option={name}={value}" for name, value in shortest(preset).items()]
    sitters = ",".join(["easy", *["random"] * len(bots_to_fill(preset, 1))])
    arguments = ["simulate", "--preset", preset, "--bots", sitters, "--games=2", "--seed=1", "--jobs=1"]
    report = json.loads(
        CliRunner().invoke(main, [*arguments, *options, "--json"], catch_exceptions=False).stdout
    )
    assert [bot["win_rate"] for bot in report["bots"]][:2] == [1, 0]
