"""Games and their seats."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, String, cast, delete, insert, or_, select, union, update

from branchline.store.damage import Damaged, as_damage
from branchline.store.schema import games, seats

Json = Mapping[str, Any]
Status = Literal["lobby", "playing", "finished", "abandoned"]
SeatColor = Literal["red", "blue", "green", "yellow", "purple", "black"]
Away = Literal["out_of_time", "voted", "resigned"]
OfferStatus = Literal["offered", "begun", "declined", "called_off"]

OVER: tuple[Status, ...] = ("finished", "abandoned")


class Seat(NamedTuple):
    name: str
    color: SeatColor
    player_id: str | None = None
    """The seat's owner; None for a seat that was made for a bot, or whose owner is deleted."""
    bot: str | None = None
    """The bot that now plays the seat."""
    program: bool = False
    guest: bool = False
    """Someone who shares the owner's device."""
    ready: bool = True
    """In a rematch or a tournament: False until its owner accepts the game, or moves in it."""
    away: Away | None = None
    """Why a bot stands in."""
    absent: bool = False
    """It has held the game up for so long that the others may vote."""
    votes: tuple[int, ...] = ()
    orders: tuple[Json, ...] = ()
    reissue_hash: str | None = None
    reissued_at: float | None = None
    total: int | None = None
    place: int | None = None
    rating_change: int | None = None
    abandons: bool = False
    """Its owner has agreed to abandon the game."""
    changed_hands: bool = False
    reissue_opens_at: float | None = None
    """When its owner's time to cancel the link is over."""
    people_rating_change: int | None = None
    """What the game did to the rating that only games between people move."""
    off_until: float | None = None
    """Its owner has days off, and its clock stands until then."""
    seconds_off: float = 0
    """How much of the days off that the game allows is spent, up to `off_until`."""

    def reissue_is_unasked(self) -> bool:
        """A link to the seat is out, and its owner did not make it."""
        return self.reissue_hash is not None and self.reissue_opens_at != self.reissued_at

    def at_the_end(self) -> "Seat":
        """Without what matters only in play."""
        return self._replace(absent=False, votes=(), reissue_hash=None, abandons=False, off_until=None)


class OwnBoard(NamedTuple):
    """Where a game's copy came from, if not from a built-in board."""

    id: str | None
    name: str
    max_players: int
    """With the game's options."""
    options: Json = {}  # noqa: RUF012  # Never changed.
    """Those that suit it."""


class Choices(NamedTuple):
    """Where a game's options came from."""

    chosen: tuple[str, ...]
    """The names of those that its host set."""
    brought: Json
    """The defaults that its board has in place of the preset's."""


class Offer(NamedTuple):
    """How a game's rematch stands. The numbers are seats of the game that is over."""

    status: OfferStatus
    host: int | None = None
    changed: bool = False
    accepted: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    declined: tuple[int, ...] = ()


class TournamentPlace(NamedTuple):
    """Which table of a tournament a game is."""

    id: str
    round: int
    table: int
    sealed: bool
    """Its round shares one deal, and has not ended."""


class Origin(NamedTuple):
    """Where a game was played on from."""

    version: int
    """The last that it shares with the earlier game."""
    seat: int
    game_id: str | None = None
    """The id that its player knew that game by. None in an uploaded record."""


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    watch_id: str
    title: str
    preset: str
    options: Json
    settings: Json
    board_hash: str
    rules_version: int
    seed: bytes = field(repr=False)
    host_id: str
    created_at: float
    seats: tuple[Seat, ...]
    public: bool = False
    status: Status = "lobby"
    result: Json | None = None
    paused_at: float | None = None
    fast_bots: bool = False
    barred: Mapping[str, str] = field(default_factory=dict)
    """The id and name of each player whom the host has removed."""
    muted: Mapping[str, str] = field(default_factory=dict)
    """The id and name of each player whom the host has silenced."""
    rematch_id: str | None = None
    rematch_watch_id: str | None = None
    starts_when_ready: bool = False
    uploaded: bool = False
    own_board: OwnBoard | None = None
    hinted: bool = False
    """A hint was given, so it is unrated."""
    away_host_id: str | None = None
    """The host for whom a bot stands in, and who gets hosting back on returning."""
    rematch: Offer | None = None
    rematch_of: str | None = None
    """Until a rematch is dealt: the game before it."""
    rematch_of_watch_id: str | None = None
    chat_erasures: int = 0
    """How often a deleted player was erased from its chat."""
    choices: Choices | None = None
    """None in a game of 0.1.0, or one that was uploaded."""
    name: str | None = None
    max_seats: int | None = None
    """The host's cap. The board may allow fewer."""
    unseated_host: str | None = None
    """The name of a host who needs no seat to keep hosting."""
    tournament: TournamentPlace | None = None
    played_on: Origin | None = None

    @property
    def sealed(self) -> bool:
        return self.tournament is not None and self.tournament.sealed

    @property
    def host_choices(self) -> Choices:
        return self.choices or Choices((), self.own_board.options if self.own_board else {})

    @property
    def over(self) -> bool:
        return self.status in OVER

    def seats_of(self, player_id: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player_id == player_id]

    def people(self) -> list[str]:
        """The players who own seats, in seat order."""
        return list(dict.fromkeys(seat.player_id for seat in self.seats if seat.player_id))

    def with_seat(self, number: int, **changes: Any) -> "Game":
        changed = self.seats[number]._replace(**changes)
        return replace(self, seats=(*self.seats[:number], changed, *self.seats[number + 1 :]))


