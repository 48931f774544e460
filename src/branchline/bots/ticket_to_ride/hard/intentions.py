"""What a rival is probably planning, and what it would cost them to be thwarted."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from branchline.bots.ticket_to_ride.hard.tickets import Evidence, sample_tickets
from branchline.bots.ticket_to_ride.model.goals import Goal
from branchline.bots.ticket_to_ride.model.losses import losses
from branchline.bots.ticket_to_ride.model.plan import NetworkPlan, worth
from branchline.bots.ticket_to_ride.model.planner import best_plans
from branchline.bots.ticket_to_ride.model.position import Hand, SeatPosition
from branchline.bots.ticket_to_ride.model.weights import Weights


class Guess(NamedTuple):
    """A rival's position with the hidden parts filled in, and the plan that the bot would have in it."""

    position: SeatPosition
    plan: NetworkPlan


class Intentions(NamedTuple):
    """What is inferred of one rival's plans."""

    guesses: list[Guess]
    wants: tuple[float, ...]
    """By link: the chance that it is in their plan."""
    harms: list[float]
    trail: float
    promise: float
    """The worth of their plan."""


@lru_cache(maxsize=32)
def intentions(
    seen: SeatPosition,
    evidence: Evidence,
    blind: int,
    unseen: tuple[float, ...],
    own_trail: int,
    weights: Weights,
) -> Intentions:
    """Infers a rival's plans.

    `seen` has the cards that the rival is known to hold; `blind` more are drawn by the `unseen` odds.
    """
    samples = max(2, weights.guesses // (len(seen.ground.held) - 1))
    random, size = Random(seen.trains + blind), len(seen.ground.prices)
    guesses = []
    wants, harms = [0.0] * size, [0.0] * size
    trail = promise = 0.0
    for goals in sample_tickets(evidence, samples):
        guess = _guess(seen, dealt(seen.hand, blind, unseen, random), goals, weights)
        position, plan = guess
        guesses.append(guess)
        for link, loss in losses(position, plan.layout, own_trail, weights).items():
            wants[link] += 1 / samples
            harms[link] += loss / samples
        trail += plan.trail / samples
        promise += worth(position, plan, position.hand, weights) / samples
    return Intentions(guesses, tuple(wants), harms, trail, promise)


def dealt(known: Hand, blind: int, unseen: Sequence[float], random: Random) -> list[int]:
    hand = list(known)
    for color in random.choices(range(len(hand)), unseen, k=blind):
        hand[color] += 1
    return hand


def _guess(seen: SeatPosition, hand: Hand, goals: tuple[Goal, ...], weights: Weights) -> Guess:
    position = seen._replace(hand=tuple(hand), goals=goals)
    return Guess(position, best_plans(position, weights, weights.plans_per_guess)[0])
