"""Challenges and blocks."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from branchline.service.community import challenges
from branchline.service.game.settings import DAY
from branchline.titles import PRESETS, TITLES
from testkit import fixtures
from testkit.server.client import Caller, refusal
from testkit.server.tables import attempt, do, finished, seats

server = fixtures.module_server


@pytest.fixture
def alerts(server, monkeypatch):
    sent = []

    def note(player, alert):
        if alert.kind.startswith("challenge"):
            sent.append((player, alert.kind, alert.values["name"], alert.path))

    monkeypatch.setattr(server.service.alerts, "send", note)
    return sent


@pytest.fixture
def played(server, ada, bob):
    return finished(server, ada, bob)


def id_of(player):
    return player.registration["id"]


def offer(challenger, opponent, **terms):
    return challenger.call("POST", "/challenges", {"opponent": id_of(opponent), "preset": "europe", **terms})


def sent(challenger, opponent, **terms):
    answer = offer(challenger, opponent, **terms)
    assert answer.status_code == 201, answer.text
    return f"/challenges/{answer.json()['id']}"


def incoming(player):
    return player.ok("GET", "/challenges")["incoming"]


def test_a_challenge_outlives_a_restart_and_its_mix_and_is_accepted_once(server, ada, bob, played):
    mix = ada.ok(
        "POST", "/mixes", {"name": "Quick", "preset": "europe", "board": "uk", "options": {"trains": 20}}
    )
    path = sent(ada, bob, preset=None, mix=mix["id"], settings={"clock": "days"})
    ada.ok("DELETE", f"/mixes/{mix['id']}")
    server.restart()
    assert [(each["mix"], each["challenger"]["name"]) for each in incoming(bob)] == [("Quick", "Ada")]
    with ThreadPoolExecutor() as pool:
        game, *repeats = pool.map(lambda _: bob.ok("POST", f"{path}/accept"), range(3))
    assert repeats == [game, game]
    assert (game["status"], game["your_seats"], game["settings"]["clock"]) == ("playing", [1], "days")
    assert {name: game["options"][name] for name in mix["options"]} == mix["options"]
    assert (ada.ok("GET", path)["game_id"], incoming(bob)) == (game["id"], [])
    assert len(bob.ok("GET", "/games", mine=True)["games"]) == 2
    assert refusal(ada.call("DELETE", path)) == (409, "challenge_closed")


@pytest.mark.parametrize("title", TITLES)
def test_a_program_accepts_any_title_and_both_are_alerted(server, api, ada, alerts, title):
    program = Caller(api, api.stranger.ok("POST", "/players", {"name": "Hal", "bot": True}))
    program.ok("PUT", "/players/me/leaderboards", {"listed": True})
    preset = TITLES[title].presets[0].id
    game = program.ok("POST", f"{sent(ada, program, preset=preset)}/accept")
    assert (game["status"], len(game["seats"])) == ("playing", max(2, PRESETS[preset].min_players))
    assert alerts == [
        (id_of(program), "challenge", "Ada", "/challenges"),
        (id_of(ada), "challenge_accepted", "Hal", f"/games/{game['id']}"),
    ]
    do(ada, "POST", game["id"], "abandon")


def test_a_waiting_program_is_found_by_strangers_for_a_minute(server, api, ada, bob, played):
    program = Caller(api, api.stranger.ok("POST", "/players", {"name": "Zed", "bot": True}))
    assert refusal(offer(ada, program)) == (403, "cannot_challenge")
    program.ok("PUT", "/players/me/waiting", {"presets": ["usa", "chess", "europe"]})
    found = [(each["name"], each["waiting_for"]) for each in ada.ok("GET", "/players/me/opponents")]
    assert found[:2] == [("Zed", ["europe", "usa"]), ("Bob", None)]
    for _ in range(challenges.MOST_UNACCEPTED + 1):  # To be told "later" is not to be told "no".
        path = sent(ada, program)
        program.ok("POST", f"{path}/decline", {"reason": "busy"})
    assert ada.ok("GET", path)["reason"] == "busy"
    server.advance(challenges.WAITING_SECONDS + 1)
    assert ada.ok("GET", "/players/me/opponents", search="Zed") == []
    assert refusal(offer(ada, program)) == (403, "cannot_challenge")


def test_strangers_and_bad_terms_are_refused(ada, bob, cy, played):
    ada.lobby(cy)
    assert refusal(offer(ada, cy)) == refusal(offer(ada, ada)) == (403, "cannot_challenge")
    assert refusal(offer(ada, bob, preset="chess")) == (422, "unknown_preset")
    assert refusal(offer(ada, bob, preset=None)) == (422, "malformed_request")
    assert refusal(offer(ada, bob, options={"trains": -1})) == (422, "invalid_options")
    assert refusal(offer(ada, bob, settings={"clock": "sundial"})) == (422, "invalid_settings")
    assert incoming(bob) == []
    assert [each["name"] for each in ada.ok("GET", "/players/me/opponents", search="BO")] == ["Bob"]


def test_a_challenge_is_declined_withdrawn_or_expires_and_nobody_is_pestered(
    server, ada, bob, played, alerts
):
    declined = sent(ada, bob)
    assert refusal(offer(ada, bob)) == (409, "already_challenged")
    bob.ok("POST", f"{declined}/decline")
    assert alerts[-1] == (id_of(ada), "challenge_declined", "Bob", "/challenges")
    ada.ok("DELETE", withdrawn := sent(ada, bob))
    expired = sent(ada, bob, settings={"clock": "bank"})
    server.advance(15 * 60)
    for path, outcome in ((declined, "declined"), (withdrawn, "withdrawn"), (expired, "expired")):
        assert bob.call("POST", f"{path}/accept").json()["params"] == {"outcome": outcome}
    assert incoming(bob) == []
    assert refusal(offer(ada, bob)) == (409, "challenged_too_often")
    server.advance(DAY)
    sent(ada, bob)
    ada.ok("DELETE", "/players/me")
    assert incoming(bob) == []


def test_only_so_many_are_open(server, ada, bob, cy, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_OPEN", 1)
    finished(server, ada, bob, cy)
    sent(ada, bob)
    assert refusal(offer(ada, cy)) == (409, "too_many_challenges")


def test_a_blocked_players_challenge_only_seems_unanswered(ada, bob, played, alerts):
    earlier = sent(bob, ada)
    before = bob.ok("GET", "/challenges")
    ada.ok("PUT", f"/players/me/blocked/{id_of(bob)}")
    assert bob.ok("GET", "/challenges") == before
    assert refusal(ada.call("POST", f"{earlier}/accept")) == (404, "unknown_challenge")
    bob.ok("DELETE", earlier)
    assert bob.ok("GET", sent(bob, ada))["status"] == "open"
    assert (incoming(ada), len(alerts)) == ([], 1)
    assert bob.ok("GET", "/players/me/opponents", search="ada")[0]["id"] == id_of(ada)
    assert refusal(offer(ada, bob)) == (409, "you_blocked")


def test_a_blocked_player_sits_at_no_table_of_the_blockers(ada, bob, cy, played):
    lobby, others = ada.lobby(bob), cy.lobby(ada, bob)
    ada.ok("PUT", f"/players/me/blocked/{id_of(bob)}")
    assert (seats(ada, lobby, "name"), seats(ada, others, "name")) == (["Ada"], ["Cy", "Ada", "Bob"])
    assert attempt(bob, "POST", lobby, "seats") == (403, "barred")
    assert [seat["name"] for seat in do(ada, "POST", played, "rematch")["seats"]] == ["Ada"]
    assert attempt(bob, "POST", played, "rematch") == (403, "barred")
    code = do(ada, "POST", running := ada.start(cy), "seats/1/reissue")["code"]
    assert attempt(bob, "POST", running, "seats", {"code": code}) == (403, "barred")

    assert [each["name"] for each in ada.ok("GET", "/players/me/blocked")] == ["Bob"]
    ada.ok("DELETE", f"/players/me/blocked/{id_of(bob)}")
    do(bob, "POST", lobby, "seats")
