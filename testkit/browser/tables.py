"""Stored games with settings, bots and shared devices, and the calls that are made around a table."""

from itertools import count

import httpx
from playwright.sync_api import expect

from testkit.browser.games import NAMES, bot_game
from testkit.server.live import registration, store_position

_ids = count()


class Table:
    """A sitter is a name, or a bot's level. A name that comes again is the same player, in another seat."""

    def __init__(self, server, state, sitters=NAMES[:2], preset="europe", **settings):
        self._http = httpx.Client(base_url=f"{server.url}/api/v1", verify=False, timeout=60)
        people = {name: self.register(name) for name in sitters if name.istitle()}
        self.players = [
            {**people[name], "name": NAMES[seat]} if name in people else name
            for seat, name in enumerate(sitters)
        ]
        self.id = store_position(server.database, state, self.players, preset, **settings)
        self.url = f"{server.url}/games/{self.id}"

    def register(self, name):
        player = registration(self._http.post("/players", json={"name": name}))
        self._http.cookies.clear()
        return player

    def call(self, who, method, path="", body=None):
        """`who` is a seat, or a player who has none."""
        player = self.players[who] if isinstance(who, int) else who
        headers = {"Authorization": f"Bearer {player['token']}"}
        url = path.removeprefix("~") if path.startswith("~") else f"/games/{self.id}{path}"
        response = self._http.request(method, url, json=body, headers=headers).raise_for_status()
        return response.json() if response.content else None

    def act(self, seat, *actions):
        for action in actions:
            prompt = self.call(seat, "GET", f"/legal?seat={seat}")["prompt"]
            body = {"id": str(next(_ids)), "prompt": prompt, "action": action}
            self.call(seat, "POST", f"/actions?seat={seat}", body)

    def seat(self, someone, seat=0, suffix=""):
        sign_in(someone, self.players[seat])
        someone.page.goto(self.url + suffix)
        expect(someone.page.locator(".table, .cover")).to_be_visible()
        return someone


def sign_in(someone, player):
    someone.sign_in(player)


def last_moves(server, moves, players=2, preset="europe", left=0):
    """A game whose last moves are really made, but for those `left`. Returns it, and all those steps."""
    game = bot_game(preset, players, 4)
    first = len(game) - moves
    while game[first][0].phase != "action":
        first -= 1
    table = Table(server, game[first][0], NAMES[:players], preset)
    for _, seat, action, *_ in game[first : len(game) - left]:
        table.act(seat, action)
    return table, game[first:]


def from_menu(someone, name):
    someone.click("Table menu")
    someone.press(someone.page.locator("dialog").get_by_role("button", name=name))


def notices(someone):
    return someone.page.locator(".table-notices")


def toast(someone):
    return someone.page.locator(".toast")
