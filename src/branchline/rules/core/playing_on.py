"""Playing on from a position of another game: the log's entry at which what was hidden is dealt afresh.

Such a game's log begins with the other game's. Its own seed serves only from this entry on.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from branchline.rules.core.position import Position, Step
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.shuffle import Stream, seed_hash
from branchline.rules.core.table_events import events_that_count, log_seen
from branchline.rules.errors import IllegalAction

_TYPE = "play_on"


def play_on_action(earlier_seed: bytes) -> Json:
    return {"type": _TYPE, "earlier_seed": earlier_seed.hex()}


def is_play_on(action: Json | None) -> bool:
    return action is not None and action.get("type") == _TYPE


def play_on(position: Position, terms: Terms[Any], seat: int, entries: Sequence[str]) -> Step:
    """Deals all that the seat had not seen from the seed of `terms`. Nobody has resigned afterwards.

    `entries` are the events so far, as `log_seen` takes them.
    """
    if position.result():
        raise IllegalAction("game_over", "The game was over by then. Choose an earlier move.")
    title = position.title
    view = {**position.view(seat), "seed_hash": seed_hash(terms.seed)}
    events = events_that_count(log_seen(title, entries, seat))
    dealt = title.deal_from_view(terms.board, terms.options, view, events, Stream(terms.seed))
    state = title.load(terms, title.save(dealt))  # Exactly what its snapshot will give.
    after = Position.fresh(title, state, position.version + 1, terms.seats)
    return after, [{"type": "played_on", "seat": seat}]


def with_seed(snapshot: Json, seed: bytes) -> Json:
    """A snapshot for a later game to hold. One that is inherited already keeps its seed."""
    return {"seed": seed.hex(), **snapshot}


def terms_of(snapshot: Json, terms: Terms[Any]) -> Terms[Any]:
    return replace(terms, seed=bytes.fromhex(snapshot["seed"])) if "seed" in snapshot else terms
