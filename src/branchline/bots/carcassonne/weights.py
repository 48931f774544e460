"""The numbers in the bots' judgement. docs/contributors/algorithms.md says how they were fitted."""

from typing import NamedTuple


class Weights(NamedTuple):
    unfinished: float = 1.0
    """How much a point counts while it is not yet scored."""

    eager: float = 0.93
    """The chance that a player who draws a tile for a gap of theirs lays it there."""
    city_extender: float = 0.4
    """A tile that fills a city's gap but opens another, as a share of one that closes it."""
    road_extender: float = 0.38
    crowding: float = 0.38
    """How much each further gap of a feature competes for the same tiles and turns."""
    unhindered: float = 0.94
    """The chance that no rival spoils a gap."""
    ownerless: float = 0.63
    """How much of that chance an empty city keeps."""
    city_growth: float = 0.32
    """Tiles that a city or road can expect for each gap, net of the turns that they cost."""
    road_growth: float = 0.45
    monastery_growth: float = 0.55
    monastery_interest: float = 0.26
    """The share of the tiles that fit round a monastery which are laid there."""
    monastery_unhindered: float = 0.97
    field_city: float = 1.0
    """How much an unfinished city counts for a field."""
    field_growth: float = 0.99
    """Points that a field can expect from cities not yet begun, by the root of its gaps."""
    field_risk: float = 0.2
    """The share of a field's worth that a rival will take from it, over a whole game."""

    join_city: float = 0.61
    """How surely a tile that would join two rivals' features is used so."""
    join_road: float = 0.66
    join_field: float = 0.44

    meeple_turn: float = 3.34
    """Points that a full supply earns in each turn."""
    meeple_base: float = 2.5
    meeple_plenty: float = 2.29
    """How many meeples earn about two thirds of that."""
    meeple_return: float = 0.63
    """A meeple that will come home, as a share of one in hand."""
    meeple_wait: float = 1.16
    empty_hand: float = 2.54
    """What it costs besides to have no meeple for the next tile."""

    reply: float = 0.3
    """How much the next player's reply counts in a search. The lessons have allowed for most of it."""
    idle_gain: float = 1.0
    """What any tile earns somewhere."""


JUDGEMENT = Weights()
POINTS_NOW = Weights(unfinished=0.01)
