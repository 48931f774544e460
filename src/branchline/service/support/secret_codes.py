"""Secrets: tokens, which programs send, and codes, which people may have to copy by hand."""

import hashlib
import secrets

# Crockford's base 32, which has no letter that looks like another.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_code() -> str:
    """100 random bits."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(5)) for _ in range(4))


def hashed_code(code: str) -> str:
    """Case, spaces and dashes do not count. No token has the same hash as a code."""
    plain = "".join(char for char in code.upper() if char.isalnum()).translate(_MISREAD)
    return hashlib.sha256(b"\xff" + plain.encode(errors="replace")).hexdigest()
