"""One game of a simulation: who sits where, its seeds, its timing, and what went wrong."""

import math
import random
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import combinations, islice, permutations
from typing import NamedTuple

from branchline.bots import Bot, Situation
from branchline.bots.core.bot_game import EndlessGame, IllegalChoice, game_secret, play_game
from branchline.cli.bot.classes import describe_failure, load_bot
from branchline.cli.simulate.files import Recorder
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.errors import shorten
from branchline.titles import PRESETS, TITLES


@dataclass(frozen=True, slots=True)
class SimulationPlan:
    """All that a process needs to play any game of a simulation."""

    preset: str
    options: Json
    bots: Sequence[str]
    seed: int
    move_limit: float
    """In seconds; 0 for none."""
    keep_records: bool
    board_file: Json | None = None
    """In place of the one that the options name."""
    pair_seats: int | None = None
    """For a round robin: each game is between two of the bots, which share this many seats."""

    @property
    def seats(self) -> int:
        return self.pair_seats or len(self.bots)

    def seating(self, number: int) -> list[int]:
        if self.pair_seats:
            return pair_seating(number, len(self.bots), self.pair_seats)
        return seating(number, len(self.bots))


class Seated(NamedTuple):
    """How one seat did."""

    bot: int
    """Its place in the list of bots."""
    win: float
    """A shared win is split."""
    place: int
    result: Json
    moves: int
    seconds: float
    slowest: float


class Played(NamedTuple):
    number: int
    actions: int
    seats: Sequence[Seated]
    record: bytes | None


class BotFault(Exception):
    """Its arguments are one line that says what happened, and the bot's traceback or nothing."""


class _Overrun(BaseException):
    """Not an `Exception`, so that a bot's own handlers do not swallow it."""


def seating(number: int, seats: int) -> list[int]:
    """The bot in each seat of a game, counted from 1.

    The bots move round by a seat each game. After each full circle they change neighbours, as it matters
    whom one follows.
    """
    circle, shift = divmod(number - 1, seats)
    others = next(islice(permutations(range(1, seats)), circle % math.factorial(seats - 1), None))
    order = [0, *others]
    return [order[(seat - shift) % seats] for seat in range(seats)]


def pair_seating(number: int, bots: int, seats: int) -> list[int]:
    """The same for a round robin. The pairs take turns, and each sits alternately, swapping every game."""
    pairs = list(combinations(range(bots), 2))
    meeting, pair = divmod(number - 1, len(pairs))
    return [pairs[pair][(seat + meeting) % 2] for seat in range(seats)]


class Simulation:
    def __init__(self, plan: SimulationPlan) -> None:
        self._plan = plan
        self._title = TITLES[PRESETS[plan.preset].title]
        self._board_file = plan.board_file or self._title.board_file(plan.options)
        self._board = self._title.read_board(self._board_file)
        self._makers = [load_bot(name, self._title.id) for name in plan.bots]

    def terms(self, number: int) -> Terms[object]:
        plan = self._plan
        seed = game_secret(plan.seed, number, "deal")
        return Terms(self._board, dict(plan.options), plan.seats, self._title.rules_version, seed)

    def play(self, number: int) -> Played:
        plan, terms = self._plan, self.terms(number)
        order = plan.seating(number)
        names = [plan.bots[bot] for bot in order]
        bots = [_TimedBot(self._makers[bot]) for bot in order]
        randoms = [
            random.Random(game_secret(plan.seed, number, f"seat {seat}")) for seat in range(terms.seats)
        ]
        # So that a bot that calls `random.choice` repeats its games too.
        random.seed(game_secret(plan.seed, number, "global"))
        recorder = Recorder() if plan.keep_records else None
        game = f"game {number} of seed {plan.seed}"
        try:
            with _move_limit(plan.move_limit, bots):
                result, actions = play_game(self._title, terms, bots, randoms, recorder)
        except IllegalChoice as choice:
            action, why = shorten(repr(choice.action), 200), choice.refusal.detail
            raise BotFault(f"{names[choice.seat]} chose {action} in {game}. {why}", "") from None
        except EndlessGame as endless:
            who = " and ".join(dict.fromkeys(names))
            raise BotFault(f"{who} had not ended {game} after {endless.actions:,} actions.", "") from None
        except (Exception, SystemExit, _Overrun) as error:
            name = next((name for name, bot in zip(names, bots, strict=True) if bot.thinking), None)
            if name is None:
                error.add_note(f"In {game}.")
                raise
            if isinstance(error, _Overrun):
                line = f"{name} took over {plan.move_limit:g} s for a move in {game}. See --move-limit."
            else:
                line = f"{name} failed in {game}: {describe_failure(error)}"
            raise BotFault(line, _bots_traceback(error)) from None

        winners, places = result["winners"], self._title.places(result)
        seats = [
            Seated(
                order[seat],
                (seat in winners) / (len(winners) or 1),
                places[seat],
                result["players"][seat],
                *bot.times(),
            )
            for seat, bot in enumerate(bots)
        ]
        record = recorder.record(plan.preset, terms, self._board_file, names, result) if recorder else None
        return Played(number, actions, seats, record)


class _TimedBot:
    """Times moves in CPU seconds, which other work on the machine leaves alone."""

    def __init__(self, make: Callable[[], Bot]) -> None:
        self._make = make
        self._bot: Bot | None = None
        self._moves: list[float] = []
        self.thinking = 0.0
        """When the present move began, by the wall clock; 0 between moves."""

    def choose(self, situation: Situation) -> Json:
        self.thinking = time.monotonic()
        if self._bot is None:
            self._bot = self._make()
        began = time.process_time()
        action = self._bot.choose(situation)
        self._moves.append(time.process_time() - began)
        self.thinking = 0.0
        return action

    def times(self) -> tuple[int, float, float]:
        return len(self._moves), sum(self._moves), max(self._moves, default=0.0)


@contextmanager
def _move_limit(seconds: float, bots: Sequence[_TimedBot]) -> Iterator[None]:
    """Interrupts a bot that is stuck. Windows has no such timer, and only a main thread gets signals."""
    if not (
        seconds and hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
    ):
        yield
        return

    def check(*_: object) -> None:
        if any(bot.thinking and time.monotonic() - bot.thinking > seconds for bot in bots):
            raise _Overrun

    before, tick = signal.signal(signal.SIGALRM, check), min(max(seconds / 4, 0.01), 1)
    signal.setitimer(signal.ITIMER_REAL, tick, tick)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def _bots_traceback(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    entry = next(depth for depth, frame in enumerate(frames) if frame.name == "choose")
    own = [frame for frame in frames[entry:] if frame.filename != __file__]
    return "".join(traceback.StackSummary.from_list(own).format())
