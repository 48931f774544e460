from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from branchline.client import Client, backoff
from testkit.server.live import store_position
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride.positions import position
from tests.client.meddler import Meddler


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test must look only at its own players and games. Its bots do not pause."""
    with ThreadedServer(tmp_path_factory.mktemp("client")) as running:
        httpx.get(f"{running.url}/healthz", timeout=60).raise_for_status()
        running.meddler = Meddler(running)
        yield running


@pytest.fixture
def meddler(server, monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(backoff, "LONGEST_PAUSE", 0.05)
    server.meddler.reset()
    yield server.meddler
    server.meddler.reset()


@pytest.fixture
def background():
    pool = ThreadPoolExecutor()
    yield pool.submit
    pool.shutdown(wait=False)


@pytest.fixture
def client(server):
    """Makes clients: a player if given a name, else a stranger."""
    with ExitStack() as stack:

        def make(name=None, **settings):
            made = stack.enter_context(Client(server.url, **settings))
            if name:
                made.register(name)
            return made

        yield make


@pytest.fixture
def ada(client):
    return client("Ada")


@pytest.fixture
def bob(client):
    return client("Bob")


@pytest.fixture
def stored(server, ada, bob):
    """The id of a game in which Ada is to move against Bob, with six reds and a locomotive."""
    return store_position(server.database, position("6 red loco", deck="90 white"), [ada.me(), bob.me()])
