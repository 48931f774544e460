"""Advice that follows one viewer through a game, and works out only what each move has changed."""

from collections.abc import Iterable

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.advice.about import read_about
from branchline.rules.ticket_to_ride.advice.cache import Notes
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.edition import Edition
from branchline.rules.ticket_to_ride.editions import prepare
from branchline.rules.ticket_to_ride.state import Setup


class Companion:
    __slots__ = ("_advice", "_basis", "_board", "_notes", "_options", "_rules")

    def __init__(self, board: Board, options: Json) -> None:
        self._board, self._options = board, options
        self._rules: tuple[Edition, Setup] | None = None
        self._notes = Notes(brief=True)
        self._basis: object = None
        self._advice: Json = {}

    def advice(self, view: Json, events: Iterable[Json], about: Json | None) -> Json:
        if self._rules is None:
            self._rules = prepare(self._board, self._options, view["seed_hash"], view["rules_version"])
        edition, setup = self._rules
        basis = edition.advice_basis(view) if about is None else (view, about)
        if basis != self._basis:
            state = edition.known_state(setup, view)
            self._advice = edition.advice(state, view["you"], events, read_about(about), self._notes)
            self._basis = basis
        return self._advice
