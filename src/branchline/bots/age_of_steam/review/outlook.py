"""Any seat's forecast, at any moment of a turn."""

import math
from collections.abc import Hashable
from dataclasses import replace

from branchline.bots.age_of_steam.builds import Builds
from branchline.bots.age_of_steam.forecast import BANKRUPTCY, Forecaster, Outlook
from branchline.bots.age_of_steam.network import Network
from branchline.bots.age_of_steam.style import Style
from branchline.rules.age_of_steam.state import State
from branchline.rules.age_of_steam.turns import MOVE_ROUNDS

STRUGGLING, WORST = -40.0, -100.0
"""Forecasts below the first are eased towards the second: they let debt grow, but a real seat goes out."""
_EASING = 200


class Outlooks:
    """Keeps each survey of routes, as the board stays the same through most of a turn."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._builds: dict[Hashable, Builds] = {}

    def points(self, state: State, seat: int) -> float:
        """The seat's final score."""
        if seat not in state.order:
            return WORST
        points = self.of(state, seat).points + state.track.sections()[seat]
        if points >= STRUGGLING:
            return points
        return WORST + (STRUGGLING - WORST) * math.exp((points - STRUGGLING) / _EASING)

    def goes_out(self, state: State, seat: int) -> bool:
        """Whether nothing in sight can pay this turn's bill."""
        return seat not in state.order or self.of(state, seat).points < BANKRUPTCY / 2

    def of(self, state: State, seat: int) -> Outlook:
        """Without the sections that are already built."""
        player, waits = state.players[seat], seat in state.queue
        asked = replace(state, queue=(seat,), route=None, delivery=None, restock=None)
        if yet_to_build(state, seat):
            builds, may_issue = self._survey(asked), state.phase == "shares" and waits
            outlook, build = builds.ranked(player, may_issue=may_issue)[0]
            if player.action == "restation" and not player.action_used:
                return builds.with_restation(build, player)[0]
            return outlook
        rounds = min(MOVE_ROUNDS, MOVE_ROUNDS - state.round + waits)
        forecaster = Forecaster(asked, self._style)
        prospects = forecaster.prospects(Network.of(state))
        return forecaster.outlook(
            prospects, player, forecaster.goals(prospects, player, rounds), rounds=rounds
        )

    def _survey(self, asked: State) -> Builds:
        key = asked.turn, asked.seat, asked.cities, tuple(asked.track.tiles.items()), asked.player
        if key not in self._builds:
            self._builds[key] = Builds(replace(asked, phase="actions"), self._style)
        return self._builds[key]


def yet_to_build(state: State, seat: int) -> bool:
    if state.phase in ("build", "restation"):
        return seat in state.queue[state.phase == "restation" :]
    return not state.round
