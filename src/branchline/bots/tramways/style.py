"""How far each level looks."""

from typing import NamedTuple


class Style(NamedTuple):
    depth: int
    """Actions planned together, within the round."""
    plans: int
    """Plans that are kept after each action."""
    options: int
    """Options of one kind that are tried for the first action. Later actions get half as many."""
    payments: int
    """Ways of paying that are kept for each plan."""
    rail_points: int
    """The dearest link that it thinks of."""
    rival_links: int
    """The most that one of its trips uses."""
    foresight: bool
    """Whether it counts the trips of later rounds, and remembers its draw pile."""
    noise: float = 0
    """The most, in HP, by which it misjudges an option."""
    trip_links: int = 99
    """The longest trip that it sees."""
    upgrades: bool = True
    """Whether it thinks of upgrades for its links and buildings."""


EASY = Style(depth=1, plans=1, options=2, payments=1, rail_points=4, rival_links=0, foresight=False, noise=2)
BEGINNER = EASY._replace(noise=1, trip_links=2, upgrades=False)
MEDIUM = Style(depth=1, plans=1, options=4, payments=3, rail_points=6, rival_links=1, foresight=True)
HARD = Style(depth=3, plans=6, options=6, payments=6, rail_points=7, rival_links=2, foresight=True)
