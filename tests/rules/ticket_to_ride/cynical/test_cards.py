"""What each card does, and when it is refused. A card's tests are named after its id."""

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from testkit.ticket_to_ride.cynical_positions import act, all_pass, claim_with, event, position
from testkit.ticket_to_ride.cynical_table import (
    ANGER,
    BACK_YARD,
    BAD_BRIDGE,
    BAD_TUNNEL,
    BLACK_DOUBLE,
    BLUE_3,
    BLUE_TUNNEL_3,
    BRUNEL,
    BUSING,
    COMPANY,
    COMPENSATION,
    COMPETENT,
    CRASH,
    DIRECTIVE,
    ELECTION,
    ELECTRIFICATION,
    FERRY_4,
    GRANT,
    GREEN_BRIDGE_3,
    GREY_1,
    GREY_TUNNEL_4,
    HEATWAVE,
    HISTORICAL,
    INFLUENCE,
    INTERVENTION,
    LEAVES,
    LIED,
    MEDDLING,
    MINISTER,
    MONOPOLY,
    NON_TILTING,
    OPEN_MANDATE,
    OUTRAGE,
    PRIVATISATION,
    PUNCTUALITY,
    PURCHASE,
    QUANGO,
    RED_4,
    RED_DOUBLE,
    RESHUFFLE,
    RING,
    SECRET_MANDATE,
    SLEAZE,
    SNOW,
    SOFA,
    TILTING,
    VANDALISM,
    VICTORY,
    WHITE_PAPER,
    WORKERS,
    events_of,
    of_type,
    payments,
    refused,
    seen,
    settled,
    uk,
)
from testkit.ticket_to_ride.positions import GIVE_UP, cards, claim, draw, extra, hand_of, row


def test_every_card_has_a_test_here():
    names = [name for name in globals() if name.startswith("test_")]
    prefixes = {card: f"test_{card.replace('-', '_')}_" for card in CARDS}
    assert [card for card in CARDS if not any(name.startswith(prefixes[card]) for name in names)] == []


def against(card, route, paid, hand=None, **rest):
    """Seat 0 has declared a claim, and seat 1 holds the card."""
    return act(uk(hand or paid, [], card, **rest), 0, claim(route, paid))


def makes_a_tunnel(card):
    state = all_pass(act(against(card, BLUE_3, "3 blue", deck="blue loco red"), 1, event(card)))
    assert seen(state)["tunnel"]["extra"] == 2
    assert refused(against(card, BLUE_TUNNEL_3, "3 blue"), 1, event(card)) == "already_tunnel"


def waives_extras(card):
    state = act(uk("3 green", card), 0, claim_with(GREEN_BRIDGE_3, "3 green", card))
    assert state.owners == {GREEN_BRIDGE_3: 0}
    state = act(uk("3 blue", card, deck="3 blue"), 0, claim(BLUE_TUNNEL_3, "3 blue"), event(card))
    assert (state.owners, state.discards) == ({BLUE_TUNNEL_3: 0}, row("6 blue"))
    assert refused(against(card, BLUE_3, "3 blue"), 1, event(card)) == "nothing_to_waive"


def adds_a_card_of_any_colour(card):
    state = all_pass(act(against(card, BLUE_3, "3 blue", "3 blue pink"), 1, event(card)))
    assert payments(state) == [cards("3 blue pink")]
    assert act(state, 0, claim(BLUE_3, "3 blue pink")).players[0].trains == 42


def cancels_government_cards(card):
    state = uk("", [WHITE_PAPER, BACK_YARD], [], card, routes={1: [RED_4]})
    after = all_pass(act(act(state, 0, event(WHITE_PAPER, route=RED_4)), 2, event(card)))
    assert (after.owners, after.closed, after.turn) == ({RED_4: 1}, (), 1)
    assert refused(act(state, 0, event(BACK_YARD, route=BLUE_3)), 2, event(card)) == "nothing_to_counter"


