"""How hard a planning bot works, and what it assumes of the future."""

from typing import NamedTuple


class Style(NamedTuple):
    routes: int
    """How many it forecasts."""
    restations: int
    deliveries: int
    goals: int
    most_tiles: int
    """In a route, until the last turn."""
    envy: float = 0.8
    """The cost of giving every rival 1 income."""
    sure: float = 1.0
    """The part of this turn's planned income that a forecast counts on."""
    safe: float = 0.7
    """The part of it that the bot counts on when it issues shares."""
    usual: float = 0.8
    """The income for each link of a delivery that is not in sight yet."""
    extra_cube: float = 0.5
    """What each further Capacity adds to that, as a part of it."""
    growth: float = 1.3
    """The links that a railway gains in a turn."""
    winding: float = 0.75
    """A railway's paths are as long as its size to this power."""
    apart: float = 0.4
    """What a link counts for when it is not joined to the main railway."""
    lasting: float = 0.8
    """The chance that a good delivery is still there a turn later."""
    lacking: float = 0.6
    """The chance that the lack of one lasts another turn."""
    spending: float = 7.0
    """Dollars for each later turn's track and bid."""
    spare_cash: float = 0.25
    """Points for a dollar that is left over. It could have bought sections."""
    rival_town: float = 1.5
    """The cost, in points, of cutting a rival's link in two."""
    bidding: float = 0.7
    """The part of an action's worth that it will bid."""
    purse: int = 1
    """Dollars raised for the auction."""


MEDIUM = Style(routes=6, restations=4, deliveries=1, goals=1, most_tiles=4)
HARD = Style(routes=30, restations=20, deliveries=6, goals=2, most_tiles=6)
