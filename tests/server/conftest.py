from threading import Event

import pytest

from branchline.store.queries import moves
from tests.live import store_position
from tests.positions import position
from tests.server.client import PATIENCE, Api
from tests.server.threaded import ThreadedServer


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test must look only at its own players and games. Its bots do not pause."""
    with ThreadedServer(tmp_path_factory.mktemp("server")) as running:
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