def test_electrification_takes_a_card_off_at_any_length():
    state = uk("4 red", ELECTRIFICATION)
    assert refused(state, 0, claim_with(RED_4, "4 red", ELECTRIFICATION)) == "wrong_card_count"
    after = act(state, 0, claim_with(RED_4, "3 red", ELECTRIFICATION))
    assert (after.players[0].trains, after.players[0].score) == (41, 7)
    assert act(state, 0, claim_with(GREY_1, "", ELECTRIFICATION)).owners == {GREY_1: 0}


def test_high_speed_tilting_train_takes_a_card_off_a_long_route():
    state = uk("3 red 3 green", TILTING)
    assert act(state, 0, claim_with(RED_4, "3 red", TILTING)).owners == {RED_4: 0}
    assert refused(state, 0, claim_with(GREEN_BRIDGE_3, "3 green", TILTING)) == "route_too_short"


def test_government_privatisation_takes_colours_that_all_differ():
    state = uk("2 red blue pink black 2 loco", PRIVATISATION)
    for route, paid in [(RED_4, "blue pink 2 loco"), (GREEN_BRIDGE_3, "red blue pink black")]:
        assert act(state, 0, claim_with(route, paid, PRIVATISATION)).owners == {route: 0}
    assert refused(state, 0, claim_with(RED_4, "2 red blue pink", PRIVATISATION)) == "wrong_payment"
    assert refused(state, 0, claim_with(FERRY_4, "red blue pink loco", PRIVATISATION)) == "needs_locomotives"


def test_government_privatisation_meets_a_tunnel_with_its_printed_colour():
    state = uk("2 red pink black 2 white green loco", PRIVATISATION, deck="blue loco red")
    blue = act(state, 0, claim_with(BLUE_TUNNEL_3, "red pink black", PRIVATISATION))
    expected = [cards("white green"), cards("white loco"), cards("green loco")]
    assert sorted(map(sorted, payments(blue, "pay_extra"))) == sorted(map(sorted, expected))
    assert refused(blue, 0, extra("red white")) == refused(blue, 0, extra("2 white")) == "wrong_payment"
    grey = act(state, 0, claim_with(GREY_TUNNEL_4, "red pink black white", PRIVATISATION))
    assert seen(grey)["tunnel"]["extra"] == 1


def test_son_of_brunel_waives_its_owners_bridges_from_then_on():
    state = act(uk("4 green", BRUNEL, hands={1: "4 green"}), 0, event(BRUNEL))
    assert seen(state)["event_cards"]["players"][0]["displayed"] == [BRUNEL]
    state = act(state, 0, draw(), draw())
    assert refused(state, 1, claim(GREEN_BRIDGE_3, "3 green")) == "wrong_card_count"
    state = act(act(state, 1, draw(), draw()), 0, claim(GREEN_BRIDGE_3, "3 green"))
    assert state.owners == {GREEN_BRIDGE_3: 0}


def test_tunnel_to_victory_turns_no_cards():
    state = act(uk("3 blue", VICTORY, deck="3 blue"), 0, event(VICTORY), claim(BLUE_TUNNEL_3, "3 blue"))
    assert (state.owners, state.deck) == ({BLUE_TUNNEL_3: 0}, row("3 blue"))


def test_transport_monopoly_needs_no_locomotives_but_the_whole_length():
    state = act(uk("4 red", MONOPOLY), 0, event(MONOPOLY))
    assert refused(state, 0, claim(FERRY_4, "2 red")) == "wrong_card_count"
    assert act(state, 0, claim(FERRY_4, "4 red")).owners == {FERRY_4: 0}


