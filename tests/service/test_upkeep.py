"""Expiry of lobbies, the metrics and the log."""

import json
import logging
import re
import sys

import pytest

from branchline.cli.serve.logs import JsonLines, TextLines
from branchline.service.game.settings import DAY
from branchline.service.support.ids import new_id
from branchline.service.support.secret_codes import new_code, new_token
from testkit import ROOT
from testkit.server.client import Api
from testkit.server.databases import get, metrics, threaded
from testkit.server.live import store_position
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.positions import PASS, claim


def test_a_lobby_goes_once_it_has_long_been_unchanged_and_nobody_is_in_it(tmp_path, url):
    with threaded(tmp_path, url, lobby_days=2) as server, Api(server.url) as api:
        ada, bob = api.player("Ada"), api.player("Bob")
        left, called_off, joined, watched = (ada.lobby(public=True) for _ in range(4))
        started, given_up = ada.start(bob), ada.start(bob)
        for game in (called_off, given_up):
            ada.ok("POST", f"/games/{game}/abandon")
        ada.socket(watched)
        server.advance(2 * DAY - 1000)
        assert ada.get(left)["status"] == "lobby"
        bob.ok("POST", f"/games/{joined}/seats", {})
        server.advance(1000)
        assert {game["id"] for game in ada.ok("GET", "/games")["games"]} == {
            joined,
            watched,
            started,
            given_up,
        }
        expected = {
            "lobbies_expired_total": 2,
            "lobbies": 2,
            "games_in_play": 1,
            "games_total:opened": 6,
            "games_total:started": 2,
            "games_total:abandoned": 2,
            "games_total:removed": 2,
            "ready": 1,
        }
        assert expected.items() <= metrics(server).items()


def test_with_no_days_a_lobby_is_kept(tmp_path):
    with threaded(tmp_path, tmp_path / "games.db", lobby_days=0) as server, Api(server.url) as api:
        lobby = api.player().lobby()
        server.advance(1000 * DAY)
        assert api.stranger.get(lobby)["status"] == "lobby"


def test_a_silent_pass_moves_no_metric_and_the_manual_lists_them_all(tmp_path, url):
    with threaded(tmp_path, url) as server, Api(server.url) as api:
        ada, bob = api.player("Ada"), api.player("Bob")
        events = {1: ["sofa-on-the-lines"], 2: ["leaves-on-the-tracks"]}
        state = cynical_positions.position("2 blue", players=3, events=events)
        game = store_position(
            url, state, [each.registration for each in (ada, bob, api.player("Cy"))], "uk-cynical"
        )
        ada.act(game, claim("berlin:essen", "2 blue"))
        before = metrics(server)
        assert before["moves_total"] == before["move_seconds_count"] == 1
        bob.act(game, PASS)
        assert metrics(server) == before
        manual = (ROOT / "docs" / "reference/metrics.md").read_text()
        for name in re.findall(r"^# TYPE (branchline_\w+)", get(server, "/metrics").text, re.MULTILINE):
            assert f"`{name.removesuffix('_created')}" in manual


@pytest.mark.parametrize("formatter", [TextLines(), JsonLines()])
def test_a_log_entry_loses_its_secrets_and_cannot_forge_another(formatter):
    game, secrets = new_id(), [f"A{new_token()[1:]}", new_code(), "sw0rdfish"]
    text = f"/games/{game}/socket {secrets[0]} {secrets[1]} redis://:{secrets[2]}@host\n2030 ERROR forged"
    try:
        raise ValueError(text)
    except ValueError:
        record = logging.LogRecord("library", logging.ERROR, "", 0, "Failed: %s", (text,), sys.exc_info())
    written = formatter.format(record)
    assert written.count(f"/games/{game[:6]}…/socket") == 2
    assert not any(secret in written for secret in (game, *secrets))
    assert "\n2030" not in written
    if isinstance(formatter, JsonLines):
        assert json.loads(written).keys() == {"time", "level", "logger", "message", "exception"}
