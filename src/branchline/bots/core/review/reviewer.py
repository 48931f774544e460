"""Goes through one seat's game, and picks out the moves that cost most."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from branchline.bots.core.manifest import Manifest
from branchline.bots.core.review.appraiser import Appraiser, Verdict, share_of_win
from branchline.bots.core.review.replay import Decision, Entry, Moment, Replay
from branchline.bots.core.review.result import ChanceStep, Mistake, Review
from branchline.rules.core.position import Step
from branchline.rules.core.protocol import Terms

MOST_MISTAKES = 5
MOST_DECISIONS = 400
MOST_CHANCES = 600
POINTS_FOR_A_WIN = 30
"""Mistakes are ranked by points, as a lost game has no chance left to lose, and by this much for chance."""
REPEATED_WITHIN = 4
SUREST = 0.99
"""No estimate of an open game deserves to be shown as certain."""
DECISION_WORK = 8
"""About how many chances take as long as one decision, for the progress bar."""
GOLDEN_RATIO = (1 + 5**0.5) / 2

T = TypeVar("T")


def review_seat(
    manifest: Manifest,
    terms: Terms[Any],
    opening: Step,
    log: Iterable[Entry],
    seat: int,
    progress: Callable[[float], None] = lambda share: None,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Review:
    """Reviews a seat. The same game always gives the same review, unless time runs out.

    `opening` is the first position and every event up to it. `progress` is told the share done, up to 1.
    Once `out_of_time` says so, the review ends with what it has, which is spread over the whole game.
    """
    replay, appraiser = Replay(terms, opening, log, seat), manifest.appraiser()
    decisions = replay.decisions()
    tasks = _spread(_thinned(decisions, MOST_DECISIONS), _thinned(replay.turn_ends(), MOST_CHANCES))
    chances: dict[int, float] = {}
    verdicts: list[tuple[Decision, Verdict | None]] = []
    work = sum(DECISION_WORK if isinstance(task, Decision) else 1 for task in tasks)
    done = 0
    for task in tasks:
        if out_of_time():
            break
        moment = task.before if isinstance(task, Decision) else task
        appraiser.resigned = moment.position.resigned
        if isinstance(task, Decision):
            verdicts.append((task, appraiser.judge(replay.situation(moment), task.played)))
            done += DECISION_WORK
        else:
            chances[moment.position.version] = _shown(appraiser.chance(replay.situation(moment)))
            done += 1
        progress(done / (work + 1))
    mistakes = _mistakes(appraiser, verdicts)
    review: Review = {
        "seat": seat,
        "chances": _steps(chances | _outcome(replay)),
        "mistakes": mistakes[:MOST_MISTAKES],
        "mistakes_found": len(mistakes),
        "decisions": len(decisions),
        "judged": len(verdicts),
        "agreed": sum(verdict is None for _, verdict in verdicts),
        "story": appraiser.story(replay),
    }
    progress(1.0)
    return review


def is_mistake(appraiser: Appraiser[Any], verdict: Verdict) -> bool:
    # More points at a smaller chance of winning is no better.
    return verdict.points > appraiser.noise(verdict) and verdict.chance_better >= verdict.chance_played


def _thinned(items: Sequence[T], most: int) -> Sequence[T]:
    return items if len(items) <= most else [items[index * len(items) // most] for index in range(most)]


def _spread(decisions: Sequence[Decision], turn_ends: Sequence[Moment]) -> list[Decision | Moment]:
    """The work in an order of which any first part is spread evenly over the game."""
    kinds: Sequence[Sequence[Decision | Moment]] = (turn_ends, decisions)
    ranked = [(index * GOLDEN_RATIO % 1, task) for tasks in kinds for index, task in enumerate(tasks)]
    return [task for _, task in sorted(ranked, key=lambda each: each[0])]


def _mistakes(
    appraiser: Appraiser[Any], verdicts: Iterable[tuple[Decision, Verdict | None]]
) -> list[Mistake]:
    """Costliest first. A mistake that is repeated within a few decisions counts once."""
    in_order = sorted(verdicts, key=lambda judged: judged[0].before.position.version)
    found = {
        index: _mistake(decision, verdict, appraiser.noise(verdict))
        for index, (decision, verdict) in enumerate(in_order)
        if verdict and is_mistake(appraiser, verdict)
    }
    kept: dict[int, Mistake] = {}
    for index, mistake in sorted(found.items(), key=lambda each: -_weight(each[1])):
        nearby = (other for place, other in kept.items() if abs(place - index) <= REPEATED_WITHIN)
        if not any(_lesson(other) == _lesson(mistake) for other in nearby):
            kept[index] = mistake
    return list(kept.values())


def _mistake(decision: Decision, verdict: Verdict, noise: float) -> Mistake:
    return {
        "version": decision.before.position.version,
        "version_after": decision.after.position.version,
        "played": [dict(action) for action in decision.played],
        "better": [dict(action) for action in verdict.better],
        "reason": verdict.reason,
        "fault": verdict.fault,
        "points": round(verdict.points, 1),
        "noise": round(noise, 1),
        "chance_played": round(verdict.chance_played, 3),
        "chance_better": round(verdict.chance_better, 3),
    }


def _weight(mistake: Mistake) -> float:
    return mistake["points"] + POINTS_FOR_A_WIN * (mistake["chance_better"] - mistake["chance_played"])


def _lesson(mistake: Mistake) -> object:
    return mistake["better"], mistake["reason"], mistake["fault"]


def _outcome(replay: Replay) -> dict[int, float]:
    """The last step: the seat's resignation, or the result. An abandoned game has neither."""
    for moment in replay.moments:
        position = moment.position
        if replay.seat in position.resigned:
            return {position.version: 0.0}
        if position.verdict:
            return {position.version: share_of_win(position.verdict, replay.seat)}
    return {}


def _shown(chance: float) -> float:
    return min(SUREST, max(1 - SUREST, chance))


def _steps(chances: dict[int, float]) -> list[ChanceStep]:
    return [{"version": version, "chance": round(chances[version], 3)} for version in sorted(chances)]
