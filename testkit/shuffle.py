"""The shuffle, written again from docs/programmers/shuffle.md alone."""

import hmac
from itertools import count


def block(seed, number, index):
    return hmac.new(seed, number.to_bytes(4, "big") + index.to_bytes(4, "big"), "sha256").digest()


def shuffled(seed, number, items):
    items, blocks = list(items), (block(seed, number, index) for index in count())
    words = (int.from_bytes(digest[at : at + 4], "big") for digest in blocks for at in range(0, 32, 4))
    for i in reversed(range(1, len(items))):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        items[i], items[j] = items[j], items[i]
    return items