@pytest.mark.parametrize("named", [0, 1])
def test_ministerial_mandate_gives_anyone_the_top_ticket_in_secret(named):
    start = uk("", SECRET_MANDATE)
    state, log = ttr.apply(start, 0, event(SECRET_MANDATE, player=named))
    top = start.ticket_pile[0]
    assert (state.players[named].tickets, state.ticket_pile, state.turn) == ((top,), start.ticket_pile[1:], 0)
    assert top not in repr([seen(state, 1 - named), [ttr.event_view(event, 1 - named) for event in log]])
    assert refused(start._replace(ticket_pile=()), 0, event(SECRET_MANDATE, player=1)) == "ticket_pile_empty"
    assert refused(start, 0, event(SECRET_MANDATE, player=2)) == "unknown_player"


def test_shareholder_anger_sells_a_route_for_as_many_cards():
    start = uk("", ANGER, routes={0: [RED_4], 1: [BLUE_3]})
    state = act(start, 0, event(ANGER, route=RED_4))
    assert (state.owners, state.closed, hand_of(state)) == ({BLUE_3: 1}, (), {"white": 4})
    assert (state.players[0].trains, state.players[0].score, state.turn) == (45, 0, 0)
    assert hand_of(act(start._replace(deck=row("pink")), 0, event(ANGER, route=RED_4))) == {"pink": 1}
    assert refused(start, 0, event(ANGER, route=BLUE_3)) == "not_your_route"


def test_win_compensation_takes_one_card_on_top_of_the_turn():
    start = uk("", COMPENSATION, display="loco blue green yellow -")

    def taking(take):
        state = act(start, 0, event(COMPENSATION, take=take))
        assert (state.turn, seen(state)["phase"]) == (0, "action")
        return state

    assert (hand_of(taking(0)), taking(0).display[0]) == ({"locomotive": 1}, "white")
    assert hand_of(taking("deck")) == {"white": 1}
    assert events_of(taking("event_deck"), 0) == [ELECTRIFICATION]
    assert taking("ticket_pile").players[0].tickets == start.ticket_pile[:1]
    assert refused(start, 0, event(COMPENSATION, take=4)) == "nothing_to_take"


def test_government_mandate_gives_another_player_the_top_ticket_face_up():
    start = uk("", OPEN_MANDATE)
    state = act(start, 0, event(OPEN_MANDATE, player=1))
    assert (state.players[1].tickets, state.turn) == (start.ticket_pile[:1], 1)
    assert seen(state)["event_cards"]["players"][1]["shown_tickets"] == [start.ticket_pile[0]]
    assert refused(start, 0, event(OPEN_MANDATE, player=0)) == "not_yourself"
    assert refused(start._replace(ticket_pile=()), 0, event(OPEN_MANDATE, player=1)) == "ticket_pile_empty"


def test_government_white_paper_closes_a_track_and_its_holder_loses_it():
    start = uk("", WHITE_PAPER, routes={1: [RED_4]}, hands={1: "4 red"}, closed=[BLUE_3])
    state = act(start, 0, event(WHITE_PAPER, route=RED_4))
    assert (state.owners, state.players[1].trains, state.players[1].score) == ({}, 45, 0)
    assert refused(state, 1, claim(RED_4, "4 red")) == "route_closed"
    assert refused(start, 0, event(WHITE_PAPER, route=BLUE_3)) == "route_closed"


def test_not_in_my_back_yard_closes_a_track_that_nobody_holds():
    start = uk("", BACK_YARD, routes={1: [RED_4]})
    state = act(start, 0, event(BACK_YARD, route=BLUE_3))
    assert (seen(state)["closed"], state.turn) == ([BLUE_3], 1)
    assert refused(start, 0, event(BACK_YARD, route=RED_4)) == "track_held"


