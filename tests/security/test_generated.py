"""Hypothesis on socket messages and record files. The client holds each frame and answer to the schema."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from branchline.rules.errors import RuleError
from branchline.service.records import uploads
from testkit.server.client import PATIENCE
from testkit.server.live import store_position
from testkit.ticket_to_ride.cynical_positions import position
from tests.security.generated import JSON, SETTINGS, damaged

# The sockets' threads draw on `random` for their pings, which Hypothesis takes for a strategy doing so.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:Do not use the `random` module")]

NONSENSE = st.binary(max_size=20) | st.text(max_size=20) | JSON.map(json.dumps)
PACK = sorted(position().extra.deck)
FEWER = settings(SETTINGS, max_examples=SETTINGS.max_examples // 5)


@SETTINGS
@given(st.data())
def test_any_first_frame_gets_a_view_or_a_refusal(api, ada, game, data):
    hello = {"type": "hello", "token": ada.token, "seat": 0, "since": 0, "legal": "compact", "looking": True}
    socket = ada.dial(game, open_timeout=PATIENCE)
    with socket.connection:
        socket.send(data.draw(damaged(hello).map(json.dumps) | NONSENSE))
        answer = socket.next()
        if answer["type"] == "error":
            assert (answer["code"] != "internal_error", socket.close_code()) == (True, 1008)
        else:
            assert answer["type"] == "snapshot"


@FEWER
@given(st.data())
def test_any_later_frame_is_a_move_or_changes_nothing(server, ada, bob, data):
    held = data.draw(st.lists(st.sampled_from(PACK), min_size=6, max_size=6, unique=True))
    state = position("4 red loco", hands={1: "3 blue"}, events={0: held[:3], 1: held[3:]}, deck="40 white")
    game = store_position(server.database, state, [ada.registration, bob.registration])
    sockets = {caller: caller.socket(game) for caller in (ada, bob)}
    for number in range(8):
        caller = data.draw(st.sampled_from([ada, bob]))
        socket, legal = sockets[caller], caller.get(game, "legal")
        kinds = {action["type"] for action in legal["actions"]}
        kind = data.draw(st.sampled_from(sorted(kinds) or ["pass"]))
        action = data.draw(
            st.sampled_from([a for a in legal["actions"] if a["type"] == kind] or [{"type": kind}])
        )
        act = {"type": "act", "id": str(number), "prompt": legal["prompt"], "action": action}
        frames = (
            st.just(act) | damaged(act) | damaged(action).map(lambda other, act=act: {**act, "action": other})
        )
        socket.news()
        socket.send(data.draw(frames.map(json.dumps) | NONSENSE))
        before, answer = socket.view, socket.next("ack", "error")
        if answer["type"] == "error":
            assert (answer["code"] != "internal_error", socket.view) == (True, before)
        assert socket.view == caller.view(game)
    for socket in sockets.values():
        socket.connection.close()


@settings(SETTINGS, max_examples=4 * SETTINGS.max_examples)
@given(st.data())
def test_a_damaged_record_is_refused_by_name_or_is_sound(record, data):
    part = data.draw(st.sampled_from(["log", "log", "board", "options", "seats", None]))
    file = {**record, part: data.draw(damaged(record[part]))} if part else data.draw(damaged(record))
    try:
        checked = uploads._check(json.dumps(file).encode(), "host", 0)
    except RuleError as refusal:
        json.dumps(refusal.reason(), ensure_ascii=False, allow_nan=False).encode()
    else:
        assert checked.game.result == file["result"]


@FEWER
@given(st.data())
def test_any_upload_is_refused_or_can_be_stepped_through(ada, record, data):
    whole = json.dumps(record).encode()
    cut = st.integers(0, len(whole) - 1).map(lambda end: whole[:end])
    files = damaged(record).map(lambda file: json.dumps(file).encode()) | cut | st.binary()
    answer = ada.call("POST", "/records", content=data.draw(files))
    assert answer.status_code in (201, 422)
    if answer.is_success:
        for part in ("view", "board", "scores", "advice", "record"):
            ada.get(answer.json()["id"], part)


def test_a_file_that_is_not_json_is_told_its_line(ada):
    assert "line 2" in ada.call("POST", "/records", content='{"format": 1,\n// A note\n}').json()["detail"]


def test_a_field_that_no_board_has_is_not_served_again(ada, record):
    opened = ada.ok("POST", "/records", {**record, "board": {**record["board"], "more": []}})
    assert ada.get(opened["id"], "board") == record["board"]
