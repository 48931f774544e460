"""Every two cards that can meet on one claim, against the bill worked out afresh from the card texts."""

from itertools import permutations
from typing import NamedTuple

import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.cynical_positions import act, claim_with, event, one_window
from testkit.ticket_to_ride.cynical_table import (
    ANGER,
    BAD_BRIDGE,
    BAD_TUNNEL,
    BLUE_TUNNEL_3,
    BRUNEL,
    BUSING,
    COMPANY,
    COMPETENT,
    COUNTER_PAIRS,
    ELECTRIFICATION,
    FERRY_4,
    GRANT,
    GREEN_BRIDGE_3,
    GREY_1,
    GREY_TUNNEL_4,
    HEATWAVE,
    INTERVENTION,
    LEAVES,
    MEDDLING,
    MONOPOLY,
    NON_TILTING,
    ON_ANY_CLAIM,
    PRIVATISATION,
    PUNCTUALITY,
    PURCHASE,
    RED_4,
    SNOW,
    SOFA,
    TILTING,
    VICTORY,
    WORKERS,
    of_type,
    refused,
    seen,
    settled,
    stack_of,
    uk,
)
from testkit.ticket_to_ride.positions import hand_of

DISPLAYED = [BRUNEL, VICTORY, MONOPOLY]
DECLARED = [ELECTRIFICATION, TILTING, PRIVATISATION, COMPANY, MEDDLING, PURCHASE]
TUNNELS, WAIVERS = {SNOW, HEATWAVE, BAD_TUNNEL}, {COMPETENT, WORKERS}
HAND = "6 red 6 blue 6 green pink black yellow orange 2 white 4 loco"


class Track(NamedTuple):
    id: str
    length: int
    color: str | None
    ferry: int = 0
    bridge: bool = False
    tunnel: bool = False


TRACKS = [
    Track(RED_4, 4, "red"),
    Track(GREY_1, 1, None),
    Track(BLUE_TUNNEL_3, 3, "blue", tunnel=True),
    Track(GREEN_BRIDGE_3, 3, "green", bridge=True),
    Track(FERRY_4, 4, None, ferry=2),
    Track("dublin:holyhead", 2, None, ferry=1),
]


def expected_bill(track, played):
    played = set(played)
    long = track.length >= 4
    bridge = (track.bridge or BAD_BRIDGE in played) and not played & {BRUNEL, *WAIVERS}
    change = (
        bridge + long * (NON_TILTING in played) - long * (TILTING in played) - (ELECTRIFICATION in played)
    )
    count = max(0, track.length + change)
    return {
        "cards": count,
        "color": None if played & {PRIVATISATION, COMPANY, PURCHASE} else track.color,
        "locomotives": 0 if MONOPOLY in played else min(count, track.ferry),
        "any_color": len(played & {SOFA, LEAVES}),
        "unmatched": PRIVATISATION in played,
        "tunnel": bool(track.tunnel or played & TUNNELS) and not played & {VICTORY, *WAIVERS},
    }


def fits(track, earlier, card):
    """Whether the card has something to change, after the earlier ones."""
    bill, is_bridge = expected_bill(track, earlier), track.bridge or BAD_BRIDGE in earlier
    if card in (TILTING, NON_TILTING):
        return track.length >= 4
    if card in TUNNELS:
        return not (track.tunnel or TUNNELS & set(earlier))
    if card in WAIVERS:
        return bill["tunnel"] or (is_bridge and not {BRUNEL, *WAIVERS} & set(earlier))
    if card == BAD_BRIDGE:
        return not is_bridge
    return card != COMPANY or bill["color"] is not None


def a_payment(bill):
    plain = bill["cards"] - bill["locomotives"]
    colors = (
        ["pink", "black", "yellow", "orange", "red"][:plain]
        if bill["unmatched"]
        else [bill["color"] or "red"] * plain
    )
    return " ".join([*colors, *["loco"] * bill["locomotives"], *["white"] * bill["any_color"]])


def rank(card):
    return 0 if card in DISPLAYED else 1 if card in DECLARED else 2


PAIRS = [
    pair for pair in permutations([*DISPLAYED, *DECLARED, *ON_ANY_CLAIM], 2) if rank(pair[0]) <= rank(pair[1])
]


