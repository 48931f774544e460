"""Sizes, rates and counts, from the constants that enforce them."""

from limits import RateLimitItem

from branchline.api.limits import rates, sizes
from branchline.api.routes import balance
from branchline.api.routes.slow_games import bookmarks
from branchline.api.server import http_protocol, stalls
from branchline.api.sockets import game as game_socket
from branchline.rules.core import validation
from branchline.rules.ticket_to_ride.board import limits as board
from branchline.service.alerts import guarded_post
from branchline.service.alerts.webhooks import own_webhooks
from branchline.service.boards import saved_boards
from branchline.service.community import blocks, challenges
from branchline.service.lobby import board_sharing, mixes, playing_on
from branchline.service.members import announcements, invitations
from branchline.service.play import chat
from branchline.service.players import accounts, identity
from branchline.service.records import uploads
from branchline.service.reviews import review_worker
from branchline.service.support import json_depth, text
from branchline.service.tournaments import entries, schedule
from branchline.store.queries.slow_games import webhooks
from branchline.workshop import verdict
from branchline.workshop.sheets import board_files, grid, workbook, xlsx_cells
from branchline.workshop.tables import find_tables
from tools.reference.markdown import join, table

_KB, _MB = 1024, 1024**2
_SPANS = {60: "a minute", 600: "in 10 minutes", 3600: "an hour"}

