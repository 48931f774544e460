class StoreError(Exception):
    """The database could not do what was asked, and nothing was written. The message is one clear line."""


class Unreachable(StoreError):
    """The database is away, and may well come back by itself."""


class InDoubt(StoreError):
    """The exception to "nothing was written": a COMMIT failed in a way that may have left it stored."""


class AlreadyStored(StoreError):
    """A unique key is taken: the game has this version, or the seat has used this action id."""


class Outdated(StoreError):
    """The game has changed in the database since it was read, or is gone."""
