"""Choosing a lobby's board, and the options that suit it."""

from dataclasses import replace

from branchline.rules.core.protocol import Json
from branchline.rules.errors import RuleError
from branchline.service.boards import saved_boards
from branchline.service.play.actions import check_terms
from branchline.service.support.errors import Invalid, NotFound
from branchline.service.table.context import Context
from branchline.store.queries.games import Game, OwnBoard
from branchline.titles import PRESETS, TITLES
from branchline.workshop import board_tools
from branchline.workshop.board_tools import BOARD_OPTION


async def with_terms(
    context: Context, game: Game, chooser_id: str, board_id: str | None, options: Json
) -> Game:
    """The lobby with these options changed, and with a copy of the board that is named, if one is."""
    title, preset = TITLES[game.title], PRESETS[game.preset]
    own, file = game.own_board, None
    if board_id is None and own and BOARD_OPTION in options:
        board_id = title.check_options({BOARD_OPTION: options[BOARD_OPTION]})[BOARD_OPTION]
    if board_id is not None:
        try:
            info, file = await saved_boards.find(context.database, chooser_id, board_id)
        except NotFound as error:
            raise Invalid(error.code, error.detail) from None
        if info["title"] != title.id:
            raise Invalid("wrong_board", "That board is for another game.")
        suited = _suited(game, file, info["built_in"])
        own = None if info["built_in"] else OwnBoard(board_id, info["name"], preset.max_players, suited)
        named = preset.options[BOARD_OPTION] if own else board_id
        options = {**suited, **options, BOARD_OPTION: named}
    merged = title.check_options({**game.options, **options})
    file = file if own else title.board_file(merged)
    key = game.board_hash if file is None else await context.boards.keep(file, context.clock.now())
    game = await check_terms(context, replace(game, options=merged, board_hash=key, own_board=own))
    if own is None:
        return game
    return replace(game, own_board=own._replace(max_players=await _most_players(context, game)))


def _suited(game: Game, file: Json, built_in: bool) -> Json:
    """From one built-in board to another, house rules stay wherever the two agree."""
    usual = PRESETS[game.preset].options
    suited = board_tools.suggest(file, usual)["options"]
    if game.own_board or not built_in:
        return suited
    before = board_tools.suggest(TITLES[game.title].board_file(game.options), usual)["options"]
    return {name: value for name, value in suited.items() if value != before[name]}


async def _most_players(context: Context, game: Game) -> int:
    preset, board = PRESETS[game.preset], await context.boards.get(game.title, game.board_hash)
    for seats in range(preset.max_players, preset.min_players, -1):
        try:
            TITLES[game.title].check_terms(board.indexed, game.options, seats)
        except RuleError:
            continue
        return seats
    return preset.min_players
