"""Random ids, and hashes that stand for them."""

import hashlib
import secrets


def new_id() -> str:
    """96 random bits. Hexadecimal, so that no link ends in a sign that a chat program would cut off."""
    return secrets.token_hex(12)


def tag_of(secret: str) -> str:
    """A hash that identifies a game without revealing its id, which is its invitation."""
    return hashlib.blake2s(secret.encode(), digest_size=12).hexdigest()
