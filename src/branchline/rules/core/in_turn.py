"""The part of the title protocol that is about countdowns, for a title that has none."""

from collections.abc import Sequence
from typing import Generic

from branchline.rules.core.protocol import Countdown, Json, Obeyed, StateT
from branchline.rules.errors import IllegalAction


class InTurn(Generic[StateT]):
    """A title in which nobody is ever asked out of turn."""

    def interrupts(self, options: Json) -> bool:
        return False

    def countdown(self, state: StateT) -> Countdown | None:
        return None

    def time_up(self, state: StateT) -> tuple[StateT, Sequence[Json]]:
        raise IllegalAction("no_countdown", "No time is running.")

    def check_orders(
        self, state: StateT, seat: int, orders: object, earlier: Sequence[Json] = ()
    ) -> Sequence[Json]:
        if orders != []:
            raise IllegalAction("no_orders", "This game has no response windows to give orders for.")
        return []

    def standing_orders(self, state: StateT, seat: int, orders: Sequence[Json]) -> Sequence[Json]:
        return orders

    def follow_orders(self, state: StateT, seat: int, orders: Sequence[Json]) -> Obeyed | None:
        return None
