"""Tramways, with The Leisure Expansion."""

from branchline.bots.core.manifest import Manifest
from branchline.bots.tramways.bot import LEVELS
from branchline.bots.tramways.hints import hint
from branchline.bots.tramways.review.appraiser import TramwaysAppraiser
from branchline.rules.tramways.title import Tramways

MANIFEST = Manifest(
    rules=Tramways(),
    bots=LEVELS,
    ratings={"beginner": 963, "medium": 1606, "hard": 1789},
    bot_names=("Sprague", "Siemens", "Pirotsky", "Hallidie", "Loubat"),  # They built early tramways.
    hint=hint,
    appraiser=TramwaysAppraiser,
    rank=4,
)
