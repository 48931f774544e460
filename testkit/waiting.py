"""Waiting for what another thread or process does."""

import time

from testkit.server.client import PATIENCE


def eventually(probe, *errors):
    """Returns the probe's first true answer."""
    give_up = time.monotonic() + 2 * PATIENCE
    while True:
        try:
            if answer := probe():
                return answer
        except errors:
            if time.monotonic() > give_up:
                raise
        else:
            assert time.monotonic() < give_up, "It never happened"
        time.sleep(0.02)
