"""Seeded games, move by move."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from branchline.bots import Bot, RandomBot
from branchline.bots.core.bot_game import play_game
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.ticket_to_ride.board.built_in import built_in
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.state import State
from branchline.rules.ticket_to_ride.title import TicketToRide
from branchline.titles import PRESETS

TITLE = TicketToRide()


class Move(NamedTuple):
    before: State
    seat: int | None
    """None when a countdown ran out."""
    action: Json
    after: State
    seen: Sequence[Json]
    """Every event so far, with its secrets."""


def terms_of(preset: str, seats: int, seed: int, **options: Any) -> Terms[Board]:
    checked = TITLE.check_options({**PRESETS[preset].options, **options})
    secret = hashlib.sha256(str(seed).encode()).digest()
    return Terms(built_in(checked["board"]), checked, seats, TITLE.rules_version, secret)


def moves(terms: Terms[Board], bot: Callable[[], Bot] = RandomBot) -> Iterator[Move]:
    log: list[tuple[int | None, Json | None]] = []
    bots, randoms = [bot() for _ in range(terms.seats)], [Random(terms.seed)] * terms.seats
    play_game(TITLE, terms, bots, randoms, lambda seat, action, _: log.append((seat, action)))
    state, seen = TITLE.set_up(terms)
    for seat, action in log[1:]:
        assert action is not None
        after, events = TITLE.time_up(state) if seat is None else TITLE.apply(state, seat, action)
        seen = [*seen, *events]
        yield Move(state, seat, action, after, seen)
        state = after
