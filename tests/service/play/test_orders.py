"""Response windows in slow games, and the standing orders that answer them."""

import pytest
from sqlalchemy import update

from branchline.rules.ticket_to_ride.cynical.pack import with_pack
from branchline.store import schema
from branchline.store.backends.backend import backend_of
from testkit import fixtures
from testkit.server.client import refusal
from testkit.server.tables import BOT_DELAY, CLAIM, HOUR, attempt, do, table, take_turn
from testkit.ticket_to_ride.cynical_positions import DRAW_EVENT, HOLD_ON, discard, event, position
from testkit.ticket_to_ride.positions import PASS

server = fixtures.module_server

SOFA, ELECTION, QUANGO = "sofa-on-the-lines", "pending-general-election", "stuck-in-a-quango"
SLOW = {"clock": "days", "slow_window_minutes": 120}
COUNTER = {"type": "counter"}


def on_claim(card, player):
    return {"type": "play_on_claim", "card": card, "player": player}


def cynical(server, sitting, **settings):
    """`sitting` pairs each sitter with their event cards."""
    events = {seat: held for seat, (_, held) in enumerate(sitting)}
    state = position("2 blue red", players=len(sitting), events=events, hands={1: "2 blue", 2: "2 blue"})
    return table(server, *(sitter for sitter, _ in sitting), state=state, preset="uk-cynical", **settings)


def leave(player, game, *orders):
    return do(player, "PUT", game, "orders", {"orders": orders})["orders"]


def played(player, game):
    events = player.get(game, "events")["events"]
    return [(event["seat"], event["card"]) for event in events if event["type"] == "event_played"]


def countdown(player, game):
    return player.get(game, "legal").get("countdown")


def test_in_a_game_of_days_a_window_stays_open_for_the_hosts_longer_time(server, ada, bob):
    game = cynical(server, [(ada, []), (bob, [SOFA])], **SLOW)
    ada.act(game, CLAIM)
    assert [listed["your_turn"] for listed in bob.ok("GET", "/games", mine=True, limit=1)["games"]] == [True]
    server.advance(HOUR)
    bob.act(game, HOLD_ON)
    assert countdown(ada, game) == {"seconds": 2 * HOUR + 20, "seconds_left": HOUR + 20}
    server.advance(HOUR + 20)
    assert ada.view(game)["turn"] == 1


def test_a_hostile_order_waits_for_the_named_players_claim_and_is_then_spent(server, ada, bob, cy):
    game = cynical(server, [(ada, []), (bob, []), (cy, [SOFA])], **SLOW)
    assert leave(cy, game, on_claim(SOFA, 1)) == [on_claim(SOFA, 1)]
    ada.act(game, CLAIM)
    server.advance(2 * HOUR)
    server.restart()
    assert played(ada, game) == []
    bob.act(game, {**CLAIM, "route": "bruxelles:frankfurt"})
    server.advance(BOT_DELAY)
    assert played(ada, game) == [(2, SOFA)]
    (play,) = (event for event in cy.get(game, "events")["events"] if event["type"] == "event_played")
    assert cy.get(game, "orders") == {"orders": [], "carried_out": [play["version"]]}
    assert bob.get(game, "orders") == {"orders": []}


def test_an_order_given_during_a_claim_waits_for_the_next(server, ada, bob, cy):
    game = cynical(server, [(ada, []), (bob, []), (cy, [SOFA])], **SLOW)
    ada.act(game, CLAIM)
    waiting = leave(cy, game, on_claim(SOFA, None))
    server.restart()
    assert leave(cy, game, *cy.get(game, "orders")["orders"]) == waiting
    server.advance(2 * HOUR)
    assert (played(ada, game), cy.get(game, "orders")["orders"]) == ([], [on_claim(SOFA, None)])
    bob.act(game, {**CLAIM, "route": "bruxelles:frankfurt"})
    server.advance(BOT_DELAY)
    assert played(ada, game) == [(2, SOFA)]


def test_saving_the_list_again_during_a_claim_does_not_put_an_older_order_off(server, ada, bob):
    game = cynical(server, [(ada, []), (bob, [SOFA])], **SLOW)
    leave(bob, game, on_claim(SOFA, None))
    ada.act(game, CLAIM)
    leave(bob, game, on_claim(SOFA, None), COUNTER)
    server.advance(BOT_DELAY)
    assert played(ada, game) == [(1, SOFA)]


def test_an_order_ends_when_its_card_is_discarded(server, ada, bob):
    game = cynical(server, [(ada, []), (bob, [SOFA])], **SLOW)
    leave(bob, game, on_claim(SOFA, None), COUNTER)
    bob.act(game, discard(SOFA))
    assert bob.get(game, "orders")["orders"] == [COUNTER]


