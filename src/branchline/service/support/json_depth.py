"""Limits on JSON's depth and size, checked without parsing it."""

MAX_DEPTH = 32
MOST_CONTAINERS = 600_000
"""Lists and objects in a file. A record of 16 MB, the most that a command reads, has about 400,000."""

_ALL_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def containers(json: bytes) -> int:
    """No fewer than its lists and objects. Parsed, each takes fifty times the room of its brackets."""
    return json.count(b"[") + json.count(b"{")


def too_deep(json: bytes) -> bool:
    """It takes linear time, whether or not the text is valid."""
    if containers(json) <= MAX_DEPTH:
        return False
    structure = json.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_ALL_SQUARE, _NOT_STRUCTURE)
    outside_strings = structure.replace(b'""', b"").split(b'"')[::2]
    brackets = b"".join(outside_strings) + b"]" * (MAX_DEPTH + 1)  # Closes what was left open.
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")  # The innermost level.
    return b"[" in brackets
