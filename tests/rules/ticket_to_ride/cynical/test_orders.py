"""Standing orders spend a card only where it gains something, by what the seat may know."""

from random import Random

import pytest

from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.orders import suits_an_order
from branchline.rules.ticket_to_ride.cynical.pack import holder_of, pack_of, with_holder
from branchline.rules.ticket_to_ride.play.cards import COLORS, EMPTY_HAND, plus
from testkit.ticket_to_ride import cynical_games
from testkit.ticket_to_ride import cynical_table as t
from testkit.ticket_to_ride.cynical_positions import act, all_pass, claim_with, event, one_window
from testkit.ticket_to_ride.cynical_table import ELECTION, PUNCTUALITY, QUANGO, SOFA, TITLE, uk
from testkit.ticket_to_ride.positions import PASS, claim

COUNTER = [{"type": "counter"}]
PLAIN, TUNNEL, BRIDGE = (
    claim(t.RED_4, "4 red"),
    claim(t.GREY_TUNNEL_4, "4 red"),
    claim(t.GREEN_BRIDGE_3, "4 green"),
)
RICH = "6 red 6 green"
TUNNELS = [t.SNOW, t.HEATWAVE, t.BAD_TUNNEL]
WAIVERS = [t.COMPETENT, t.WORKERS]
HARMFUL = {
    *(*TUNNELS, t.BAD_BRIDGE, SOFA, t.LEAVES, t.NON_TILTING, PUNCTUALITY, t.INTERVENTION),
    *(t.SECRET_MANDATE, t.OPEN_MANDATE, t.WHITE_PAPER, t.MEDDLING, t.INFLUENCE, t.VANDALISM),
}


def on_claim(card, player=None):
    return {"type": "play_on_claim", "card": card, "player": player}


def spent(state, seat, orders):
    assert seat in TITLE.waiting_for(state)
    obeyed = TITLE.follow_orders(state, seat, orders)
    return obeyed and obeyed.action["card"]


def attacked(attacks, held=(ELECTION,), action=PLAIN, hand=RICH, **rest):
    """Seat 0 has claimed, and each rival has played one card on top of the last."""
    state = act(uk(hand, list(held), *attacks, **rest), 0, action)
    for seat, card in enumerate(attacks, 1):
        state = act(state, seat, event(card))
    return state


@pytest.mark.parametrize("card", sorted(CARDS.keys() - {ELECTION, t.BUSING, *t.CANCELLERS}))
def test_a_counter_is_spent_on_just_the_cards_that_harm_its_owner(card):
    if card in t.OWN_PLAYS:
        owner, state = 1, act(t.full_table([card], [ELECTION]), 0, t.PLAYS[card])
    else:
        owner, state = 0, act(t.claim_for(t.full_table([ELECTION], [card]), card), 1, t.PLAYS[card])
    obeyed = pack_of(state).window and TITLE.follow_orders(state, owner, COUNTER)
    assert bool(obeyed) == (card in HARMFUL)


@pytest.mark.parametrize("waiver", WAIVERS)
def test_a_waiver_on_my_bridge_is_left_alone(waiver):
    assert spent(attacked([waiver], [ELECTION, t.BAD_BRIDGE], BRIDGE), 0, COUNTER) is None


@pytest.mark.parametrize(
    ("card", "table"),
    [
        *((card, {"displayed": {0: [t.VICTORY]}}) for card in TUNNELS),
        *((card, {"deck": ""}) for card in TUNNELS),
        (t.BAD_BRIDGE, {"displayed": {0: [t.BRUNEL]}}),
    ],
)
def test_a_card_that_changes_nothing_is_neither_countered_nor_played(card, table):
    for changes, rest in ((True, {}), (False, table)):
        assert spent(attacked([card], **rest), 0, COUNTER) == (ELECTION if changes else None)
        state = act(uk(RICH, [], card, **rest), 0, PLAIN)
        assert spent(state, 1, [on_claim(card)]) == (card if changes else None)


@pytest.mark.parametrize("card", [card.id for card in CARDS.values() if suits_an_order(card)])
def test_each_card_that_suits_an_order_plays_itself_where_it_counts(card):
    state = act(uk(RICH, [], card), 0, TUNNEL if card in WAIVERS else PLAIN)
    assert TITLE.follow_orders(state, 1, [*COUNTER, on_claim(card)]) == (event(card), COUNTER)


@pytest.mark.parametrize(
    ("attacks", "held", "hand", "counter"),
    [
        ([PUNCTUALITY, SOFA], [ELECTION], RICH, None),
        ([PUNCTUALITY, SOFA], [ELECTION, QUANGO], RICH, ELECTION),
        ([t.LEAVES, SOFA], [ELECTION], "4 red", None),
        ([t.LEAVES, SOFA], [ELECTION], "5 red", ELECTION),
        ([SOFA, PUNCTUALITY], [QUANGO], "4 red", None),
        ([SOFA, PUNCTUALITY], [ELECTION, QUANGO], "4 red", QUANGO),
        ([t.BAD_BRIDGE, SOFA], [ELECTION, t.WORKERS], "4 red", ELECTION),
    ],
)
def test_no_counter_is_spent_on_a_claim_that_fails_anyway(attacks, held, hand, counter):
    assert spent(attacked(attacks, held, hand=hand), 0, COUNTER) == counter


