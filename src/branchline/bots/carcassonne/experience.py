"""What self-play adds to an appraisal: points for each trait, at each stage of the game."""

from collections.abc import Mapping, Sequence

from branchline.bots.carcassonne.appraisal import Appraisal
from branchline.bots.carcassonne.traits import traits

STAGES = (2, 10, 28, 48, 72)
"""Tiles left. Between two stages a weight runs straight, and with no tile left it is nothing."""

Lessons = Mapping[tuple[str, str], Sequence[float]]


def blend(left: int) -> list[float]:
    """How much each stage counts."""
    shares, earlier = [0.0] * len(STAGES), 0
    for index, stage in enumerate(STAGES):
        if left <= stage or stage == STAGES[-1]:
            shares[index] = min(1, (left - earlier) / (stage - earlier))
            if index:
                shares[index - 1] = 1 - shares[index]
            break
        earlier = stage
    return shares


class Experience:
    """An appraisal's correction by the weights learnt in self-play."""

    def __init__(self, lessons: Lessons) -> None:
        self._lessons = lessons
        self._weights: dict[int, dict[tuple[str, str], float]] = {}

    def values(self, appraisal: Appraisal) -> list[float]:
        """Each seat's expected score. Only the differences between seats mean anything."""
        values, left = appraisal.values(), appraisal.odds.left
        if not left:
            return values
        weights = self._weights.get(left) or self._weights.setdefault(left, self._weights_at(left))
        return [
            value + sum([weights.get(name, 0) * amount for name, amount in own.items()])
            for value, own in zip(values, traits(appraisal), strict=True)
        ]

    def _weights_at(self, left: int) -> dict[tuple[str, str], float]:
        shares = blend(left)
        return {
            name: sum(share * weight for share, weight in zip(shares, weights, strict=True))
            for name, weights in self._lessons.items()
        }
