"""The appraiser of a title that has none of its own."""

from collections.abc import Callable, Mapping
from random import Random
from statistics import fmean
from typing import Any

from branchline.bots.core.bot import Bot, RandomBot, Situation
from branchline.bots.core.review.appraiser import Appraiser, Hint
from branchline.bots.core.review.imagined import Imagined
from branchline.rules.core.title import AnyTitle

MOST_ACTIONS = 80


class PlayOutAppraiser(Appraiser[Any]):
    """Plays on at random, which needs no fitting. In a long game it stops early, and goes by the points."""

    deals = chance_deals = 24
    tolerance = 1.0

    def __init__(self, title: AnyTitle, bots: Mapping[str, Callable[[], Bot]], hint: Hint) -> None:
        super().__init__(title, bots, hint)
        self.bot = RandomBot()

    def play_on(self, game: Imagined, random: Random) -> Imagined:
        for _ in range(MOST_ACTIONS):
            if game.over():
                break
            game = game.advanced(self.bot, random)
        return game

    def chance(self, situation: Situation) -> float:
        games = (Imagined.dealt(self.title, situation) for _ in range(self.chance_deals))
        return fmean(self.value(self.play_on(game, situation.random))[1] for game in games)
