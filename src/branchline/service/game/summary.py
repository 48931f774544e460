"""A game's summary for one caller: seats, options and status, without the play itself."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.core.capabilities import interrupts
from branchline.rules.core.protocol import Preset
from branchline.rules.core.shuffle import seed_hash
from branchline.service.game.access import Visitor
from branchline.service.game.seating import board_seats, most_players
from branchline.service.game.settings import DAY, UNSET_IN_OLD_GAMES, Settings
from branchline.service.support.clock import Moment, moment
from branchline.service.support.public_url import PublicUrl, Reach
from branchline.store.queries.games import Away, Game, OfferStatus, Seat, SeatColor, Status
from branchline.titles import MANIFESTS, PRESETS, TITLES

HOSTS_PAUSE_SECONDS = DAY
"""After this long any player may end a pause, so that a host who has gone leaves no table stuck."""


class PlayerRange(TypedDict):
    min: int
    max: int


class PlayerInfo(TypedDict):
    id: str
    name: str


class GameBoard(TypedDict):
    id: Annotated[str | None, Field(description="The saved board that was copied, if one was.")]
    name: str
    options: Annotated[
        dict[str, Any], Field(description="Those that suit it, which stand in for the preset's defaults.")
    ]


class Pause(TypedDict):
    since: Moment
    anyone_resumes_from: Moment


class RematchOffer(TypedDict):
    """How the rematch stands. The numbers are this game's seats."""

    status: OfferStatus
    host: Annotated[int | None, Field(description="Who offers it, if they played in this game.")]
    changed: Annotated[bool, Field(description="Its terms or players may differ, so its host starts it.")]
    accepted: list[int]
    waiting: Annotated[list[int], Field(description="Those who have yet to answer.")]
    declined: list[int]


class GameTournament(TypedDict):
    """The tournament that a game is a table of. Nobody hosts such a game."""

    id: Annotated[str | None, Field(description="Null by the watch-only id, as it lets one enter.")]
    round: int
    table: int
    sealed: Annotated[
        bool, Field(description="Its round shares a deal: no seed, record or spectator until the round ends.")
    ]


class GameOrigin(TypedDict):
    """Where a game was played on from. It is unrated, and in nobody's statistics."""

    version: Annotated[
        int, Field(description="The last that it shares with the earlier game. `seed` serves from the next.")
    ]
    seat: Annotated[int, Field(description="What this seat had not seen was dealt afresh.")]
    game_id: Annotated[str | None, Field(description="The earlier game, for the one who played on.")]


class SeatSummary(TypedDict):
    seat: int
    name: str
    color: SeatColor
    player_id: str | None
    bot: Annotated[str | None, Field(description="The level of the bot that plays this seat.")]
    program: Annotated[bool, Field(description="Its owner is someone's own bot.")]
    host: bool
    guest: Annotated[bool, Field(description="Someone who shares the owner's device.")]
    ready: Annotated[
        bool, Field(description="In a rematch or tournament: false until its owner accepts or moves.")
    ]
    away: Annotated[Away | None, Field(description="Why a bot stands in for its owner.")]
    absent: Annotated[bool, Field(description="The others may vote for a bot to stand in.")]
    votes: Annotated[list[int], Field(description="The seats that have.")]
    reissued: Annotated[bool, Field(description="The host has made a link that takes this seat over.")]
    reissue_opens_at: Annotated[Moment | None, Field(description="When that link begins to work.")]
    changed_hands: Annotated[bool, Field(description="It was taken over, so it moves nobody's rating.")]
    abandons: Annotated[bool, Field(description="Its owner has proposed or agreed to abandon the game.")]
    off_until: Annotated[Moment | None, Field(description="Its owner's days off stop its clock until then.")]
    total: int | None
    place: int | None
    rating_change: Annotated[int | None, Field(description="What the game did to its owner's rating.")]


class GameSummary(TypedDict):
    id: Annotated[str, Field(description="For someone who came by the watch-only id, that id.")]
    watch_id: str
    link: Annotated[str, Field(description="The invitation.")]
    watch_link: str
    link_reach: Annotated[
        Reach, Field(description="With `loopback`, links work only on the server's machine.")
    ]
    name: Annotated[str | None, Field(description="What the host calls the table.")]
    title: str
    preset: str
    board: Annotated[
        GameBoard | None, Field(description="Someone's own board, in place of the one that the options name.")
    ]
    options: dict[str, Any]
    chosen: Annotated[
        list[str], Field(description="The options that the host set. Another board keeps them.")
    ]
    board_defaults: Annotated[
        dict[str, Any], Field(description="The defaults that the board has in place of the preset's.")
    ]
    settings: Settings
    interrupts: Annotated[
        bool, Field(description="Seats are asked out of turn: orders apply, and no device can be shared.")
    ]
    public: bool
    status: Status
    paused: Pause | None
    fast_bots: bool
    players: PlayerRange
    max_seats: Annotated[int | None, Field(description="The host's cap, which `players` takes in.")]
    board_seats: Annotated[int, Field(description="The most players without that cap.")]
    unseated_host: Annotated[PlayerInfo | None, Field(description="The host, if they do not play.")]
    bots: Annotated[list[str], Field(description="The levels of bot that the host can seat.")]
    seats: list[SeatSummary]
    your_seats: list[int]
    you_host: bool
    you_barred: Annotated[bool, Field(description="The host has removed you from this lobby.")]
    hints: Annotated[bool, Field(description="You may ask for a hint: no other person plays.")]
    hinted: Annotated[bool, Field(description="A hint was given, so the game is unrated.")]
    barred: Annotated[list[PlayerInfo], Field(description="For the host: those who may not sit down again.")]
    muted: Annotated[list[PlayerInfo], Field(description="Those whom the host has silenced.")]
    chat_erasures: Annotated[
        int, Field(description="It rises when a deleted player's messages go: read the chat again.")
    ]
    rematch_id: str | None
    rematch: RematchOffer | None
    rematch_of: Annotated[
        str | None, Field(description="For a private rematch that was called off: the game before it.")
    ]
    starts_when_ready: Annotated[bool, Field(description="It starts by itself once every seat is ready.")]
    uploaded: Annotated[bool, Field(description="It was opened from a record.")]
    tournament: GameTournament | None
    played_on: GameOrigin | None
    seed_hash: str
    seed: Annotated[str | None, Field(description="Once the game is over. Its SHA-256 is `seed_hash`.")]
    winners: list[int] | None
    created_at: Moment