def test_government_meddling_takes_a_rivals_track():
    routes = {0: [BLACK_DOUBLE], 1: [RED_4, RED_DOUBLE]}
    start = uk("4 red 3 blue", [MEDDLING, ELECTRIFICATION], players=4, routes=routes)
    state = act(start, 0, claim_with(RED_4, "4 red", MEDDLING))
    assert state.owners[RED_4] == 0
    assert [(player.trains, player.score) for player in state.players[:2]] == [(37, 14), (41, 7)]
    for route, paid in [(RED_DOUBLE, "4 red"), (BLUE_3, "3 blue")]:
        assert refused(start, 0, claim_with(route, paid, MEDDLING)) == "out_of_reach"
    assert refused(start, 0, claim_with(RED_4, "3 red", MEDDLING, ELECTRIFICATION)) == "turn_begun"
    poor = start.with_player(0, start.player._replace(trains=3))
    assert refused(poor, 0, claim_with(RED_4, "4 red", MEDDLING)) == "not_enough_trains"


def test_government_meddling_that_fails_leaves_the_track_with_its_holder():
    state = uk("4 red", MEDDLING, SOFA, routes={1: [RED_4]})
    state = act(act(state, 0, claim_with(RED_4, "4 red", MEDDLING)), 1, event(SOFA))
    state = act(all_pass(state), 0, GIVE_UP)
    assert (state.owners, state.players[1].score, hand_of(state)) == ({RED_4: 1}, 7, {"red": 4})


def test_ministerial_intervention_moves_a_claim_to_a_track_that_its_cards_pay_exactly():
    state = against(INTERVENTION, RED_4, "4 red", "5 red", routes={1: [GREY_TUNNEL_4]})
    assert ttr.legal(state, 1).of_type("play_event") == [event(INTERVENTION, route=RED_DOUBLE)]
    assert refused(state, 1, event(INTERVENTION, route="peterborough:york")) == "bill_differs"
    assert refused(state, 1, event(INTERVENTION, route=GREY_TUNNEL_4)) == "route_taken"
    assert act(state, 1, event(INTERVENTION, route=RED_DOUBLE)).routes_of(0) == [RED_DOUBLE]


def test_wrong_type_of_snow_makes_a_tunnel():
    makes_a_tunnel(SNOW)


def test_heatwave_buckling_rails_makes_a_tunnel():
    makes_a_tunnel(HEATWAVE)


def test_incompetent_contractors_tunnel_makes_a_tunnel():
    makes_a_tunnel(BAD_TUNNEL)


def test_incompetent_contractors_bridge_makes_a_bridge():
    state = act(against(BAD_BRIDGE, BLUE_3, "3 blue", "4 blue red"), 1, event(BAD_BRIDGE))
    assert payments(state) == [{"blue": 4}]
    assert refused(against(BAD_BRIDGE, GREEN_BRIDGE_3, "4 green"), 1, event(BAD_BRIDGE)) == "already_bridge"


def test_competent_contractors_waive_a_bridge_or_a_tunnel():
    waives_extras(COMPETENT)


def test_immigrant_workers_waive_a_bridge_or_a_tunnel():
    waives_extras(WORKERS)


def test_sofa_on_the_lines_adds_a_card_of_any_colour():
    adds_a_card_of_any_colour(SOFA)


def test_leaves_on_the_tracks_add_a_card_of_any_colour():
    adds_a_card_of_any_colour(LEAVES)


def test_non_tilting_tilting_train_adds_a_card_of_the_colour_paid_to_a_long_route():
    state = act(against(NON_TILTING, RED_4, "4 red", "5 red blue"), 1, event(NON_TILTING))
    assert payments(state) == [{"red": 5}]
    assert refused(against(NON_TILTING, BLUE_3, "3 blue"), 1, event(NON_TILTING)) == "route_too_short"


def test_gov_punctuality_targets_fail_the_claim_and_end_the_turn():
    state = act(against(PUNCTUALITY, RED_4, "4 red"), 1, event(PUNCTUALITY))
    assert (state.owners, hand_of(state), state.turn, state.claim) == ({}, {"red": 4}, 1, None)


