"""A title's manifest: its rules and its bots, as a module of `branchline.titles` hands them to the server."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from branchline.bots.core.bot import Bot, Situation
from branchline.rules.core.protocol import Json
from branchline.rules.core.title import AnyTitle
from branchline.rules.errors import Reason


@dataclass(frozen=True, slots=True)
class Manifest:
    rules: AnyTitle
    bots: Mapping[str, Callable[[], Bot]]
    """By level. `easy` runs on the event loop and replaces a bot that fails; `medium` is the stand-in."""
    bot_names: Sequence[str]
    """One for each seat."""
    hint: Callable[[Situation], tuple[Json, Reason]]
    """A legal action for a seat that the game is waiting for, and why."""
    short_options: Json = field(default_factory=dict)
    """Options that make a game quick, for tests and benchmarks."""
    rank: int = 100
    """Titles are listed by this, and then by their modules' names."""
