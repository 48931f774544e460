"""Distinguishing one game's corrupt rows from a database that is out of service."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, SQLAlchemyError


class Damaged(Exception):
    """A game's stored data makes no sense. Trying again will not help, and other games are not affected."""


@contextmanager
def as_damage(part: str) -> Iterator[None]:
    """Around the reading of stored data. Only the kind of a fault is kept: its message may quote a hand."""
    try:
        yield
    except Damaged:
        raise
    except DBAPIError as error:
        corrupt = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
        if not (corrupt or str(error.orig).startswith("Could not decode")):
            raise
        raise Damaged(f"{part} cannot be read") from None
    except (MemoryError, OSError, SQLAlchemyError):
        raise
    except Exception as error:
        raise Damaged(f"{part} cannot be read ({type(error).__name__})") from None
