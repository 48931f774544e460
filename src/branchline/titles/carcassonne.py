"""Carcassonne, with The Roads of Europe."""

from branchline.bots.carcassonne.hints import hint
from branchline.bots.carcassonne.levels import BeginnerBot, EasyBot, HardBot, MediumBot
from branchline.bots.carcassonne.review.appraiser import CarcassonneAppraiser
from branchline.bots.core.manifest import Manifest
from branchline.rules.carcassonne.title import Carcassonne

MANIFEST = Manifest(
    rules=Carcassonne(),
    bots={"beginner": BeginnerBot, "easy": EasyBot, "medium": MediumBot, "hard": HardBot},
    ratings={"beginner": 957, "medium": 1761, "hard": 1971},
    bot_names=("Mason", "Reeve", "Cooper", "Miller", "Fletcher", "Weaver"),  # Medieval trades.
    hint=hint,
    appraiser=CarcassonneAppraiser,
    rank=2,
)
