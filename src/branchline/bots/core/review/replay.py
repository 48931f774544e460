"""A finished game as one seat lived it: what it saw at each moment, and the decisions that it made."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from branchline.bots.core.bot import Situation
from branchline.rules.core.position import CLAIM_WIN, RESIGN, TAKE_BACK, Position, Step
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.title import AnyTitle


class Entry(NamedTuple):
    """An entry of a game's log."""

    seat: int | None
    action: Json
    version: int | None = None
    """As logged. Only a log from 0.1.0 needs it."""
    chosen: bool = True
    """False for a move that was made for the seat, as by a timeout or a stand-in. It is not judged."""


class Moment(NamedTuple):
    """A position, and the entry that led to it."""

    position: Position
    entry: Entry | None
    events: Sequence[Json]
    """Unredacted."""
    seen: int
    """How many events the seat had seen by now."""


class Decision(NamedTuple):
    """The steps of one turn that the seat took without learning anything in between."""

    before: Moment
    after: Moment
    played: tuple[Json, ...]


def turn_key(title: AnyTitle, state: Any) -> Hashable:
    """Changes whenever a turn ends."""
    turn = title.turn(state)
    return tuple(title.waiting_for(state)) if turn is None else ("turn", turn)


class Replay:
    """Every position of a game, without the moves that were taken back."""

    def __init__(self, terms: Terms[Any], opening: Step, log: Iterable[Entry], seat: int) -> None:
        position, events = opening
        self.title, self.terms, self.seat = position.title, terms, seat
        self.moments: list[Moment] = []
        self._seen: list[Json] = []
        self._add(position, None, events)
        for entry in log:
            position, events = position.replay(entry.version or -1, entry.seat, entry.action)
            if entry.action == TAKE_BACK and len(self.moments) > 1:
                self.moments.pop()
                del self._seen[self.moments[-1].seen :]
                self.moments[-1] = self.moments[-1]._replace(position=position)
            elif entry.action in (RESIGN, TAKE_BACK):
                self._add(position, entry, ())
            else:
                self._add(position, entry, events)

    def _add(self, position: Position, entry: Entry | None, events: Sequence[Json]) -> None:
        self._seen += filter(None, (self.title.event_view(event, self.seat) for event in events))
        self.moments.append(Moment(position, entry, events, len(self._seen)))

    def situation(self, moment: Moment) -> Situation:
        """What the seat knew. Its randomness depends on nothing hidden, so neither does any verdict."""
        state, terms = moment.position.state, self.terms
        view = partial(self.title.view, state, self.seat, "reviewed")
        legal = self.title.legal(state, self.seat)
        random = Random(f"review:{self.seat}:{moment.seen}")
        return Situation(
            terms.board, terms.options, view, legal, self._seen[: moment.seen], random, self.title
        )

    def turn_ends(self) -> list[Moment]:
        """The deal and the end of each turn, for as long as the game was open and the seat was in it."""
        ends: list[Moment] = []
        last: Hashable = None
        for moment in self.moments:
            position = moment.position
            if position.verdict or self.seat in position.resigned:
                break
            if (key := (turn_key(self.title, position.state), position.resigned)) != last:
                ends.append(moment)
                last = key
        return ends

    def decisions(self) -> list[Decision]:
        """The seat's own decisions, without those in which it had no choice."""
        found: list[Decision] = []
        for before, after in zip(self.moments, self.moments[1:], strict=False):
            entry = after.entry
            if self.seat in before.position.resigned:
                break
            if not entry or entry.seat != self.seat or not entry.chosen:
                continue
            if entry.action in (RESIGN, CLAIM_WIN, TAKE_BACK):
                continue
            if found and self._continues(found[-1], before):
                found[-1] = Decision(found[-1].before, after, (*found[-1].played, entry.action))
            elif self._had_choice(before):
                found.append(Decision(before, after, (entry.action,)))
        return found

    def _continues(self, decision: Decision, moment: Moment) -> bool:
        title, began = self.title, decision.before.position
        return (
            decision.after is moment
            and began.countdown() is None
            and not title.revealed(moment.events)
            and turn_key(title, began.state) == turn_key(title, moment.position.state)
        )

    def _had_choice(self, moment: Moment) -> bool:
        if self.seat not in moment.position.waiting_for():
            return False  # No bot would act here, so there is nothing to compare with.
        legal = self.title.legal(moment.position.state, self.seat)
        types = legal.types()
        return len(types) > 1 or any(len(legal.of_type(action_type)) > 1 for action_type in types)
