"""A game as it might go on: dealt from one seat's view, so that it holds no real secret."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from branchline.bots.core.bot import Bot, Situation
from branchline.bots.core.review.replay import turn_key
from branchline.rules.core.capabilities import ResponseWindows, response_windows
from branchline.rules.core.protocol import Json
from branchline.rules.core.title import AnyTitle


class Imagined(NamedTuple):
    """A dealt state, and what has happened in it since. It is immutable."""

    title: AnyTitle
    source: Situation
    seat: int
    state: Any
    first_turn: Hashable
    events: tuple[Json, ...] = ()
    """Since the deal, unredacted."""

    @classmethod
    def dealt(cls, title: AnyTitle, situation: Situation) -> "Imagined":
        state = situation.sample()
        return cls(title, situation, situation.view["you"], state, turn_key(title, state))

    def after(self, steps: Iterable[Json]) -> "Imagined":
        """The game after these actions of the seat."""
        game = self
        for action in steps:
            game = game._with(*self.title.apply(game.state, self.seat, action))
        return game

    def advanced(self, bot: Bot, random: Random) -> "Imagined":
        """The game after one action of whoever is to move. Nobody responds in a window."""
        title, waiting = self.title, self.title.waiting_for(self.state)
        if self._in_window():
            return self._with(*response_windows(title).time_up(self.state))
        return self._with(
            *title.apply(self.state, waiting[0], bot.choose(self.situation(waiting[0], random)))
        )

    def _with(self, state: Any, events: Sequence[Json]) -> "Imagined":
        return self._replace(state=state, events=(*self.events, *events))

    def situation(self, seat: int, random: Random) -> Situation:
        title, source = self.title, self.source
        view = partial(title.view, self.state, seat, "imagined")
        seen = partial(self._seen_by, seat)
        return Situation(
            source.board, source.options, view, title.legal(self.state, seat), seen, random, title
        )

    def _seen_by(self, seat: int) -> list[Json]:
        # Of the real past a rival is told only what is public, so its bot must do without its own secrets.
        redact, earlier = self.title.event_view, self.source.events
        past = earlier if seat == self.seat else [redact(event, None) for event in earlier]
        return list(filter(None, (*past, *(redact(event, seat) for event in self.events))))

    def over(self) -> bool:
        return not self.title.waiting_for(self.state) and not self._in_window()

    def own_move(self) -> bool:
        """Whether the seat has more to do in the turn in which the state was dealt."""
        title = self.title
        if self.over() or turn_key(title, self.state) != self.first_turn:
            return False
        return self._in_window() or title.waiting_for(self.state)[0] == self.seat

    def still_deciding(self) -> bool:
        """Whether the seat is to move again in that turn, having learnt nothing."""
        return self.own_move() and not self._in_window() and not self.title.revealed(self.events)

    def looks_like(self, other: "Imagined") -> bool:
        view = self.title.view
        return view(self.state, self.seat, None) == view(other.state, other.seat, None)

    def _in_window(self) -> bool:
        return isinstance(self.title, ResponseWindows) and self.title.countdown(self.state) is not None
