"""The bots that a host can seat, by title and level, and each title's hints."""

from collections.abc import Callable, Mapping

from branchline.bots.balance import Playtest, Study, Trial
from branchline.bots.bot import Bot, Situation
from branchline.bots.carcassonne import hints as carcassonne_hints
from branchline.bots.carcassonne import levels as carcassonne
from branchline.bots.ticket_to_ride.balance.study import RailwayStudy
from branchline.bots.ticket_to_ride.easy import EasyBot
from branchline.bots.ticket_to_ride.hints import hint
from branchline.bots.ticket_to_ride.levels import HardBot, MediumBot
from branchline.rules.errors import Reason
from branchline.rules.registry import TITLES
from branchline.rules.title import Json

BOTS: Mapping[str, Mapping[str, Callable[[], Bot]]] = {
    "ticket_to_ride": {"easy": EasyBot, "medium": MediumBot, "hard": HardBot},
    "carcassonne": {
        "easy": carcassonne.EasyBot,
        "medium": carcassonne.MediumBot,
        "hard": carcassonne.HardBot,
    },
}

BOT_NAMES: Mapping[str, tuple[str, ...]] = {
    "ticket_to_ride": ("Rocket", "Mallard", "Adler", "Bayard", "Crocodile", "Planet"),
    "carcassonne": ("Mason", "Reeve", "Cooper", "Miller", "Fletcher", "Weaver"),
}
"""One for each seat: famous locomotives, and medieval trades."""

HINTS: Mapping[str, Callable[[Situation], tuple[Json, Reason]]] = {
    "ticket_to_ride": hint,
    "carcassonne": carcassonne_hints.hint,
}
"""A legal action for a seat that the game is waiting for, and why."""

STUDIES: Mapping[str, Study] = {"ticket_to_ride": RailwayStudy()}
"""For the titles that have a balance report."""


def playtest(trial: Trial) -> Playtest:
    return Playtest(trial, TITLES[trial.title], STUDIES[trial.title], BOTS[trial.title][trial.level])
