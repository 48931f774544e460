"""Games among bots, in the form that a review takes."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from branchline.bots.core.bot import Bot, Situation
from branchline.bots.core.bot_game import play_game
from branchline.bots.core.manifest import Manifest
from branchline.bots.core.review.replay import Entry, Replay
from branchline.bots.core.review.result import Review
from branchline.bots.core.review.reviewer import is_mistake, review_seat
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.table_events import events_seen

_boards: dict[str, Any] = {}


class Played(NamedTuple):
    """A game's terms and log."""

    manifest: Manifest
    terms: Terms[Any]
    log: Sequence[Entry]

    def replay(self, seat: int) -> Replay:
        return Replay(self.terms, Position.opening(self.manifest.rules, self.terms), self.log, seat)

    def review(self, seat: int, **more: Any) -> Review:
        opening = Position.opening(self.manifest.rules, self.terms)
        return review_seat(self.manifest, self.terms, opening, self.log, seat, **more)


def terms_of(manifest: Manifest, options: Json, seats: int, seed: bytes) -> Terms[Any]:
    rules = manifest.rules
    options = rules.check_options(options)
    if (key := f"{rules.id} {options}") not in _boards:
        _boards[key] = rules.read_board(rules.board_file(options))
    return Terms(_boards[key], options, seats, rules.rules_version, seed)


def situation_at(
    terms: Terms[Any], position: Position, events: Sequence[Json], seat: int, random: Random
) -> Situation:
    title = position.title
    seen = partial(events_seen, title, events, seat)
    legal = title.legal(position.state, seat)
    return Situation(terms.board, terms.options, position.view(seat), legal, seen, random, title)


def play(manifest: Manifest, options: Json, bots: Sequence[Bot], seed: bytes = bytes(32)) -> Played:
    terms = terms_of(manifest, options, len(bots), seed)
    log: list[Entry] = []

    def note(seat: int | None, action: Json | None, _events: Sequence[Json]) -> None:
        if action is not None:
            log.append(Entry(seat, action))

    play_game(
        manifest.rules, terms, bots, [Random(f"{seed.hex()}:{seat}") for seat in range(len(bots))], note
    )
    return Played(manifest, terms, log)


def fault_found(manifest: Manifest, situation: Situation, *played: Json) -> Json | None:
    """If these steps are flagged, their fault's code and parameters."""
    appraiser = manifest.appraiser()
    verdict = appraiser.judge(situation, played)
    if not verdict or not is_mistake(appraiser, verdict):
        return None
    return {"code": verdict.fault["code"], **verdict.fault["params"]} if verdict.fault else {"code": None}
