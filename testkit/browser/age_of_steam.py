"""Stored games of Age of Steam."""

from testkit.browser.games import NAMES
from testkit.browser.tables import Table


def stored(server, state, sitters=None, **settings):
    return Table(server, state, sitters or NAMES[: len(state.players)], "age-of-steam-sun", **settings)


def played_to(server, game, step, logged=6, **settings):
    """Stores a game as it stood before this step. Its last moves are really made, so that it has a log."""
    table = stored(server, game.steps[step - logged].before, **settings)
    for made in game.steps[step - logged : step]:
        table.act(made.seat, made.action)
    return table
