"""Balance reports as jobs: asking for one, following it, and calling it off."""

import logging
import secrets
from dataclasses import asdict
from typing import Annotated, Any, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from branchline.bots.core.bot_game import SEED_BITS
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason, counted, shorten
from branchline.service.boards import saved_boards
from branchline.service.boards.balance_runner import KEPT_SECONDS, BalanceRunner
from branchline.service.support.clock import Moment, moment
from branchline.service.support.errors import Broken, Invalid, NotFound
from branchline.service.support.ids import new_id
from branchline.service.support.process_pool import ProcessPool, WorkerFailed
from branchline.service.table.context import Context
from branchline.store.queries import balance_jobs
from branchline.store.queries.balance_jobs import Job, Kept, Load, Queue
from branchline.store.queries.players import Player
from branchline.titles import MANIFESTS
from branchline.workshop import board_tools, checks
from branchline.workshop.balance.schemas import BalanceReport
from branchline.workshop.balance.trial import plan_trial

MOST_GAMES = 1000
KEPT = Kept(for_a_board=3, for_drafts=50, loose=10)
NEVER = "9999-12-31T00:00:00+00:00"
CHECK_SECONDS = 20

logger = logging.getLogger(__name__)


class BalanceRequest(NamedTuple):
    title: str
    board: Json | str
    """A board file, or the id of a built-in or saved board."""
    options: Json
    players: int | None
    level: str
    games: int
    seed: int | None
    saved_board: str | None
    draft: str | None


class BalanceTerms(TypedDict):
    """Send them again to repeat the report."""

    players: int
    level: str
    games: int
    seed: int
    options: Annotated[dict[str, Any], Field(description="Only those that were asked for.")]


class KeptReport(TypedDict):
    report: BalanceReport
    terms: BalanceTerms
    board_file: Annotated[dict[str, Any], Field(description="As it was played, without its scenery.")]
    made_at: Moment


class Balance:
    def __init__(self, context: Context, checkers: ProcessPool) -> None:
        self._context = context
        self._checkers = checkers
        self.runner = BalanceRunner(context.database, context.clock, context.background)

    async def begin(self, player: Player, asked: BalanceRequest, most: Load | None) -> Json | Load:
        """The job as it waits, or else the load that left it no room."""
        if not board_tools.takes_own_boards(asked.title):
            raise Invalid("no_balance_report", f'"{shorten(asked.title)}" is no title with a balance report.')
        if asked.level not in MANIFESTS[asked.title].bots:
            levels = list(MANIFESTS[asked.title].bots)
            raise Invalid("unknown_bot", f"The bots' levels are {', '.join(levels)}.", levels=levels)
        if asked.saved_board and asked.draft:
            raise Invalid("malformed_request", "Give `saved_board` or `draft`, not both.")
        board, own_id = await self._board(player, asked)
        seed = secrets.randbits(SEED_BITS) if asked.seed is None else asked.seed
        try:
            trial = await self._checkers.run(CHECK_SECONDS, _plan_in_worker, asked, board, seed)
        except WorkerFailed as fault:
            logger.error("Checking a board for a balance report failed. %s", fault)
            raise Broken("check_failed", "The board could not be checked. Send it again.") from None
        now = self._context.clock.now()
        terms = {name: trial[name] for name in ("players", "level", "games", "seed")}
        terms["options"] = {name: trial["options"][name] for name in asked.options}
        board_id = asked.saved_board or (None if asked.draft else own_id)
        job = Job(new_id(), player.id, "queued", asked.games, 0, None, None, now, now, board_id, asked.draft)
        added = await self._context.database.write(
            balance_jobs.add, job._replace(terms=terms), trial, most, KEPT
        )
        if isinstance(added, Load):
            return added
        if not added:
            raise Invalid("unknown_board", "You have no such board.")
        shown = await self.look(player, job.id)
        self.runner.wake()
        return shown

    async def _board(self, player: Player, asked: BalanceRequest) -> tuple[Json, str | None]:
        """Its file and, if it is one of the player's own, its id."""
        if not isinstance(asked.board, str):
            return asked.board, None
        try:
            found = await saved_boards.find_playable(self._context.database, player.id, asked.board)
            return found.file, None if found.shared or found.info["built_in"] else asked.board
        except NotFound as error:
            raise Invalid(error.code, error.detail) from None

    async def look(self, player: Player, job_id: str) -> Json:
        found = await self._context.database.read(balance_jobs.get, job_id, player.id)
        if found is None:
            raise _unknown()
        return describe(*found)

    async def kept_with(self, player: Player, board_id: str | None, draft: str | None) -> list[Json]:
        found = await self._context.database.read(balance_jobs.kept_with, player.id, board_id, draft)
        return [describe(*each) for each in found]

    async def move_to_board(self, player: Player, draft: str, board_id: str) -> None:
        if not await self._context.database.write(
            balance_jobs.move_to_board, player.id, draft, board_id, KEPT
        ):
            raise saved_boards.no_such_board()

    async def remove(self, player: Player, job_id: str) -> None:
        """Whichever server plays it finds it gone within a second."""
        if not await self._context.database.write(balance_jobs.remove, job_id, player.id):
            raise _unknown()


def describe(job: Job, queue: Queue) -> Json:
    return {
        "id": job.id,
        "status": job.status,
        "games": job.games,
        "played": job.played,
        "ahead": queue.ahead,
        "waiting": _waiting(job, queue),
        "report": job.report,
        "error": job.error,
        "expires_at": NEVER if job.board_id or job.draft else moment(job.created_at + KEPT_SECONDS),
        "made_at": moment(job.created_at),
        "terms": job.terms,
        "board_file": job.board_file,
    }


def kept_report(job: Job) -> Json:
    return {
        name: value for name, value in describe(job, Queue()).items() if name in KeptReport.__annotations__
    }


def _waiting(job: Job, queue: Queue) -> Reason | None:
    if queue.ahead:
        detail = (
            f"The server makes one report at a time. This one waits for {counted(queue.ahead, 'other')} "
            f"({queue.own} of yours), with {counted(queue.games, 'game')} to play."
        )
        return {"code": "behind_others", "detail": detail, "params": queue._asdict()}
    if job.status == "running" and job.starved:
        detail = "The server is busy. People's games come first, so the bots get only the time left over."
        return {"code": "server_busy", "detail": detail, "params": {}}
    if job.status in ("queued", "running") and not job.played:
        return {"code": "first_game", "detail": "The bots are starting their first game.", "params": {}}
    return None


def _unknown() -> NotFound:
    return NotFound("unknown_balance_report", "You have no such report. It was cancelled, or has expired.")


def _plan_in_worker(asked: BalanceRequest, board: Json, seed: int) -> dict[str, Any]:
    if not isinstance(asked.board, str):
        board = checks.check(board).playable()
    return asdict(plan_trial(board, asked.options, asked.players, asked.level, asked.games, seed))
