"""Whatever is sent, the answer is a problem document (the client checks that), and nothing changes."""

import json

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from branchline.api.limits.sizes import MAX_BYTES
from testkit.server.client import refusal
from testkit.ticket_to_ride.positions import claim, draw, keep, station

AWKWARD = {
    "a lone surrogate": r'"\ud800"',
    "a lone surrogate as a key": r'{"\ud800": 1}',
    "NUL": r'"\u0000"',
    "an integer past 64 bits": "9" * 30,
    "an integer of 5000 digits": "9" * 5000,
    "infinity": "1e999",
    "not a number": "NaN",
    "deep nesting": "[" * 900 + "]" * 900,
    "very deep nesting": "[" * 20_000 + "]" * 20_000,
    "a long string": json.dumps("x" * 50_000),
}
HERE = "<here>"
ACTIONS = [
    HERE,
    {"type": HERE},
    draw(HERE),
    keep(HERE),
    claim(HERE, "red"),
    station(HERE, "red"),
    {**station("wien", ""), "cards": HERE},
    {**station("wien", ""), "cards": {"red": HERE}},
    {**draw(), "more": HERE},
]


def spliced(template, value):
    return json.dumps(template).replace(json.dumps(HERE), value)


@pytest.mark.parametrize("value", AWKWARD.values(), ids=AWKWARD)
def test_an_awkward_value_is_refused_wherever_it_stands(ada, game, value):
    lobby, before, move = ada.lobby(), ada.get(game, "view"), ada.move(game)
    moves = [{**move, "prompt": HERE}, {**move, "seat": HERE}]
    moves += [{**move, "action": action} for action in ACTIONS]
    requests = [
        ("POST", "/players", HERE),
        ("POST", "/players", {"name": HERE}),
        ("POST", "/games", {"preset": HERE}),
        ("POST", "/games", {"preset": "europe", "options": HERE}),
        ("PATCH", f"/games/{lobby}", {"options": {"trains": HERE}}),
        ("POST", f"/games/{lobby}/seats", {"bot": HERE}),
        *(("POST", f"/games/{game}/actions", body) for body in moves),
    ]
    for method, path, body in requests:
        answer = ada.call(method, path, content=spliced(body, value))
        assert answer.status_code in ((413,) if value.startswith("[") else (400, 409, 422)), body
        assert len(answer.content) < 2000, body
    socket = ada.socket(game)
    for frame in (HERE, {"type": HERE}, *({"type": "act", **body} for body in moves)):
        socket.send(spliced(frame, value))
        assert socket.next()["code"] != "internal_error", frame
    assert ada.get(game, "view") == before


@pytest.mark.parametrize(
    "value", ["-2", "1.5", "x", "", "\0", "9" * 30, "9" * 5000], ids=lambda v: repr(v[:5])
)
def test_a_query_that_is_no_fit_number_is_refused(ada, game, value):
    for part, name in (("view", "version"), ("view", "seat"), ("events", "since"), ("events", "limit")):
        assert refusal(ada.call("GET", f"/games/{game}/{part}", **{name: value})) == (
            422,
            "malformed_request",
        )


@pytest.mark.parametrize("path", ["/nowhere", "/api/v1/nowhere", "/assets/no.js", "/assets/%00", "/assets/"])
def test_an_unknown_path_is_a_problem(api, path):
    assert refusal(api.http.get(path)) == (404, "not_found")


@pytest.mark.parametrize("path", ["/nowhere", "/assets/no.js"])
def test_a_socket_on_an_unknown_path_is_turned_away(api, path):
    with pytest.raises(InvalidStatus) as turned_away:
        connect(api.url.replace("http", "ws") + path, proxy=None)
    assert turned_away.value.response.status_code in (403, 404)


@pytest.mark.parametrize("game_id", ["0" * 24, "short", "%00", "%ED%A0%80"])
def test_an_unknown_game_is_a_problem(ada, game_id):
    assert refusal(ada.call("GET", f"/games/{game_id}/view")) == (404, "unknown_game")


def test_a_version_that_is_yet_to_come_is_a_problem(ada, game):
    assert refusal(ada.call("GET", f"/games/{game}/view", version=1)) == (404, "unknown_version")


def test_a_wrong_method_is_told_the_right_ones(ada):
    answer = ada.call("PUT", "/games")
    assert (*refusal(answer), answer.headers["allow"]) == (405, "method_not_allowed", "GET, POST")
    assert ada.call("PUT", "/games/any").headers["allow"] == "GET, PATCH"


def test_the_sockets_path_says_that_it_is_one(ada, game):
    assert refusal(ada.call("GET", f"/games/{game}/socket")) == (426, "upgrade_required")


@pytest.mark.parametrize("content", [b"{", b"", b"[]", b"null", b'{"name": "\xff"}', b"name=Ada"])
def test_a_body_that_is_not_a_json_object_is_malformed(ada, content):
    assert refusal(ada.call("POST", "/players", content=content))[1] == "malformed_request"


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded"])
def test_a_wrong_content_type_is_told_the_right_one(ada, kind):
    answer = ada.call("POST", "/players", {"name": "Ada"}, headers={"Content-Type": kind})
    assert (answer.status_code, "application/json" in answer.json()["detail"]) == (422, True)


@pytest.mark.parametrize("framing", [bytes, lambda body: iter([body[:40_000], body[40_000:]])])
def test_a_body_may_hold_64_kb_whether_or_not_it_states_its_length(ada, framing):
    body = b'{"name": "Ada"}'.ljust(MAX_BYTES)
    assert ada.call("POST", "/players", content=framing(body)).status_code == 201
    assert refusal(ada.call("POST", "/players", content=framing(body + b" "))) == (413, "too_large")


def test_a_call_that_takes_no_body_is_limited_too(ada, bob):
    game = ada.lobby(bob)
    assert refusal(ada.call("POST", f"/games/{game}/start", content=bytes(10**6))) == (413, "too_large")
    assert ada.get(game)["status"] == "lobby"


def test_a_fault_of_the_servers_own_is_a_problem_that_quotes_nothing(server, ada, game, monkeypatch):
    def fail(*arguments):
        raise KeyError("secret")

    move, socket = ada.move(game), ada.socket(game)
    monkeypatch.setattr(server.service.play, "act", fail)
    assert socket.act(move)["code"] == "internal_error"
    answer = ada.post(game, move)
    assert refusal(answer) == (500, "internal_error")
    assert "secret" not in answer.text
