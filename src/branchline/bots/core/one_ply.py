"""A bot for any title: it tries each action in states dealt from its view, and takes the best score."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import zip_longest

from branchline.bots.core.bot import Bot, Situation
from branchline.rules.core.protocol import Json
from branchline.rules.core.shuffle import SEED_BYTES, Stream
from branchline.rules.core.title import AnyTitle
from branchline.rules.errors import Reason

LINES = {"best_now": "Looking one move ahead, nothing scores better than this."}


class OnePlyBot:
    """Looks one action ahead, for the greatest lead in points. It picks at random among equals."""

    def __init__(self, title: AnyTitle, deals: int = 8, most_actions: int = 200) -> None:
        self._title, self._deals, self._most_actions = title, deals, most_actions

    def choose(self, situation: Situation) -> Json:
        title, view, random = self._title, situation.view, situation.random
        actions = self._candidates(situation)
        leads = [0] * len(actions)
        for _ in range(self._deals if len(actions) > 1 else 0):
            stream = Stream(random.randbytes(SEED_BYTES))
            state = title.deal_from_view(situation.board, situation.options, view, situation.events, stream)
            for index, action in enumerate(actions):
                after, _ = title.apply(state, view["you"], action)
                result = title.result(after)
                points = (
                    [player["total"] for player in result["players"]] if result else [*title.points(after)]
                )
                leads[index] += points.pop(view["you"]) - max(points, default=0)
        best = max(leads)
        return random.choice([action for action, lead in zip(actions, leads, strict=True) if lead == best])

    def hint(self, situation: Situation) -> tuple[Json, Reason]:
        return self.choose(situation), {"code": "hint_best_now", "detail": LINES["best_now"], "params": {}}

    def _candidates(self, situation: Situation) -> list[Json]:
        """A bounded sample of the legal actions, taken from each type in turn."""
        legal, random, most = situation.legal, situation.random, self._most_actions
        groups = [legal.of_type(action_type) for action_type in legal.types()]
        samples = [random.sample(group, min(len(group), most)) for group in groups]
        return [action for row in zip_longest(*samples) for action in row if action][:most]


def one_ply_levels(title: AnyTitle) -> Mapping[str, Callable[[], Bot]]:
    """The four levels, which differ only in work. The first two run on the event loop, so do little."""
    return {
        "beginner": partial(OnePlyBot, title, deals=1, most_actions=4),
        "easy": partial(OnePlyBot, title, deals=1, most_actions=12),
        "medium": partial(OnePlyBot, title),
        "hard": partial(OnePlyBot, title, deals=24),
    }
