"""The API as tests call it. Every answer and frame is checked against the OpenAPI schema on its way in."""

import json
from contextlib import ExitStack
from functools import cached_property
from http.cookiejar import CookieJar, DefaultCookiePolicy
from itertools import count

import httpx
import jsonpatch
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from branchline.api.cookies import cookie_name
from testkit.server import contract

PATIENCE = 30
"""Seconds after which a test gives up. No passing test waits for it."""

_ids = count()


def refusal(response):
    return response.status_code, response.json().get("code")


class Api(ExitStack):
    """A server's address, and the connections open to it."""

    def __init__(self, url):
        super().__init__()
        self.url = url
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        self.http = self.enter_context(
            httpx.Client(
                base_url=url,
                cookies=no_cookies,
                timeout=PATIENCE,
                trust_env=False,
                verify=False,  # Loading certificates is slow, and loopback needs none.
                event_hooks={"response": [_check]},
            )
        )
        self.stranger = Caller(self)

    @cached_property
    def cookie_name(self):
        return cookie_name(self.stranger.ok("GET", "/push-key")["key"])

    def player(self, name="Ada"):
        return Caller(self, self.stranger.ok("POST", "/players", {"name": name}))


def _check(response):
    response.read()
    contract.check_answer(response)


class Caller:
    def __init__(self, api, registration=None):
        self.api, self.registration = api, registration
        self.token = registration and registration["token"]

    def cookie(self, **headers):
        """The headers of a browser that is this player."""
        return {"Cookie": f"{self.api.cookie_name}={self.token}", **headers}

    def call(self, method, path, body=None, *, content=None, headers=None, **query):
        sent = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None or content is not None:
            sent["Content-Type"] = "application/json"
        return self.api.http.request(
            method,
            f"/api/v1{path}",
            content=content if body is None else json.dumps(body),
            headers={**sent, **(headers or {})},
            params={name: value for name, value in query.items() if value is not None},
        )

    def ok(self, method, path, body=None, **query):
        response = self.call(method, path, body, **query)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, game, part="", **query):
        return self.ok("GET", f"/games/{game}/{part}".rstrip("/"), **query)

    def view(self, game, **query):
        return self.get(game, "view", **query)["view"]

    def lobby(self, *guests, public=False, preset="europe", settings=None, **options):
        """Opens a lobby and returns its id. A guest is a caller, or a bot's level."""
        body = {"preset": preset, "options": options, "settings": settings, "public": public}
        game = self.ok("POST", "/games", body)["id"]
        for guest in guests:
            asker, body = (self, {"bot": guest}) if isinstance(guest, str) else (guest, {})
            asker.ok("POST", f"/games/{game}/seats", body)
        return game

    def start(self, *guests, **options):
        game = self.lobby(*guests, **{"first_player": 0, **options})
        self.ok("POST", f"/games/{game}/start")
        return game

    def move(self, game, action=None, seat=None, **fields):
        """A request that answers the current prompt, by default with the first legal action."""
        legal = self.get(game, "legal", seat=seat)
        action = legal["actions"][0] if action is None else action
        return {"id": f"move-{next(_ids)}", "prompt": legal["prompt"], "action": action, **fields}

    def post(self, game, move, **query):
        return self.call("POST", f"/games/{game}/actions", move, **query)

    def act(self, game, action=None, seat=None):
        return self.ok("POST", f"/games/{game}/actions", self.move(game, action, seat), seat=seat)["version"]

    def dial(self, game, **options):
        """A socket that has not said hello."""
        url = f"{self.api.url.replace('http', 'ws')}/api/v1/games/{game}/socket"
        return Socket(self.api.enter_context(connect(url, proxy=None, max_queue=None, **options)))

    def socket(self, game, **hello):
        """A socket that has said hello and been brought up to date."""
        socket = self.dial(game)
        socket.advised = hello.get("advice", False)
        socket.send({"type": "hello", "token": self.token, **hello})
        socket.next("presence")
        return socket


class Socket:
    """Keeps every frame, and the view that they add up to."""

    def __init__(self, connection):
        self.connection = connection
        self.frames = []
        self.version = self.view = None
        self.advice, self.advised = {}, False

    def send(self, frame):
        self.connection.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    def next(self, *types):
        """The next frame of one of these types, or of any."""
        while True:
            frame = json.loads(self.connection.recv(PATIENCE))
            contract.check(frame, contract.named("ServerFrame"))
            self.frames.append(frame)
            if frame["type"] == "snapshot":
                self.version, self.view = frame["version"], frame["view"]
            elif frame["type"] == "patch" and self.view is not None:
                assert frame["from"] == self.version
                self.version, self.view = frame["version"], jsonpatch.apply_patch(self.view, frame["ops"])
            elif frame["type"] == "advice":
                self.advice = jsonpatch.apply_patch(self.advice, frame["ops"])
            if not types or frame["type"] in types:
                return frame

    def until(self, version):
        while self.version is None or self.version < version:
            self.next()
        return self.view

    def act(self, move):
        self.send({"type": "act", **move})
        return self.next("ack", "error")

    def news(self):
        """All that was queued and not yet read: frames keep their order, so a refusal marks the end."""
        known = len(self.frames)
        # Each seat's advice may take a turn of the server's loop, and a round trip takes three or more.
        for _ in range(2 if self.advised else 1):
            self.send({"type": "hello"})
            assert self.next("error")["code"] == "hello_again"
            self.frames.pop()
        return self.frames[known:]

    def of_type(self, frame_type):
        return [frame for frame in self.frames if frame["type"] == frame_type]

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.next("no such frame")
        return closed.value.rcvd and closed.value.rcvd.code