_GAME = TypeAdapter(Game)


def save(connection: Connection, game: Game) -> None:
    row = {column.name: getattr(game, column.name) for column in games.columns}
    row["own_board"] = game.own_board and list(game.own_board)
    row["choices"] = game.choices and list(game.choices)
    row["tournament"] = game.tournament and list(game.tournament)
    row["played_on"] = game.played_on and list(game.played_on)
    row["rematch"] = game.rematch and list(game.rematch)
    if not connection.execute(update(games).where(games.c.id == game.id).values(row)).rowcount:
        connection.execute(insert(games), row)
    connection.execute(delete(seats).where(seats.c.game_id == game.id))
    if rows := [{"game_id": game.id, "number": n, **seat._asdict()} for n, seat in enumerate(game.seats)]:
        connection.execute(insert(seats), rows)


def remove(connection: Connection, any_id: str) -> None:
    connection.execute(delete(games).where(or_(games.c.id == any_id, games.c.watch_id == any_id)))


def find(connection: Connection, any_id: str) -> Game | None:
    """Finds a game by its id or its watch-only id."""
    found = _read(connection, or_(games.c.id == any_id, games.c.watch_id == any_id))
    return found[0] if found else None


def readable(connection: Connection, game_ids: Sequence[str]) -> dict[str, Game]:
    """These games, by id, without any that is damaged."""
    try:
        return {game.id: game for game in _read(connection, games.c.id.in_(game_ids))}
    except Damaged:
        if len(game_ids) <= 1:
            return {}
    half = len(game_ids) // 2
    return readable(connection, game_ids[:half]) | readable(connection, game_ids[half:])


def of_player(connection: Connection, player_id: str, *, unfinished: bool = False) -> Sequence[str]:
    """The games that a player hosts or sits in."""
    hosted = select(games.c.id).where(games.c.host_id == player_id)
    seated = select(seats.c.game_id).where(seats.c.player_id == player_id)
    query = select(games.c.id).where(games.c.id.in_(union(hosted, seated)))
    return connection.scalars(query.where(games.c.status.not_in(OVER)) if unfinished else query).all()


def that_list(connection: Connection, player_id: str) -> Sequence[str]:
    """The games whose host has barred or muted a player. It reads every game, so it is for rare use."""
    lists = cast(games.c.barred, String) + cast(games.c.muted, String)
    return connection.scalars(select(games.c.id).where(lists.contains(player_id))).all()


@as_damage("its row or its seats")
def _read(connection: Connection, which: ColumnElement[bool]) -> list[Game]:
    """Types are checked, as SQLite lets any column hold anything."""
    rows = connection.execute(select(games).where(which)).mappings().all()
    seated: defaultdict[str, list[list[Any]]] = defaultdict(list)
    query = select(seats).where(seats.c.game_id.in_([row["id"] for row in rows])).order_by(seats.c.number)
    for found in connection.execute(query).mappings():
        if found["number"] != len(seated[found["game_id"]]):
            raise Damaged("a seat is missing")
        seated[found["game_id"]].append([found[name] for name in Seat._fields])
    return [_GAME.validate_python({**row, "seats": seated[row["id"]]}) for row in rows]
