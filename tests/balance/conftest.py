import os

import pytest

from branchline.service.boards import balance_worker


@pytest.fixture
def eager(monkeypatch):
    """At the lowest priority, a job would wait for every other test on the machine."""
    monkeypatch.setattr(balance_worker, "stand_back", os.getpid)
