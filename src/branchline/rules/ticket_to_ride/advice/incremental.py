"""Incremental advice, for the sockets that are sent it after every move."""

from collections.abc import Iterable

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.advice.about import read_about
from branchline.rules.ticket_to_ride.advice.cache import AdviceCache
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.edition import Edition
from branchline.rules.ticket_to_ride.editions import prepare
from branchline.rules.ticket_to_ride.state import Setup


class IncrementalAdviser:
    """One viewer's advice in one game, recomputed only where a move has changed it.

    The server makes about three times as many moves in a second of CPU time as it does with all advice
    worked out afresh (`bench.server.tricks`).
    """

    __slots__ = ("_advice", "_basis", "_board", "_cache", "_options", "_rules")

    def __init__(self, board: Board, options: Json) -> None:
        self._board, self._options = board, options
        self._rules: tuple[Edition, Setup] | None = None
        self._cache = AdviceCache(brief=True)
        self._basis: object = None
        self._advice: Json = {}

    def advice(self, view: Json, events: Iterable[Json], about: Json | None) -> Json:
        if self._rules is None:
            self._rules = prepare(self._board, self._options, view["seed_hash"], view["rules_version"])
        edition, setup = self._rules
        basis = edition.advice_basis(view) if about is None else (view, about)
        if basis != self._basis:
            state = edition.known_state(setup, view)
            self._advice = edition.advice(state, view["you"], events, read_about(about), self._cache)
            self._basis = basis
        return self._advice
