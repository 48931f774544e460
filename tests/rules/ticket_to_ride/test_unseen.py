"""A state that is dealt from a view keeps what the viewer knows, and varies the rest."""

from collections import Counter

import pytest

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.play.cards import FULL_DECK, spread
from testkit.ticket_to_ride.played import as_played
from testkit.ticket_to_ride.positions import EUROPE, steps


@pytest.fixture(scope="module")
def played():
    return as_played(list(steps(ttr.new_game(3, seed=2), 2, [EasyBot()] * 3)))


def first_with(played, event_type):
    kinds = ([event["type"] for event in step.events] for step in played.steps)
    return next(index for index, types in enumerate(kinds) if event_type in types)


def test_every_card_and_ticket_is_there_once_and_no_long_ticket_is_in_the_pile(played):
    for index in played.moments:
        dealt = played.dealt(index, 0)
        cards = [*dealt.deck, *dealt.discards, *filter(None, dealt.display)]
        cards += spread(dealt.claim.cards) + dealt.claim.revealed if dealt.claim else ()
        assert Counter(cards + [card for p in dealt.players for card in spread(p.hand)]) == Counter(FULL_DECK)
        held = [ticket for player in dealt.players for ticket in player.tickets + player.offered]
        assert sorted([*held, *dealt.ticket_pile, *dealt.tickets_out]) == sorted(EUROPE.tickets)
        assert not any(EUROPE.tickets[ticket].long for ticket in dealt.ticket_pile)


def test_a_card_that_a_rival_took_face_up_stays_in_their_hand_and_the_secrets_vary(played):
    index = first_with(played, "card_taken")
    _, seat, _, _, (taken, *_) = played.steps[index]
    deals = [played.dealt(index + 1, (seat + 1) % 3, seed) for seed in range(20)]
    assert all(dealt.players[seat].hand[taken["card"]] for dealt in deals)
    assert len({spread(dealt.players[seat].hand) for dealt in deals}) > 10
    assert len({dealt.players[seat].tickets for dealt in deals}) > 10
    assert len({dealt.deck for dealt in deals}) == 20


def test_the_discards_are_known_and_so_is_a_deck_that_was_made_of_them(played):
    index = first_with(played, "deck_shuffled")
    before, _, _, after, _ = played.steps[index]
    assert Counter(played.dealt(index, 0).discards) == Counter(before.discards)
    assert Counter(played.dealt(index + 1, 0).deck) <= Counter(before.discards + before.deck)
    assert len(after.deck) > 20


def test_tickets_that_the_viewer_put_back_stay_under_the_pile():
    state = ttr.new_game(2, seed=3, first_player=0)
    taken = []
    for seat, kind in ((0, "keep_tickets"), (1, "keep_tickets"), (0, "draw_tickets"), (0, "keep_tickets")):
        action = min(ttr.legal(state, seat).of_type(kind), key=lambda action: len(action.get("tickets", ())))
        after, events = ttr.apply(state, seat, action)
        taken.append((state, seat, action, after, events))
        state = after
    played = as_played([*taken, (state, 1, None, state, [])])
    assert played.dealt(4, 0).ticket_pile[-2:] == state.ticket_pile[-2:]
    assert played.dealt(4, 1).ticket_pile[-2:] != state.ticket_pile[-2:]
