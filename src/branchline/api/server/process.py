"""Settings of the whole process, for a server with thousands of sockets."""

import gc
import sys
from contextlib import suppress
from time import monotonic

MOST_FILES = 65_536
GROWTH = 1.5
"""A full collection runs when the heap has grown by this factor."""
LEAST_GROWTH = 1_000_000
"""Blocks, of about 100 bytes each. Less is not worth a pause."""
SHARE_OF_TIME = 0.002
"""For young-generation collections, while they find fewer than `LITTLE_GARBAGE` objects."""
LITTLE_GARBAGE = 500
MOST_YOUNG = 50_000
TICKS_A_HEAP_CHECK = 50
SWITCH_SECONDS = 0.0002
"""How long a busy event loop may keep the database's threads from the interpreter."""
_NEVER = 2**31 - 1


def raise_file_limit() -> None:
    """Raises the limit on open files from the usual 1,024, as each socket is one."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if ceiling == resource.RLIM_INFINITY else min(ceiling, MOST_FILES)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


class GcPolicy:
    """Decides when to collect garbage, which pauses every game on the server.

    Game states are freed by reference counting, so collections find little. This runs young-generation
    collections rarely under load, unless they find garbage, and a full one only when the heap has grown.
    With Python's own policy, collections take a tenth or more of the CPU time for a move, and the longest
    pause is 300 ms, against 9 ms with this (`bench.server.tricks`, 100 games).
    """

    def __init__(self) -> None:
        gc.set_threshold(MOST_YOUNG, _NEVER, _NEVER)
        self._next_young_at = 0.0
        self._collect_all()

    def tick(self, counter: int) -> None:
        """uvicorn calls this ten times a second."""
        if (began := monotonic()) >= self._next_young_at:
            found = gc.collect(1)
            self._next_young_at = began + (monotonic() - began) / SHARE_OF_TIME * (found < LITTLE_GARBAGE)
        gc.freeze()  # Only a full collection looks at these objects again.
        if counter % TICKS_A_HEAP_CHECK == 0 and sys.getallocatedblocks() > self._most_blocks:
            self._collect_all()

    def _collect_all(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        blocks = sys.getallocatedblocks()
        self._most_blocks = max(GROWTH * blocks, blocks + LEAST_GROWTH)