def check_pair(track, pair, covering):
    displayed, own, rivals = ([card for card in pair if rank(card) == wanted] for wanted in range(3))
    route = f"{track.id}:2" if PURCHASE in own else track.id
    routes = {1: [track.id]} if {MEDDLING, PURCHASE} & set(own) else {}
    held = [[*own, BUSING], [*rivals[:1], GRANT], [*rivals[1:], ANGER]]
    state = uk(HAND, *held, displayed={0: displayed}, routes=routes, deck="9 yellow")
    start = hand_of(state)

    declaration = claim_with(route, a_payment(expected_bill(track, displayed + own)), *own)
    # A new track is grey, whichever of the two cards is named first.
    grey = track._replace(color=None) if PURCHASE in own else track
    if (MEDDLING in own and len(own) == 2) or not all(
        fits(grey, own[:at], card) for at, card in enumerate(own)
    ):
        refused(state, 0, declaration)
        return
    state = act(state, 0, declaration)

    played = displayed + own
    for seat, card in enumerate(rivals, start=1):
        while stack_of(state) and not covering:
            state = one_window(state)
        if stack_of(state) and (card, stack_of(state)[-1]) in COUNTER_PAIRS:
            played.pop()
        elif not state.claim or not fits(track, played, card):
            refused(state, seat, event(card))
            continue
        else:
            played.append(card)
        state = act(state, seat, event(card))

    bill = expected_bill(track, played)
    if PUNCTUALITY not in played:
        shown = dict(seen(state)["claim"]["bill"]) if not stack_of(state) else None
        if shown:
            assert sum(item["cards"] for item in shown.pop("items")) == bill["cards"] + bill["any_color"]
            assert shown == bill
    state, log = settled(state)
    if PUNCTUALITY in played:
        assert (state.routes_of(0), hand_of(state), state.turn) == ([], start, 1)
        return

    if seen(state)["phase"] == "new_payment":
        assert {**of_type(log, "bill_changed")[0]["bill"], "items": None} == {**bill, "items": None}
        state, log = ttr.apply(state, 0, claim_with(route, a_payment(bill)))
    assert bool(of_type(log, "tunnel_revealed")) == bill["tunnel"]
    assert sum(start.values()) - sum(hand_of(state).values()) == bill["cards"] + bill["any_color"]
    assert (state.routes_of(0), state.players[0].trains, state.turn) == ([route], 45 - track.length, 1)


@pytest.mark.parametrize("covering", [False, True], ids=["one after the other", "one on top of the other"])
@pytest.mark.parametrize("track", TRACKS, ids=lambda track: track.id)
def test_two_cards_on_a_claim_give_the_bill_that_their_texts_add_up_to(track, covering):
    for pair in PAIRS:
        try:
            check_pair(track, pair, covering)
        except (AssertionError, ttr.RuleError) as error:
            error.add_note(f"with {pair}")
            raise


@pytest.mark.parametrize(
    "card", [card for card in (*DISPLAYED, *DECLARED, *ON_ANY_CLAIM) if card != PUNCTUALITY]
)
def test_a_card_moves_with_its_claim_wherever_the_laid_cards_pay_exactly(card):
    first = Track(GREY_TUNNEL_4, 4, None, tunnel=True) if card in WAIVERS else TRACKS[0]
    held = card in (MEDDLING, PURCHASE)
    displayed, own = ([card] if card in DISPLAYED else []), ([] if card in DISPLAYED else [card])
    state = uk(
        "4 loco 4 white", own, [INTERVENTION, GRANT], displayed={0: displayed}, routes={1: [first.id] * held}
    )
    bill = expected_bill(first, [card])
    laid = bill["cards"] + bill["any_color"]
    state = state.with_hand({**state.player.hand, "locomotive": laid})
    state = act(state, 0, claim_with(first.id + ":2" * (card == PURCHASE), f"{laid} loco", *own))
    while stack_of(state):
        state = one_window(state)

    offered = {way["route"] for way in ttr.legal(state, 1).of_type("play_event")}
    for route in state.setup.board.routes.values():
        track = Track(
            route.id, route.length, route.bill.color, route.bill.locomotives, route.bridge, route.tunnel
        )
        there = expected_bill(track, [card])
        exact = there["cards"] + there["any_color"] == laid and route.id != first.id and not held
        assert (route.id in offered) == exact, route.id
        if exact:
            after, log = settled(state, 1, event(INTERVENTION, route=route.id))
            assert (after.routes_of(0), bool(of_type(log, "tunnel_revealed"))) == (
                [route.id],
                there["tunnel"],
            )
