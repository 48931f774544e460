"""What a bot is given, and the simplest bot."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Protocol

from branchline.rules.core.legal import ActionList, LazyActions, Legal
from branchline.rules.core.protocol import Json
from branchline.rules.core.shuffle import SEED_BYTES, Stream
from branchline.rules.core.title import AnyTitle


class Actions(LazyActions):
    """A seat's legal actions. Asking for one type spares building the others."""

    __slots__ = ("_listed", "_source")

    def __init__(self, actions: Sequence[Json] | Legal) -> None:
        source: Any = actions
        self._source = source if hasattr(source, "of_type") else ActionList(source)
        self._listed: Sequence[Json] | None = None

    def types(self) -> Sequence[str]:
        """The types of which at least one action is legal."""
        return self._source.types()

    def of_type(self, action_type: str) -> Sequence[Json]:
        """The legal actions of this type; empty if there are none."""
        return self._source.of_type(action_type)

    def _all(self) -> Sequence[Json]:
        if self._listed is None:
            self._listed = self._source if isinstance(self._source, Sequence) else self._source.all()
        return self._listed

    def _at(self, index: int) -> Json:
        return self._all()[index]

    def __len__(self) -> int:
        return len(self._all())

    def __iter__(self) -> Iterator[Json]:
        return iter(self._all())

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy, or a pickle for another process, must not carry the state behind a lazy source.
        return Actions, (list(self),)


class Situation:
    """All that a person in the bot's seat would know.

    `view` and `events` may be given as functions, which are called when they are first read.
    Without a `title`, `board` stays as given and there is no `sample`.
    """

    __slots__ = ("_as_played", "_board", "_events", "_title", "_view", "legal", "options", "random")

    def __init__(
        self,
        board: Any,
        options: Json,
        view: Json | Callable[[], Json],
        legal: Sequence[Json] | Legal,
        events: Sequence[Json] | Callable[[], Sequence[Json]],
        random: Random,
        title: AnyTitle | None = None,
    ) -> None:
        self._board, self._as_played = board, False
        self.options = options
        self.legal = Actions(legal)
        self.random = random
        """Tells nothing of the game's seed. A bot that uses no other randomness repeats its games."""
        self._view = view
        self._events = events
        self._title = title

    @property
    def board(self) -> Any:
        """As the options have it played."""
        if self._title and not self._as_played:
            self._board, self._as_played = self._title.board_as_played(self._board, self.options), True
        return self._board

    @property
    def view(self) -> Json:
        if callable(self._view):
            self._view = self._view()
        return self._view

    @property
    def events(self) -> Sequence[Json]:
        """Every event so far, as this seat saw it."""
        if callable(self._events):
            self._events = self._events()
        return self._events

    def sample(self) -> Any:
        """A whole state that agrees with all that this seat has seen. Each call deals the rest afresh.

        It draws on `random`, and is never given the true state.
        """
        if self._title is None:
            raise ValueError("This situation was made without a `title`, so it does not know the rules.")
        stream = Stream(self.random.randbytes(SEED_BYTES))
        return self._title.deal_from_view(self.board, self.options, self.view, self.events, stream)

    def _parts(self) -> tuple[Any, ...]:
        return self.board, self.options, self.view, self.legal, self.events, self.random

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Situation) and self._parts() == other._parts()

    def __repr__(self) -> str:
        return f"<Situation: {', '.join(self.legal.types()) or 'nothing to do'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Situation, (*self._parts(), self._title)


class Bot(Protocol):
    def choose(self, situation: Situation) -> Json:
        """Returns a legal action."""


class RandomBot:
    """Picks a kind of action, then one of that kind. It plays any title."""

    def choose(self, situation: Situation) -> Json:
        legal, choice = situation.legal, situation.random.choice
        return choice(legal.of_type(choice(sorted(legal.types()))))
