"""How hard a planning bot works, and what it assumes of the future.

The weights were fitted in self-play, by nudging all at random for each seat and following the scores.
"""

from typing import NamedTuple


class Style(NamedTuple):
    # How many of each it forecasts.
    routes: int
    restations: int
    deliveries: int
    goals: int

    most_tiles: int
    """In a route, until the last turn."""
    most_starts: int = 99
    """The ends that it seeks routes from, once it has track."""
    most_links: int = 6
    most_capacity: int = 3

    # The forecast.
    envy: float = 0.6
    """The cost of giving every rival 1 income."""
    risk: float = 0.3
    """The chance of a setback between issuing shares and paying the bill."""
    setback: float = 0.6
    """The part of the turn's planned income that one takes away."""
    ruin: float = 20.0
    """The cost, in points, of a plan that a setback would bankrupt."""
    usual: float = 0.95
    """The income for each link of a delivery that is not in sight yet."""
    extra_cube: float = 0.42
    """What each further Capacity adds to that, as a part of it."""
    growth: float = 1.2
    """The links that a railway gains in a turn."""
    winding: float = 0.87
    """A railway's paths are as long as its size to this power."""
    apart: float = 0.25
    """What a link counts for when it is not joined to the main railway."""
    lasting: float = 0.8
    """The chance that a good delivery is still there a turn later."""
    lacking: float = 0.6
    """The chance that the lack of one lasts another turn."""
    spending: float = 6.0
    """Dollars for each later turn's track and bid."""
    spare_cash: float = 0.33
    """Points for a dollar that is left over. It could have bought sections."""
    rival_town: float = 1.5
    """The cost, in points, of cutting a rival's link in two."""
    bidding: float = 1.0
    """The part of an action's worth that it will bid."""
    daring: float = 0.4
    """The chance that a bid wins the action that it is for."""
    purse: float = 4
    """The dollars that a setback costs, in the auction or on a dearer route."""
    over_limit: float = 2.0
    """The further cost, in points, of each share that it would need beyond the limit."""
    route_bonus: float = 2.0
    """Points for building at all before the last turn, as the good places are soon taken."""

    # The rule of thumb that picks the routes to forecast, in points.
    tile: float = 1.3
    own_link: float = 2.4
    rival_link: float = -2.5
    joins_railway: float = 3.5
    parallel: float = -6.0
    new_city: float = 3.0
    matching_cube: float = 2.7


EASY = Style(
    routes=3,
    restations=0,
    deliveries=1,
    goals=1,
    most_tiles=5,
    most_starts=3,
    most_links=4,
    most_capacity=1,
    lacking=0.8,
    over_limit=6.0,
)
BEGINNER = EASY._replace(routes=4, most_starts=6, most_links=3, route_bonus=0, growth=0.5, usual=0.7)
"""It expects little of the future, and so borrows less."""
CONTENT_BEGINNER = BEGINNER._replace(routes=1, most_links=2)
MEDIUM = Style(routes=4, restations=3, deliveries=1, goals=1, most_tiles=6, bidding=0.5, over_limit=4.0)
HARD = Style(routes=45, restations=20, deliveries=6, goals=2, most_tiles=7)
