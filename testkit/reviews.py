"""Games among bots, in the form that a review takes."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from branchline.bots.core.bot import Bot
from branchline.bots.core.bot_game import game_secret, play_game
from branchline.bots.core.manifest import Manifest
from branchline.bots.core.review.replay import Entry, Replay
from branchline.bots.core.review.result import Review
from branchline.bots.core.review.reviewer import review_seat
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json, Terms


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
    return Terms(rules.read_board(rules.board_file(options)), options, seats, rules.rules_version, seed)


def play(manifest: Manifest, options: Json, bots: Sequence[Bot], number: int = 0) -> Played:
    terms = terms_of(manifest, options, len(bots), game_secret(0, number, "deal"))
    log: list[Entry] = []

    def note(seat: int | None, action: Json | None, _events: Sequence[Json]) -> None:
        if action is not None:
            log.append(Entry(seat, action))

    play_game(manifest.rules, terms, bots, [Random(f"{number}:{seat}") for seat in range(len(bots))], note)
    return Played(manifest, terms, log)
