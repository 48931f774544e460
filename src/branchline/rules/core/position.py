"""A game at one version: the title's state, and the prompt that each seat must answer."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from branchline.rules.core.capabilities import Countdown, ResponseWindows, response_windows
from branchline.rules.core.protocol import Json, Terms, Viewer
from branchline.rules.core.title import AnyTitle
from branchline.rules.errors import IllegalAction

# Entries of the log that are no title's actions.
TIME_UP: Json = {"type": "time_up"}
RESIGN: Json = {"type": "resign"}
TAKE_BACK: Json = {"type": "take_back"}
CLAIM_WIN: Json = {"type": "claim_win"}

TAKE_BACK_RULE = "Only your last action can be taken back, if it revealed nothing and nobody has acted since."

Step = tuple["Position", Sequence[Json]]
"""A position, and the events that led to it."""


class Undo(NamedTuple):
    """The last action revealed nothing: who took it, and the state before."""

    seat: int
    state: Any


class Position(NamedTuple):
    """A title's state, with the version, prompts, resignations and take-back that go with it."""

    title: AnyTitle
    state: Any
    version: int
    prompts: tuple[str | None, ...]
    announced: int
    """The last version that caused an event. Only a log from 0.1.0 has versions that caused none."""
    acted: tuple[int, ...]
    """The last version that each seat's action led to."""
    resigned: tuple[int, ...] = ()
    undo: Undo | None = None
    verdict: Json | None = None
    """The result as it was first worked out, so that no later release can change it."""
    step: int = 0
    """How many silent moves have followed this version. They take none, as a gap would betray them."""

    @classmethod
    def opening(cls, title: AnyTitle, terms: Terms[Any]) -> Step:
        state, events = title.set_up(terms)
        return cls.fresh(title, state, 0, terms.seats), events

    @classmethod
    def fresh(cls, title: AnyTitle, state: Any, version: int, seats: int) -> "Position":
        """A position in which every seat that can act has a new prompt."""
        prompts = tuple(
            None if title.question(state, seat) is None else _prompt(version, seat) for seat in range(seats)
        )
        return cls(title, state, version, prompts, version, (version,) * seats, verdict=title.result(state))

    @classmethod
    def load(cls, title: AnyTitle, terms: Terms[Any], version: int, saved: Json) -> "Position":
        undo = saved["undo"]
        return cls(
            title,
            title.load(terms, saved["state"]),
            version,
            tuple(saved["prompts"]),
            saved["announced"],
            tuple(saved["acted"]),
            tuple(saved["resigned"]),
            Undo(undo["seat"], title.load(terms, undo["state"])) if undo else None,
            saved["result"],
        )

    def save(self) -> Json:
        undo = self.undo
        return {
            "state": self.title.save(self.state),
            "prompts": list(self.prompts),
            "announced": self.announced,
            "acted": list(self.acted),
            "resigned": list(self.resigned),
            "undo": {"seat": undo.seat, "state": self.title.save(undo.state)} if undo else None,
            "result": self.verdict,
        }

    def advance(self, seat: int | None, action: Json) -> Step:
        """Applies any entry of the log: a seat's or, with no seat, `TIME_UP`."""
        if seat is None:
            return self._after(None, *response_windows(self.title).time_up(self.state))
        if action == RESIGN:
            return self._resign(seat)
        if action == TAKE_BACK:
            return self._take_back(seat)
        if action == CLAIM_WIN:
            return self._claim_win(seat)
        return self.play(seat, action)

    def replay(self, version: int, seat: int | None, action: Json) -> Step:
        """Applies an entry that was logged with this version. In 0.1.0 a silent move took one too."""
        position, events = self.advance(seat, action)
        if seat is not None and position.step and version == self.version + 1:
            position = position._replace(version=version, step=0, acted=self._acted(seat, version))
        return position, events

    def play(self, seat: int, action: Json) -> Step:
        """Applies one of the title's own actions."""
        return self._after(seat, *self.title.apply(self.state, seat, action))

    def _after(self, seat: int | None, state: Any, events: Sequence[Json]) -> Step:
        if seat is not None and not events:
            return self._after_silence(seat, state), events
        title, version = self.title, self.version + 1
        prompts: list[str | None] = []
        for other, prompt in enumerate(self.prompts):
            question = title.question(state, other)
            if question is None:
                prompts.append(None)
            elif other == seat or prompt is None or question != title.question(self.state, other):
                prompts.append(_prompt(version, other))
            else:
                # Seats that are asked at once must not make each other's answers stale.
                prompts.append(prompt)
        acted, undo = self.acted, None
        if seat is not None:
            acted = self._acted(seat, version)
            # How a countdown was answered is news too.
            if not title.revealed(events) and self.countdown() is None:
                undo = Undo(seat, self.state)
        verdict = title.result(state)
        if verdict and self.resigned:
            verdict = title.forfeit(verdict, self.resigned)
        after = Position(title, state, version, tuple(prompts), version, acted, self.resigned, undo, verdict)
        return after, events

    def _after_silence(self, seat: int, state: Any) -> "Position":
        """The position after a move without events. Nothing may change that another viewer can see."""
        prompt = None if self.title.question(state, seat) is None else f"{self.prompts[seat]}+"
        prompts = (*self.prompts[:seat], prompt, *self.prompts[seat + 1 :])
        return self._replace(state=state, prompts=prompts, undo=None, step=self.step + 1)

    def _acted(self, seat: int, version: int) -> tuple[int, ...]:
        return (*self.acted[:seat], version, *self.acted[seat + 1 :])

    def _resign(self, seat: int) -> Step:
        if self.verdict or seat in self.resigned:
            raise IllegalAction("cannot_resign", "That seat is no longer in play.")
        version = self.version + 1
        resigned = self._replace(
            version=version, announced=version, resigned=(*self.resigned, seat), undo=None, step=0
        )
        return resigned, [{"type": "resigned", "seat": seat}]

    def _claim_win(self, seat: int) -> Step:
        if self.verdict or set(self.resigned) != set(range(len(self.prompts))) - {seat}:
            raise IllegalAction("rival_present", "Only the last seat in play can claim the win.")
        return self._after(None, *self.title.end_early(self.state))

    def _take_back(self, seat: int) -> Step:
        if self.undo is None or self.undo.seat != seat:
            raise IllegalAction("cannot_take_back", TAKE_BACK_RULE)
        restored = Position.fresh(self.title, self.undo.state, self.version + 1, len(self.prompts))
        event = {"type": "taken_back", "seat": seat, "undone": self.version}
        return restored._replace(resigned=self.resigned), [event]

    def version_for(self, viewer: Viewer) -> int:
        """The last version that the viewer knows of."""
        return self.announced if viewer is None else max(self.announced, self.acted[viewer])

    def countdown(self) -> Countdown | None:
        return self.title.countdown(self.state) if isinstance(self.title, ResponseWindows) else None

    def prompt(self, viewer: Viewer) -> str | None:
        return None if viewer is None else self.prompts[viewer]

    def view(self, viewer: Viewer) -> Json:
        view = self.title.view(self.state, viewer, self.prompt(viewer))
        return {**view, "result": self.verdict} if self.verdict else view

    def views(self, viewers: Collection[Viewer]) -> Mapping[Viewer, Json]:
        """Each viewer's view. They may share parts, so nobody may alter one."""
        if self.verdict:
            return {viewer: self.view(viewer) for viewer in viewers}
        return self.title.views(self.state, {viewer: self.prompt(viewer) for viewer in viewers})

    def legal(self, viewer: Viewer, *, compact: bool = False) -> Sequence[Json]:
        if viewer is None or self.prompts[viewer] is None:
            return []
        legal = self.title.legal(self.state, viewer)
        return legal.compact() if compact else legal.all()

    def waiting_for(self) -> Sequence[int]:
        return self.title.waiting_for(self.state)

    def result(self) -> Json | None:
        return self.verdict


def _prompt(version: int, seat: int) -> str:
    return f"v{version}s{seat}"