_SIZES = (
    ("KB in a body, or in a request's address and headers", sizes.MAX_BYTES // _KB, "413 `too_large`"),
    ("KB in a frame", sizes.MAX_BYTES // _KB, "Close code 1009"),
    ("Levels of nesting in JSON", json_depth.MAX_DEPTH, "413 `too_deep`"),
    ("Items in a list of an action or a position", validation.MOST_ITEMS, "422"),
    ("MB in an uploaded record", uploads.MAX_RECORD_BYTES // _MB, "413 `too_large`"),
    ("Lists and objects in a record, or a file for `score`", json_depth.MOST_CONTAINERS, "It is refused"),
    ("Lists and objects in a request for a balance report", balance.MOST_CONTAINERS, "413 `too_large`"),
    ("Seconds to check a record", uploads.CHECK_SECONDS, "422 `record_too_slow`"),
    ("CPU-seconds for a review", review_worker.CPU_SECONDS, "It covers the moves judged by then"),
    ("The version to play on from", playing_on.MOST_MOVES, "409 `too_many_moves`"),
    ("Seconds to send a request", http_protocol.REQUEST_SECONDS, "The connection is closed"),
    ("Seconds to send `hello`", game_socket.HELLO_SECONDS, "The connection is closed"),
    ("Seconds for which a client reads nothing that waits", stalls.STALL_SECONDS, "The connection is reset"),
    ("Characters in a name or label", text.MAX_NAME, "422"),
    ("Characters in a chat message", chat.MAX_MESSAGE, "422"),
    ("Messages in a game's chat; spectators stop at half", chat.MOST_MESSAGES, "409 `chat_full`"),
    ("A player's API tokens", identity.MOST_TOKENS, "409 `too_many_tokens`"),
    ("A player's devices", identity.MOST_TOKENS, "The oldest is signed out"),
    ("A player's mixes", mixes.MOST_MIXES, "409 `too_many_mixes`"),
    ("A player's boards in the gallery", board_sharing.MOST_LISTED, "409 `too_many_listed`"),
    ("Entrants in a tournament", entries.MOST_ENTRANTS, "409 `tournament_full`"),
    ("Entrants in a round robin", entries.MOST_IN_A_LEAGUE, "409 `tournament_full`"),
    ("Bots in a tournament", entries.MOST_BOTS, "409 `too_many_bots`"),
    ("Rounds in a tournament", schedule.MOST_ROUNDS, "422"),
    ("Characters in a table's name", text.MAX_TABLE_NAME, "422"),
    ("A player's open challenges", challenges.MOST_OPEN, "409 `too_many_challenges`"),
    (
        "Unaccepted challenges to one player in a day",
        challenges.MOST_UNACCEPTED,
        "409 `challenged_too_often`",
    ),
    ("People blocked by a player", blocks.MOST_BLOCKED, "409 `too_many_blocked`"),
    ("A player's webhooks", own_webhooks.MOST_WEBHOOKS, "409 `too_many_webhooks`"),
    ("Events that wait for one webhook", webhooks.MOST_WAITING, "The oldest is dropped"),
    ("Seconds for a webhook to answer", guarded_post.SEND_SECONDS, "It is tried again"),
    ("Characters in a private note", bookmarks.MAX_NOTE, "422"),
    ("People muted by a player", accounts.MOST_MUTED, "409 `too_many_muted`"),
    ("Invitations", invitations.MOST_INVITATIONS, "409 `too_many_invitations`"),
    ("Characters in the operator's notice", announcements.MAX_NOTICE, "422"),
    ("People muted in a game", chat.MOST_SILENCED, "409 `too_many_muted`"),
)
_BOARDS = (
    ("Cities", board.MAX_CITIES, "Every search for a way grows with cities and routes"),
    ("Routes, counting each track", board.MAX_ROUTES, "The same"),
    ("Tracks between two cities", board.MAX_PARALLEL_TRACKS, "The planner weighs each against the hand"),
    ("Tickets, counting each copy", board.MAX_TICKETS, "One player can come to hold them all"),
    ("Tickets offered at once", board.MAX_TICKETS_OFFERED, "Every subset is a legal action"),
    ("Trains", board.MAX_TRAINS, "The longest path is exponential in a player's routes"),
    ("Stations", board.MAX_STATIONS, "Their best use is exponential in their number"),
    (
        "Choices for a player's stations",
        board.MAX_STATION_CHOICES,
        "Each is tried, so busy cities allow fewer",
    ),
    ("The same, if tickets have goals or countries", board.MAX_GOAL_STATION_CHOICES, "Each takes longer"),
    ("Goals of a ticket", board.MAX_GOALS, "Each is scored for each choice"),
)
_BOARD_FILES = (
    ("MB in a file", board_files.MAX_FILE_BYTES // _MB),
    ("Files of one board, which share those MB in an upload", board_files.MAX_FILES),
    ("MB in a workbook, unzipped", xlsx_cells.MAX_UNZIPPED_MEGABYTES),
    ("Sheets", workbook.MAX_SHEETS),
    ("Tables", find_tables.MOST_TABLES),
    ("Rows that hold anything", grid.MAX_ROWS),
    ("Columns that hold anything, and are read, on a sheet", grid.MAX_COLUMNS),
    ("Seconds to read a file", saved_boards.READ_SECONDS),
    ("Faults named by one check", verdict.MOST_FAULTS),
)


def counts() -> list[rates.Count]:
    return [each for each in vars(rates).values() if isinstance(each, rates.Count)]


def page() -> str:
    windows = [each for each in vars(rates).values() if isinstance(each, RateLimitItem)]
    return join(
        "# Limits",
        "`--rate-limits off` lifts the rates and counts, but never the sizes. "
        "The [calls](calls.md) and [objects](objects.md) give the range of each field.",
        "## Sizes",
        table(("What", "At most", "Past it"), ((what, f"{most:,.0f}", past) for what, most, past in _SIZES)),
        "## Rates",
        "Past a rate, the answer is 429 `rate_limited`. Each server counts for itself, in fixed windows, and "
        "forgets at a restart. Rates are for each player. New players, attempts to sign in and anything "
        "without a token are counted by address, and an IPv6 /64 is one address. Health checks "
        "are not counted.",
        table(("What", "At most"), ((_sentence(each.namespace), _rate(each)) for each in windows)),
        f"A write counts as {rates.HEAVY} calls. So does opening a socket, or reading advice, a hint, "
        "a record, scores, a profile, standings, opponents or an earlier view. "
        "Play has no limit: a move by socket is not counted, "
        f"one by HTTP gives {rates.EARNED_BY_A_MOVE} calls back, and a finished game gives its host a new "
        "game back.",
        "## Counts",
        "Past a count, the answer is 429, or on an open socket an `error` frame and close code 1013. "
        "Games, records, boards and board files are counted for each player, unless the row says otherwise.",
        table(
            ("What", "At most", "Code"),
            ((_sentence(each.what), f"{each.most:,}", f"`{each.code}`") for each in counts()),
        ),
        "## Boards",
        "These keep [scoring and advice](../contributors/algorithms.md) quick. "
        "They also hold for the board in a record or a scored position.",
        table(("What", "At most", "Why"), ((what, f"{most:,}", why) for what, most, why in _BOARDS)),
        table(("In a board file", "At most"), ((what, f"{most:,}") for what, most in _BOARD_FILES)),
    )


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def _rate(rate: RateLimitItem) -> str:
    return f"{rate.amount:,} {_SPANS.get(rate.get_expiry(), f'in {rate.get_expiry()} seconds')}"
