"""Sizes, rates and counts: where each lies, whom it is counted for, and that real use stays clear of it."""

import json
import socket as sockets
import sys
from http.client import HTTPResponse
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from limits import RateLimitItem
from websockets.exceptions import InvalidStatus

from branchline.api.limits import rates
from branchline.api.limits.counters import PURGE_SECONDS, FixedWindowStorage
from branchline.api.limits.rates import Count, counted_as
from branchline.api.limits.sizes import MAX_BYTES
from branchline.api.server import http_protocol
from branchline.service.records.uploads import MAX_RECORD_BYTES
from branchline.service.support.json_depth import MAX_DEPTH, too_deep
from branchline.service.support.process_pool import MOST_BYTES
from testkit import docs
from testkit.server.client import PATIENCE, Api, refusal
from testkit.server.threaded import ThreadedServer
from tests.security.generated import JSON, SETTINGS

LIMITED = (429, "rate_limited")


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with ThreadedServer(tmp_path_factory.mktemp("limits"), rate_limits=True) as running:
        yield running


@pytest.fixture
def server(limited):
    limited.advance(3600)
    return limited


@pytest.fixture
def lower(monkeypatch):
    """Brings a limit within a test's reach."""

    def lower(name, most):
        limit = getattr(rates, name)
        if isinstance(limit, Count):
            monkeypatch.setattr(rates, name, limit._replace(most=most))
        else:
            monkeypatch.setattr(limit, "amount", most)

    return lower


def raw(server, request):
    """Sends bytes that need not be a whole request."""
    with sockets.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), PATIENCE) as line:
        line.sendall(request)
        answer = HTTPResponse(line)
        answer.begin()
        return answer.status, json.loads(answer.read())["code"]


def depth(value):
    parts = value.values() if isinstance(value, dict) else value
    return 1 + max(map(depth, parts), default=0) if isinstance(value, dict | list) else 0


@SETTINGS
@given(JSON, st.text('[]{}"\\', max_size=60), st.integers(MAX_DEPTH - 4, MAX_DEPTH))
def test_nesting_is_measured_as_a_parser_would(value, text, layers):
    for _ in range(layers):
        value = [text, value]
    assert too_deep(json.dumps(value).encode()) == (depth(value) > MAX_DEPTH)


def test_nesting_is_limited_in_bodies_queries_frames_and_records(ada, game):
    socket, deep = ada.socket(game), "[" * MAX_DEPTH + "]" * MAX_DEPTH
    for text, expected in [(deep, False), (f"[{deep}]", True)]:
        answers = [
            ada.call("POST", "/games", content=text),
            ada.call("GET", f"/games/{game}/advice", about=text),
        ]
        socket.send(text)
        assert [refusal(answer) == (413, "too_deep") for answer in answers] == [expected] * 2
        assert (socket.next()["code"] == "too_deep") == expected
        assert ("nested" in ada.call("POST", "/records", content=text).json()["detail"]) == expected


def test_headers_are_limited_whether_or_not_they_end(server, ada):
    assert ada.call("GET", "/players/me", headers={"More": "x" * (MAX_BYTES - 1000)}).is_success
    assert refusal(ada.call("GET", "/players/me", headers={"More": "x" * MAX_BYTES})) == (413, "too_large")
    assert raw(server, b"GET / HTTP/1.1\r\nMore: ".ljust(2 * MAX_BYTES + 1, b"x")) == (413, "too_large")


def test_an_upload_is_refused_before_it_is_sent(server, ada):
    head = f"POST /api/v1/records HTTP/1.1\r\nHost: localhost\r\nContent-Length: {MAX_RECORD_BYTES + 1}\r\n"
    assert raw(server, f"{head}\r\n".encode()) == (401, "unauthenticated")
    assert raw(server, f"{head}Authorization: Bearer {ada.token}\r\n\r\n".encode()) == (413, "too_large")
    assert refusal(ada.call("POST", "/records", content=iter([bytes(MAX_RECORD_BYTES), b" "])))[0] == 413


def test_a_record_with_scores_that_no_database_holds_is_refused(ada, record):
    tickets = [{**each, "points": 2**40} for each in record["board"]["tickets"]]
    rigged = {**record, "board": {**record["board"], "tickets": tickets}}
    assert refusal(ada.call("POST", "/records", rigged)) == (422, "faulty_board")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit")
def test_a_record_is_checked_in_bounded_memory(server, ada, record):
    assert ada.ok("POST", "/records", record)["uploaded"]
    [worker] = server.service.uploads.workers.processes
    assert ["Max", "data", "size", str(MOST_BYTES)] in [
        line.split()[:4] for line in Path(f"/proc/{worker.pid}/limits").read_text().splitlines()
    ]


