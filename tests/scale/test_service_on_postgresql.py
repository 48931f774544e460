"""The API's tests that lean most on the store's queries, run again on PostgreSQL."""

# ruff: noqa: F401, F403

import pytest

from branchline.service.play import stand_ins
from tests.scale.servers import threaded
from tests.scale.services import postgresql
from tests.server.conftest import ada, api, bob, game
from tests.server.people.conftest import cy
from tests.server.people.tables import BOT_DELAY
from tests.server.people.test_accounts import *
from tests.server.people.test_chat import *
from tests.server.people.test_rematches import *
from tests.server.test_paging import *


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("postgresql"), postgresql().new_database()
    with pytest.MonkeyPatch.context() as patch, threaded(folder, url, BOT_DELAY) as running:
        patch.setattr(stand_ins, "LEVEL", "easy")
        yield running
