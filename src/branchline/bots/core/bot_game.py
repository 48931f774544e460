"""One game among bots, of any title, played as the server would play it."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from branchline.bots.core.bot import Bot, Situation
from branchline.rules.core.capabilities import response_windows
from branchline.rules.core.position import TIME_UP
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.title import AnyTitle
from branchline.rules.errors import RuleError

MOST_ACTIONS = 20_000
"""Far beyond any game that is going somewhere: random play takes a few hundred."""

SEED_BITS = 53
"""Too many for a bot to find from a deal's hash, and few enough for any JSON reader to keep exact."""

Witness = Callable[[int | None, Json | None, Sequence[Json]], None]
"""Told the seat, action and unredacted events of each entry in a game's log, the set-up first."""


class Ending(NamedTuple):
    """A game's result, and how many actions it took."""

    result: Json
    actions: int


class IllegalChoice(Exception):
    """A bot chose an action that the rules refused."""

    def __init__(self, seat: int, action: object, refusal: RuleError) -> None:
        super().__init__(f"Seat {seat} chose {action!r}: {refusal.detail}")
        self.seat = seat
        self.action = action
        self.refusal = refusal


class EndlessGame(Exception):
    """A game went past the limit on actions."""

    def __init__(self, actions: int) -> None:
        super().__init__(f"The game had not ended after {actions:,} actions")
        self.actions = actions


def game_secret(seed: int, number: int, purpose: str) -> bytes:
    """A seed for one game of a series. Each purpose has its own, so a bot's says nothing of the deal.

    For one game of a series. Each use has its own hash, so a bot's numbers say nothing about the deal.
    """
    return hashlib.sha256(f"{purpose}:{seed}:{number}".encode()).digest()


def play_game(
    title: AnyTitle,
    terms: Terms[Any],
    bots: Sequence[Bot],
    randoms: Sequence[Random],
    witness: Witness | None = None,
    most_actions: int = MOST_ACTIONS,
) -> Ending:
    """Plays to the end, with a bot and its randomness in each seat. What a bot raises is passed on.

    As on the server, a bot is asked only when it holds the game up, so it takes optional actions only
    then. Seats that are asked at once answer in order, and all before a countdown ends.
    """
    state, events = title.set_up(terms)
    history = _History(title, terms.seats)
    seat: int | None = None
    action: Json | None = None
    for actions in range(most_actions + 1):
        history.events += events
        if witness:
            witness(seat, action, events)
        if waiting := title.waiting_for(state):
            seat = waiting[0]
            # The version in a server's prompt is left out: a bot has no use for it.
            view = partial(title.view, state, seat, "simulated")
            seen = partial(history.seen_by, seat, len(history.events))
            legal = title.legal(state, seat)
            action = bots[seat].choose(
                Situation(terms.board, terms.options, view, legal, seen, randoms[seat], title)
            )
            try:
                state, events = title.apply(state, seat, action)
            except RuleError as refusal:
                raise IllegalChoice(seat, action, refusal) from None
        elif (result := title.result(state)) is not None:
            return Ending(result, actions)
        else:
            seat, action = None, TIME_UP
            state, events = response_windows(title).time_up(state)
    raise EndlessGame(most_actions)


class _History:
    """A game's events. Each is redacted for a seat once, and only if that seat's bot reads events."""

    def __init__(self, title: AnyTitle, seats: int) -> None:
        self.events: list[Json] = []
        self._redact = title.event_view
        self._seen: list[list[Json | None]] = [[] for _ in range(seats)]

    def seen_by(self, seat: int, count: int) -> list[Json]:
        seen = self._seen[seat]
        seen += [self._redact(event, seat) for event in self.events[len(seen) : count]]
        return list(filter(None, seen[:count]))
