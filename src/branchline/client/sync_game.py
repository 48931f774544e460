"""One game, with calls that block."""

from collections.abc import Iterator
from random import Random

from branchline.bots import Bot
from branchline.client.async_game import AsyncGame, check_bot
from branchline.client.game_state import GameState
from branchline.client.loop_thread import LoopThread
from branchline.client.shapes import Document, Turn, Update
from branchline.rules.core.protocol import Json


class Game(GameState):
    """A game that keeps itself up to date. Get one from `Client.create_game`, `join` or `open`."""

    def __init__(self, loop: LoopThread, game: AsyncGame) -> None:
        super().__init__(game._feed)
        self._loop = loop
        self._game = game

    def add_bot(self, level: str) -> int:
        """Seats one of the server's bots, and returns its seat. For the host."""
        return self._loop.run(self._game.add_bot(level))

    def configure(self, options: Json | None = None, *, public: bool | None = None) -> None:
        """Options that are left out stay as they are. For the host, in the lobby."""
        self._loop.run(self._game.configure(options, public=public))

    def free_seat(self, seat: int) -> None:
        """For the host, in the lobby. Later seats close up."""
        self._loop.run(self._game.free_seat(seat))

    def leave(self) -> None:
        """Gives up this seat in the lobby, and goes on watching."""
        self._loop.run(self._game.leave())

    def start(self) -> None:
        """Deals the game. For the host."""
        self._loop.run(self._game.start())

    def board(self) -> Document:
        """The board file."""
        return self._loop.run(self._game.board())

    def record(self) -> Document:
        """The whole game, once it is finished."""
        return self._loop.run(self._game.record())

    def advice(self, about: Json | None = None) -> Document:
        """This seat's aids. `about` is an action that is being put together."""
        return self._loop.run(self._game.advice(about))

    def legal(self) -> list[Document]:
        """Every action that is open now, optional ones included."""
        return self._loop.run(self._game.legal())

    def act(self, action: Json, prompt: str | None = None) -> int:
        """Takes an action at most once, and returns its version when the view shows it.

        Give the prompt that the choice was made for; without one it answers whatever is being asked now.
        While the game is paused, this waits.
        """
        return self._loop.run(self._game.act(action, prompt))

    def turns(self) -> Iterator[Turn]:
        """Yields whenever the game waits for this seat, until it is over. An unanswered turn comes again."""
        return self._loop.iterate(self._game.turns())

    def updates(self) -> Iterator[Update]:
        """Yields the game now and after each change, until it is over. A slow reader gets changes merged."""
        return self._loop.iterate(self._game.updates())

    def play(self, bot: Bot, *, seed: int | None = None) -> Document | None:
        """Lets a bot play this seat to the end. Returns the result, or None if the game was abandoned.

        The bot thinks in the caller's thread, within reach of a debugger and Ctrl-C. What it raises is
        passed on, and so is the refusal of an illegal choice.
        """
        check_bot(bot)
        random = Random(seed)
        for turn in self.turns():
            situation = self._loop.run(self._game._situation(turn, random))
            self._loop.run(self._game._answer(turn, bot.choose(situation)))
        return self.result

    def close(self) -> None:
        """Stops following the game. The seat is kept."""
        if not self._loop.stopped:
            self._loop.run(self._game.close())