def test_a_counter_to_my_own_card_is_countered_unless_that_card_hinders_me():
    state = act(
        uk(RICH, [ELECTION, t.COMPETENT], t.BAD_BRIDGE),
        0,
        claim_with(t.GREEN_BRIDGE_3, "3 green", t.COMPETENT),
    )
    assert spent(act(state, 1, event(t.BAD_BRIDGE)), 0, COUNTER) == ELECTION
    state = act(uk(RICH, [ELECTION, t.SNOW], t.HEATWAVE), 0, claim_with(t.RED_4, "4 red", t.SNOW))
    assert spent(act(state, 1, event(t.HEATWAVE)), 0, COUNTER) is None


def test_my_card_on_a_rivals_claim_is_defended():
    state = act(act(uk(RICH, QUANGO, [PUNCTUALITY, ELECTION]), 0, PLAIN), 1, event(PUNCTUALITY))
    assert spent(act(state, 0, event(QUANGO)), 1, COUNTER) == ELECTION


def test_a_move_to_the_twin_track_is_not_countered():
    state = act(uk("4 loco", ELECTION, t.INTERVENTION), 0, claim(t.RED_DOUBLE, "4 loco"))
    for route, counter in ((t.RED_4, ELECTION), (t.BLACK_DOUBLE, None)):
        assert spent(act(state, 1, event(t.INTERVENTION, route=route)), 0, COUNTER) == counter


@pytest.mark.parametrize(("final_turns", "counter"), [(2, ELECTION), (1, None)])
def test_a_train_is_not_defended_after_my_last_turn(final_turns, counter):
    state = act(uk("", t.VANDALISM, ELECTION, final_turns=final_turns), 0, event(t.VANDALISM, player=1))
    assert spent(state, 1, COUNTER) == counter


@pytest.mark.parametrize(("hand", "card"), [("4 red", None), ("4 red blue", t.LEAVES)])
def test_no_card_is_played_on_a_claim_that_plainly_cannot_be_paid(hand, card):
    state = act(act(uk(hand, [], SOFA, t.LEAVES), 0, PLAIN), 1, event(SOFA))
    while pack_of(state).stack:
        state = one_window(state)
    assert spent(state, 2, [on_claim(t.LEAVES)]) == card


def test_a_card_that_fails_the_claim_goes_first_and_the_others_wait():
    state = act(uk(RICH, [], [SOFA, PUNCTUALITY]), 0, PLAIN)
    obeyed = TITLE.follow_orders(state, 1, [on_claim(SOFA), on_claim(PUNCTUALITY)])
    assert obeyed == (event(PUNCTUALITY), [on_claim(SOFA)])


def test_an_order_given_during_a_claim_waits_for_the_next():
    state = act(uk(RICH, [], [], SOFA, hands={1: RICH}), 0, PLAIN)
    orders = TITLE.check_orders(state, 2, [on_claim(SOFA)])
    assert spent(state, 2, TITLE.standing_orders(state, 2, orders)) is None
    for again in (orders, [on_claim(SOFA)], [{**on_claim(SOFA), "skips_open_claim": False}]):
        assert TITLE.check_orders(state, 2, again, orders) == orders
    state = all_pass(state)
    orders = TITLE.standing_orders(state, 2, orders)
    assert orders == [on_claim(SOFA)]
    assert spent(act(state, 1, TUNNEL), 2, orders) == SOFA


@pytest.mark.parametrize(("before", "after", "card"), [(None, None, SOFA), (None, 0, SOFA), (1, 0, None)])
def test_saving_again_during_a_claim_keeps_an_order_that_was_already_for_it(before, after, card):
    state = act(uk(RICH, [], [], SOFA), 0, PLAIN)
    orders = TITLE.check_orders(state, 2, [*COUNTER, on_claim(SOFA, after)], [on_claim(SOFA, before)])
    assert spent(state, 2, orders) == card


def with_other_secrets(state, seat, random):
    for other, player in enumerate(state.players):
        if other != seat:
            hand = plus(EMPTY_HAND, random.choices(COLORS, k=sum(player.hand.values())))
            state = state.with_player(other, player._replace(hand=hand))
            cards = random.sample(sorted(CARDS), len(holder_of(state, other).hand))
            state = with_holder(state, other, hand=tuple(cards))
    return state._replace(deck=tuple(random.choices(COLORS, k=len(state.deck))))


@pytest.mark.parametrize("seed", range(4))
def test_in_random_games_orders_are_legal_read_no_secret_and_see_every_change(seed):
    random, played = Random(seed), 0
    game = cynical_games.random_game(seed, events_dealt=3, trains=30, late_ban=False)
    for before, _, _, state, events in cynical_games.steps(game, seed):
        # `standing_orders` sees only the state after each move, which is enough while these two hold.
        for told in events:
            if told["type"] in ("event_played", "event_discarded", "event_stolen"):
                assert told["card"] not in holder_of(state, told.get("victim", told["seat"])).hand
        assert not (before.claim and state.claim) or before.turn == state.turn

        for seat in TITLE.waiting_for(state) if TITLE.countdown(state) else ():
            cards = [card for card in holder_of(state, seat).hand if suits_an_order(CARDS[card])]
            orders = [*COUNTER, *map(on_claim, cards), {"type": "pass", "when": "always"}]
            obeyed = TITLE.follow_orders(state, seat, orders)
            assert obeyed == TITLE.follow_orders(with_other_secrets(state, seat, random), seat, orders)
            TITLE.apply(state, seat, obeyed.action)
            played += obeyed.action != PASS
    assert played
