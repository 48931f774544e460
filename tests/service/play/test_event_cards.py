"""Games with event cards, through the API: the lobby, the aids, and one whole game."""

import json
import re
from random import Random
from types import SimpleNamespace

import jsonpatch
import pytest
from click.testing import CliRunner

from branchline.cli import main
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from testkit.server.client import Api, refusal
from testkit.server.live import store_position
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride.cynical_positions import EXTENSIONS, claim_with, position


def pack(caller, game):
    return [card["id"] for card in caller.get(game, "reference")["event_cards"]]


def test_the_board_and_the_pack_follow_the_options_in_the_lobby(api, ada, bob):
    game = ada.lobby(bob, preset="uk-cynical")
    assert len(pack(api.stranger, game)) == 32
    for options, city, cards in [
        ({"extension_cards": EXTENSIONS}, "cork", len(CARDS)),
        ({"board": "europe"}, "wien", len(CARDS) - 1),  # Stock Market Crash needs the London ring.
        ({"board": "uk", "event_cards": False}, "cork", 0),
    ]:
        ada.ok("PATCH", f"/games/{game}", {"options": options})
        assert city in [entry["id"] for entry in bob.get(game, "board")["cities"]]
        assert len(pack(bob, game)) == cards
    ada.ok("POST", f"/games/{game}/start")
    assert "event_cards" not in bob.view(game)
    assert "cork:limerick" in bob.get(game, "advice")["routes"]


@pytest.mark.parametrize(
    "options",
    [
        {"window_seconds": 0},
        {"window_seconds": 61},
        {"window_seconds": "5"},
        {"events_dealt": 4},
        {"event_draw": "three"},
        {"hand_limit": 4},
        {"late_ban": 1},
        {"extension_cards": ["busing"]},
        {"extension_cards": ["\ud800"]},
        {"extension_cards": "grant-from-eu"},
        {"board": "mars"},
    ],
    ids=ascii,
)
def test_a_bad_option_is_refused_by_name(ada, options):
    game = ada.lobby(preset="uk-cynical")
    for answer in (
        ada.call("POST", "/games", {"preset": "uk-cynical", "options": options}),
        ada.call(
            "POST", "/games", {"preset": "uk-cynical", "options": options}, headers={"Idempotency-Key": "k"}
        ),
        ada.call("PATCH", f"/games/{game}", {"options": options}),
    ):
        assert refusal(answer) == (422, "invalid_options")
        assert next(iter(options)) in answer.json()["detail"]


@pytest.fixture
def game(server, ada, bob):
    state = position("2 blue loco", events={0: ["electrification"]})
    return store_position(server.database, state, [ada.registration, bob.registration], "uk-cynical")


def quote(caller, game, **about):
    return caller.get(game, "advice", about=json.dumps({"type": "claim_route", **about}))["quote"]


def test_legal_lists_the_cheapest_payment_and_advice_lists_all(api, ada, bob, game):
    about = {"route": "berlin:essen", "events": ["electrification"]}
    listed = [action for action in ada.get(game, "legal")["actions"] if about.items() <= action.items()]
    assert listed == [claim_with("berlin:essen", "blue", "electrification")]
    assert quote(ada, game, **about)["payments"] == [{"blue": 1}, {"locomotive": 1}]
    assert quote(bob, game, **about)["refusal"]["code"] == "event_card_not_held"
    assert quote(ada, game, route="nowhere")["refusal"]["code"] == "unknown_route"
    assert quote(api.stranger, game, **about) is None
    assert ada.act(game, claim_with("berlin:essen", "loco", "electrification")) == 1


@pytest.mark.parametrize(
    ("about", "code"),
    [
        *((text, "malformed_request") for text in ("", "{", "[]", "null", '{"route": "\\ud800"}')),
        (" " * 2001, "malformed_request"),
        ("{}", "malformed_action"),
        ('{"type": "claim_route", "route": 7}', "malformed_action"),
        ('{"type": "claim_route", "route": "berlin:essen", "events": "busing"}', "malformed_action"),
    ],
    ids=lambda text: text[:20],
)
def test_advice_about_nonsense_is_refused(ada, game, about, code):
    assert refusal(ada.call("GET", f"/games/{game}/advice", about=about)) == (422, code)


