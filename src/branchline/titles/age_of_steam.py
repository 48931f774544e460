"""Age of Steam, on the Sun."""

from branchline.bots.core.manifest import Manifest
from branchline.rules.age_of_steam.title import AgeOfSteam

MANIFEST = Manifest(
    rules=AgeOfSteam(),
    bot_names=("Kepler", "Halley", "Herschel", "Maunder", "Payne", "Hale"),  # They studied the Sun.
    rank=3,
)
