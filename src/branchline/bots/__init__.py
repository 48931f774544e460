"""Computer players: a view and its legal actions in, one action out.

The names in `__all__` are public, and keep working from release to release. The submodules are internal.

A bot is a class that takes no arguments and has one method, `choose(situation)`, which returns an action.
"""

from branchline.bots.core.bot import Bot, RandomBot, Situation

__all__ = ["Bot", "RandomBot", "Situation"]
