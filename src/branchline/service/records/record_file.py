"""A finished game as a file, and the check that it follows from its seed."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Final, Literal

import orjson
from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from branchline.rules.core.playing_on import is_play_on, play_on
from branchline.rules.core.position import CLAIM_WIN, TIME_UP, Position
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.shuffle import seed_hash
from branchline.rules.errors import Malformed, RuleError, parse, shorten
from branchline.store.queries.games import Game, Origin
from branchline.store.queries.moves import Move
from branchline.titles import TITLES
from branchline.workshop import board_tools, checks

FORMAT: Final = "branchline-record"
FORMAT_VERSION = 3
_SEED = "[0-9a-fA-F]{64}"


class RecordedSeat(TypedDict):
    name: str
    color: str
    bot: str | None


class RecordedMove(TypedDict):
    """The first entry is the set-up, and has no seat or action. The events hide nothing."""

    version: int
    seat: int | None
    action: dict[str, Any] | None
    events: list[dict[str, Any]]


class Record(TypedDict):
    format: Literal["branchline-record"]
    format_version: int
    title: str
    preset: str
    rules_version: int
    options: dict[str, Any]
    seats: list[RecordedSeat]
    seed: Annotated[str, Field(pattern=f"^{_SEED}$")]
    seed_hash: str
    result: dict[str, Any]
    log: Annotated[list[RecordedMove], Field(min_length=1)]
    board: dict[str, Any]


class Unsound(RuleError):
    """A record that does not follow from its seed."""


_RECORD = TypeAdapter(Record)


def format_version(versions: Sequence[int], last_action: Json | None = None) -> int:
    """The lowest that can hold a log. Format 2 has silent moves that share a version, and a claimed win."""
    return 2 if versions[-1] != len(versions) - 1 or last_action == CLAIM_WIN else 1


def write(game: Game, moves: Sequence[Move], board_file: Json) -> Json:
    lowest = 3 if game.played_on else format_version([move.version for move in moves], moves[-1].action)
    return {
        "format": FORMAT,
        "format_version": lowest,
        "title": game.title,
        "preset": game.preset,
        "rules_version": game.rules_version,
        "options": game.options,
        "seats": [
            {"name": seat.name, "color": seat.color, "bot": None if seat.away else seat.bot}
            for seat in game.seats
        ],
        "seed": game.seed.hex(),
        "seed_hash": seed_hash(game.seed),
        "result": game.result,
        "log": [
            {"version": move.version, "seat": move.seat, "action": move.action, "events": move.events}
            for move in moves
        ],
        "board": board_file,
    }


def read(document: object) -> Record:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Malformed("invalid_record", "That is not a Branchline game record.")
    if isinstance(version := document.get("format_version"), int) and version > FORMAT_VERSION:
        raise Malformed("newer_record", "A newer Branchline wrote that record. Upgrade to open it.")
    # A game may be of any length, so only the file's size limits its log.
    record = parse(_RECORD, document, "invalid_record", "The record is damaged", most_items=None)
    title = TITLES.get(record["title"])
    if title is None or not 1 <= record["rules_version"] <= title.rules_version:
        rules = f"{shorten(record['title'])}, rules version {record['rules_version']}"
        raise Malformed("newer_record", f"This Branchline cannot play {rules}. Upgrade to open the record.")
    return record


def has_own_board(record: Record) -> bool:
    """The seed's hash does not cover the board, so a board unlike ours is for the reader to judge."""
    return record["board"] != TITLES[record["title"]].board_file(record["options"])


def verify(record: Record, hash_seen: str | None = None) -> Json:
    """Plays the record from its seed, and returns the result. `Unsound` names what does not follow."""
    for _ in replay(record, hash_seen):
        pass
    return record["result"]


def replay(record: Record, hash_seen: str | None = None) -> Iterator[Position]:
    """Each position of the record, checked as it is reached."""
    seed, title = bytes.fromhex(record["seed"]), TITLES[record["title"]]
    if seed_hash(seed) != record["seed_hash"].lower():
        raise Unsound("wrong_seed", "The seed does not match the record's own hash.")
    if hash_seen is not None and seed_hash(seed) != hash_seen.strip().lower():
        raise Unsound("wrong_seed", "The seed does not match the hash that you gave.")

    if board_tools.takes_own_boards(title.id):
        checks.check(record["board"]).playable()
    board = title.read_board(record["board"])
    seeds = iter([*earlier_seeds(record), seed])
    terms = Terms(board, record["options"], len(record["seats"]), record["rules_version"], next(seeds))
    position, events = Position.opening(title, terms)
    set_up, *moves = record["log"]
    _compare(set_up, position, events)
    yield position
    if set_up["seat"] is not None or set_up["action"] is not None:
        raise Unsound("illegal_move", "The set-up cannot have a seat or an action.")
    for number, move in enumerate(moves, 1):
        seat, action = move["seat"], move["action"]
        if action is None or (action != TIME_UP if seat is None else not 0 <= seat < terms.seats):
            raise Unsound("illegal_move", f"Move {number} has no action, or no seat of this game.")
        try:
            if seat is not None and is_play_on(action):
                terms = replace(terms, seed=next(seeds))
                position, events = play_on(position, terms, seat, _entries(record["log"][:number]))
            else:
                position, events = position.replay(move["version"], seat, action)
        except RuleError as error:
            raise Unsound("illegal_move", f"Move {number} is not legal: {error.detail}") from None
        _compare(move, position, events)
        yield position
    result = position.result()
    if result is None:
        raise Unsound("wrong_result", "The moves stop before the game is over.")
    if result != record["result"]:
        raise Unsound("wrong_result", "The recorded result does not follow from the moves.")


def earlier_seeds(record: Record) -> list[bytes]:
    """Those of the games that this one was played on from, the oldest first."""
    actions = (move["action"] or {} for move in record["log"])
    seeds = [str(action.get("earlier_seed")) for action in actions if is_play_on(action)]
    if not all(re.fullmatch(_SEED, seed) for seed in seeds):
        raise Unsound("wrong_seed", "A `play_on` action needs an `earlier_seed` of 64 hexadecimal digits.")
    return [bytes.fromhex(seed) for seed in seeds]


def origin(record: Record) -> Origin | None:
    """Where a checked record was last played on from."""
    for move in reversed(record["log"]):
        if is_play_on(move["action"]) and move["seat"] is not None:
            return Origin(move["version"] - 1, move["seat"])
    return None


def _entries(log: Sequence[RecordedMove]) -> list[str]:
    versions = itertools.groupby(log, lambda move: move["version"])
    return [orjson.dumps(next(moves)["events"]).decode() for _, moves in versions]


def _compare(move: RecordedMove, position: Position, events: Sequence[Json]) -> None:
    where = f"Move {position.version}" if position.version else "The set-up"
    if move["version"] != position.version:
        raise Unsound("illegal_move", f"{where} is missing from the log.")
    for recorded, replayed in itertools.zip_longest(move["events"], events):
        if recorded != replayed:
            kind = replayed["type"] if replayed else "extra"
            raise Unsound("wrong_events", f"{where} does not follow from the seed: its {kind} event differs.")
