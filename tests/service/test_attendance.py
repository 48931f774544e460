"""When someone leaves, in whatever way and whatever the title, the table notices."""

import pytest

from branchline.service.table.presence import RELOAD_SECONDS
from testkit import fixtures
from testkit.presets import bots_to_fill, every_title
from testkit.server.tables import BOT_DELAY, attempt, do, notices, seats
from testkit.waiting import eventually

server = fixtures.module_server

pytestmark = every_title

BANK = {"clock": "bank", "bank_minutes": 1, "increment_seconds": 0}
ABSENT_SOON = {"clock": "bank", "bank_minutes": 60, "absence_minutes": 1}


def begun(server, preset, *players, to_move, **settings):
    """All have moved, and the game waits for one seat alone, whose move is not forced."""
    guests, moved = [*players[1:], *bots_to_fill(preset, len(players))], set()
    game = players[0].start(*guests, preset=preset, settings=settings)
    while True:
        awaited = players[0].view(game)["waiting_for"]
        if awaited[0] >= len(players):
            server.advance(BOT_DELAY)
            continue
        mover = players[awaited[0]]
        if awaited == [to_move] and len(moved) == len(players) and mover.get(game, "legal")["actions"][1:]:
            return game
        mover.act(game)
        moved.add(awaited[0])


def hang_up(server, game, socket):
    """Returns once the server has noticed."""
    watchers = server.run(server.service.tables.get(game)).broadcast.watchers
    before = len(watchers)
    socket.connection.close()
    eventually(lambda: len(watchers) < before)


def leave(how, server, game, player, seat, socket):
    if how == "disconnects":
        hang_up(server, game, socket)
        server.advance(RELOAD_SECONDS)
    elif how == "resigns":
        do(player, "POST", game, f"seats/{seat}/resign")
    else:
        player.ok("DELETE", "/players/me")


def host(caller, game):
    return seats(caller, game, "host").index(True)


@pytest.mark.parametrize("how", ["disconnects", "resigns", "is deleted"])
def test_a_vote_is_carried_when_the_only_other_voter_goes(server, ada, bob, cy, preset, how):
    game = begun(server, preset, ada, bob, cy, to_move=1, **ABSENT_SOON)
    own, socket = ada.socket(game), cy.socket(game)
    server.advance(60)
    assert do(ada, "PUT", game, "seats/1/vote")["seats"][1]["away"] is None
    leave(how, server, game, cy, 2, socket)
    own.news()
    assert own.of_type("game")[-1]["game"]["seats"][1]["away"] == "voted"


def test_a_reload_carries_no_vote_and_a_voter_who_resigns_takes_theirs_along(server, ada, bob, cy, preset):
    game = begun(server, preset, ada, bob, cy, to_move=1, **ABSENT_SOON)
    socket = cy.socket(game)
    server.advance(60)
    hang_up(server, game, socket)
    do(ada, "PUT", game, "seats/1/vote")
    server.advance(RELOAD_SECONDS - 1)
    cy.socket(game)
    server.advance(RELOAD_SECONDS)
    assert (seats(cy, game, "away")[1], seats(cy, game, "votes")[1]) == (None, [0])
    assert do(ada, "POST", game, "seats/0/resign")["seats"][1]["votes"] == []


def test_a_vote_waits_for_the_end_of_a_pause(server, ada, bob, cy, preset):
    game = begun(server, preset, ada, bob, cy, to_move=1, **ABSENT_SOON)
    cy.socket(game)
    server.advance(60)
    do(ada, "PUT", game, "seats/1/vote")
    do(ada, "POST", game, "pause")
    assert do(cy, "POST", game, "seats/2/resign")["seats"][1]["away"] is None
    assert do(ada, "POST", game, "resume")["seats"][1]["away"] == "voted"


@pytest.mark.parametrize("how", ["disconnects", "resigns", "is deleted"])
def test_a_game_is_abandoned_when_the_last_who_had_to_agree_goes(server, ada, bob, cy, preset, how):
    game = begun(server, preset, ada, bob, cy, to_move=2, **ABSENT_SOON)
    socket = cy.socket(game)
    server.advance(60)
    assert [do(player, "POST", game, "abandon")["status"] for player in (ada, bob)] == ["playing"] * 2
    leave(how, server, game, cy, 2, socket)
    assert (ada.get(game)["status"], notices(ada, game)[-1]) == ("abandoned", ("abandoned", None))


def test_a_proposal_goes_with_the_one_who_made_it(server, ada, bob, preset):
    game = begun(server, preset, ada, bob, to_move=0)
    do(ada, "POST", game, "abandon")
    after = do(ada, "POST", game, "seats/0/resign")
    assert (after["status"], seats(bob, game, "abandons")[:2]) == ("playing", [False, False])