def test_new_historical_railway_reopens_a_closed_track_in_anyones_turn():
    start = uk("4 red", [], HISTORICAL, closed=[RED_4], routes={1: [BLACK_DOUBLE]})
    state = act(start, 1, event(HISTORICAL, route=RED_4))
    assert act(state, 0, claim(RED_4, "4 red")).owners[RED_4] == 0
    assert refused(start, 1, event(HISTORICAL, route=RED_DOUBLE)) == "not_closed"


def test_public_outrage_is_logged_and_does_nothing():
    start = uk("", SOFA, OUTRAGE)
    state, log = ttr.apply(start, 1, event(OUTRAGE))
    assert [event["type"] for event in log] == ["event_played", "event_settled"]
    assert (state._replace(extra=None), events_of(state, 1)) == (start._replace(extra=None), [])


def test_stuck_in_a_quango_cancels_a_government_card():
    cancels_government_cards(QUANGO)


def test_eu_directive_cancels_a_government_card():
    cancels_government_cards(DIRECTIVE)


def test_new_transport_minister_cancels_a_government_card():
    cancels_government_cards(MINISTER)


def test_transport_minister_lied_cancels_a_government_card():
    cancels_government_cards(LIED)


def test_pending_general_election_cancels_only_a_card_played_on_its_holder():
    state = uk("", VANDALISM, ELECTION, [])
    assert act(act(state, 0, event(VANDALISM, player=1)), 1, event(ELECTION)).players[1].trains == 45
    assert refused(act(state, 0, event(VANDALISM, player=2)), 1, event(ELECTION)) == "nothing_to_counter"


def test_busing_lends_one_ticket_even_a_closed_track_and_adds_nothing_to_the_longest_path():
    ticket, routes = "edinburgh:inverness", {0: ["edinburgh:perth"]}
    state = uk("", BUSING, routes=routes, tickets={0: [ticket]}, closed=["inverness:perth"])
    assert refused(state, 0, event(BUSING)) == "end_game_card"
    player = ttr.result(state._replace(phase="finished"))["players"][0]
    assert (player["ticket_points"], player["longest"], player["route_points"]) == (5, 2, 2)


def test_influence_with_civil_servants_takes_a_card_that_only_the_two_see():
    start = uk("", INFLUENCE, [SOFA, LEAVES], [])
    state, log = settled(start, 0, event(INFLUENCE, player=1))
    assert sorted(events_of(state, 0) + events_of(state, 1)) == [LEAVES, SOFA]
    [stolen], [card] = of_type(log, "event_stolen"), events_of(state, 0)
    assert [ttr.event_view(stolen, viewer).get("card") for viewer in (0, 1, 2, None)] == [
        card,
        card,
        None,
        None,
    ]
    assert refused(start, 0, event(INFLUENCE, player=2)) == "no_event_card"
    assert refused(start, 0, event(INFLUENCE, player=0)) == "not_yourself"


def test_influence_with_civil_servants_finds_nothing_in_a_hand_emptied_meanwhile():
    state = act(act(uk("", INFLUENCE, OUTRAGE), 0, event(INFLUENCE, player=1)), 1, event(OUTRAGE))
    assert (events_of(state, 0), seen(state)["phase"]) == ([], "action")


def test_vandalism_is_rife_costs_anyone_an_unused_train():
    start = uk("", VANDALISM, players=3, trains={2: 0})
    for seat in (0, 1):
        assert act(start, 0, event(VANDALISM, player=seat)).players[seat].trains == 44
    assert refused(start, 0, event(VANDALISM, player=2)) == "no_train"


def test_grant_from_eu_adds_a_train():
    state = act(uk("4 red", GRANT, trains={0: 3}), 0, event(GRANT), claim(RED_4, "4 red"))
    assert (state.owners, state.players[0].trains) == ({RED_4: 0}, 0)