def player_range(preset: Preset) -> PlayerRange:
    return {"min": preset.min_players, "max": preset.max_players}


def plays_alone(game: Game, visitor: Visitor) -> bool:
    people = [number for number, seat in enumerate(game.seats) if seat.player_id and not seat.program]
    return len(people) == 1 and people == visitor.seats(game) and game.tournament is None


def summarise(game: Game, visitor: Visitor, site: PublicUrl) -> GameSummary:
    known_id = game.watch_id if visitor.watch_only else game.id
    seated, hosting, own = visitor.seats(game), visitor.is_host(game), game.own_board
    earlier_id = game.rematch_of_watch_id if visitor.watch_only else game.rematch_of
    return {
        "id": known_id,
        "watch_id": game.watch_id,
        "link": site.link(known_id),
        "watch_link": site.link(game.watch_id),
        "link_reach": site.reach,
        "name": game.name,
        "title": game.title,
        "preset": game.preset,
        "board": {"id": own.id, "name": own.name, "options": dict(own.options)} if own else None,
        "options": dict(game.options),
        "chosen": list(game.host_choices.chosen),
        "board_defaults": dict(game.host_choices.brought),
        "settings": {**UNSET_IN_OLD_GAMES, **game.settings},  # type: ignore[typeddict-item]  # Already in its JSON form.
        "interrupts": interrupts(TITLES[game.title], game.options),
        "public": game.public,
        "status": game.status,
        "paused": _pause(game),
        "fast_bots": game.fast_bots,
        "players": {"min": PRESETS[game.preset].min_players, "max": most_players(game)},
        "max_seats": game.max_seats,
        "board_seats": board_seats(game),
        "unseated_host": {"id": game.host_id, "name": game.unseated_host} if game.unseated_host else None,
        "bots": list(MANIFESTS[game.title].bots),
        "seats": [_seat(game, number, seat) for number, seat in enumerate(game.seats)],
        "your_seats": seated,
        "you_host": hosting,
        "you_barred": visitor.is_barred(game),
        "hints": plays_alone(game, visitor),
        "hinted": game.hinted,
        "barred": named(game.barred) if hosting else [],
        "muted": named(game.muted),
        "chat_erasures": game.chat_erasures,
        # A rematch is for the same people: anyone else is given the id that only watches.
        "rematch_id": game.rematch_id if seated else game.rematch_watch_id,
        "rematch": _offer(game),
        "rematch_of": earlier_id if game.over and not game.public else None,
        "starts_when_ready": game.starts_when_ready,
        "uploaded": game.uploaded,
        "tournament": _tournament(game, visitor),
        "played_on": _origin(game, visitor),
        "seed_hash": seed_hash(game.seed),
        "seed": game.seed.hex() if game.over and not game.sealed else None,
        "winners": game.result["winners"] if game.result else None,
        "created_at": moment(game.created_at),
    }


def named(players: Mapping[str, str]) -> list[PlayerInfo]:
    return [{"id": player_id, "name": name} for player_id, name in players.items()]


def _tournament(game: Game, visitor: Visitor) -> GameTournament | None:
    if (place := game.tournament) is None:
        return None
    known_id = None if visitor.watch_only else place.id
    return {"id": known_id, "round": place.round, "table": place.table, "sealed": place.sealed}


def _origin(game: Game, visitor: Visitor) -> GameOrigin | None:
    if (origin := game.played_on) is None:
        return None
    known_id = origin.game_id if visitor.seats(game) else None
    return {"version": origin.version, "seat": origin.seat, "game_id": known_id}


def _pause(game: Game) -> Pause | None:
    if game.paused_at is None:
        return None
    return {
        "since": moment(game.paused_at),
        "anyone_resumes_from": moment(game.paused_at + HOSTS_PAUSE_SECONDS),
    }


def _offer(game: Game) -> RematchOffer | None:
    if (offer := game.rematch) is None:
        return None
    return {
        "status": offer.status,
        "host": offer.host,
        "changed": offer.changed,
        "accepted": list(offer.accepted),
        "waiting": list(offer.waiting),
        "declined": list(offer.declined),
    }


def _seat(game: Game, number: int, seat: Seat) -> SeatSummary:
    return {
        "seat": number,
        "name": seat.name,
        "color": seat.color,
        "player_id": seat.player_id,
        "bot": seat.bot,
        "program": seat.program,
        "host": seat.player_id == game.host_id and not (seat.guest or game.tournament),
        "guest": seat.guest,
        "ready": seat.ready,
        "away": seat.away,
        "absent": seat.absent,
        "votes": list(seat.votes),
        "reissued": seat.reissue_hash is not None,
        "reissue_opens_at": moment(seat.reissue_opens_at or 0) if seat.reissue_hash else None,
        "changed_hands": seat.changed_hands,
        "abandons": seat.abandons,
        "off_until": moment(seat.off_until) if seat.off_until else None,
        "total": seat.total,
        "place": seat.place,
        "rating_change": seat.rating_change,
    }