def test_advice_about_something_nested_too_deep_is_refused(ada, game):
    assert refusal(ada.call("GET", f"/games/{game}/advice", about="[" * 1999)) == (413, "too_deep")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Two people and a bot. The people play at random, and often let a window run out."""
    folder = tmp_path_factory.mktemp("cynical")
    with ThreadedServer(folder) as server, Api(server.url) as api, pytest.MonkeyPatch.context() as patch:
        ada, bob, random = api.player("Ada"), api.player("Bob"), Random(1)
        # The same deal and the same bot every time.
        patch.setattr("secrets.token_bytes", random.randbytes)
        patch.setattr("branchline.service.bots.jobs.Random", lambda: random)
        game = ada.lobby(bob, "easy", preset="uk-cynical", trains=12, extension_cards=EXTENSIONS)
        callers = [ada, bob, api.stranger]
        sockets = [caller.socket(game, legal="compact") for caller in callers]
        ada.ok("POST", f"/games/{game}/start")
        timed_out = False
        while True:
            server.settle()
            for socket in sockets:
                socket.news()
            if sockets[2].view["result"]:
                break
            asked = [socket for socket in sockets[:2] if socket.view["you"] in socket.view["waiting_for"]]
            if sockets[2].view["phase"] == "window" and (not timed_out or random.random() < 0.3):
                server.advance(sockets[2].of_type("countdown")[-1]["seconds_left"])
                timed_out = True
                continue
            legal = asked[0].of_type("legal")[-1]
            move = {
                "id": legal["prompt"],
                "prompt": legal["prompt"],
                "action": choose(legal["actions"], random),
            }
            assert asked[0].act(move)["type"] == "ack"
        patch.undo()
        yield SimpleNamespace(id=game, callers=callers, sockets=sockets, record=ada.get(game, "record"))


def choose(forms, random):
    form = random.choice([f for f in forms if f["type"] not in ("build_station", "discard_event")] or forms)
    if "targets" not in form:
        return form
    action = {name: value for name, value in form.items() if name not in ("targets", "payments")}
    target = "route" if form["type"] == "claim_route" else "city"
    return {**action, target: random.choice(form["targets"]), "cards": form["payments"][0]}


def test_each_viewers_patches_add_up_to_their_views_and_their_log(played):
    for caller, socket in zip(played.callers, played.sockets, strict=True):
        (snapshot,) = socket.of_type("snapshot")
        view, patches = snapshot["view"], socket.of_type("patch")
        views = {}  # A version's view is that after the viewer's own pass, if there was one.
        for patch in patches:
            view = views[patch["version"]] = jsonpatch.apply_patch(view, patch["ops"])
        for version, view in views.items():
            assert caller.get(played.id, "view", version=version)["view"] == view
        told = [event for patch in patches for event in patch["events"]]
        assert told == caller.get(played.id, "events", since=0, limit=1000)["events"]
        since = max(views) - 15
        view = views[since]
        for version, patch in enumerate(caller.socket(played.id, since=since).of_type("patch"), since + 1):
            view = jsonpatch.apply_patch(view, patch["ops"])
            assert (patch["from"], patch["version"], view) == (version - 1, version, views[version])
            assert patch["events"] == [event for event in told if event["version"] == version]
        assert view["result"]


def test_a_viewer_hears_of_announced_moves_and_of_their_own(played):
    for seat, socket in zip((0, 1, None), played.sockets, strict=True):
        known = [
            move["version"] for move in played.record["log"][1:] if move["events"] or move["seat"] == seat
        ]
        assert [patch["version"] for patch in socket.of_type("patch")] == known


def test_no_frame_names_an_event_card_before_its_viewer_has_held_it_or_seen_it_played(played):
    for seat, socket in zip((0, 1, None), played.sockets, strict=True):
        known_from = {}
        for move in reversed(played.record["log"]):
            for event in move["events"]:
                own = seat is not None and seat in (event["seat"], event.get("victim"))
                if event["type"] == "event_played" or (own and event["type"].startswith("event")):
                    known_from.update(dict.fromkeys(event.get("cards", [event.get("card")]), move["version"]))
        version = 0
        for frame in socket.frames:
            version = frame.get("version", version)
            if frame["type"] != "game":  # The options list the extension cards.
                named = set(re.findall(r'"([a-z-]+)"', json.dumps(frame))) & set(CARDS)
                assert all(known_from[card] <= version for card in named), frame


def test_the_record_replays_with_its_time_up_entries(played):
    assert {"type": "time_up"} in [move["action"] for move in played.record["log"]]
    replayed = CliRunner().invoke(main, ["replay", "-", "--json"], input=json.dumps(played.record))
    assert json.loads(replayed.stdout) == played.sockets[2].view["result"]


def test_a_record_with_a_time_up_where_no_time_ran_is_refused(played):
    set_up, first, *rest = played.record["log"]
    forged = {**played.record, "log": [set_up, {**first, "seat": None, "action": {"type": "time_up"}}, *rest]}
    replayed = CliRunner().invoke(main, ["replay", "-"], input=json.dumps(forged))
    assert (replayed.exit_code, "Move 1 is not legal" in replayed.stderr) == (1, True)
