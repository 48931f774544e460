import pytest

from testkit.server.records import finished_record
from testkit.server.threaded import ThreadedServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its clock stands still and its bots pause, so nothing happens that a test did not do."""
    with ThreadedServer(tmp_path_factory.mktemp("security"), bot_delay=1) as running:
        yield running


@pytest.fixture(scope="session")
def record():
    return finished_record()
