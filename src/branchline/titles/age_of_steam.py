"""Age of Steam, on the Sun."""

from branchline.bots.age_of_steam.easy import BeginnerBot, EasyBot
from branchline.bots.age_of_steam.hints import hint
from branchline.bots.age_of_steam.planner import HardBot, MediumBot
from branchline.bots.age_of_steam.review.appraiser import AgeOfSteamAppraiser
from branchline.bots.core.manifest import Manifest
from branchline.rules.age_of_steam.title import AgeOfSteam

MANIFEST = Manifest(
    rules=AgeOfSteam(),
    bots={"beginner": BeginnerBot, "easy": EasyBot, "medium": MediumBot, "hard": HardBot},
    ratings={"beginner": 897, "medium": 1525, "hard": 1667},
    bot_names=("Kepler", "Halley", "Herschel", "Maunder", "Payne", "Hale"),  # They studied the Sun.
    hint=hint,
    appraiser=AgeOfSteamAppraiser,
    rank=3,
)
