"""The chance that a rival takes each link: a logistic model, fitted on games among bots."""

from collections.abc import Sequence
from functools import lru_cache
from math import log, sqrt
from operator import mul
from typing import NamedTuple

from branchline.bots.ticket_to_ride.model.needs import short_by
from branchline.bots.ticket_to_ride.model.plan import logistic
from branchline.bots.ticket_to_ride.model.position import WILD, Ground

USUAL_TRAINS = 45
GREAT_PRIZE = 0.2
"""A link with this share of all a board's premiums is as great a prize as any."""
BOTH_TRACKS = 0.4
"""Losing both tracks of a double route is rarer than losing two routes, as nobody may hold both."""


class Traits(NamedTuple):
    """What is known of a link and one rival, or the weight of each such thing."""

    constant: float
    wanted: float
    """The root of the chance that it is in the rival's plan."""
    carries_on: float
    """It begins at one loose end of the rival's lines."""
    joins: float
    """It runs between two."""
    branches: float
    closes_loop: float
    traffic: float
    premium: float
    prize: float
    can_pay: float
    """The log of the chance."""
    has_color: float
    """The chance that they could pay without locomotives."""
    prize_in_reach: float
    stocked: float
    """Their cards for each train that they have left."""
    unstarted: float
    trains: float
    hinders: float
    """It begins at one loose end of the bot's own lines."""
    cuts: float
    """It runs between two."""
    tunnel: float
    cuts_for_good: float
    """The loose ends that it touches, in a game without stations."""
    own_shortfall: float
    prize_when_stocked: float
    single: float


class Racer(NamedTuple):
    """The bot, as a contender for links."""

    ground: Ground
    hand: tuple[int, ...]
    has_stations: bool


class Rival(NamedTuple):
    """What is known or guessed of one rival."""

    ground: Ground
    trains: int
    known: tuple[int, ...]
    blind: int
    """How many more cards they hold, each with the chances of `odds`."""
    odds: tuple[float, ...]
    wants: tuple[float, ...]


@lru_cache(maxsize=32)
def hazards(own: Racer, rivals: tuple[Rival, ...], weights: Traits) -> tuple[float, ...]:
    """By link: the chance that any rival takes it, within the time that the weights were fitted for."""
    ground = own.ground
    safe = [1.0] * len(ground.prices)
    for rival in rivals:
        for link, row in traits(own, rival).items():
            safe[link] *= logistic(-sum(map(mul, weights, row)))
    return tuple(
        BOTH_TRACKS * (1 - chance) ** 2
        if ground.rules.both_tracks and price and price.tracks > 1
        else 1 - chance
        for chance, price in zip(safe, ground.prices, strict=True)
    )


def traits(own: Racer, rival: Rival) -> dict[int, Traits]:
    """For each link that both could claim."""
    indexed, held = own.ground.indexed, rival.ground.mine
    pieces = indexed.pieces(held)
    touched = sum(pieces)
    loose, own_loose = indexed.loose_ends(held), indexed.loose_ends(own.ground.mine)
    expected = [known + rival.blind * odd for known, odd in zip(rival.known, rival.odds, strict=True)]
    # The largest pile of a hand is larger than the largest of its means.
    largest, doubt = max(expected[:WILD]) + 0.35 * sqrt(rival.blind), 0.4 + 0.3 * sqrt(rival.blind)
    stocked = min(1.2, (sum(rival.known) + rival.blind) / (rival.trains + 2))
    trains = log(max(1, rival.trains) / USUAL_TRAINS)
    premiums = sum(indexed.premiums) or 1.0
    found = {}
    for link, (price, own_price) in enumerate(zip(rival.ground.prices, own.ground.prices, strict=True)):
        length, ends = indexed.lengths[link], indexed.ends[link]
        if not price or not own_price or length > rival.trains:
            continue
        pile = largest if len(price.colors) == WILD else _most(expected, price.colors)
        spare = pile + expected[WILD] - price.cards - price.locomotives - price.tunnel
        if price.locomotives:
            spare = min(spare, expected[WILD] - price.locomotives)
        can_pay = logistic((spare + 0.5) / doubt)
        prize = min(1.0, indexed.premiums[link] / premiums / GREAT_PRIZE)
        tips, own_tips = (ends & loose).bit_count(), (ends & own_loose).bit_count()
        found[link] = Traits(
            constant=1.0,
            wanted=sqrt(rival.wants[link]),
            carries_on=tips == 1,
            joins=tips == 2,
            branches=not tips and bool(ends & touched),
            closes_loop=ends & touched == ends and any(ends & piece == ends for piece in pieces),
            traffic=log(indexed.traffic[link]),
            premium=indexed.premiums[link] / length,
            prize=prize,
            can_pay=log(can_pay + 0.02),
            has_color=logistic((pile - price.cards + 0.5) / doubt),
            prize_in_reach=prize * can_pay,
            stocked=stocked,
            unstarted=not held,
            trains=trains,
            hinders=own_tips == 1,
            cuts=own_tips == 2,
            tunnel=price.tunnel,
            cuts_for_good=0 if own.has_stations else own_tips,
            own_shortfall=min(4, short_by(own_price, own.hand)) / 4,
            prize_when_stocked=prize * stocked,
            single=length == 1,
        )
    return found


def _most(cards: Sequence[float], colors: Sequence[int]) -> float:
    return max(cards[colors[0]], cards[colors[-1]])
