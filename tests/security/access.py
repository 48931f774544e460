"""Who may call what, and a game with someone in each role."""

from functools import cached_property
from typing import NamedTuple
from uuid import uuid4

from branchline.store.queries.club import roles
from branchline.workshop import board_tools
from testkit.server.client import Caller
from testkit.server.live import store_position
from testkit.ticket_to_ride.cynical_positions import position
from testkit.ticket_to_ride.positions import claim, draw

# The owner holds seat 1, which is the seat in every path. The watcher is the host, by the watch-only id.
ANYONE = {"stranger", "outsider", "watcher", "rival", "owner", "host", "host's program"}
TOKEN = ANYONE - {"stranger"}
DEVICE = TOKEN - {"host's program"}
INVITED = TOKEN - {"watcher"}
SEATED = INVITED - {"outsider"}
HOST = {"host", "host's program"}
OWNER = {"owner"}
OPERATOR = {"host", "watcher"}
"""The host has the role in these calls. Their program does not."""


class Entry(NamedTuple):
    may: set
    stage: str = "playing"
    body: object = None
    conflict: str | None = None
    """What those who may call it are told, if the stage does not suit the call."""


GAME = "/games/{id}"
SEAT = GAME + "/seats/{n}"
TOURNAMENT = "/tournaments/{tournament_id}"
ROUND_TABLE = TOURNAMENT + "/rounds/{round}/tables/{table}"
ORGANISER = HOST | {"watcher"}
NEW_TOURNAMENT = {"name": "Open", "format": "swiss", "preset": "europe"}
TABLE = {
    "POST /players": Entry(ANYONE, body={"name": "Di"}),
    "POST /players/sign-in": Entry(ANYONE, body=lambda cast: cast.recovery_code()),
    "GET /players/session": Entry(ANYONE),
    "GET /membership": Entry(ANYONE),
    "GET /operator/players": Entry(OPERATOR),
    "PUT /operator/players/{player_id}/ban": Entry(OPERATOR),
    "DELETE /operator/players/{player_id}/ban": Entry(OPERATOR),
    "DELETE /operator/players/{player_id}": Entry(OPERATOR),
    "POST /operator/players/{player_id}/sign-in-link": Entry(OPERATOR, conflict="plays_with_operator"),
    "GET /operator/invitations": Entry(OPERATOR),
    "POST /operator/invitations": Entry(OPERATOR, body={}),
    "DELETE /operator/invitations/{invitation_id}": Entry(OPERATOR),
    "GET /operator/games": Entry(OPERATOR),
    "DELETE /operator/games/{id}": Entry(OPERATOR),
    "DELETE /operator/gallery/{share_id}": Entry(OPERATOR),
    "GET /operator/notice": Entry(OPERATOR),
    # A notice would reach the sockets of every other test on this server.
    "PUT /operator/notice": Entry(OPERATOR, body={"text": " "}, conflict="invalid_message"),
    "DELETE /operator/notice": Entry(OPERATOR),
    "GET /operator/health": Entry(OPERATOR),
    "GET /operator/backup": Entry(OPERATOR),
    "GET /players/me": Entry(TOKEN),
    "PATCH /players/me": Entry(DEVICE, body={"name": "Di"}),
    "DELETE /players/me": Entry(DEVICE),
    "GET /players/me/profile": Entry(TOKEN),
    "POST /players/me/device-link": Entry(DEVICE),
    "POST /players/me/recovery-code": Entry(DEVICE),
    "GET /players/me/tokens": Entry(DEVICE),
    "POST /players/me/tokens": Entry(DEVICE, body={"label": "Mine"}),
    "DELETE /players/me/tokens/{token_id}": Entry({"host", "watcher"}),  # The token is the host's.
    "DELETE /players/me/devices": Entry(DEVICE),
    "GET /players/me/muted": Entry(TOKEN),
    "PUT /players/me/muted/{player_id}": Entry(TOKEN),
    "DELETE /players/me/muted/{player_id}": Entry(TOKEN),
    "GET /push-key": Entry(ANYONE),
    "PUT /players/me/push": Entry(
        DEVICE, body={"endpoint": "none", "keys": {"p256dh": "a", "auth": "a"}}, conflict="invalid_endpoint"
    ),
    "DELETE /players/me/push": Entry(DEVICE),
    "POST /webhooks": Entry(DEVICE, body={"url": "none"}, conflict="invalid_webhook_url"),
    "GET /webhooks": Entry(DEVICE),
    "POST /webhooks/{webhook_id}/test": Entry(DEVICE, conflict="unknown_webhook"),
    "DELETE /webhooks/{webhook_id}": Entry(DEVICE, conflict="unknown_webhook"),
    "GET /players/me/waiting-games": Entry(TOKEN),
    "GET /players/me/days-off": Entry(TOKEN),
    "PUT /players/me/days-off": Entry(TOKEN, body={"days": 1}),
    "DELETE /players/me/days-off": Entry(TOKEN),
    f"GET {GAME}/visit": Entry(SEATED),
    f"PUT {GAME}/visit": Entry(SEATED, body={"version": 0}),
    f"GET {GAME}/note": Entry(SEATED),
    f"PUT {GAME}/note": Entry(SEATED, body={"text": "Mine"}),
    "POST /balance-reports": Entry(TOKEN, body={"board": "atlantis"}, conflict="unknown_board"),
    "GET /balance-reports/{report_id}": Entry(TOKEN, conflict="unknown_balance_report"),
    "DELETE /balance-reports/{report_id}": Entry(TOKEN, conflict="unknown_balance_report"),
    "GET /balance-reports": Entry(TOKEN),
    "PATCH /balance-reports": Entry(TOKEN, body={"draft": "a", "saved_board": "b"}, conflict="unknown_board"),
    "GET /shared-boards": Entry(ANYONE),
    "GET /shared-boards/{share_id}": Entry(ANYONE),
    "GET /presets": Entry(ANYONE),
    "POST /mixes": Entry(TOKEN, body=lambda cast: {"name": uuid4().hex, "preset": "europe"}),
    "GET /mixes": Entry(TOKEN),
    "GET /mixes/{mix_id}": Entry(ANYONE),
    "DELETE /mixes/{mix_id}": Entry(HOST | {"watcher"}),  # The mix is the host's.
    # The host organises the tournament, and the owner is its first entrant.
    "POST /tournaments": Entry(TOKEN, body=NEW_TOURNAMENT),
    "GET /tournaments": Entry(ANYONE),
    f"GET {TOURNAMENT}": Entry(ANYONE),
    f"GET {TOURNAMENT}/standings.csv": Entry(ANYONE),
    f"PATCH {TOURNAMENT}": Entry(ORGANISER, body={"name": "Cup"}),
    f"DELETE {TOURNAMENT}": Entry(ORGANISER),
    f"POST {TOURNAMENT}/entrants": Entry(TOKEN, body={}),
    f"POST {TOURNAMENT}/entrants as a bot": Entry(ORGANISER, body={"bot": "easy"}),
    f"POST {TOURNAMENT}/entrants for another": Entry(ORGANISER, body={"entrant": 1}),
    f"DELETE {TOURNAMENT}/entrants/{{entrant}}": Entry(ORGANISER | OWNER),
    f"POST {TOURNAMENT}/rounds": Entry(ORGANISER, conflict="too_few_entrants"),
    f"POST {ROUND_TABLE}/abandon": Entry(ORGANISER, conflict="unknown_table"),
    f"PUT {ROUND_TABLE}/result": Entry(ORGANISER, body={"places": [1, 2]}, conflict="unknown_table"),
    f"DELETE {ROUND_TABLE}/result": Entry(ORGANISER, conflict="unknown_table"),
    f"POST {TOURNAMENT}/finish": Entry(ORGANISER),
    "GET /players/me/opponents": Entry(TOKEN),
    "PUT /players/me/waiting": Entry({"outsider"}, body={"presets": ["europe"]}),
    "GET /players/me/blocked": Entry(TOKEN),
    "PUT /players/me/blocked/{player_id}": Entry(TOKEN),
    "DELETE /players/me/blocked/{player_id}": Entry(TOKEN),
    "POST /challenges": Entry(
        SEATED | {"watcher"}, body=lambda cast: {"opponent": cast.acquaintance(), "preset": "europe"}
    ),
    "GET /challenges": Entry(TOKEN),
    # The host has challenged the owner.
    "GET /challenges/{challenge_id}": Entry(OWNER | HOST | {"watcher"}),
    "POST /challenges/{challenge_id}/accept": Entry(OWNER),
    "POST /challenges/{challenge_id}/decline": Entry(OWNER),
    "DELETE /challenges/{challenge_id}": Entry(HOST | {"watcher"}),
    "GET /leaderboards/{title}": Entry(ANYONE),
    "GET /leaderboards/{title}/players/{player_id}": Entry(ANYONE, conflict="unknown_player"),
    "GET /players/me/ratings": Entry(TOKEN),
    "PUT /players/me/leaderboards": Entry(DEVICE, body={"listed": True}),
    "GET /games": Entry(ANYONE),
    "POST /games": Entry(TOKEN, body={"preset": "europe"}),
    "GET /boards": Entry(ANYONE),
    "POST /boards": Entry(TOKEN, body={}, conflict="faulty_board"),
    "POST /boards/check": Entry(ANYONE, body={}),
    "POST /boards/read": Entry(ANYONE, body={"files": [{"name": "a.csv", "base64": "YSxi"}]}),
    "POST /boards/export": Entry(ANYONE, body=board_tools.template()),
    "POST /boards/ticket-values": Entry(ANYONE, body=board_tools.template()),
    "POST /boards/ticket-set": Entry(ANYONE, body=board_tools.template()),
    "GET /boards/template": Entry(ANYONE),
    "GET /boards/schema": Entry(ANYONE),
    # The board is the host's.
    "GET /boards/{board_id}": Entry(HOST | {"watcher"}),
    "PUT /boards/{board_id}": Entry(HOST | {"watcher"}, body=board_tools.template()),
    "DELETE /boards/{board_id}": Entry(HOST | {"watcher"}),
    "PUT /boards/{board_id}/share": Entry(HOST | {"watcher"}, body={}),
    "GET /boards/{board_id}/share": Entry(HOST | {"watcher"}),
    "DELETE /boards/{board_id}/share": Entry(HOST | {"watcher"}),
    "POST /records": Entry(TOKEN, body={}, conflict="invalid_record"),
    f"GET {GAME}": Entry(ANYONE),
    f"PATCH {GAME}": Entry(HOST, "lobby", {"public": True}),
    f"POST {GAME}/seats": Entry(INVITED, "lobby", {}),
    f"POST {GAME}/seats as a bot": Entry(HOST, "lobby", {"bot": "easy"}),
    f"POST {GAME}/seats as a guest": Entry(SEATED, "lobby", {"guest": "Di"}),
    f"POST {GAME}/seats with a wrong code": Entry(set(), body={"code": "0"}),
    f"PATCH {SEAT}": Entry(OWNER | HOST, "lobby", {"color": "black"}),
    f"DELETE {SEAT}": Entry(OWNER | HOST, "lobby"),
    f"DELETE {GAME}/barred/{{player_id}}": Entry(HOST, "lobby"),
    f"PUT {GAME}/seat-order": Entry(HOST, "lobby", {"order": [2, 1, 0]}),
    f"POST {GAME}/start": Entry(HOST, "lobby"),
    f"POST {GAME}/rematch": Entry(SEATED, "abandoned"),
    f"DELETE {GAME}/rematch": Entry(SEATED, "abandoned"),
    "DELETE /records/{id}": Entry(HOST, conflict="not_uploaded"),
    f"PUT {GAME}/host": Entry(HOST, body={"seat": 1}),
    f"POST {GAME}/pause": Entry(HOST),
    f"POST {GAME}/resume": Entry(HOST, "paused"),
    f"POST {GAME}/abandon": Entry(HOST),
    f"DELETE {GAME}/abandon": Entry(SEATED),
    f"POST {GAME}/claim-win": Entry(SEATED, conflict="rival_present"),
    f"PUT {GAME}/pace": Entry(SEATED, body={"fast_bots": True}),
    f"POST {SEAT}/resign": Entry(OWNER),
    f"POST {SEAT}/return": Entry(OWNER),
    f"POST {SEAT}/take-device": Entry(OWNER),
    f"PUT {SEAT}/vote": Entry(SEATED, conflict="not_absent"),
    f"DELETE {SEAT}/vote": Entry(SEATED, conflict="not_absent"),
    f"POST {SEAT}/reissue": Entry(HOST),
    f"DELETE {SEAT}/reissue": Entry(OWNER | HOST),
    f"GET {GAME}/board": Entry(ANYONE),
    f"GET {GAME}/reference": Entry(ANYONE),
    f"GET {GAME}/clocks": Entry(ANYONE),
    f"GET {GAME}/scores": Entry(ANYONE),
    f"GET {GAME}/view": Entry(ANYONE),
    f"GET {GAME}/view?seat=1": Entry(OWNER),
    f"GET {GAME}/view?seat=1 at the end": Entry(ANYONE, "abandoned"),
    f"GET {GAME}/events": Entry(ANYONE),
    f"GET {GAME}/events?seat=1": Entry(OWNER),
    f"GET {GAME}/events?everything=true": Entry(ANYONE, conflict="not_finished"),
    f"GET {GAME}/legal": Entry(ANYONE),
    f"GET {GAME}/legal?seat=1": Entry(OWNER),
    f"GET {GAME}/advice": Entry(ANYONE),
    f"GET {GAME}/advice?seat=1": Entry(OWNER),
    f"GET {GAME}/hint": Entry(set()),
    f"GET {GAME}/hint among bots": Entry(HOST, "alone", conflict="nothing_to_hint"),
    f"GET {GAME}/views?version=0": Entry(ANYONE, conflict="not_finished"),
    f"GET {GAME}/record": Entry(ANYONE, conflict="not_finished"),
    f"POST {SEAT}/review": Entry(TOKEN, conflict="not_finished"),
    f"GET {SEAT}/review": Entry(ANYONE, "abandoned", conflict="no_review"),
    f"POST {GAME}/play-on": Entry(TOKEN, "abandoned", {"version": 0, "seat": 1}),
    f"POST {GAME}/actions": Entry(
        SEATED, body={"id": "1", "prompt": "", "action": {}}, conflict="stale_prompt"
    ),
    f"POST {GAME}/actions?seat=1": Entry(OWNER, body=lambda cast: cast.move()),
    f"POST {GAME}/actions for a seat": Entry(OWNER, body=lambda cast: {**cast.move(), "seat": 1}),
    f"POST {GAME}/take-back?seat=1": Entry(OWNER, "claimed", {"version": 1}),
    f"GET {GAME}/orders": Entry(SEATED),
    f"GET {GAME}/orders?seat=1": Entry(OWNER),
    f"PUT {GAME}/orders?seat=1": Entry(OWNER, body={"orders": []}),
    f"GET {GAME}/chat": Entry(ANYONE),
    f"POST {GAME}/chat": Entry(INVITED, body={"text": "Hello"}),
    f"PUT {GAME}/muted/{{player_id}}": Entry(HOST),
    f"DELETE {GAME}/muted/{{player_id}}": Entry(HOST),
    f"GET {GAME}/socket": Entry(ANYONE, conflict="upgrade_required"),
    "GET /lobbies/socket": Entry(ANYONE, conflict="upgrade_required"),
}
SOCKETS = {
    f"{GAME}/socket": {"watch": ANYONE, "look from seat 1": OWNER, "act for seat 1": OWNER},
    "/lobbies/socket": {"watch": ANYONE},
}
OPEN_PAGES = {
    *(
        "/",
        "/games/{id}",
        "/games/{id}/tv",
        "/mixes/{id}",
        "/challenges",
        "/leaderboards",
        "/previews/{name}",
        "/me",
        "/sign-in",
        "/invite",
        "/operator",
        "/tournaments",
        "/tournaments/{id}",
        "/tournaments/{id}/tv",
        "/editor",
        "/gallery",
        "/docs",
        "/openapi.json",
        "/assets",
    ),
    *("/favicon.ico", "/icon.svg", "/icon-192.png", "/icon-512.png", "/sw.js", "/manifest.webmanifest"),
    *("/healthz", "/readyz", "/metrics"),
}
"""Outside the API. Anyone may read them, and nobody write."""


