"""Settings of the whole process, for a server with thousands of sockets."""

import gc
import sys
from contextlib import suppress
from time import monotonic

MOST_FILES = 65_536
GROWTH = 1.5
LEAST_GROWTH = 1_000_000
"""Blocks, of about 100 bytes each. Less is not worth a pause."""
SHARE_OF_TIME = 0.002
LITTLE_GARBAGE = 500
MOST_YOUNG = 50_000
TICKS_A_CENSUS = 50
SWITCH_SECONDS = 0.0002
"""How long a busy event loop may keep the database's threads from the interpreter."""
_NEVER = 2**31 - 1


def raise_file_limit() -> None:
    """Each socket is an open file, and the usual allowance of 1,024 can be raised for the asking."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if ceiling == resource.RLIM_INFINITY else min(ceiling, MOST_FILES)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


class Sweeper:
    """Decides when to collect garbage, which stops every table for as long as it takes.

    Games' states are made and dropped all the time, and are freed without the collector's help. Looking at
    them finds nothing. So a busy server looks at the young only now and then, unless that does find
    garbage, and at the whole heap only when it has in fact grown.
    """

    def __init__(self) -> None:
        gc.set_threshold(MOST_YOUNG, _NEVER, _NEVER)
        self._resting_until = 0.0
        self._sweep()

    def tick(self, counter: int) -> None:
        """Ten times a second."""
        if (began := monotonic()) >= self._resting_until:
            found = gc.collect(1)
            self._resting_until = began + (monotonic() - began) / SHARE_OF_TIME * (found < LITTLE_GARBAGE)
        gc.freeze()  # Only a sweep looks at them again.
        if counter % TICKS_A_CENSUS == 0 and sys.getallocatedblocks() > self._most_blocks:
            self._sweep()

    def _sweep(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        blocks = sys.getallocatedblocks()
        self._most_blocks = max(GROWTH * blocks, blocks + LEAST_GROWTH)
