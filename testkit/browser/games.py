"""Games that bots have played, opened in a browser at any moment."""

from functools import cache

import httpx

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules import ticket_to_ride as ttr
from testkit.server.live import store_position
from testkit.ticket_to_ride.positions import steps

NAMES = ("Ada", "Brunel", "Clara", "Dido", "Emil", "Freya")
PRESETS = {"europe": {}, "uk-cynical": {"board": "uk", "event_cards": True, "window_seconds": 60}}


class StoredGame:
    """A position on a live server, with a player in each seat."""

    def __init__(self, server, state, preset="europe"):
        self.players = [server.register(name) for name in NAMES[: len(state.players)]]
        game_id = store_position(server.database, state, self.players, preset)
        self.url = f"{server.url}/games/{game_id}"
        self._api = f"{server.url}/api/v1/games/{game_id}"

    def seat(self, someone, seat=0):
        return someone.open_as(self.players[seat], self.url)

    def act(self, seat, action):
        headers = {"Authorization": f"Bearer {self.players[seat]['token']}"}
        # Plain HTTP, which spares loading the certificates for each call.
        with httpx.Client(headers=headers, verify=False, timeout=60) as client:
            prompt = client.get(f"{self._api}/legal").json()["prompt"]
            body = {"id": prompt, "prompt": prompt, "action": action}
            client.post(f"{self._api}/actions", json=body).raise_for_status()


@cache
def bot_game(preset, players, seed):
    """Each step of a whole game, as `testkit.ticket_to_ride.positions.steps` gives them."""
    return list(steps(ttr.new_game(players, seed=seed, **PRESETS[preset]), seed, [EasyBot()] * players))


def own_turn(game, share):
    """The step at which seat 0 starts a turn, this share of the way through the game."""
    starts = [index for index, (state, *_) in enumerate(game) if state.turn == 0 and state.phase == "action"]
    return starts[round(share * (len(starts) - 1))]


def played_to(server, game, step, preset="europe", logged=30):
    """Stores the game as it stood before this step. Its last moves are really made, so that it has a log."""
    first = max(0, step - logged)
    while game[first][0].phase not in ("action", "opening_tickets"):
        first -= 1
    stored = StoredGame(server, game[first][0], preset)
    for _, seat, action, *_ in game[first:step]:
        stored.act(seat, action)
    return stored
