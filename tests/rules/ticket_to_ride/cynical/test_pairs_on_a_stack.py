"""Every card as the answer to every other: who cancels whom."""

import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.cynical_positions import act, event
from testkit.ticket_to_ride.cynical_table import (
    BUSING,
    CANCELLERS,
    COUNTER_PAIRS,
    ELECTION,
    GOVERNMENT,
    INFLUENCE,
    INTERVENTION,
    MEDDLING,
    ON_ANY_CLAIM,
    OPEN_MANDATE,
    OUTRAGE,
    OWN_PLAYS,
    PLAYS,
    PUNCTUALITY,
    SECRET_MANDATE,
    TIMINGS,
    VANDALISM,
    WHITE_PAPER,
    claim_for,
    full_table,
    of_type,
    seen,
    settled,
    stack_of,
)

ON_SEAT_1 = {SECRET_MANDATE, OPEN_MANDATE, WHITE_PAPER, MEDDLING, INFLUENCE, VANDALISM}


def parts(top):
    """The seat that plays the card, and the other seat that it is played on, if there is one."""
    if top in OWN_PLAYS:
        return 0, 1 if top in ON_SEAT_1 else None
    return 1, 0


def with_on_top(top, answer=None, holder=None):
    """The state and the events just after `top` is played, with `answer` in the holder's hand."""
    player, _ = parts(top)
    held = [[], [], [], []]
    held[player].append(top)
    if answer:
        held[holder].append(answer)
    if top in (*CANCELLERS, ELECTION):
        beneath = WHITE_PAPER if answer != WHITE_PAPER else OPEN_MANDATE
        held[0].append(beneath)
        state = act(full_table(*held), 0, PLAYS[beneath])
    else:
        state = full_table(*held) if top in OWN_PLAYS else claim_for(full_table(*held), top)
    return ttr.apply(state, player, PLAYS[top])


def cancels(answer, top, is_victim):
    return (
        (answer in CANCELLERS and top in GOVERNMENT)
        or (answer, top) in COUNTER_PAIRS
        or (answer == ELECTION and is_victim)
    )


def has_window(top):
    return any(cancels(answer, top, parts(top)[1] is not None) for answer in TIMINGS if answer != top)


@pytest.mark.parametrize("top", [card for card in TIMINGS if card != BUSING])
def test_a_card_opens_a_window_only_if_some_card_could_cancel_it(top):
    state, _ = with_on_top(top)
    assert (top in stack_of(state)) == has_window(top)
    if has_window(top):
        assert ttr.waiting_for(state) == [seat for seat in range(4) if seat != parts(top)[0]]


@pytest.mark.parametrize("top", [card for card in TIMINGS if card != BUSING and has_window(card)])
def test_a_card_is_cancelled_by_its_counters_and_by_nothing_else(top):
    victim = parts(top)[1]
    for answer in TIMINGS.keys() - {top}:
        for seat in {3, victim} - {None}:
            state, _ = with_on_top(top, answer, seat)
            offered = [way for way in ttr.legal(state, seat).of_type("play_event") if way["card"] == answer]
            if cancels(answer, top, seat == victim):
                assert offered == [event(answer)], answer
                _, log = settled(state, seat, event(answer))
                assert [(e["card"], e["by"]) for e in of_type(log, "event_cancelled")] == [(top, answer)]
                assert top not in [e["card"] for e in of_type(log, "event_settled")]
            elif offered:
                assert answer == OUTRAGE or (state.claim and answer in (*ON_ANY_CLAIM, INTERVENTION)), answer
                _, log = settled(state, seat, offered[0])
                lapsed = [e["by"] for e in of_type(log, "event_cancelled") if e["card"] == top]
                assert lapsed == ([None] if answer == PUNCTUALITY else [])
            else:
                assert answer != OUTRAGE
                with pytest.raises(ttr.IllegalAction):
                    ttr.apply(state, seat, PLAYS[answer])


@pytest.mark.parametrize("top", sorted(ON_SEAT_1))
def test_a_cancelled_card_changes_nothing_on_the_table(top):
    start = full_table([top], [ELECTION])
    state = act(act(start, 0, PLAYS[top]), 1, event(ELECTION))
    assert state._replace(extra=None, turn=0) == start._replace(extra=None)
    assert (state.turn, seen(state)["event_cards"]["discards"]) == (TIMINGS[top] == "as_turn", 2)
