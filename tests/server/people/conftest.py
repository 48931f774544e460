"""These tests move the clock and restart their server, so each module has its own."""

import pytest

from branchline.service.play import stand_ins
from tests.server.people.tables import BOT_DELAY
from tests.server.threaded import ThreadedServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with (
        pytest.MonkeyPatch.context() as patch,
        ThreadedServer(tmp_path_factory.mktemp("people"), BOT_DELAY) as running,
    ):
        patch.setattr(stand_ins, "LEVEL", "easy")  # It needs no worker process.
        yield running


@pytest.fixture
def cy(api):
    return api.player("Cy")