def test_compulsory_purchase_builds_a_grey_copy_beside_a_full_route():
    routes = {0: [GREY_1], 1: [GREEN_BRIDGE_3, BLACK_DOUBLE, FERRY_4, BLUE_TUNNEL_3]}
    start = uk("4 pink", PURCHASE, players=4, routes=routes, deck="3 pink")
    state = act(start, 0, claim_with(f"{GREEN_BRIDGE_3}:2", "4 pink", PURCHASE))
    assert seen(state)["added"] == {f"{GREEN_BRIDGE_3}:2": GREEN_BRIDGE_3}
    assert (state.owners[GREEN_BRIDGE_3], state.players[0].score, state.players[0].trains) == (1, 1 + 4, 41)
    assert refused(start, 0, claim_with(f"{FERRY_4}:2", "4 pink", PURCHASE)) == "needs_locomotives"
    for route, paid in [(f"{BLACK_DOUBLE}:3", "4 pink"), (f"{GREY_1}:2", "pink"), (f"{RED_4}:2", "4 pink")]:
        assert refused(start, 0, claim_with(route, paid, PURCHASE)) == "out_of_reach"
    failed = act(start, 0, claim_with(f"{BLUE_TUNNEL_3}:2", "3 pink", PURCHASE), GIVE_UP)
    assert (seen(failed)["added"], failed.setup.board) == ({}, start.setup.board)


def test_stock_market_crash_closes_one_free_track_of_each_grey_double():
    routes = {1: [*RING, "edinburgh:perth:2"], 2: [f"{RING[0]}:2"]}
    state = act(uk("", CRASH, players=4, routes=routes), 0, event(CRASH))
    untouched = ["edinburgh:glasgow:2", "liverpool:manchester:2", "bristol:cardiff:2"]
    assert set(state.closed) == {*untouched, "edinburgh:perth", *(f"{side}:2" for side in RING[1:])}
    assert set(act(uk("", CRASH, routes={1: routes[1]}), 0, event(CRASH)).closed) == set(untouched)
    assert refused(uk("", CRASH, routes={1: RING[1:]}), 0, event(CRASH)) == "ring_not_held"


def test_new_rail_company_pays_in_any_one_colour():
    state = uk("4 blue 2 red", COMPANY)
    assert act(state, 0, claim_with(RED_4, "4 blue", COMPANY)).owners == {RED_4: 0}
    assert refused(state, 0, claim_with(RED_4, "2 blue 2 red", COMPANY)) == "mixed_colors"
    assert refused(state, 0, claim_with(GREY_1, "blue", COMPANY)) == "already_any_color"


def test_sleaze_honours_for_cash_buys_four_points_at_the_end():
    start = position("4 red 3 blue 4 loco", events={0: [SLEAZE]})
    for paid in ("4 red", "4 loco"):
        state = act(start, 0, event(SLEAZE, cards=cards(paid)))
        assert (state.discards, state.players[0].score, state.turn) == (row(paid), 0, 1)
        assert [player["total"] for player in ttr.result(state._replace(phase="finished"))["players"]] == [
            16,
            12,
        ]
    for paid in ("3 blue loco", "3 red", "4 blue"):
        assert refused(start, 0, event(SLEAZE, cards=cards(paid))) == "needs_four_alike"


def test_cabinet_reshuffle_draws_before_it_discards_and_shows_neither():
    start = uk("2 red blue pink", RESHUFFLE, deck="black", discards="2 green")
    state, log = ttr.apply(start, 0, event(RESHUFFLE, cards=cards("2 red blue")))
    assert (hand_of(state), state.discards, state.turn) == (cards("pink black 2 green"), row("2 red blue"), 1)
    assert "'red'" not in repr([ttr.event_view(event, 1) for event in log])
    assert "'black'" not in repr([ttr.event_view(event, 1) for event in log])
    for named, code in [
        ("", "no_cards_named"),
        ("3 red", "cards_not_in_hand"),
        ("2 red blue pink", "deck_too_short"),
    ]:
        assert refused(start, 0, event(RESHUFFLE, cards=cards(named))) == code
