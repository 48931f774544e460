import gc

import pytest

pytest.register_assert_rewrite("testkit.conformance")

pytest_plugins = ["testkit.fixtures"]


def pytest_collection_finish():
    """Modules and schemas stay for good, and looking through them again and again slows every test."""
    gc.freeze()
    gc.set_threshold(20_000)
