"""Schemathesis on our own schema and server: no fault, and no answer that the schema does not describe."""

from itertools import cycle
from unittest.mock import AsyncMock

import pytest
import requests
import schemathesis
from hypothesis import settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from branchline.api.app import PREFIX
from branchline.service.support.ids import new_id
from branchline.workshop import board_tools
from testkit.server import contract
from testkit.server.tournaments import Event
from tests.security.access import TABLE, Cast
from tests.security.generated import DEEP, SETTINGS

pytestmark = pytest.mark.slow

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]

schema = schemathesis.openapi.from_dict(
    contract.openapi(),
    config=schemathesis.Config.from_dict(
        {
            **({} if DEEP else {"seed": 1}),
            "generation": {"mode": "all"},
            "phases": {"coverage": {"enabled": bool(DEEP), "unexpected-methods": []}},
        }
    ),
)


class Insider:
    """Puts a real player, game and prompt into each case, so that it gets past 401, 404 and 409."""

    def __init__(self, server, api):
        self.server, self.api, self.cast, self.statuses = server, api, None, set()
        self.session = api.enter_context(requests.Session())
        self.session.trust_env = False
        self.turns = cycle(range(8))

    def send(self, case):
        name = f"{case.method} {case.path.removeprefix(PREFIX)}"
        entries = [
            entry
            for key, entry in TABLE.items()
            if entry.may and f"{key} ".replace("?", " ").startswith(f"{name} ")
        ]
        entry, turn = entries[0] if entries else TABLE["GET /presets"], next(self.turns)
        cast = self.cast = self.cast or Cast(self.server, self.api, entry.stage)
        caller = cast.owner if "owner" in entry.may else cast.host
        if "/operator/" in case.path:
            caller = cast.as_operator()
        real = {
            "id": cast.game,
            "n": 1,
            "player_id": cast.rival.registration["id"],
            "token_id": cast.program["id"],
        }
        if "{report_id}" in case.path:
            real["report_id"] = caller.ok("POST", "/balance-reports", {"board": "uk"})["id"]
        if name.startswith("GET") and name.endswith("/review"):
            caller.ok("POST", f"/games/{cast.game}/seats/1/review")
        if "{board_id}" in case.path or "{share_id}" in case.path:
            real["board_id"] = caller.ok("POST", "/boards", board_tools.template())["id"]
        if "share" in case.path and "board_id" in real:
            real["share_id"] = caller.ok("PUT", f"/boards/{real['board_id']}/share", {})["id"]
        if "{tournament_id}" in case.path:
            # A league, so that another round can start while this one runs.
            event = Event(cast.host, [cast.owner, cast.rival], format="round_robin", rounds=3)
            event.start()
            real = {"tournament_id": event.get()["id"], "entrant": 1, "round": 1, "table": 1}
        if "{invitation_id}" in case.path:
            real["invitation_id"] = caller.ok("POST", "/operator/invitations", {})["id"]
        if "{mix_id}" in case.path:
            real["mix_id"] = caller.ok("POST", "/mixes", {"name": new_id(), "preset": "europe"})["id"]
        # On some turns a generated value stays.
        for kept, (key, value) in enumerate(real.items(), 4):
            if key in (case.path_parameters or ()) and turn != kept:
                case.path_parameters[key] = value
        if isinstance(case.body, dict) and "prompt" in case.body and turn % 4:
            case.body["prompt"] = cast.move()["prompt"]
        headers = {"Authorization": f"Bearer {caller.token}"}
        answer = case.call(self.server.url, self.session, headers, allow_redirects=False)
        self.statuses.add(answer.status_code)
        if case.method != "GET" and answer.status_code < 300:
            self.cast = None
        return answer


@pytest.fixture
def insider(server, api, monkeypatch):
    # A generated subscription or webhook names some host, which nothing may contact.
    monkeypatch.setattr(server.service.push, "_try", lambda *alert: None)
    monkeypatch.setattr(server.service._webhook_queue, "send", AsyncMock())
    for jobs in (server.service.balance, server.service.reviews):
        monkeypatch.setattr(jobs.runner, "wake", lambda: None)  # No bots need to play.
    yield (insider := Insider(server, api))
    server.run(server.service.announcements.withdraw())  # Other tests' sockets would get it.
    assert insider.statuses - {401, 403, 404}, "No case reached its route"


@schema.parametrize()
@settings(SETTINGS, max_examples=10 * (DEEP or 1))
def test_every_answer_is_one_that_the_schema_describes(case, insider):
    case.validate_response(insider.send(case), checks=CHECKS)
