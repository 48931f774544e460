"""A review, as it is stored and sent."""

from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.errors import Reason


class ChanceStep(TypedDict):
    """The seat's chance of winning after a turn, from what it could see then."""

    version: int
    chance: Annotated[float, Field(description="From 0 to 1. A finished game's last step is its result.")]


class Mistake(TypedDict):
    """A decision that cost more than the estimate's noise."""

    version: Annotated[int, Field(description="The position in which the seat decided.")]
    version_after: Annotated[int, Field(description="The position that `played` led to.")]
    played: Annotated[list[dict[str, Any]], Field(description="The actions taken, in order.")]
    better: Annotated[list[dict[str, Any]], Field(description="What `hard` would have done instead.")]
    reason: Annotated[Reason, Field(description="Why `better` is good. Its codes are those of hints.")]
    fault: Annotated[Reason | None, Field(description="What was wrong with `played`, if that can be named.")]
    points: Annotated[float, Field(description="What it was likely to cost, in points of the final lead.")]
    noise: Annotated[float, Field(description="A smaller cost than this would not have been listed.")]
    chance_played: Annotated[float, Field(description="The chance of winning after it, before any luck.")]
    chance_better: float


class StoryLine(Reason):
    """A fact about the seat's game. Its code starts with `story_`."""

    version: Annotated[int | None, Field(description="The position that shows it, if one does.")]


class Review(TypedDict):
    """One seat's game, as `hard` sees it."""

    seat: int
    chances: list[ChanceStep]
    mistakes: Annotated[
        list[Mistake], Field(description="At most five, costliest first. Empty if none was beyond the noise.")
    ]
    mistakes_found: Annotated[int, Field(description="How many there were, listed or not.")]
    decisions: Annotated[int, Field(description="The seat's own, leaving out forced and retracted moves.")]
    judged: Annotated[
        int, Field(description="Fewer than `decisions` if the game was too long to go through.")
    ]
    agreed: Annotated[int, Field(description="How many of those were just what `hard` would have done.")]
    story: Annotated[list[StoryLine], Field(description="Empty for a title that tells none.")]