@pytest.mark.parametrize(
    "begun", [b"", b"GET / HT", b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"]
)
def test_a_request_that_never_ends_is_cut_off_and_a_socket_is_not(server, ada, game, monkeypatch, begun):
    with monkeypatch.context() as patch:
        patch.setattr(http_protocol, "REQUEST_SECONDS", 0.5)
        socket = ada.socket(game)
        with pytest.raises(ConnectionResetError):
            raw(server, begun)
    assert socket.act(ada.move(game))["type"] == "ack"


@pytest.mark.parametrize(
    ("name", "most", "method", "path", "body"),
    [
        ("CALLS", 2, "GET", "/players/me", None),
        ("CALLS", 2 * rates.HEAVY, "GET", "/games/{}/advice", None),
        ("ACCOUNT_CHANGES", 2, "PATCH", "/players/me", {"name": "Di"}),
        ("NEW_GAMES", 2, "POST", "/games", {"preset": "europe"}),
        ("MESSAGES", 2, "POST", "/games/{}/chat", {"text": "Hello"}),
        ("TAKE_BACKS", 2, "POST", "/games/{}/take-back", {"version": 1}),
        ("UPLOADS", 2, "POST", "/records", {}),
        ("BOARD_SAVES", 2, "POST", "/boards", {}),
        ("BOARD_FILES", 2, "POST", "/boards/check", {}),
    ],
)
def test_a_rate_is_a_players_own_and_says_how_long_to_wait(
    server, ada, bob, game, lower, name, most, method, path, body
):
    lower(name, most)

    def call(caller):
        return caller.call(method, path.format(game), body)

    assert 429 not in (call(ada).status_code, call(ada).status_code)
    server.advance(3)
    refused, wait = call(ada), getattr(rates, name).get_expiry() - 3
    assert (refusal(refused), refused.headers["retry-after"]) == (LIMITED, str(wait))
    assert call(bob).status_code != 429
    server.advance(wait - 1)
    assert refusal(call(ada)) == LIMITED
    server.advance(1)
    assert call(ada).status_code != 429


def test_strangers_are_counted_by_address_and_hold_up_no_player_or_probe(api, ada, lower):
    lower("STRANGERS_CALLS", 0)
    for headers in ({}, {"Authorization": "Bearer guess"}, {"Cookie": "branchline=guess"}):
        assert refusal(api.stranger.call("GET", "/players/me", headers=headers)) == LIMITED
    assert refusal(api.http.get("/nowhere")) == LIMITED
    assert ada.call("GET", "/players/me").is_success
    assert api.stranger.call("GET", "/players/me", headers={"Cookie": f"branchline={ada.token}"}).is_success
    assert api.http.get("/healthz").is_success


@pytest.mark.parametrize(
    ("name", "path", "body"),
    [
        ("NEW_PLAYERS", "/players", {"name": "Di"}),
        ("SIGN_INS", "/players/sign-in", {"code": "0"}),
        ("UPLOADS_BY_ADDRESS", "/records", {}),
        ("BOARD_FILES_BY_ADDRESS", "/boards/check", {}),
    ],
)
def test_more_players_buy_an_address_no_more_of_these(ada, bob, lower, name, path, body):
    lower(name, 1)
    assert [caller.call("POST", path, body).status_code == 429 for caller in (ada, bob)] == [False, True]


def test_an_ipv6_subscriber_is_one_address():
    assert (
        counted_as("2001:db8:0:1::1") == counted_as("2001:db8:0:1:ffff::2") != counted_as("2001:db8:0:2::1")
    )
    assert counted_as("::ffff:192.0.2.1") == counted_as("192.0.2.1") != counted_as("::ffff:192.0.2.2")


def test_a_player_has_only_so_many_unfinished_games(ada, bob, lower):
    lower("GAMES", 2)
    over = ada.lobby(bob)
    ada.ok("POST", f"/games/{over}/abandon")
    own, _, others = ada.lobby(), ada.lobby(), bob.lobby()
    for path, body in [("", {"preset": "europe"}), (f"/{others}/seats", {}), (f"/{over}/rematch", {})]:
        assert refusal(ada.call("POST", f"/games{path}", body)) == (429, "too_many_games")
    assert ada.ok("POST", f"/games/{own}/seats", {})["seat"] == 0
    ada.ok("POST", f"/games/{own}/abandon")
    assert ada.lobby()


@pytest.mark.parametrize("name", ["OWN_UPLOADS", "ALL_UPLOADS"])
def test_only_so_many_uploads_are_under_way(server, ada, lower, name):
    lower(name, 1)
    head = f"POST /api/v1/records HTTP/1.1\r\nAuthorization: Bearer {ada.token}\r\nContent-Length: 2\r\n"
    with sockets.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), PATIENCE) as slow:
        slow.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
        assert b" 100 " in slow.recv(1000)
        assert refusal(ada.call("POST", "/records", {})) == (429, "too_many_uploads")
        slow.sendall(b"{}")
        assert b" 422 " in slow.recv(1000)
    assert refusal(ada.call("POST", "/records", {})) == (422, "invalid_record")