def test_an_order_that_an_older_release_kept_for_a_lost_card_is_gone(server, ada, bob):
    state = with_pack(position("2 blue"), deck=(SOFA,))
    game = table(server, ada, bob, state=state, preset="uk-cynical", **SLOW)
    stale = update(schema.seats).where(schema.seats.c.game_id == game).values(orders=[on_claim(SOFA, None)])
    engine = backend_of(str(server.database)).connect()
    with engine.begin() as connection:
        connection.execute(stale)
    engine.dispose()
    server.restart()
    assert ada.get(game, "orders")["orders"] == []
    ada.act(game, DRAW_EVENT)
    assert ada.view(game)["event_cards"]["hand"] == [SOFA]
    assert ada.get(game, "orders")["orders"] == []


@pytest.mark.parametrize(
    ("attack", "counter"), [(SOFA, ELECTION), ("gov-punctuality-targets", QUANGO)], ids=["any", "narrowest"]
)
def test_a_defensive_order_counters_what_is_played_on_me(server, ada, bob, attack, counter):
    game = cynical(server, [(ada, [ELECTION, QUANGO]), (bob, [attack])], **SLOW)
    leave(ada, game, COUNTER)
    ada.act(game, CLAIM)
    bob.act(game, event(attack))
    server.advance(BOT_DELAY)
    assert (played(ada, game), ada.get(game, "orders")["orders"]) == ([(1, attack), (0, counter)], [COUNTER])


def test_a_defensive_order_leaves_alone_what_is_played_on_others(server, ada, bob, cy):
    game = cynical(server, [(ada, []), (bob, ["gov-punctuality-targets"]), (cy, [QUANGO])], **SLOW)
    leave(cy, game, COUNTER)
    ada.act(game, CLAIM)
    bob.act(game, event("gov-punctuality-targets"))
    server.advance(HOUR)
    assert (len(played(ada, game)), cy.view(game)["waiting_for"]) == (1, [2])


@pytest.mark.parametrize(
    ("when", "held", "passes"),
    [
        ("always", SOFA, True),
        ("nothing_playable", SOFA, False),
        ("nothing_playable", "busing", True),
        ("nothing_playable", "public-outrage", True),
    ],
)
def test_an_order_to_pass_counts_even_if_given_in_the_window(server, ada, bob, when, held, passes):
    game = cynical(server, [(ada, []), (bob, [held])], **SLOW)
    ada.act(game, CLAIM)
    leave(bob, game, {"type": "pass", "when": when})
    server.advance(BOT_DELAY)
    assert (countdown(ada, game) is None) == passes


def test_with_orders_only_every_window_settles_at_once(server, ada, bob, cy):
    game = cynical(
        server, [(ada, [ELECTION]), (bob, [SOFA]), (cy, ["leaves-on-the-tracks"])], orders_only=True
    )
    leave(ada, game, COUNTER)
    leave(bob, game, on_claim(SOFA, None))
    ada.act(game, CLAIM)
    server.settle()
    assert played(ada, game) == [(1, SOFA), (0, ELECTION)]
    assert (ada.view(game)["turn"], ada.view(game)["players"][0]["routes"]) == (1, [CLAIM["route"]])


def test_with_orders_only_no_quick_client_can_answer_by_hand(server, ada, bob, monkeypatch):
    game = cynical(server, [(ada, []), (bob, [SOFA])], orders_only=True)
    monkeypatch.setattr(server.service.context.timers, "set", lambda *_: None)
    ada.act(game, CLAIM)
    assert refusal(bob.post(game, bob.move(game, PASS))) == (409, "orders_only")


def test_nobody_else_can_tell_that_orders_were_left(server, ada, bob):
    game = cynical(server, [(ada, []), (bob, [SOFA])], **SLOW)
    socket, before = ada.socket(game), ada.get(game)
    socket.news()
    leave(bob, game, on_claim(SOFA, 0))
    assert (socket.news(), ada.get(game), ada.get(game, "orders")) == ([], before, {"orders": []})
    assert attempt(ada, "GET", game, "orders", seat=1) == (403, "not_your_seat")


@pytest.mark.parametrize(
    ("orders", "code"),
    [
        ([on_claim("leaves-on-the-tracks", 0)], "event_card_not_held"),
        ([on_claim("busing", 0)], "unfit_for_orders"),
        ([on_claim("ministerial-intervention", 0)], "unfit_for_orders"),
        ([on_claim(SOFA, 2)], "unknown_player"),
        ([{"type": "win"}], "malformed_orders"),
        ([COUNTER] * 21, "malformed_orders"),
        ("counter", "malformed_orders"),
    ],
)
def test_orders_that_cannot_be_followed_are_refused(server, ada, bob, orders, code):
    game = cynical(server, [(ada, []), (bob, [SOFA, "busing", "ministerial-intervention"])])
    assert attempt(bob, "PUT", game, "orders", {"orders": orders}) == (422, code)


def test_a_game_without_windows_has_no_orders(server, ada, bob):
    game = table(server, ada, bob)
    take_turn(ada, game)
    assert attempt(ada, "PUT", game, "orders", {"orders": []}) == (409, "no_orders")
