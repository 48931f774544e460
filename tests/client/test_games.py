"""Lobbies, live views and turns, against a server that behaves."""

import asyncio
import inspect
import threading

import pytest

from branchline import client as package
from branchline.api import schemas
from branchline.bots import RandomBot
from branchline.client import AsyncClient, AsyncGame, Client, ClientError, Game, Refused
from branchline.rules import ticket_to_ride as ttr
from branchline.service.game import summary
from testkit.ticket_to_ride.positions import claim, draw
from testkit.waiting import eventually

SHORT = {"trains": 10}


def test_a_token_is_the_same_player_another_day(client):
    first = client()
    player = first.register("Ада")
    assert player == client(token=f"{first.token}\n").me()
    assert (player["name"], "token" in player) == ("Ада", False)
    with pytest.raises(ValueError, match="a player already"):
        first.register("Bob")


def test_the_summary_shows_each_change_of_the_lobby_by_the_time_that_its_call_returns(ada, bob):
    game = ada.create_game("europe", SHORT)
    assert (game.status, game.seat, game.version, game.view, game.events) == ("lobby", 0, None, None, [])
    assert game.add_bot("easy") == 1
    assert game.summary["seats"][1]["bot"] == "easy"
    game.configure({"stations": 1}, public=True)
    assert (game.summary["options"]["trains"], game.summary["options"]["stations"]) == (10, 1)
    assert game.id in [listed["id"] for listed in bob.games()]

    # The link names the server's public address, which is not the one that Bob uses.
    guest = bob.join(game.link)
    assert guest.seat == 2
    eventually(lambda: len(game.summary["seats"]) == 3)
    game.free_seat(1)
    eventually(lambda: guest.seat == 1)
    guest.leave()
    assert guest.seat is None
    assert bob.join(game.id).seat == 1
    game.start()
    assert (game.status, game.version, game.view["you"]) == ("playing", 0, 0)
    assert game.events == ada.request("GET", f"/games/{game.id}/events")["events"] != []


def test_games_come_from_every_page(ada, monkeypatch):
    monkeypatch.setattr("branchline.client.async_client.PAGE", 3)
    made = [ada.request("POST", "/games", {"preset": "europe"})["id"] for _ in range(7)]
    assert sorted(listed["id"] for listed in ada.games(mine=True)) == sorted(made)


def test_a_refusal_has_the_servers_code_and_values(ada, stored):
    game = ada.open(stored)
    with pytest.raises(Refused, match=r"needs 2 locomotives\. \(needs_locomotives\)") as caught:
        game.act(claim("palermo:smyrna", "5 red loco"))
    assert (caught.value.status, caught.value.params) == (422, {"locomotives": 2})
    with pytest.raises(Refused, match="not JSON"):
        game.act({"type": "keep_tickets", "tickets": {"paris:wien"}})
    assert game.version == 0


def test_a_prompt_is_answered_once(ada, stored):
    game = ada.open(stored)
    turn = next(game.turns())
    assert turn.legal == game.legal()
    assert game.act(draw(), turn.prompt) == game.version == 1
    with pytest.raises(Refused, match="stale_prompt"):
        game.act(draw(), turn.prompt)
    assert game.view["hand"]["white"] == 1


def test_changing_a_view_does_not_spoil_the_next(ada, stored):
    game = ada.open(stored)
    game.view["hand"].clear()
    next(game.turns()).view["players"].clear()
    game.act(draw())
    assert game.view == ada.request("GET", f"/games/{stored}/view")["view"]


@pytest.mark.parametrize("preset", ["europe", "uk-cynical"])
def test_a_bot_is_given_what_the_server_would_say_at_every_move(preset, ada, client):
    game = ada.create_game(preset, SHORT)
    game.add_bot("easy")
    game.start()
    path, asked = f"/games/{game.id}", []

    class Checking(RandomBot):
        def choose(self, situation):
            if situation.view["phase"] != "opening_tickets":  # Then the other seat is choosing too.
                assert situation.view == ada.request("GET", f"{path}/view")["view"]
                assert situation.legal == ada.request("GET", f"{path}/legal")["actions"]
            assert 0 in situation.view["waiting_for"]
            assert situation.options == game.summary["options"]
            assert len(situation.board.routes) == len(board["routes"])
            sampled = ttr.view(situation.sample(), 0, situation.view["prompt"])
            assert sampled == situation.view
            asked.append(situation.events)
            return super().choose(situation)

    board = game.board()
    watcher = client().open(game.summary["watch_link"])
    result = game.play(Checking(), seed=1)

    log = ada.request("GET", f"{path}/events", query={"limit": 1000})["events"]
    assert len(asked) > 5
    assert all(events == log[: len(events)] != [] for events in asked)
    assert (game.events, game.status, game.over) == (log, "finished", True)
    assert result == game.record()["result"]
    eventually(lambda: watcher.over)
    assert (watcher.seat, watcher.result, "hand" in watcher.view) == (None, result, False)
    assert (ada.join(game.id).play(RandomBot()), ada.open(game.id).events) == (result, log)


