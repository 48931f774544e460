"""The settings of a balance report."""

from dataclasses import dataclass

from branchline.rules.core.protocol import Json
from branchline.rules.errors import Malformed
from branchline.workshop.board_tools import TICKET_TO_RIDE, suggest

FEWEST_GAMES = 20
"""Below this, hardly anything lies outside the sampling error."""
USUAL_GAMES, USUAL_PLAYERS, USUAL_LEVEL = 200, 4, "medium"


@dataclass(frozen=True, slots=True)
class Trial:
    """All that decides a report. A queued job stores it."""

    title: str
    board_file: Json
    options: Json
    players: int
    level: str
    games: int
    seed: int


def plan_trial(
    board_file: Json, options: Json, players: int | None, level: str, games: int, seed: int
) -> Trial:
    """The settings of a report.

    For a sound board. What is not given suits it. Raises a `RuleError` if these cannot make a game.
    """
    title, suggested = TICKET_TO_RIDE, suggest(board_file, {})
    checked = title.check_options({**suggested["options"], **options})
    players = players or min(USUAL_PLAYERS, suggested["max_players"])
    fewest, most = title.presets[0].min_players, title.presets[0].max_players
    if not fewest <= players <= most:
        raise Malformed("player_count", f"The game takes {fewest} to {most} players, not {players}.")
    title.check_terms(title.read_board(board_file), checked, players)
    return Trial(title.id, board_file, checked, players, level, games, seed)
