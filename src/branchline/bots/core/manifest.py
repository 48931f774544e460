"""A title's manifest: its rules and its bots, as a module of `branchline.titles` hands them to the server."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from branchline.bots.core.bot import Bot, Situation
from branchline.bots.core.one_ply import OnePlyBot, one_ply_levels
from branchline.bots.core.review.appraiser import Appraiser
from branchline.bots.core.review.play_outs import PlayOutAppraiser
from branchline.rules.core.protocol import Json
from branchline.rules.core.title import AnyTitle
from branchline.rules.errors import Reason

ANCHOR_LEVEL, ANCHOR_RATING = "easy", 1200
"""In every title this level has this rating, and the others are measured from it."""
UNMEASURED_RATINGS = {"beginner": 900, ANCHOR_LEVEL: ANCHOR_RATING, "medium": 1700, "hard": 1850}
QUICK_LEVELS = ("beginner", "easy")
"""These move on the server's event loop, so a decision must take a few milliseconds at most."""


class Manifest:
    """All that the server knows of a title. Only `rules` is needed: the bots and hint default to one ply."""

    def __init__(
        self,
        rules: AnyTitle,
        *,
        bots: Mapping[str, Callable[[], Bot]] | None = None,
        ratings: Mapping[str, int] | None = None,
        bot_names: Sequence[str] = (),
        hint: Callable[[Situation], tuple[Json, Reason]] | None = None,
        appraiser: type[Appraiser[Any]] = PlayOutAppraiser,
        short_options: Json | None = None,
        rank: int = 100,
    ) -> None:
        seats = max(preset.max_players for preset in rules.presets)
        self.rules = rules
        self.bots = {**one_ply_levels(rules), **(bots or {})}
        """By level, weakest first. `easy` replaces a bot that fails; `medium` is the stand-in."""
        self.ratings = {**UNMEASURED_RATINGS, **(ratings or {})}
        """By level, as `branchline ladder` gives them. They are fixed, so no player's drifts with others'."""
        self.bot_names = bot_names or tuple(f"Bot {number + 1}" for number in range(seats))
        """One for each seat."""
        self.hint = hint or OnePlyBot(rules).hint
        """Gives a legal action for a seat that the game is waiting for, and why."""
        self.appraiser = partial(appraiser, rules, self.bots, self.hint)
        """Makes the judge of one review. The default plays on at random, which suits only a short game."""
        self.short_options = short_options or {}
        """Options that make a game quick, for tests and benchmarks."""
        self.rank = rank
        """Titles are listed by this, and then by their modules' names."""
