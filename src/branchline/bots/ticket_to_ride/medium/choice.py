"""An action, with what it is worth and why it is taken."""

from typing import NamedTuple

from branchline.bots.ticket_to_ride.model.plan import Layout
from branchline.rules.core.protocol import Json


class Choice(NamedTuple):
    value: float
    action: Json
    why: str
    """A hint's code, without its prefix."""
    ticket: str | None = None
    """The ticket that it is for."""
    layout: Layout | None = None
    """The plan that it is a step of."""


def value_of(choice: Choice) -> float:
    return choice.value
