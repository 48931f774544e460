"""What earlier advice to the same viewer worked out. Most moves leave most of it true."""

from collections.abc import Callable
from typing import Any, TypeVar

from branchline.rules.ticket_to_ride.advice.layouts import Layouts

T = TypeVar("T")


class Notes:
    __slots__ = ("_parts", "brief", "layouts")

    def __init__(self, *, brief: bool = False) -> None:
        self.brief = brief
        """Refusals are wanted only for the route or city that is asked about."""
        self.layouts = Layouts()
        self._parts: dict[object, tuple[object, Any]] = {}

    def recall(self, part: object, basis: object, work: Callable[[], T]) -> T:
        """Does the work only if its basis, which is all that it depends on, is not as it was last time."""
        known = self._parts.get(part)
        if known is None or known[0] != basis:
            known = self._parts[part] = basis, work()
        outcome: T = known[1]
        return outcome
