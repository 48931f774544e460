"""Bots play a board, game after game, for a balance report."""

from collections.abc import Sequence
from random import Random

from branchline.bots.core.bot_game import EndlessGame, game_secret, play_game
from branchline.bots.ticket_to_ride.levels import LEVELS
from branchline.rules.core.protocol import Terms
from branchline.rules.errors import Malformed
from branchline.workshop.balance.game_stats import Entry, GameStats, stats_of_game
from branchline.workshop.balance.report import make_report
from branchline.workshop.balance.schemas import BalanceReport
from branchline.workshop.balance.trial import Trial
from branchline.workshop.board_tools import TICKET_TO_RIDE


class Playtest:
    """Plays a trial's games. A game's number and the seed decide it, whichever process plays it."""

    def __init__(self, trial: Trial) -> None:
        self._trial, self._bot = trial, LEVELS[trial.level]
        self._board = TICKET_TO_RIDE.read_board(trial.board_file)

    def play(self, number: int) -> GameStats:
        trial, seats = self._trial, range(self._trial.players)
        deal = game_secret(trial.seed, number, "deal")
        terms = Terms(self._board, trial.options, trial.players, TICKET_TO_RIDE.rules_version, deal)
        randoms = [Random(game_secret(trial.seed, number, f"seat {seat}")) for seat in seats]
        log: list[Entry] = []
        try:
            result, _ = play_game(
                TICKET_TO_RIDE, terms, [self._bot() for _ in seats], randoms, lambda *entry: log.append(entry)
            )
        except EndlessGame as endless:
            raise Malformed(
                "endless_game",
                f"The bots had not ended game {number} after {endless.actions:,} actions.",
                game=number,
                actions=endless.actions,
            ) from None
        return stats_of_game(terms, log, result)

    def report(self, stats: Sequence[GameStats]) -> BalanceReport:
        return make_report(self._trial, self._board, stats)
