"""Mixes: a preset with a host's own options, saved under a name. A mix never changes."""

from branchline.rules.core.protocol import Json
from branchline.service.game.seating import seat_options
from branchline.service.lobby.lobbies import find_preset
from branchline.service.support.errors import Conflict, Forbidden, NotFound
from branchline.service.support.ids import new_id
from branchline.service.support.text import clean_name
from branchline.service.table.context import Context
from branchline.store.queries import mixes
from branchline.store.queries.mixes import Mix
from branchline.store.queries.players import Player
from branchline.titles import TITLES

MOST_MIXES = 30


async def save(context: Context, player: Player, name: str, preset_id: str, options: Json) -> Mix:
    """Every option is kept but those that name a seat, which belong to one table."""
    name, preset = clean_name(name), find_preset(preset_id)
    title = TITLES[preset.title]
    options = title.check_options({**preset.options, **options})
    title.check_terms(title.read_board(title.board_file(options)), options, preset.min_players)
    lasting = {option: value for option, value in options.items() if option not in seat_options(title.id)}
    mix = Mix(new_id(), player.id, name, preset.id, lasting, context.clock.now())
    names = await context.database.write(mixes.add, mix, MOST_MIXES)
    if names is None:
        return mix
    if name in names:
        raise Conflict("mix_name_taken", f'You have a mix called "{name}" already.', name=name)
    raise Conflict("too_many_mixes", f"You have {MOST_MIXES} mixes. Delete one first.", most=MOST_MIXES)


async def find(context: Context, mix_id: str) -> Mix:
    mix = await context.database.read(mixes.get, mix_id)
    if mix is None:
        raise NotFound("unknown_mix", "There is no such mix. Its owner may have deleted it.")
    return mix


async def of_player(context: Context, player: Player) -> list[Mix]:
    return await context.database.read(mixes.of_player, player.id)


async def delete(context: Context, player: Player, mix_id: str) -> None:
    if (await find(context, mix_id)).player_id != player.id:
        raise Forbidden("not_your_mix", "Only the player who saved a mix can delete it.")
    await context.database.write(mixes.remove, mix_id)
