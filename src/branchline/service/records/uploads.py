"""Exporting a game as a record, and checking and storing an uploaded one."""

import logging
import time
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import cast

import orjson
from pydantic import TypeAdapter

from branchline.rules.core.playing_on import is_play_on, with_seed
from branchline.rules.core.protocol import Json
from branchline.rules.core.title import AnyTitle
from branchline.rules.errors import Malformed, shorten
from branchline.service.game.access import Visitor
from branchline.service.game.seating import SEAT_COLORS
from branchline.service.game.settings import check_settings
from branchline.service.game.shared_deal import sealed_deal
from branchline.service.records import record_file
from branchline.service.support.errors import Broken, Conflict, Invalid
from branchline.service.support.ids import new_id
from branchline.service.support.json_depth import MAX_DEPTH, MOST_CONTAINERS, containers, too_deep
from branchline.service.support.process_pool import Overrun, ProcessPool, WorkerFailed, limit_memory
from branchline.service.support.text import MAX_NAME, clean_name
from branchline.service.table import history
from branchline.service.table.context import Context
from branchline.service.table.table import Table, concluded
from branchline.store.queries import boards, moves, uploads
from branchline.store.queries.games import Game, OwnBoard, Seat, SeatColor
from branchline.store.queries.moves import Move
from branchline.store.queries.players import Player
from branchline.store.queries.uploads import Quota, Upload
from branchline.titles import PRESETS, TITLES
from branchline.workshop import board_tools
from branchline.workshop.sheets.encodings import decode

MAX_RECORD_BYTES = 4 * 1024 * 1024
CHECK_SECONDS = 20
SLOWEST_STRETCH_SECONDS = 0.5
"""Of CPU time, from one snapshot to the next. Stepping through a game replays that on the event loop."""
HIGHEST_TOTAL = 10**6

logger = logging.getLogger(__name__)


async def export(table: Table) -> Json:
    if table.game.result is None:
        raise Conflict(
            "not_finished", "A record holds every secret, so it is given only for a finished game."
        )
    if table.game.sealed:
        raise sealed_deal()
    logged = await table.context.database.read(moves.between, table.game.id, -1)
    return record_file.write(table.game, logged, table.board.file)


async def delete(table: Table, visitor: Visitor) -> None:
    visitor.check_host(table.game)
    if not table.game.uploaded:
        raise Conflict("not_uploaded", "Only a game that was opened from a record can be deleted.")
    await table.run_locked(table.remove)


class Uploads:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.workers = ProcessPool(1)  # Not the bots' workers, which no upload may hold up.

    async def open(self, player: Player, file: bytes, quota: Quota | None) -> Game | Quota:
        """Checks a record, and stores it as a finished game whose seats belong to nobody.

        A repeat gets the game that is stored. Past the quota, the answer is what the player would hold.
        """
        try:
            upload = await self.workers.run(
                CHECK_SECONDS, _check_in_worker, file, player.id, self._context.clock.now()
            )
        except Overrun:
            raise Invalid("record_too_slow", "That record takes too long to check.") from None
        except WorkerFailed as fault:
            logger.error("Checking a record failed. %s", fault)
            raise Broken("check_failed", "The record could not be checked. Send it again.") from None
        database = self._context.database
        known = await database.read(uploads.sizes, player.id, quota.records, {}) if quota else {}
        return await database.write(uploads.keep, upload, quota, known)


def _check_in_worker(file: bytes, host_id: str, now: float) -> Upload:
    limit_memory()
    with suppress(MemoryError):
        return _check(file, host_id, now)
    raise Malformed("record_too_slow", "That record takes too much memory to check.")


def _check(file: bytes, host_id: str, now: float) -> Upload:
    record = record_file.read(_parsed(file))
    title, preset = TITLES[record["title"]], PRESETS.get(record["preset"])
    earlier_seeds = record_file.earlier_seeds(record)
    logged, snapshots, spent = [], {}, time.process_time()
    for position, move in zip(record_file.replay(record), record["log"], strict=True):
        logged.append(
            Move(position.version, move["seat"], None, move["action"], move["events"], now, position.step)
        )
        if time.process_time() - spent > SLOWEST_STRETCH_SECONDS:
            raise Malformed("record_too_slow", "That record's board takes too long to play on.")
        if redealt := is_play_on(move["action"]):
            earlier_seeds.pop(0)
        if redealt or history.snapshot_due(position):
            saved = with_seed(position.save(), earlier_seeds[0]) if earlier_seeds else position.save()
            snapshots[position.version], spent = saved, time.process_time()
    if any(abs(scored["total"]) > HIGHEST_TOTAL for scored in record["result"]["players"]):
        raise Malformed("invalid_record", f"That record has a score beyond {HIGHEST_TOTAL:,} points.")
    board_file = _known_fields(title, record["board"])
    game = Game(
        id=new_id(),
        watch_id=new_id(),
        title=title.id,
        preset=preset.id if preset and preset.title == title.id else title.presets[0].id,
        options=title.check_options(record["options"]),
        settings=check_settings({}),
        board_hash=boards.key_of(board_file),
        rules_version=record["rules_version"],
        seed=bytes.fromhex(record["seed"]),
        host_id=host_id,
        created_at=now,
        seats=tuple(
            seat._replace(away="resigned") if number in position.resigned else seat
            for number, seat in enumerate(_seats(record))
        ),
        uploaded=True,
        played_on=record_file.origin(record),
    )
    if board_tools.takes_own_boards(title.id) and record_file.has_own_board(record):
        board = record["board"]
        suited = board_tools.suggest(board, PRESETS[game.preset].options)["options"]
        game = replace(game, own_board=OwnBoard(None, board.get("name") or "", len(game.seats), suited))
    return uploads.upload_of(concluded(game, position), board_file, logged, snapshots)


def _known_fields(title: AnyTitle, board_file: Json) -> Json:
    """The board is served again, and must hold nothing that our schema leaves out."""
    known: Json = _board_adapter(title.id).validate_python(board_file)
    return board_file if known == board_file else known  # As it came, one of ours is stored only once.


@cache
def _board_adapter(title_id: str) -> TypeAdapter[Json]:
    return TypeAdapter(TITLES[title_id].schemas.board)


def _parsed(file: bytes) -> object:
    if containers(file) > MOST_CONTAINERS:
        detail = f"That file has over {MOST_CONTAINERS:,} lists and objects, as no record does."
        raise Malformed("invalid_record", detail)
    try:
        text = decode(file).text
    except Malformed:
        raise _not_json("not text") from None
    if too_deep(text.encode()):
        raise Malformed("invalid_record", f"That file is nested over {MAX_DEPTH} deep, as no record is.")
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise _not_json(f"line {error.lineno}: {error.msg}") from None


def _not_json(why: str) -> Malformed:
    return Malformed("invalid_record", f"That file is not JSON ({why}), so it is no game record.")


def _seats(record: record_file.Record) -> tuple[Seat, ...]:
    colors = [seat["color"] for seat in record["seats"]]
    if len(set(colors) & set(SEAT_COLORS)) < len(colors):
        colors = list(SEAT_COLORS)
    try:
        return tuple(
            Seat(
                clean_name(seat["name"][:MAX_NAME]),
                cast(SeatColor, color),
                bot=seat["bot"] and shorten(seat["bot"], MAX_NAME),
            )
            for seat, color in zip(record["seats"], colors, strict=False)
        )
    except Invalid as error:
        raise Malformed("invalid_record", f"The record is damaged. {error.detail}") from None
