"""Creating a game, and changing its options and seats before it starts."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

from typing_extensions import TypedDict

from branchline.rules.core.protocol import Json, Preset
from branchline.rules.core.shuffle import SEED_BYTES
from branchline.rules.errors import shorten
from branchline.service.game import seating
from branchline.service.game.access import Visitor, seat_at
from branchline.service.game.chat_messages import notice
from branchline.service.game.seating import SEAT_COLORS
from branchline.service.game.settings import check_settings
from branchline.service.lobby.board_choice import with_terms
from branchline.service.play.actions import check_terms, deal
from branchline.service.play.hosting import check_not_blocked
from branchline.service.support.errors import Conflict, Forbidden, Invalid
from branchline.service.support.ids import new_id
from branchline.service.support.text import clean_name, clean_table_name
from branchline.service.table.context import Change, Context
from branchline.service.table.table import Table
from branchline.store.queries import moves
from branchline.store.queries.games import Game, Seat, SeatColor
from branchline.store.queries.players import Player
from branchline.titles import MANIFESTS, PRESETS, TITLES


class TableChoices(TypedDict, total=False):
    """What a host says about the table itself. Whatever is left out stays as it is."""

    name: str | None
    max_seats: int | None
    seated: bool


def find_preset(preset_id: str) -> Preset:
    preset = PRESETS.get(preset_id)
    if preset is None:
        raise Invalid(
            "unknown_preset", f'There is no preset "{shorten(preset_id)}". Try: {", ".join(PRESETS)}.'
        )
    return preset


async def new_game(
    context: Context,
    host: Player,
    preset_id: str,
    options: Json,
    settings: Json,
    board: str | Game | None = None,
) -> Game:
    """A lobby that is not stored yet, with its host seated. `board` is an id, or a game to take it from."""
    preset = find_preset(preset_id)
    title = TITLES[preset.title]
    game = Game(
        id=new_id(),
        watch_id=new_id(),
        title=title.id,
        preset=preset.id,
        options=preset.options,
        settings=check_settings(settings),
        board_hash="",
        rules_version=title.rules_version,
        seed=secrets.token_bytes(SEED_BYTES),
        host_id=host.id,
        created_at=context.clock.now(),
        seats=(Seat(host.name, SEAT_COLORS[0], host.id, program=host.program),),
    )
    if isinstance(board, Game):
        game = replace(
            game,
            options=options,
            board_hash=board.board_hash,
            own_board=board.own_board,
            choices=board.choices,
        )
        board, options = None, {}
    return await with_terms(context, game, host.id, board, options)


async def create(
    context: Context,
    host: Player,
    preset_id: str,
    options: Json,
    settings: Json,
    public: bool,
    board: str | None = None,
    game_id: str | None = None,
    bots: Sequence[str] = (),
    choices: TableChoices | None = None,
) -> Game:
    """Nothing is stored unless the game could be dealt with these bots seated."""
    game = await new_game(context, host, preset_id, options, settings, board)
    game = with_choices(replace(game, id=game_id or game.id, public=public), host, choices or {})
    for level in bots:
        game = with_bot(game, level)
    await check_terms(context, game)
    await context.database.write(moves.found, game)
    context.announce(Change(game.id, None, game))
    return game


def with_choices(game: Game, host: Player, choices: TableChoices) -> Game:
    own = game.seats_of(host.id)
    if choices.get("seated") is False:
        others = [number for number in range(len(game.seats)) if number not in own]
        # An option may name a seat that nobody has taken yet, and a new lobby keeps that.
        emptied = seating.in_order(game, others) if others else replace(game, seats=())
        game = replace(emptied, unseated_host=host.name)
    if "max_seats" in choices:
        game = seating.capped(game, choices["max_seats"])
    if choices.get("seated") and not own:
        game = with_player(game, host)
    return replace(game, name=clean_table_name(choices["name"])) if "name" in choices else game


def with_player(game: Game, player: Player) -> Game:
    game = seating.with_new_seat(game, Seat(player.name, "red", player.id, program=player.program))
    return replace(game, unseated_host=None) if player.id == game.host_id else game


async def configure(
    table: Table,
    visitor: Visitor,
    options: Json,
    settings: Json,
    public: bool | None,
    board: str | None = None,
    reset: Sequence[str] = (),
    choices: TableChoices | None = None,
) -> None:
    async def change() -> None:
        visitor.check_host(table.game)
        game = await with_terms(
            table.context, table.require_lobby(), table.game.host_id, board, options, reset
        )
        game = replace(
            game,
            settings=check_settings({**game.settings, **settings}),
            public=game.public if public is None else public,
            starts_when_ready=False,  # Nobody has accepted these terms.
        )
        game = with_choices(game, visitor.participant(), choices or {})
        await table.commit(seating.check_shared_devices(game))

    await table.run_locked(change)


async def sit(table: Table, visitor: Visitor) -> int:
    """Sitting down again gives the same seat, and accepts a rematch."""

    async def change() -> int:
        player, game = visitor.participant(), table.game
        if held := visitor.seats(game):
            if game.status == "lobby":
                for number in held:
                    game = game.with_seat(number, ready=True)
                if game.starts_when_ready and all(seat.ready for seat in game.seats):
                    await deal(table, game)
                elif game != table.game:
                    await table.commit(game)
            return held[0]
        if player.id in table.require_lobby().barred:
            raise Forbidden("barred", "The host has removed you from this game.")
        await check_not_blocked(table, player)
        await table.commit(with_player(game, player))
        return len(game.seats)

    return await table.run_locked(change)


async def add_guest(table: Table, visitor: Visitor, name: str) -> int:
    def seated(game: Game) -> Game:
        guest = Seat(clean_name(name), "red", visitor.participant().id, guest=True)
        return seating.check_shared_devices(seating.with_new_seat(game, guest))

    return len((await _change(table, lambda game: visitor.actor(game, None), seated)).seats) - 1


async def add_bot(table: Table, visitor: Visitor, level: str) -> int:
    return len((await _change(table, visitor.check_host, lambda game: with_bot(game, level))).seats) - 1


def with_bot(game: Game, level: str) -> Game:
    return seating.with_new_seat(game, Seat(seating.bot_name(game), "red", bot=known_level(game, level)))


async def change_seat(
    table: Table, visitor: Visitor, number: int, color: SeatColor | None, bot: str | None
) -> None:
    def changed(game: Game) -> Game:
        seat = seat_at(game, number)
        if bot is not None:
            if seat.bot is None:
                raise Conflict("not_a_bot", f"{seat.name} is not a bot.")
            game = game.with_seat(number, bot=known_level(game, bot))
        return seating.recolored(game, number, color, visitor.is_host(game)) if color else game

    await _change(table, lambda game: visitor.check_owner_or_host(game, number), changed)


async def reorder(table: Table, visitor: Visitor, order: Sequence[int]) -> None:
    def reordered(game: Game) -> Game:
        if sorted(order) != list(range(len(game.seats))):
            raise Conflict(
                "wrong_seat_order", f"The order must name each of the {len(game.seats)} seats once."
            )
        return seating.in_order(game, order)

    await _change(table, visitor.check_host, reordered)


async def free_seat(table: Table, visitor: Visitor, number: int) -> None:
    """A person whom the host removes cannot sit down again until allowed."""

    async def change() -> None:
        visitor.check_owner_or_host(table.game, number)
        await _free(table, visitor, number)

    await table.run_locked(change)


async def leave(table: Table, visitor: Visitor) -> None:
    """Leaving twice is harmless."""

    async def change() -> None:
        game = table.game
        if own := [number for number in visitor.seats(game) if not game.seats[number].guest]:
            await _free(table, visitor, own[0])

    await table.run_locked(change)


async def _free(table: Table, visitor: Visitor, number: int) -> None:
    game, said = table.require_lobby(), []
    seat = seat_at(game, number)
    if seat.player_id and not seat.guest:
        if number not in visitor.seats(game):
            game = replace(game, barred={**game.barred, seat.player_id: seat.name})
        elif not seat.ready:
            said = [notice("rematch_declined")._replace(player_id=seat.player_id, name=seat.name)]
    await table.commit(replace(seating.without_seat(game, number), starts_when_ready=False), said=said)


async def allow_back(table: Table, visitor: Visitor, player_id: str) -> None:
    def allowed(game: Game) -> Game:
        return replace(
            game, barred={other: name for other, name in game.barred.items() if other != player_id}
        )

    await _change(table, visitor.check_host, allowed)


async def start(table: Table, visitor: Visitor) -> None:
    async def change() -> None:
        visitor.check_host(table.game)
        game = table.require_lobby()
        if len(game.seats) < (fewest := PRESETS[game.preset].min_players):
            raise Conflict(
                "too_few_players",
                f"The game needs {fewest} players. Invite someone, or add a bot.",
                fewest=fewest,
            )
        await deal(table, game)

    await table.run_locked(change)


async def _change(table: Table, check: Callable[[Game], object], change: Callable[[Game], Game]) -> Game:
    async def checked() -> Game:
        check(table.game)
        await table.commit(change(table.require_lobby()))
        return table.game

    return await table.run_locked(checked)


def known_level(game: Game, level: str) -> str:
    if level not in (levels := MANIFESTS[game.title].bots):
        raise Invalid("unknown_bot", f'There is no bot "{shorten(level)}". Try: {", ".join(levels)}.')
    return level
