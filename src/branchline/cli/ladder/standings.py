"""A round robin's results and ratings, as JSON and as a table."""

from branchline.bots.core.elo import Score, duel_score, fit_ratings
from branchline.bots.core.manifest import ANCHOR_LEVEL
from branchline.cli.results import aligned
from branchline.cli.simulate.game import Played, SimulationPlan
from branchline.rules.core.protocol import Json
from branchline.rules.errors import counted
from branchline.titles import MANIFESTS, PRESETS

UNKNOWN_BOTS_RATING = 1500
WIDEST_CROSSTABLE = 8


class Standings:
    def __init__(self, plan: SimulationPlan) -> None:
        self._plan = plan
        self._scores: dict[tuple[str, str], Score] = {}

    def add(self, game: Played) -> None:
        first, second = sorted({seated.bot for seated in game.seats})
        own = [seated.bot == first for seated in game.seats]
        pair = self._plan.bots[first], self._plan.bots[second]
        points, games = self._scores.get(pair, Score(0, 0))
        self._scores[pair] = Score(points + duel_score([each.place for each in game.seats], own), games + 1)

    def all_have_played(self) -> bool:
        return {name for pair in self._scores for name in pair} == set(self._plan.bots)

    def report(self, seconds: float) -> Json:
        plan, (anchor, anchor_rating) = self._plan, self._anchor()
        ratings = fit_ratings(self._scores, anchor, anchor_rating)
        bots = []
        for name in sorted(plan.bots, key=lambda name: -ratings[name].value):
            against, rating = self._against(name), ratings[name]
            games = sum(score.games for score in against.values())
            bots.append(
                {
                    "name": name,
                    "rating": round(rating.value),
                    "rating_interval": [round(rating.low), round(rating.high)],
                    "games": games,
                    "score": sum(score.points for score in against.values()) / games,
                    "against": {other: score.points / score.games for other, score in against.items()},
                }
            )
        return {
            "preset": plan.preset,
            "options": plan.options,
            "players": plan.seats,
            "seed": plan.seed,
            "games": sum(score.games for score in self._scores.values()),
            "seconds": seconds,
            "anchor": anchor,
            "bots": bots,
        }

    def _anchor(self) -> tuple[str, int]:
        bots, known = self._plan.bots, MANIFESTS[PRESETS[self._plan.preset].title].ratings
        level = next((name for name in (ANCHOR_LEVEL, *bots) if name in bots and name in known), None)
        return (level, known[level]) if level else (bots[0], UNKNOWN_BOTS_RATING)

    def _against(self, name: str) -> dict[str, Score]:
        return {
            second if first == name else first: Score(points if first == name else games - points, games)
            for (first, second), (points, games) in self._scores.items()
            if name in (first, second)
        }


def table(report: Json, own_board: bool) -> str:
    bots = report["bots"]
    columns = [bot["name"] for bot in bots] if len(bots) <= WIDEST_CROSSTABLE else []
    rows = [["bot", "rating", "95% interval", "score", *(f"v {name}" for name in columns)]]
    for bot in bots:
        interval = "anchor" if bot["name"] == report["anchor"] else "{} to {}".format(*bot["rating_interval"])
        against = (f"{bot['against'][name]:.0%}" if name in bot["against"] else "–" for name in columns)
        rows.append([bot["name"], str(bot["rating"]), interval, f"{bot['score']:.1%}", *against])
    sweeps = [
        f"{bot['name']} won every game, so it may be much further ahead."
        if bot["score"]
        else f"{bot['name']} lost every game, so it may be much further behind."
        for bot in bots
        if bot["score"] in (0, 1)
    ]
    game = f"{report['preset']} on your board" if own_board else report["preset"]
    summary = (
        f"{counted(report['games'], 'game')} of {game} for {report['players']} players, "
        f"with seed {report['seed']}, in {report['seconds']:.1f} s."
    )
    return "\n".join([*aligned(rows), "", *sweeps, summary])