def test_hosting_is_lent_to_someone_who_is_there_and_comes_back(server, ada, bob, cy, preset):
    game = begun(server, preset, ada, bob, cy, to_move=0, **BANK)
    server.advance(60)
    do(ada, "POST", game, "pause")  # Nobody is there to take over.
    socket = cy.socket(game)
    server.advance(RELOAD_SECONDS)
    assert host(ada, game) == 2
    bob.socket(game)
    leave("disconnects", server, game, cy, 2, socket)
    assert host(ada, game) == 1
    server.restart()
    assert do(ada, "POST", game, "seats/0/return")["you_host"]
    assert [seat for code, seat in notices(ada, game) if code == "host_changed"] == [2, 1, 0]


@pytest.mark.parametrize("how", ["resigns", "is deleted"])
def test_a_host_who_goes_for_good_hands_over_to_someone_who_is_there(server, ada, bob, cy, preset, how):
    game = ada.start(bob, cy, preset=preset)
    cy.socket(game)
    leave(how, server, game, ada, 0, None)
    assert host(bob, game) == 2


def test_whoever_takes_over_an_absent_hosts_seat_gets_the_hosting(server, ada, bob, cy, preset):
    game = begun(server, preset, ada, bob, to_move=0, **ABSENT_SOON)
    bob.socket(game)
    server.advance(60)
    assert do(bob, "PUT", game, "seats/0/vote")["you_host"]
    link = do(bob, "POST", game, "seats/0/reissue")
    assert seats(bob, game, "reissue_opens_at")[:2] == [link["opens_at"], None]
    server.advance(link["opens_in"])
    assert do(cy, "POST", game, "seats", {"code": link["code"]})["you_host"]


def test_a_link_to_a_seat_lapses_when_its_owner_resigns(ada, bob, preset):
    game = ada.start(bob, *bots_to_fill(preset, 2), preset=preset)
    do(ada, "POST", game, "seats/1/reissue")
    assert not do(bob, "POST", game, "seats/1/resign")["seats"][1]["reissued"]


def test_a_lobby_passes_to_someone_who_is_there_and_is_not_listed_when_empty(api, ada, bob, cy, preset):
    game = ada.lobby(bob, cy, preset=preset, public=True)

    def listed():
        return game in [found["id"] for found in api.stranger.ok("GET", "/games")["games"]]

    cy.socket(game)
    do(ada, "DELETE", game, "seats/0")
    assert (host(bob, game), listed()) == (1, True)
    for player in (bob, cy):
        do(player, "DELETE", game, "seats/0")
    assert not listed()
    assert do(ada, "POST", game, "seats")["you_host"]
    assert listed()


def offered(preset, ada, bob, **asked):
    game = ada.start(bob, *bots_to_fill(preset, 2), preset=preset)
    do(ada, "POST", game, "abandon")
    return game, do(ada, "POST", game, "rematch", asked)["id"]


def told(server, socket):
    server.settle()
    socket.news()
    return socket.of_type("game")[-1]["game"]["rematch"]


@pytest.mark.parametrize("how", ["withdraws", "leaves", "abandons", "is deleted"])
def test_a_rematch_is_called_off_when_the_one_who_offered_it_goes(server, api, ada, bob, preset, how):
    game, again = offered(preset, ada, bob)
    socket = api.stranger.socket(bob.get(game)["watch_id"])
    assert told(server, socket) == {
        **{"status": "offered", "host": 0, "changed": False},
        **{"accepted": [0], "waiting": [1], "declined": []},
    }
    method, path = {
        "withdraws": ("DELETE", f"/games/{game}/rematch"),
        "leaves": ("DELETE", f"/games/{again}/seats/0"),
        "abandons": ("POST", f"/games/{again}/abandon"),
        "is deleted": ("DELETE", "/players/me"),
    }[how]
    ada.ok(method, path)
    assert told(server, socket)["status"] == "called_off"
    assert [found["id"] for found in bob.ok("GET", "/games", mine=True)["games"]] == [game]
    assert bob.get(again)["rematch_of"] == game
    assert bob.get(bob.get(again)["watch_id"])["rematch_of"] == bob.get(game)["watch_id"]
    assert do(bob, "POST", game, "rematch")["id"] != again
    assert (told(server, socket)["status"], told(server, socket)["host"]) == ("offered", 1)


def test_a_declined_rematch_can_be_offered_again(server, ada, bob, preset):
    game, again = offered(preset, ada, bob)
    socket = ada.socket(game)
    for _ in range(2):
        do(bob, "DELETE", game, "rematch")
    assert (told(server, socket)["status"], told(server, socket)["declined"]) == ("declined", [1])
    assert ada.get(again)["status"] == "abandoned"
    do(bob, "POST", game, "rematch")
    assert (told(server, socket)["waiting"], told(server, socket)["declined"]) == ([0], [])
    assert do(ada, "POST", game, "rematch")["status"] == "playing"


def test_an_offer_follows_its_lobby_to_the_deal(server, ada, bob, preset):
    game, again = offered(preset, ada, bob)
    socket = bob.socket(game)
    ada.ok("PATCH", f"/games/{again}", {"settings": {"take_backs": True}})
    assert told(server, socket)["changed"]
    do(ada, "POST", again, "start")
    assert told(server, socket)["status"] == "begun"
    assert attempt(bob, "DELETE", game, "rematch") == (409, "already_started")
