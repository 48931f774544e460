import gc

import pytest

gc.set_threshold(20_000)

pytest.register_assert_rewrite("testkit.conformance")

pytest_plugins = ["testkit.fixtures"]


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("first") is None)


def pytest_collection_finish():
    """Modules and schemas stay for good, and looking through them again and again slows every test."""
    gc.freeze()
