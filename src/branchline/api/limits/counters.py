"""In-memory storage for the rate limits' counts, in the form that the `limits` library takes.

Its own memory storage starts a thread to scan every key each 10 ms, which a busy event loop would feel.
"""

from collections.abc import Callable

from limits.storage import Storage

PURGE_SECONDS = 60
"""How often expired windows are dropped."""


class FixedWindowStorage(Storage):
    """A count for each fixed window of time. It takes no lock, so only one event loop may use it."""

    STORAGE_SCHEME = None

    def __init__(self, now: Callable[[], float]) -> None:
        super().__init__()
        self._now = now
        self._open: dict[str, tuple[int, float]] = {}
        """Each window's count, and when it ends."""
        self._purge_at = 0.0

    def __len__(self) -> int:
        return len(self._open)

    @property
    def base_exceptions(self) -> type[Exception]:
        return ValueError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = self._now()
        if now >= self._purge_at:
            self._open = {key: window for key, window in self._open.items() if window[1] > now}
            self._purge_at = now + PURGE_SECONDS
        count, ends = self._open.get(key, (0, now))
        if ends <= now:
            count, ends = 0, now + expiry
        count = max(0, count + amount)  # What is given back cannot be saved up.
        self._open[key] = count, ends
        return count

    def get(self, key: str) -> int:
        count, ends = self._open.get(key, (0, 0))
        return count if ends > self._now() else 0

    def get_expiry(self, key: str) -> float:
        return self._open.get(key, (0, self._now()))[1]

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        self._open.clear()

    def clear(self, key: str) -> None:
        self._open.pop(key, None)
