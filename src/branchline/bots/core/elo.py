"""Elo ratings that fit a set of results best (Bradley and Terry's model), with their sampling error."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from branchline.bots.core.sampling import Z

POINTS = 400 / math.log(10)
"""Rating points for each unit of log-odds."""
MOST_STEPS = 200


class Score(NamedTuple):
    """What one player took from their games against another. A draw is half a point."""

    points: float
    games: int


class Rating(NamedTuple):
    """A rating, and the 95% interval of its distance from the anchor."""

    value: float
    low: float
    high: float


def duel_score(places: Sequence[int], own: Sequence[bool]) -> float:
    """One game's worth, from 0 to 1, to the `own` seats: the mean of their duels with the other seats."""
    ours = [place for place, mine in zip(places, own, strict=True) if mine]
    theirs = [place for place, mine in zip(places, own, strict=True) if not mine]
    return fmean(0.5 if one == other else one < other for one in ours for other in theirs)


def fit_ratings(
    scores: Mapping[tuple[str, str], Score], anchor: str, anchor_rating: float
) -> dict[str, Rating]:
    """The likeliest ratings. `scores[a, b]` is what `a` took from `b`; list each game once.

    Each player also gets one imagined draw, shared among the others, so that a rating stays finite when
    every game is won or lost.
    """
    names = list(dict.fromkeys((anchor, *(name for pair in scores for name in pair))))
    draw = 1 / (len(names) - 1)
    meetings: list[tuple[int, int, float, float]] = [
        *((a, b, draw / 2, draw) for a, b in combinations(range(len(names)), 2)),
        *((names.index(a), names.index(b), *score) for (a, b), score in scores.items()),
    ]
    strengths = [0.0] * len(names)
    for _ in range(MOST_STEPS):  # Newton's method, with the anchor held at 0.
        slope, information = _derivatives(meetings, strengths)
        covariance = _inverse([row[1:] for row in information[1:]])
        step = [sum(cell * rise for cell, rise in zip(row, slope[1:], strict=True)) for row in covariance]
        longest = max(map(abs, step))
        # A long step can overshoot where one side wins nearly always.
        strengths[1:] = [old + new / max(longest, 1) for old, new in zip(strengths[1:], step, strict=True)]
        if longest < 1e-9:
            break
    errors = [0.0, *(math.sqrt(row[index]) for index, row in enumerate(covariance))]
    return {
        name: Rating(*(anchor_rating + POINTS * (strength + side * Z * error) for side in (0, -1, 1)))
        for name, strength, error in zip(names, strengths, errors, strict=True)
    }


def _derivatives(
    meetings: Sequence[tuple[int, int, float, float]], strengths: Sequence[float]
) -> tuple[list[float], list[list[float]]]:
    """The log-likelihood's gradient, and its Fisher information."""
    slope = [0.0] * len(strengths)
    information = [[0.0] * len(strengths) for _ in strengths]
    for a, b, points, games in meetings:
        chance = 1 / (1 + math.exp(strengths[b] - strengths[a]))
        surprise, weight = points - games * chance, games * chance * (1 - chance)
        for one, other, sign in ((a, b, 1), (b, a, -1)):
            slope[one] += sign * surprise
            information[one][one] += weight
            information[one][other] -= weight
    return slope, information


def _inverse(matrix: Sequence[Sequence[float]]) -> list[list[float]]:
    """By Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping."""
    size = len(matrix)
    rows = [[*row, *(float(column == index) for column in range(size))] for index, row in enumerate(matrix)]
    for index in range(size):
        pivot = [cell / rows[index][index] for cell in rows[index]]
        rows = [[cell - row[index] * by for cell, by in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[size:] for row in rows]