class Cast:
    """A new game, and someone in each role."""

    def __init__(self, server, api, stage):
        self.server, self.api = server, api
        self.host, self.owner, self.rival, self.outsider = (api.player(name) for name in "ABCD")
        self.program = self.host.ok("POST", "/players/me/tokens", {"label": "Program"})
        if stage == "lobby":
            self.game = self.host.lobby(self.owner, self.rival)
        else:
            others = ["easy"] * 2 if stage == "alone" else [self.owner.registration, self.rival.registration]
            state = position(players=3, turn=1, hands={1: "2 blue"})
            self.game = store_position(
                server.database, state, [self.host.registration, *others], take_backs=True
            )
        if stage == "claimed":
            self.owner.act(self.game, claim("berlin:essen", "2 blue"))
        elif call := {"paused": "pause", "abandoned": "abandon"}.get(stage):
            self.host.ok("POST", f"/games/{self.game}/{call}")
        self.watch_id = self.host.get(self.game)["watch_id"]

    def caller(self, role):
        others = {
            "stranger": self.api.stranger,
            "watcher": self.host,
            "host's program": Caller(self.api, self.program),
        }
        return others.get(role) or getattr(self, role)

    def id_for(self, role):
        return self.watch_id if role == "watcher" else self.game

    def move(self):
        return self.owner.move(self.game, draw())

    def as_operator(self):
        self.server.run(self.server.store.write(roles.set_operator, self.host.registration["id"], True))
        return self.host

    def recovery_code(self):
        return self.host.ok("POST", "/players/me/recovery-code")

    def acquaintance(self):
        """Someone new, who has played the three who are seated."""
        new = self.api.player()
        new.start(self.host, self.owner, self.rival)
        return new.registration["id"]

    @cached_property
    def challenge_id(self):
        offer = {"opponent": self.owner.registration["id"], "preset": "europe"}
        return self.host.ok("POST", "/challenges", offer)["id"]

    def attempt(self, role, name):
        (method, path, *_), body = name.split(), TABLE[name].body
        ids = {"player_id": self.rival.registration["id"], "token_id": self.program["id"]}
        if "{tournament_id}" in path:
            made = self.host.ok("POST", "/tournaments", NEW_TOURNAMENT)["id"]
            self.owner.ok("POST", f"/tournaments/{made}/entrants")
            ids |= {"tournament_id": made, "entrant": 1, "round": 1, "table": 1}
        if path.endswith("/waiting"):  # Only here is the outsider a program.
            self.outsider = Caller(
                self.api, self.api.stranger.ok("POST", "/players", {"name": "D", "bot": True})
            )
        ids["title"] = "carcassonne"
        if "blocked" in path:
            ids["player_id"] = self.api.player().registration["id"]
        if "{challenge_id}" in path:
            ids["challenge_id"] = self.challenge_id
        ids["webhook_id"] = "0" * 24
        if path.startswith("/operator"):
            self.as_operator()
        if "{invitation_id}" in path:
            ids["invitation_id"] = self.host.ok("POST", "/operator/invitations", {})["id"]
        if "{mix_id}" in path:
            ids["mix_id"] = self.host.ok("POST", "/mixes", {"name": uuid4().hex, "preset": "europe"})["id"]
        if "{board_id}" in path or "{share_id}" in path:
            ids["board_id"] = self.host.ok("POST", "/boards", board_tools.template())["id"]
        if "share" in path and "board_id" in ids:
            ids["share_id"] = self.host.ok("PUT", f"/boards/{ids['board_id']}/share", {})["id"]
        path, _, query = path.format(id=self.id_for(role), n=1, report_id="0" * 24, **ids).partition("?")
        asked = dict([query.split("=")] if query else [])
        return self.caller(role).call(method, path, body(self) if callable(body) else body, **asked)
