"""A trained policy, as a bot."""

from collections.abc import Callable
from typing import Any

from branchline.bots import Situation
from branchline.rl.chooser import Chooser, Observation, find_preset
from branchline.rules.core.protocol import Json


class PolicyBot:
    def __init__(self, preset: str, policy: Callable[[Observation], Any]) -> None:
        self._encoding, self._policy = find_preset(preset)[1], policy

    def choose(self, situation: Situation) -> Json:
        view = situation.view
        encoding = self._encoding(situation.board, situation.options, len(view["players"]), view["you"])
        for event in situation.events:
            encoding.see(event)
        chooser = Chooser(encoding)
        chooser.ask(view, situation.legal)
        while (move := chooser.choose(self._policy(chooser.observe(view)))) is None:
            pass
        return move
