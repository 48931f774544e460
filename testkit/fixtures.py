"""Fixtures for every test. A module that needs another kind of server says so: `server = fixtures.NAME`."""

import os
from threading import Event

import pytest

from branchline.service.game import attendance
from branchline.service.support import low_priority
from branchline.store.queries import moves
from testkit.server.client import PATIENCE, Api
from testkit.server.live import store_position
from testkit.server.services import Redis, postgresql
from testkit.server.tables import BOT_DELAY
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride.positions import position


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test must look only at its own players and games. Its bots do not pause."""
    with ThreadedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def module_server(tmp_path_factory):
    """For a module whose tests move the clock or restart the server. Its bots pause."""
    with (
        pytest.MonkeyPatch.context() as patch,
        ThreadedServer(tmp_path_factory.mktemp("module"), BOT_DELAY) as running,
    ):
        patch.setattr(attendance, "STAND_IN_LEVEL", "easy")  # It needs no worker process.
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that damages or replaces the database."""
    with ThreadedServer(tmp_path) as running:
        yield running


@pytest.fixture
def api(server):
    with Api(server.url) as opened:
        yield opened


@pytest.fixture
def ada(api):
    return api.player("Ada")


@pytest.fixture
def bob(api):
    return api.player("Bob")


@pytest.fixture
def cy(api):
    return api.player("Cy")


@pytest.fixture
def game(server, ada, bob):
    """Ada is to move against Bob, with six reds and a locomotive."""
    state = position("6 red loco", deck="90 white")
    return store_position(server.database, state, [ada.registration, bob.registration])


@pytest.fixture
def held_write(monkeypatch):
    """Stops a move just short of its commit. Gives an event for its arrival, and one to let it go."""
    reached, release, append = Event(), Event(), moves.append

    def hold(*arguments):
        append(*arguments)
        reached.set()
        release.wait(PATIENCE)

    monkeypatch.setattr(moves, "append", hold)
    yield reached, release
    release.set()


@pytest.fixture
def postgresql_url():
    return postgresql().new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """An empty database of each kind."""
    return str(tmp_path / "games.db") if request.param == "sqlite" else postgresql().new_database()


@pytest.fixture
def broker(tmp_path):
    with Redis(tmp_path) as running:
        yield running


@pytest.fixture
def eager(monkeypatch):
    """At the lowest priority, a job would wait for every other test on the machine."""
    monkeypatch.setattr(low_priority, "lower_priority", os.getpid)
