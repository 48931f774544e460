"""All of a game's randomness: a keyed hash stream. docs/programmers/shuffle.md specifies it."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple, TypeVar

T = TypeVar("T")

SEED_BYTES = 32
_WORD_RANGE = 1 << 32


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Stream(NamedTuple):
    """A seed, and how many shuffles it has served."""

    seed: bytes
    used: int = 0

    def shuffle(self, items: Iterable[T]) -> tuple[tuple[T, ...], "Stream"]:
        """Returns the items in random order, and the stream to use next."""
        shuffled = list(items)
        words = self._words()
        for last in range(len(shuffled) - 1, 0, -1):
            choices = last + 1
            # Words past the largest multiple of `choices` would favour the low positions.
            fair_below = _WORD_RANGE - _WORD_RANGE % choices
            while (word := next(words)) >= fair_below:
                pass
            other = word % choices
            shuffled[last], shuffled[other] = shuffled[other], shuffled[last]
        return tuple(shuffled), Stream(self.seed, self.used + 1)

    def numbers(self) -> tuple[Iterator[int], "Stream"]:
        """32-bit numbers in place of a shuffle, and the stream to use next. For dealing from views."""
        return self._words(), Stream(self.seed, self.used + 1)

    def _words(self) -> Iterator[int]:
        for block in count():
            digest = hmac.digest(self.seed, struct.pack(">II", self.used, block), "sha256")
            yield from struct.unpack(">8I", digest)

    def __repr__(self) -> str:
        return f"Stream(<secret>, used={self.used})"
