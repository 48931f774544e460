"""A cache of the parts of one viewer's advice. Most moves leave most of them valid."""

from collections.abc import Callable
from typing import Any, TypeVar

from branchline.rules.ticket_to_ride.advice.layouts import Layouts

T = TypeVar("T")


class AdviceCache:
    __slots__ = ("_parts", "brief", "layouts")

    def __init__(self, *, brief: bool = False) -> None:
        self.brief = brief
        """Refusals are wanted only for the route or city that is asked about."""
        self.layouts = Layouts()
        self._parts: dict[object, tuple[object, Any]] = {}

    def recall(self, part: object, basis: object, work: Callable[[], T]) -> T:
        """The cached part, or `work()` if its basis has changed. The basis is all that the work reads."""
        known = self._parts.get(part)
        if known is None or known[0] != basis:
            known = self._parts[part] = basis, work()
        outcome: T = known[1]
        return outcome
