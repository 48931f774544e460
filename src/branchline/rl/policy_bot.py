"""A trained policy, as a bot."""

from collections.abc import Callable
from typing import Any

from branchline.bots import Bot, Situation
from branchline.rl.chooser import Chooser, Observation, find_preset
from branchline.rules.core.protocol import Json


def policy_bot(preset: str, policy: Callable[[Observation], Any]) -> type[Bot]:
    encoding_type = find_preset(preset)[1]

    class PolicyBot:
        def choose(self, situation: Situation) -> Json:
            view = situation.view
            encoding = encoding_type(situation.board, situation.options, len(view["players"]), view["you"])
            for event in situation.events:
                encoding.see(event)
            chooser = Chooser(encoding)
            chooser.ask(view, situation.legal)
            while (move := chooser.choose(policy(chooser.observe(view)))) is None:
                pass
            return move

    return PolicyBot
