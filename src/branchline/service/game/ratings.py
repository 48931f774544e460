"""Elo ratings, one for each player and title. docs/players/lobbies.md gives the method.

A game stores only what it changed, and a rating is the sum. So two games that end at once, even on two
servers, both count. Leaderboards go by a second rating, which only games between people move.
"""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

from branchline.store.database import Database
from branchline.store.queries import results
from branchline.store.queries.games import Game, Seat
from branchline.store.queries.results import RatingSum
from branchline.titles import MANIFESTS

FIRST_RATING = 1500
PROVISIONAL_GAMES = 10
PROVISIONAL_STAKE = 96
STAKE = 32

_NEWCOMER = RatingSum(games=0, gained=0)


def rating(form: RatingSum) -> int:
    return FIRST_RATING + form.gained


def is_provisional(form: RatingSum) -> bool:
    return form.games < PROVISIONAL_GAMES


async def rated(database: Database, finished: Game) -> Game:
    if finished.hinted or finished.played_on:
        return finished
    forms = await database.read(results.forms_at, finished.title, finished.people())
    overall = with_changes(finished, forms)
    if not all(map(_is_persons, finished.seats)):
        return overall
    forms = await database.read(results.forms_at, finished.title, finished.people(), people_only=True)
    both = zip(overall.seats, with_changes(finished, forms).seats, strict=True)
    seats = tuple(seat._replace(people_rating_change=apart.rating_change) for seat, apart in both)
    return replace(overall, seats=seats)


def _is_persons(seat: Seat) -> bool:
    """A stand-in leaves it a person's, or resigning would save a rating."""
    return not seat.program and (seat.player_id is not None or seat.bot is None or seat.away is not None)


def with_changes(finished: Game, forms: Mapping[str, RatingSum]) -> Game:
    """Each pair of seats is one duel. A game's duels share its stake."""
    ratings = [(seat, _rating_of(seat, forms, finished.title)) for seat in finished.seats]

    def change(seat: Seat, own: int | None) -> int | None:
        if seat.player_id is None or own is None:
            return None
        surprises = [
            _outcome(seat, other) - 1 / (1 + 10 ** ((theirs - own) / 400))
            for other, theirs in ratings
            if theirs is not None and _is_duel(seat, other)
        ]
        stake = PROVISIONAL_STAKE if is_provisional(forms.get(seat.player_id, _NEWCOMER)) else STAKE
        return round(stake * fmean(surprises)) if surprises else None

    return replace(
        finished, seats=tuple(seat._replace(rating_change=change(seat, own)) for seat, own in ratings)
    )


def _rating_of(seat: Seat, forms: Mapping[str, RatingSum], title: str) -> int | None:
    """None for a guest, a deleted player, a rematch's seat never taken up, and a seat that changed hands."""
    if seat.guest or not seat.ready or seat.changed_hands:
        return None
    if seat.player_id is not None:
        return rating(forms.get(seat.player_id, _NEWCOMER))
    return MANIFESTS[title].ratings.get(seat.bot) if seat.bot and seat.away is None else None


def _is_duel(seat: Seat, other: Seat) -> bool:
    """Between two who resigned, the places are their stand-ins' doing."""
    return seat.player_id != other.player_id and not seat.away == other.away == "resigned"


def _outcome(seat: Seat, other: Seat) -> float:
    assert seat.place is not None
    assert other.place is not None
    return 0.5 if seat.place == other.place else float(seat.place < other.place)