@pytest.mark.parametrize(("name", "players_count"), [("STRANGERS_SOCKETS", False), ("ALL_SOCKETS", True)])
def test_sockets_count_before_they_say_hello(api, ada, game, lower, name, players_count):
    lower(name, 2 + players_count)
    ada.socket(game), api.stranger.socket(game), ada.dial(game)
    with pytest.raises(InvalidStatus) as turned_away:
        ada.dial(game)
    answer = turned_away.value.response
    assert (answer.status_code, json.loads(answer.body)["code"]) == (429, "too_many_sockets")
    assert answer.headers["Retry-After"] == "10"


@pytest.mark.parametrize("name", ["SOCKETS", "SPECTATORS"])
def test_a_socket_too_many_is_told_to_come_back_and_can(ada, cy, game, lower, name):
    lower(name, 1)
    first, second = cy.socket(game), cy.dial(game)
    second.send({"type": "hello", "token": cy.token})
    assert (second.next()["code"], second.close_code()) == ("too_many_sockets", 1013)
    seated = ada.socket(game)
    first.connection.close()
    assert seated.next("presence")["spectators"] == 0
    assert cy.socket(game).view


@pytest.mark.parametrize("kind", ["nonsense", "looking", "a repeat"])
def test_a_flood_of_frames_ends_the_socket(ada, game, lower, kind):
    lower("IDLE_FRAMES", 3)
    socket, move = ada.socket(game), ada.move(game)
    socket.act(move)
    frames = {
        "nonsense": "?",
        "looking": {"type": "looking", "looking": True},
        "a repeat": {"type": "act", **move},
    }
    for _ in range(4):
        socket.send(frames[kind])
    while socket.next("error")["code"] != "rate_limited":
        pass
    assert socket.close_code() == 1013


@pytest.mark.parametrize("by_socket", [False, True])
def test_a_bot_that_plays_flat_out_meets_no_limit(server, ada, lower, by_socket):
    """The clock stands still, so this is play at infinite speed."""
    lower("CALLS", 100), lower("IDLE_FRAMES", 0), lower("NEW_GAMES", 1)
    game = ada.start("easy", trains=10)
    socket = ada.socket(game, legal=True) if by_socket else None
    while not (socket.view if socket else ada.view(game))["result"]:
        if socket:
            legal = socket.next("legal", "game")
            if legal["type"] == "legal":
                move = {"id": legal["prompt"], "prompt": legal["prompt"], "action": legal["actions"][0]}
                socket.send({"type": "act", **move})
        else:
            ada.get(game, "advice")
            ada.act(game)
            server.settle()
    assert ada.get(game)["status"] == "finished"
    assert ada.lobby()


def test_a_classroom_behind_one_address_meets_no_limit(server, api):
    """All in one instant: forty join, load the page, open two devices and a watching tab, talk and move."""
    pupils = [api.player(f"Pupil {number}") for number in range(40)]
    for first in range(0, 40, 4):
        host, *others = table = pupils[first : first + 4]
        game = host.start(*others)
        for pupil in table:
            assert 429 not in {api.http.get("/icon.svg").status_code for _ in range(5)}
            api.stranger.ok(
                "POST", "/players/sign-in", {"code": pupil.ok("POST", "/players/me/device-link")["code"]}
            )
            for caller in (pupil, pupil, api.stranger):
                caller.dial(game).send({"type": "hello", "token": caller.token})
            pupil.ok("POST", f"/games/{game}/chat", {"text": "Hello"})
            pupil.act(game)
    assert api.stranger.socket(game).view["phase"] == "action"
    assert len(list(server.service.tables.watchers())) == 121


def test_off_lifts_rates_and_counts_but_no_size(tmp_path, lower):
    for name in limits():
        lower(name, 0)
    with ThreadedServer(tmp_path, rate_limits=False) as server, Api(server.url) as api:
        ada = api.player()
        game = ada.lobby()
        ada.ok("POST", f"/games/{game}/chat", {"text": "Hello"})
        assert ada.socket(game).news() == api.stranger.socket(game).news() == []
        assert refusal(ada.call("POST", "/games", content=bytes(MAX_BYTES + 1))) == (413, "too_large")


def test_windows_that_have_ended_leave_memory():
    now = [0]
    windows = FixedWindowStorage(lambda: now[0])
    windows.incr("short", 10), windows.incr("long", 3600)
    now[0] = PURGE_SECONDS
    assert (windows.incr("long", 3600), windows.get("short"), len(windows)) == (2, 0, 1)


def limits():
    return {name: limit for name, limit in vars(rates).items() if isinstance(limit, Count | RateLimitItem)}


def test_the_manual_states_every_rate_and_count():
    page = docs.page("reference/limits.md").lower()
    spans = {10: "in 10 seconds", 60: "a minute", 600: "in 10 minutes", 3600: "an hour"}
    for limit in limits().values():
        if isinstance(limit, Count):
            assert f"| {limit.what} | {limit.most:,} |" in page
        else:
            assert f"| {limit.namespace} | {limit.amount:,} {spans[limit.get_expiry()]} |" in page
