"""Whole games across two real server processes, while a server or the broker is killed."""

import json
from contextlib import ExitStack
from random import Random

import pytest

from testkit.server.client import Api, Caller
from testkit.server.databases import Process, get, metrics
from testkit.server.services import PASSWORD
from testkit.ticket_to_ride.random_moves import choose
from testkit.waiting import eventually

BOT = 2


@pytest.fixture
def servers(tmp_path, postgresql_url, broker):
    """They start together on an empty database, and so race to migrate it. The second one's bots pause."""
    settings = {"database": postgresql_url, "broker": broker.url, "log_format": "json", "log_level": "debug"}
    with ExitStack() as stack:
        pair = [stack.enter_context(Process(tmp_path, bot_delay=delay, **settings)) for delay in (0, 0.4)]
        for server in pair:
            server.wait()
            server.api = stack.enter_context(Api(server.url))
        eventually(lambda: all(metrics(server)["peers"] == 1 for server in pair))
        yield pair


class Sitting:
    """Ada, Bob and a bot. Each call goes to any server that lives, and a spectator listens on each."""

    def __init__(self, servers):
        self.servers, self.random, self.acknowledged = list(servers), Random(1), {}
        self.people = [servers[0].api.player("Ada").registration, servers[1].api.player("Bob").registration]
        self.id = self.caller(0).start(self.caller(1), "easy", trains=10)
        self.sockets = [server.api.stranger.socket(self.id) for server in servers]

    def caller(self, seat):
        return Caller(self.random.choice(self.servers).api, self.people[seat])

    def play(self, until):
        while not until(view := self.caller(0).view(self.id)):
            assert not view["result"]
            if (seat := view["waiting_for"][0]) == BOT:
                eventually(lambda: self.caller(0).view(self.id)["waiting_for"] != [BOT])
                continue
            legal = self.caller(seat).get(self.id, "legal")
            claims = [action for action in legal["actions"] if action["type"] == "claim_route"]
            action = choose(claims or legal["actions"], self.random)
            move = {"id": legal["prompt"], "prompt": legal["prompt"], "action": action}
            # As after a lost answer, every server is asked. The move must be made once.
            callers = [Caller(server.api, self.people[seat]) for server in self.servers]
            self.random.shuffle(callers)
            [version] = {each.ok("POST", f"/games/{self.id}/actions", move)["version"] for each in callers}
            self.acknowledged[version] = seat, action

    def check(self, socket):
        """The socket's client has checked that each patch began where the last one ended."""
        stranger = self.servers[0].api.stranger
        end, log = stranger.get(self.id, "view"), stranger.get(self.id, "record")["log"]
        assert socket.until(end["version"]) == end["view"]
        assert len(socket.of_type("snapshot")) == 1
        by_people = {
            n: (each["seat"], each["action"]) for n, each in enumerate(log) if each["seat"] in (0, 1)
        }
        assert by_people == self.acknowledged


def test_a_game_is_finished_though_the_server_that_owed_a_bots_move_is_killed(servers):
    survivor, doomed = servers
    game = Sitting(servers)
    game.play(until=lambda view: len(game.acknowledged) > 8 and view["waiting_for"] == [1])
    bob = Caller(doomed.api, game.people[1])
    bob.socket(game.id)
    eventually(lambda: game.sockets[0].next("presence")["connected"] == [1])
    game.servers = [doomed]
    game.play(until=lambda view: view["waiting_for"] != [1])
    doomed.kill()

    game.servers = [survivor]
    game.play(until=lambda view: view["result"])
    game.check(game.sockets[0])
    eventually(lambda: metrics(survivor)["peers"] == 0)
    game.sockets[0].news()
    assert game.sockets[0].of_type("presence")[-1] == {"type": "presence", "connected": [], "spectators": 1}

    entries = [json.loads(line) for line in survivor.log().splitlines()]
    assert {entry["level"] for entry in entries} == {"info"}
    assert (entries[0]["event"], entries[-1]["event"]) == ("started", "game_finished")
    for secret in (PASSWORD, game.id, *(person["token"] for person in game.people)):
        assert secret not in doomed.log() + survivor.log()


def test_a_game_is_finished_though_the_broker_is_lost_and_they_find_it_again(servers, broker):
    game = Sitting(servers)
    game.play(until=lambda _: len(game.acknowledged) > 8)
    broker.kill()
    eventually(lambda: not any(metrics(server)["broker_connected"] for server in servers))
    assert all(get(server, "/readyz").is_success for server in servers)

    game.servers = servers[:1]  # The other is asked nothing, so it must find the moves by itself.
    game.play(until=lambda view: view["result"])
    for socket in game.sockets:
        game.check(socket)

    Caller(servers[0].api, game.people[0]).socket(game.id)
    broker.start()
    eventually(
        lambda: game.sockets[1].next("presence") == {"type": "presence", "connected": [0], "spectators": 2}
    )
    for server in servers:
        assert server.log().count("The broker cannot be used") == 1
        assert PASSWORD not in server.log()
