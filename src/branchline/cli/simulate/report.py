"""A simulation's totals, with 95% intervals, as JSON and as a table."""

from dataclasses import dataclass

from branchline.bots.core.sampling import mean_interval, wilson_interval
from branchline.cli.results import aligned
from branchline.cli.simulate.game import Played, SimulationPlan
from branchline.rules.core.protocol import Json
from branchline.rules.errors import counted


@dataclass(slots=True)
class _Sums:
    wins: float = 0
    score: int = 0
    squares: int = 0
    moves: int = 0
    seconds: float = 0
    slowest: float = 0


class Totals:
    def __init__(self, plan: SimulationPlan) -> None:
        self._plan = plan
        self._sums = [_Sums() for _ in plan.bots]
        self._actions = 0
        self.games = 0

    def add(self, game: Played) -> None:
        self.games += 1
        self._actions += game.actions
        for seated in game.seats:
            sums, total = self._sums[seated.bot], seated.result["total"]
            sums.wins += seated.win
            sums.score += total
            sums.squares += total * total
            sums.moves += seated.moves
            sums.seconds += seated.seconds
            sums.slowest = max(sums.slowest, seated.slowest)

    def report(self, seconds: float) -> Json:
        plan, games = self._plan, self.games
        return {
            "preset": plan.preset,
            "options": plan.options,
            "seed": plan.seed,
            "games": games,
            "actions": self._actions,
            "seconds": seconds,
            "bots": [
                {
                    "name": name,
                    "win_rate": sums.wins / games,
                    "win_rate_interval": wilson_interval(sums.wins / games, games),
                    "mean_score": sums.score / games,
                    "mean_score_interval": mean_interval(sums.score, sums.squares, games),
                    "moves": sums.moves,
                    "mean_move_ms": 1000 * sums.seconds / max(sums.moves, 1),
                    "slowest_move_ms": 1000 * sums.slowest,
                }
                for name, sums in zip(plan.bots, self._sums, strict=True)
            ],
        }


def table(report: Json, own_board: bool) -> str:
    rows = [["bot", "wins", "95% interval", "mean score", "95% interval", "ms a move", "slowest"]]
    for bot in report["bots"]:
        scores = bot["mean_score_interval"]
        rows.append(
            [
                bot["name"],
                f"{bot['win_rate']:.1%}",
                "{:.1%} to {:.1%}".format(*bot["win_rate_interval"]),
                f"{bot['mean_score']:.1f}",
                "{:.1f} to {:.1f}".format(*scores) if scores else "–",
                f"{bot['mean_move_ms']:.3f}",
                f"{bot['slowest_move_ms']:.1f}",
            ]
        )
    game = f"{report['preset']} on your board" if own_board else report["preset"]
    summary = (
        f"{counted(report['games'], 'game')} of {game} with seed {report['seed']}: "
        f"{report['actions']:,} actions in {report['seconds']:.1f} s."
    )
    return "\n".join([*aligned(rows), "", summary])
