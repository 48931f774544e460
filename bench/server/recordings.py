"""Whole four-player Europe games, played once by `medium` bots, for the load to play again."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.service.table.history import snapshot_due
from branchline.store.queries.moves import Move
from branchline.titles import MANIFESTS
from testkit.ticket_to_ride.seeded_games import TITLE, moves, terms_of

SEATS = 4


class Recording(NamedTuple):
    terms: Terms[Board]
    log: list[Move]
    snapshots: dict[int, Json]
    end: Position
    script: list[dict[str, Any]]
    """For each version, the move that follows it."""


def record(seed: int) -> Recording:
    terms = terms_of("europe", SEATS, seed)
    position, events = Position.opening(TITLE, terms)
    log, snapshots, script = [Move(0, None, None, None, events, 0)], {0: position.save()}, []
    for _, seat, action, *_ in moves(terms, MANIFESTS[TITLE.id].bots["medium"]):
        assert seat is not None
        drafts = _drafts(terms.board, action)
        script.append({"seat": seat, "prompt": position.prompts[seat], "action": action, "drafts": drafts})
        position, events = position.play(seat, action)
        log.append(
            Move(position.version, seat, f"client:recorded-move-{position.version}", action, events, 0)
        )
        if snapshot_due(position):
            snapshots[position.version] = position.save()
    return Recording(terms, log, snapshots, position, script)


def _drafts(board: Board, action: Json) -> Sequence[Json]:
    """What the browser wants advice about on the way to this action: see its `adviser.ts`."""
    if action["type"] == "keep_tickets":
        kept = action["tickets"]
        return [{"type": "keep_tickets", "tickets": kept[: n + 1]} for n in range(len(kept))]
    if action["type"] == "claim_route" and board.routes[action["route"]].tunnel:
        return [{"type": "claim_route", "route": action["route"]}]
    return []
