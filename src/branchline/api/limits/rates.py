"""Rate limits, and limits on how many of a thing one player or address may have at once."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple

from limits import RateLimitItem, RateLimitItemPerSecond
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from branchline.api.limits.counters import FixedWindowStorage
from branchline.api.problems import TooMany
from branchline.service.app import Service
from branchline.service.table.context import Change
from branchline.store.queries import games, saved_boards


def _rate(what: str, most: int, seconds: int) -> RateLimitItem:
    return RateLimitItemPerSecond(most, seconds, namespace=what)


class Count(NamedTuple):
    code: str
    what: str
    most: int


# By player.
CALLS = _rate("calls", 5000, 10)
ACCOUNT_CHANGES = _rate("changes to a player", 300, 60)
NEW_GAMES = _rate("new games", 300, 3600)
CHALLENGES = _rate("challenges", 120, 3600)
MESSAGES = _rate("chat messages", 20, 10)
TAKE_BACKS = _rate("take-backs", 60, 60)
BOOKMARKS = _rate("saved notes and visits", 300, 60)
DAYS_OFF_CHANGES = _rate("changes to days off", 20, 3600)
WEBHOOK_TESTS = _rate("webhook tests", 10, 60)
UPLOADS = _rate("uploads", 60, 3600)
RECORDS = Count("too_many_records", "opened records", 200)
RECORD_MEGABYTES = Count("records_too_large", "megabytes of opened records", 50)
BOARD_SAVES = _rate("boards saved", 300, 3600)
BOARDS = Count("too_many_boards", "saved boards", 50)
BALANCE_REPORTS = _rate("balance reports", 60, 3600)
OWN_BALANCE_JOBS = Count("too_many_balance_reports", "unfinished balance reports for one player", 2)
REVIEWS = _rate("new reviews", 30, 3600)
OWN_REVIEWS = Count("too_many_reviews", "unfinished reviews for one player", 6)
GAMES_PLAYED_ON = _rate("games played on", 120, 3600)
BACKUPS = _rate("backups downloaded", 20, 3600)
GAMES = Count("too_many_games", "unfinished games", 200)
NEW_TOURNAMENTS = _rate("new tournaments", 30, 3600)
TOURNAMENT_CHANGES = _rate("changes to tournaments", 300, 60)
ROUNDS = _rate("rounds started", 60, 3600)
TOURNAMENTS = Count("too_many_tournaments", "unfinished tournaments that one player organises", 20)
SOCKETS = Count("too_many_sockets", "sockets for one player", 300)
OWN_UPLOADS = Count("too_many_uploads", "uploads at once for one player", 4)

# By player or, without one, by address.
BOARD_FILES = _rate("board files", 300, 60)
OWN_BOARD_FILES = Count("too_many_uploads", "board files at once", 8)
IDLE_FRAMES = _rate("frames that make no move", 3000, 10)

# By address. A classroom shares one.
STRANGERS_CALLS = _rate("calls without a token", 20_000, 10)
NEW_PLAYERS = _rate("new players", 500, 3600)
SIGN_INS = _rate("attempts to sign in", 300, 600)
WEBHOOK_TESTS_BY_ADDRESS = _rate("webhook tests from one address", 100, 600)
UPLOADS_BY_ADDRESS = _rate("uploads from one address", 400, 3600)
BOARD_FILES_BY_ADDRESS = _rate("board files from one address", 1500, 60)
BALANCE_REPORTS_BY_ADDRESS = _rate("balance reports from one address", 200, 3600)
REVIEWS_BY_ADDRESS = _rate("new reviews from one address", 120, 3600)
STRANGERS_SOCKETS = Count("too_many_sockets", "sockets without a player from one address", 1000)

# By game, and for the whole server.
SPECTATORS = Count("too_many_sockets", "spectators of one game", 1000)
ALL_SOCKETS = Count("too_many_sockets", "sockets on this server", 20_000)
ALL_BOARD_FILES = Count("too_many_uploads", "board files at once on this server", 100)
ALL_BALANCE_JOBS = Count("balance_queue_full", "unfinished balance reports", 40)
ALL_REVIEWS = Count("review_queue_full", "unfinished reviews", 300)
ALL_BACKUPS = Count("backup_under_way", "backups being made on this server", 1)
ALL_UPLOADS = Count("too_many_uploads", "uploads at once on this server", 50)

HEAVY = 10
"""How many calls a write, or a read that takes work, counts as."""
EARNED_BY_A_MOVE = 40
"""Calls given back, so that no speed of play meets the limit."""
COUNT_RETRY_SECONDS = 10
"""Nobody knows when a count will fall, so this is only a fair pause."""


class RateLimits:
    """Each server counts for itself. `who` is a player's id, a game's id or an address."""

    def __init__(self, service: Service, enforced: bool) -> None:
        self.enforced = enforced
        self._database = service.database
        self._now = service.clock.now
        self._limiter = FixedWindowRateLimiter(FixedWindowStorage(self._now))
        self._held: Counter[tuple[Count, str]] = Counter()
        service.context.listeners.append(self._hear)

    def spend(self, rate: RateLimitItem, who: str, cost: int = 1) -> None:
        if self.enforced and not self._limiter.hit(rate, who, cost=cost):
            self.give_back(rate, who, cost)
            wait = max(1, math.ceil(self._limiter.get_window_stats(rate, who).reset_time - self._now()))
            raise TooMany(
                "rate_limited",
                f"Too many {rate.namespace}. Try again in {wait} s.",
                most=rate.amount,
                seconds=rate.get_expiry(),
                retry_after=wait,
            )

    def give_back(self, rate: RateLimitItem, who: str, amount: int = 1) -> None:
        if self.enforced:
            self._limiter.hit(rate, who, cost=-amount)

    @contextmanager
    def holding(self, count: Count, who: str = "") -> Iterator[None]:
        key = count, who
        self._check(count, self._held[key])
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]

    async def check_room_for_a_game(self, player_id: str) -> None:
        if self.enforced:
            self._check(GAMES, len(await self._database.read(games.of_player, player_id, unfinished=True)))

    async def check_room_for_a_board(self, player_id: str) -> None:
        if self.enforced:
            self._check(BOARDS, await self._database.read(saved_boards.count, player_id))

    def _check(self, count: Count, held: int) -> None:
        if self.enforced and held >= count.most:
            raise reached(count)

    def _hear(self, change: Change) -> None:
        """A game that was played to its end is no litter, however many a bot gets through."""
        before, after = change.before, change.after
        if before and after and after.result and not before.result:
            self.give_back(NEW_GAMES, after.host_id)


def reached(count: Count, remedy: str = "") -> TooMany:
    return TooMany(
        count.code,
        f"The limit of {count.most:,} {count.what} is reached. {remedy}".strip(),
        most=count.most,
        retry_after=COUNT_RETRY_SECONDS,
    )


def rate_limits_of(connection: HTTPConnection) -> RateLimits:
    limits: RateLimits = connection.app.state.rate_limits
    return limits


def address_of(connection: HTTPConnection) -> str:
    return counted_as(connection.client.host if connection.client else "")


@lru_cache(4096)
def counted_as(host: str) -> str:
    """One subscriber has a whole IPv6 /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64))
    return str(address)
