"""Elo ratings. The figures follow from the formula in docs/players/lobbies.md."""

from dataclasses import replace

import pytest

from branchline.service.game.ratings import with_changes
from branchline.store.queries import games
from branchline.store.queries.games import Game, Seat
from branchline.store.queries.results import RatingSum
from branchline.titles import MANIFESTS
from testkit import fixtures
from testkit.server.tables import do, finished, seats, table

server = fixtures.module_server


def person(name, place, **more):
    return Seat(name, "red", name, place=place, **more)


def bot(level, place, **more):
    return Seat("Rocket", "red", bot=level, place=place, **more)


def changes(*sitters, **forms):
    game = Game("id", "watch", "carcassonne", "carcassonne", {}, {}, "", 1, b"", "ada", 0, sitters)
    return [seat.rating_change for seat in with_changes(game, forms).seats]


def ratings(player):
    return {each["title"]: each["rating"] for each in player.ok("GET", "/players/me/profile")["ratings"]}


@pytest.mark.parametrize(
    ("sitters", "expected"),
    [
        ([person("ada", 1), person("bob", 2)], [48, -48]),
        ([person("ada", 1), person("bob", 1)], [0, 0]),
        ([person("ada", 1), person("bob", 2), person("cy", 3)], [48, 0, -48]),
        ([person("ada", 1), bot("easy", 2)], [14, None]),
        ([person("ada", 2, bot="hard", away="resigned"), person("bob", 1)], [-48, 48]),
        ([person("ada", 1), person("ada", 2, guest=True)], [None, None]),
        ([person("ada", 2), person("bob", 3), person("bob", 1, guest=True)], [48, -48, None]),
        ([person("ada", 1), bot("hard", 2, away="resigned")], [None, None]),
        ([person("ada", 1), person("bob", 2, ready=False)], [None, None]),
        ([person("ada", 1, away="resigned"), person("bob", 2, away="resigned")], [None, None]),
        (
            [person("ada", 1), person("bob", 2, away="resigned"), person("cy", 3, away="resigned")],
            [48, -48, -48],
        ),
    ],
)
def test_what_a_game_changes_for_newcomers(sitters, expected):
    assert changes(*sitters) == expected


def test_an_upset_moves_more_and_a_settled_rating_moves_less():
    forms = {"ada": RatingSum(10, 400), "bob": RatingSum(9, 0)}
    assert changes(person("ada", 1), person("bob", 2), **forms) == [3, -9]
    assert changes(person("ada", 2), person("bob", 1), **forms) == [-29, 87]


@pytest.mark.parametrize("title", MANIFESTS)
def test_each_level_is_rated_above_the_last_from_one_anchor(title):
    rated = MANIFESTS[title].ratings
    assert sorted(rated, key=rated.get) == list(MANIFESTS[title].bots)
    assert rated["easy"] == 1200


def test_a_bot_counts_as_its_rating_in_that_title(monkeypatch):
    monkeypatch.setitem(MANIFESTS["carcassonne"].ratings, "hard", 1850)
    monkeypatch.setitem(MANIFESTS["ticket_to_ride"].ratings, "hard", 1500)
    assert changes(person("ada", 1), bot("hard", 2)) == [85, None]


def test_a_rating_builds_up_over_games_and_an_abandoned_one_does_not_count(server, ada, bob):
    assert ratings(ada) == {}
    played = [finished(server, ada, bob, winner=winner) for winner in (0, 1)]
    do(ada, "POST", table(server, ada, bob), "abandon")
    assert [seats(bob, game, "rating_change") for game in played] == [[48, -48], [-61, 61]]
    assert (ratings(ada), ratings(bob)) == ({"ticket_to_ride": 1487}, {"ticket_to_ride": 1513})


def test_each_title_has_its_own_rating(server, ada, bob):
    first = server.run(server.store.read(games.find, finished(server, ada, bob)))
    server.run(server.store.write(games.save, replace(first, title="carcassonne")))
    finished(server, ada, bob, winner=1)
    assert ratings(ada) == {"carcassonne": 1548, "ticket_to_ride": 1452}


def test_a_rating_outlasts_a_rematch_and_the_opponents_leaving(server, ada, bob):
    game = finished(server, ada, bob)
    assert [seat["rating_change"] for seat in do(ada, "POST", game, "rematch")["seats"]] == [None, None]
    bob.ok("DELETE", "/players/me")
    assert ratings(ada) == {"ticket_to_ride": 1548}


def test_a_rematch_that_someone_never_took_up_is_in_nobodys_record_against_them(server, ada, bob):
    game = server.run(server.store.read(games.find, finished(server, ada, bob)))
    server.run(server.store.write(games.save, game.with_seat(1, ready=False)))
    own, theirs = (player.ok("GET", "/players/me/profile") for player in (ada, bob))
    assert (len(own["presets"]), own["opponents"], theirs["presets"], theirs["opponents"]) == (1, [], [], [])
