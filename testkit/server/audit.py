"""What the players were told, held against what the server has in the end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from branchline.rules.core.protocol import Json
from branchline.rules.errors import RuleError
from branchline.service.records import record_file


@dataclass
class Ledger:
    """One seat's notes on one game."""

    seat: int
    acknowledged: list[tuple[int, Json]] = field(default_factory=list)
    """The version and action of each of its moves."""
    heard: list[Json] = field(default_factory=list)
    """The events in its patches, which tell of the bots' moves too."""
    view: Json = field(default_factory=dict)
    """What its snapshots and patches add up to."""


def seat_faults(ledger: Ledger, record: Json, view: Json, events: Sequence[Json]) -> Iterator[str]:
    made = [(move["version"], move["action"]) for move in record["log"] if move["seat"] == ledger.seat]
    for move in ledger.acknowledged:
        if move not in made:
            yield f"lost: seat {ledger.seat}'s move {move[0]} was acknowledged, and is not in the record"
    for move in made:
        if move not in ledger.acknowledged:
            yield f"doubled: seat {ledger.seat} has move {move[0]} in the record, and no answer for it"
    remaining = iter(events)
    if not all(event in remaining for event in ledger.heard):
        yield f"lost: seat {ledger.seat} heard events that are not in the log, or heard them twice"
    if ledger.view != view:
        yield f"astray: seat {ledger.seat}'s patches do not add up to its view"


def record_faults(record: Json) -> Iterator[str]:
    try:
        record_file.verify(record_file.read(record))
    except RuleError as error:
        yield f"unsound: {error.detail}"
