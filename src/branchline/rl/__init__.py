"""PettingZoo environments, for reinforcement learning. They need the extra `rl`.

The names in `__all__` are public, and keep working from release to release. The submodules are internal.
"""

from collections.abc import Callable, Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from branchline.bots import Bot
    from branchline.rl.environment import Environment

__all__ = ["bot", "env"]


def env(
    preset: str,
    players: int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    bots: Mapping[int, "str | Callable[[], Bot]"] | None = None,
    reward: Literal["win", "points"] = "win",
    max_steps: int = 20_000,
    render_mode: Literal["ansi"] | None = None,
) -> "Environment":
    """An AEC environment with action masks. By default it has the preset's fewest players.

    `options` are the lobby's. `bots` gives seats to levels or to bots' classes, which then are no agents.
    A game is truncated after `max_steps`. Arguments that cannot make a game raise `ValueError`.
    """
    _require_extra()
    from branchline.rl.environment import Environment

    return Environment(preset, players, options or {}, bots or {}, reward, max_steps, render_mode)


def bot(preset: str, policy: Callable[[Any], Any]) -> "type[Bot]":
    """A bot's class, for the commands or `bots`. `policy` maps an observation of `env` to an action."""
    _require_extra()
    from branchline.rl.policy_bot import policy_bot

    return policy_bot(preset, policy)


def _require_extra() -> None:
    if missing := [name for name in ("pettingzoo", "gymnasium", "numpy") if find_spec(name) is None]:
        raise ModuleNotFoundError(
            f"branchline.rl needs {', '.join(missing)}. Install Branchline with the extra `rl`: "
            "in its folder, run pip install '.[rl]'",
            name=missing[0],
        )
