"""Estimates from a sample of games, with their sampling error."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

Z = 1.959964
"""95% of a normal distribution lies within this many standard deviations."""
DIGITS = 4


class Estimate(TypedDict):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float
    count: Annotated[int, Field(description="The size of the sample.")]


def z_among(comparisons: int) -> float:
    """The z for so many comparisons: chance puts even one outside in only one report in twenty."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))


def share(hits: float, count: int, z: float = Z) -> Estimate:
    return _estimate(hits / count, *wilson_interval(hits / count, count, z), count)


def average(values: Sequence[float], z: float = Z) -> Estimate:
    """The mean and its interval. It needs two values or more."""
    interval = mean_interval(sum(values), sum(value * value for value in values), len(values), z)
    assert interval is not None
    return _estimate(sum(values) / len(values), *interval, len(values))


def average_if_any(values: Sequence[float]) -> Estimate | None:
    return average(values) if len(values) > 1 else None


def _estimate(value: float, low: float, high: float, count: int) -> Estimate:
    return {
        "value": round(value, DIGITS),
        "low": round(low, DIGITS),
        "high": round(high, DIGITS),
        "count": count,
    }


def wilson_interval(rate: float, games: int, z: float = Z) -> tuple[float, float]:
    """Wilson's interval for a rate. Unlike the normal approximation, it holds near 0 and 1."""
    weight = z * z / games
    middle = (rate + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * max(0, rate * (1 - rate)) + weight * weight / 4) / (1 + weight)
    return max(0.0, min(rate, middle - margin)), min(1.0, max(rate, middle + margin))


def mean_interval(total: float, squares: float, games: int, z: float = Z) -> tuple[float, float] | None:
    """The interval of a mean, by Student's t. One game gives none."""
    if games < 2:
        return None
    variance = max(0, games * squares - total * total) / (games * (games - 1))
    margin = _student(games - 1, z) * math.sqrt(variance / games)
    return total / games - margin, total / games + margin


def _student(freedom: int, z: float) -> float:
    """The percentile of t that matches z, by a series in 1/freedom. At 95% it is good to 0.1%."""
    if freedom <= 4 and z == Z:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
