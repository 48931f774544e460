"""One player at one server, with calls that block."""

from collections.abc import Coroutine, Iterator
from os import PathLike
from typing import Any, Self

from branchline.client.async_client import PATIENCE, AsyncClient
from branchline.client.async_game import AsyncGame
from branchline.client.community import Community
from branchline.client.loop_thread import LoopThread
from branchline.client.operator import Operator
from branchline.client.shapes import BoardInfo, Document, Player, Preset, Summary
from branchline.client.slow_games import SlowGames
from branchline.client.sync_game import Game
from branchline.client.tournaments import Tournaments
from branchline.rules.core.protocol import Json


class Client:
    """Give it a token, or call `register`; with neither it can only watch.

    `patience` is for how many seconds a call or a socket keeps trying while the server is away or busy.
    """

    def __init__(self, url: str, token: str | None = None, *, patience: float = PATIENCE) -> None:
        self._client = AsyncClient(url, token, patience=patience)
        self._loop = LoopThread()
        self.community = Community(self._loop, self._client.community)
        self.slow_games = SlowGames(self._loop, self._client.slow_games)
        self.tournaments = Tournaments(self._loop, self._client.tournaments)

    @property
    def token(self) -> str | None:
        """Keep it, and keep it secret, to be the same player another day."""
        return self._client.token

    @property
    def operator(self) -> Operator:
        """The calls that only an operator may make."""
        return Operator(self._loop, self._client.operator)

    def register(self, name: str, *, bot: bool = False, invitation: str | None = None) -> Player:
        """Becomes a new player. With `bot`, its seats are marked as a program's for all to see.

        A server for members wants an `invitation`: its link or code.
        """
        return self._loop.run(self._client.register(name, bot=bot, invitation=invitation))

    def me(self) -> Player:
        return self._loop.run(self._client.me())

    def membership(self) -> Document:
        """The server's `registration`, and whether the caller `needs_invitation` or is an `operator`."""
        return self._loop.run(self._client.membership())

    def presets(self) -> list[Preset]:
        """What can be played on this server."""
        return self._loop.run(self._client.presets())

    def games(
        self, *, mine: bool = False, status: str | None = None, results: bool = False
    ) -> Iterator[Summary]:
        """This player's games and, unless `mine`, the open public lobbies, newest first.

        With `results`, each finished game that they played has its `result`.
        """
        return self._loop.iterate(self._client.games(mine=mine, status=status, results=results))

    def boards(self) -> list[BoardInfo]:
        """The built-in boards, then this player's own."""
        return self._loop.run(self._client.boards())

    def upload_board(self, board: Json | bytes | str | PathLike[str]) -> BoardInfo:
        """Saves a board: as a dict, or a JSON, CSV or xlsx file's path or bytes.

        If it has faults, `Refused.params["faults"]` lists them all.
        """
        return self._loop.run(self._client.upload_board(board))

    def read_board(self, *paths: str | PathLike[str], choices: Json | None = None) -> Document:
        """Checks a board in these files, and tells how they were read. `upload_board` takes its `board`."""
        return self._loop.run(self._client.read_board(*paths, choices=choices))

    def share_board(self, board: str, *, mix: Json | None = None, listed: bool = False) -> Document:
        """Gives a saved board a `link`, with a mix's `name`, `preset` and `options`."""
        return self._loop.run(self._client.share_board(board, mix=mix, listed=listed))

    def board_share(self, board: str) -> Document:
        """The link that a saved board has."""
        return self._loop.run(self._client.board_share(board))

    def revoke_board(self, board: str) -> None:
        """Ends a saved board's link, and takes it out of the gallery."""
        self._loop.run(self._client.revoke_board(board))

    def gallery(self, offset: int = 0) -> Document:
        """A page of the listed `boards`, and the `next` offset."""
        return self._loop.run(self._client.gallery(offset))

    def shared_board(self, link: str) -> Document:
        """A shared board, by its link or id. `create_game` takes its `id`, and `upload_board` its `board`."""
        return self._loop.run(self._client.shared_board(link))

    def balance_reports(self, *, board: str | None = None, draft: str | None = None) -> list[Document]:
        """The balance jobs that are kept with a saved board or a draft, newest first."""
        return self._loop.run(self._client.balance_reports(board=board, draft=draft))

    def move_balance_reports(self, draft: str, board: str) -> None:
        """Moves a draft's balance jobs to a saved board."""
        self._loop.run(self._client.move_balance_reports(draft, board))

    def create_game(
        self,
        preset: str,
        options: Json | None = None,
        *,
        public: bool = False,
        board: str | None = None,
        name: str | None = None,
        max_seats: int | None = None,
        seated: bool = True,
    ) -> Game:
        """Opens a lobby, with this player as its host. `board` is an id from `boards` or `upload_board`.

        Unless `seated`, the host does not play, and sees what a spectator sees.
        """
        return self._game(
            self._client.create_game(
                preset, options, public=public, board=board, name=name, max_seats=max_seats, seated=seated
            )
        )

    def join(self, link: str) -> Game:
        """Sits down, or goes back to a seat already held. Only the id in the link is used, or give the id."""
        return self._game(self._client.join(link))

    def open(self, link: str, *, seat: int | None = None) -> Game:
        """Follows a game without sitting down: from a seat already held, or else as a spectator."""
        return self._game(self._client.open(link, seat=seat))

    def review(self, link: str, seat: int) -> Document:
        """A seat's review of a game that is over, by the game's link or id.

        It waits until the review is made, which may take minutes. One that fails raises `Refused`.
        """
        return self._loop.run(self._client.review(link, seat))

    def play_on(self, link: str, version: int, *, seat: int | None = None, level: str | None = None) -> Game:
        """Starts an unrated game against bots of a `level`, at a version of a game that is over."""
        return self._game(self._client.play_on(link, version, seat=seat, level=level))

    def request(self, method: str, path: str, body: Json | None = None, query: Json | None = None) -> Any:
        """Any other call of the API, by its path after /api/v1."""
        return self._loop.run(self._client.request(method, path, body, query))

    def close(self) -> None:
        """Closes the client and its games. Seats are kept."""
        if not self._loop.stopped:
            try:
                self._loop.run(self._client.close())
            finally:
                self._loop.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _game(self, opening: Coroutine[Any, Any, AsyncGame]) -> Game:
        return Game(self._loop, self._loop.run(opening))
