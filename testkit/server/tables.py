"""Stored games, and short ways to ask about them."""

from branchline.service.game.settings import DAY
from testkit.server.live import store_position
from testkit.ticket_to_ride.positions import claim, draw, position

BOT_DELAY = 1
HOUR = DAY // 24
CLAIM = claim("berlin:essen", "2 blue")


def table(server, *sitters, state=None, preset="europe", **settings):
    """The first sitter is the host, and is to move. A sitter is a caller, or a bot's level."""
    state = state or position("2 blue red", players=len(sitters), deck="90 white")
    seated = [sitter if isinstance(sitter, str) else sitter.registration for sitter in sitters]
    game = store_position(server.database, state, seated, preset, **settings)
    sitters[0].get(game)  # Its time runs from when it is loaded.
    return game


def finished(server, *sitters, winner=0):
    """The first sitter has just taken the last turn."""
    players = len(sitters)
    state = position(players=players, routes={winner: ["berlin:essen"]}, final_turns=1)
    game = table(server, *sitters, state=state)
    take_turn(sitters[0], game)
    assert sitters[0].get(game)["status"] == "finished"
    return game


def take_turn(player, game, seat=None):
    player.act(game, draw(), seat)
    return player.act(game, draw(), seat)


def do(caller, method, game, path, body=None, **query):
    return caller.ok(method, f"/games/{game}/{path}", body, **query)


def attempt(caller, method, game, path, body=None, **query):
    """The status and code of a call."""
    response = caller.call(method, f"/games/{game}/{path}".rstrip("/"), body, **query)
    return response.status_code, response.json().get("code")


def seats(caller, game, field):
    return [seat[field] for seat in caller.get(game)["seats"]]


def clocks(caller, game):
    return [(clock["seconds_left"], clock["running"]) for clock in caller.get(game, "clocks")["clocks"]]


def notices(caller, game):
    messages = caller.get(game, "chat")["messages"]
    return [(message["notice"], message["seat"]) for message in messages if message["notice"]]


def version(caller, game):
    return caller.get(game, "view")["version"]
