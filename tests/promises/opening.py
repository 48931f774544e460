"""A release's database, served by today's code."""

from contextlib import contextmanager
from functools import cache

from testkit.server.client import Caller
from testkit.server.threaded import ThreadedServer
from tests.promises.playing import Sitting, readings, unchecked_api
from tests.promises.releases import unpack
from tests.promises.stored_games import BOT_DELAY

YEAR = 365 * 24 * 3600
GRACE = 15
"""A restart gives clocks a few seconds back."""


@cache
def expected_of(release):
    return unpack(release / "expected.json.xz")


class Opened:
    def __init__(self, release, server, api):
        self.expected, self.server = expected_of(release), server
        self.players = {name: Caller(api, given) for name, given in self.expected["players"].items()}
        self.host = self.players["Ada"]

    def sitting(self, name):
        stored = self.expected["games"][name]
        return Sitting(self.server, stored["id"], {seat: self.players[who] for seat, who in stored["people"]})

    def losses(self, name):
        stored = self.expected["games"][name]
        now = {who: readings(self.players[who], stored["id"]) for who in stored["readings"]}
        return list(losses(stored["readings"], now, name))


@contextmanager
def opened(release, folder):
    server = ThreadedServer(folder, BOT_DELAY)
    server.database.write_bytes(unpack(release / "games.db.xz"))
    server.clock.time = expected_of(release)["time"] + YEAR
    with server, unchecked_api(server) as api:
        yield Opened(release, server, api)


def losses(then, now, where):
    """All that was there must be there still. A later release may add fields, and levels of bot."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in ("seconds", "seconds_left") and 0 <= now.get(key, -1) - value <= GRACE:
                continue
            if key != "bots":
                yield from losses(value, now[key], f"{where}/{key}") if key in now else [f"{where}/{key}"]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{where}/{index}")
    elif then != now:
        yield f"{where} was {then!r:.200}, and is {now!r:.200}"
