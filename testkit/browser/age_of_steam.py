"""Stored games of Age of Steam."""

from testkit.browser.games import NAMES
from testkit.browser.tables import Table


def stored(server, state, sitters=None, **settings):
    return Table(server, state, sitters or NAMES[: len(state.players)], "age-of-steam-sun", **settings)