def test_updates_tell_every_event_once_from_the_lobby_to_the_end(ada, client, background):
    game = ada.create_game("europe", SHORT)
    watcher = client().open(game.id)
    updates = watcher.updates()
    first = next(updates)
    assert (first.summary["status"], first.view, first.events) == ("lobby", None, [])
    game.add_bot("easy")
    assert len(next(updates).summary["seats"]) == 2
    game.start()
    playing = background(game.play, RandomBot())
    rest = list(updates)
    assert [event for update in rest for event in update.events] == watcher.events
    assert rest[-1].view["result"] == playing.result(60)


def test_two_async_players_share_one_loop(server):
    async def main():
        async with AsyncClient(server.url) as ada, AsyncClient(server.url) as bob:
            await ada.register("Ada")
            await bob.register("Bob", bot=True)
            game = await ada.create_game("uk-cynical", SHORT)
            guest = await bob.join(game.link)
            waiting = asyncio.create_task(guest.play(RandomBot()))
            await game.start()
            return game.summary, *await asyncio.gather(game.play(RandomBot()), waiting)

    told, result, same = asyncio.run(main())
    assert [seat["program"] for seat in told["seats"]] == [False, True]
    assert result == same
    assert len(result["players"]) == 2


def test_a_bot_that_the_host_removes_stops_waiting(ada, bob, background):
    game = ada.create_game("europe")
    playing = background(bob.join(game.link).play, RandomBot())
    game.free_seat(1)
    with pytest.raises(Refused, match="not_seated"):
        playing.result(20)


def test_a_bots_own_faults_reach_the_caller(ada, stored):
    class Passing:
        def choose(self, situation):
            return {"type": "pass"}

    class Broken:
        def choose(self, situation):
            return situation.view["no such field"]

    game = ada.open(stored)
    with pytest.raises(Refused, match="cannot_pass"):
        game.play(Passing())
    with pytest.raises(KeyError):
        game.play(Broken())
    with pytest.raises(TypeError, match=r"such as MyBot\(\)"):
        game.play(Passing)


def test_a_choice_that_the_game_has_overtaken_is_made_again(ada, stored):
    other_device, phases = ada.open(stored), []

    class Slow:
        def choose(self, situation):
            phases.append(situation.view["phase"])
            if len(phases) == 2:
                raise InterruptedError
            other_device.act(draw())
            return draw()

    with pytest.raises(InterruptedError):
        ada.open(stored).play(Slow())
    assert (phases, other_device.version) == (["action", "second_card"], 1)


def test_only_ones_own_seat_can_be_opened(bob, stored):
    assert bob.open(stored, seat=1).view["you"] == 1
    with pytest.raises(Refused, match="not_your_seat"):
        bob.open(stored, seat=0)
    with pytest.raises(Refused, match="unknown_game"):
        bob.open("0" * 24)


def test_closing_wakes_those_who_wait_and_leaves_no_thread(server, bob, stored, background):
    before = set(threading.enumerate())
    with Client(server.url, bob.token) as client:
        [thread] = [new for new in set(threading.enumerate()) - before if new.name == "branchline-client"]
        game = client.open(stored)
        waiting = background(next, game.turns())
    with pytest.raises(ClientError, match="closed"):
        waiting.result(20)
    with pytest.raises(ClientError, match="closed"):
        client.me()
    client.close()
    assert (thread.is_alive(), game.connected) == (False, False)


@pytest.mark.parametrize(("blocking", "awaited"), [(Client, AsyncClient), (Game, AsyncGame)])
def test_both_forms_have_the_same_calls(blocking, awaited):
    def calls(kind):
        return {
            name: list(inspect.signature(member).parameters.values())
            for name, member in inspect.getmembers(kind, inspect.isfunction)
            if not name.startswith("_")
        }

    assert calls(blocking) == calls(awaited) != {}


@pytest.mark.parametrize(
    ("ours", "servers"),
    [
        (package.Summary, summary.GameSummary),
        (package.Seat, summary.SeatSummary),
        (package.Player, summary.PlayerInfo),
        (package.Preset, schemas.PresetInfo),
    ],
)
def test_the_server_sends_every_field_that_the_types_promise(ours, servers):
    assert ours.__required_keys__ <= servers.__required_keys__
