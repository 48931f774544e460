"""A state that is dealt from a view keeps what the viewer knows, and varies the rest."""

from collections import Counter
from random import Random

import pytest

from branchline.bots import Situation
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.core.shuffle import Stream
from branchline.rules.ticket_to_ride import unseen
from branchline.rules.ticket_to_ride.cynical.from_view import event_cards_by_events
from branchline.rules.ticket_to_ride.editions import known_state
from branchline.rules.ticket_to_ride.play.cards import FULL_DECK, spread
from branchline.titles import PRESETS, TITLES
from testkit.conformance import Played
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


def random_game(preset, seats, **options):
    return Played.at_random(TITLES["ticket_to_ride"], {**PRESETS[preset].options, **options}, seats, 1)


@pytest.mark.parametrize(
    ("preset", "seats", "options"),
    [("europe-mega", 3, {"dropped_tickets": "pile"}), ("uk-cynical", 4, {"trains": 25})],
)
def test_a_deal_that_explains_every_event_is_found_in_every_phase(preset, seats, options):
    """These raise if they find none. Their caller would hide that, by dealing from the view alone."""
    played = random_game(preset, seats, **options)
    terms, tickets = played.terms, played.terms.board.tickets
    for index in played.moments:
        viewer = played.viewers[index % len(played.viewers)]
        view, events = ttr.view(played.steps[index].before, viewer), played.seen_before(index, viewer)
        state = known_state(terms.board, terms.options, view)._replace(stream=Stream(bytes(32)))
        unseen.cards_by_events(state, view, events, ())
        places, names = unseen.tickets_by_events(state, view, events)
        assert len(set(names.values())) == len(names)
        if preset == "uk-cynical":
            event_cards_by_events(state, view, events)
        else:
            opening = [e for e in events if e["type"] == "tickets_kept"][:seats]
            for event in opening:
                assert (
                    sum(tickets[names[at]].long for at in places.kept[event["seat"]][: event["count"]]) <= 1
                )


def test_with_two_players_a_used_up_deck_tells_the_whole_of_the_rivals_hand():
    played = as_played(list(steps(ttr.new_game(2, seed=2), 2, [EasyBot()] * 2)))
    index = first_with(played, "deck_shuffled")
    truth, viewer = played.steps[index].after, played.steps[index].seat
    for seed in range(5):
        dealt = played.dealt(index + 1, viewer, seed)
        assert [player.hand for player in dealt.players] == [player.hand for player in truth.players]


def test_tickets_are_followed_through_a_rivals_hands():
    """Each seat draws three and keeps the first, until the pile has gone round several times."""
    state, taken = ttr.new_game(2, seed=3, first_player=0), []
    while len(state.ticket_pile) > 4:
        seat = ttr.waiting_for(state)[0]
        keeps = ttr.legal(state, seat).of_type("keep_tickets")
        action = keeps[0] if keeps else {"type": "draw_tickets"}
        taken.append((state, seat, action, *ttr.apply(state, seat, action)))
        state = taken[-1][3]
    played, passed_on = as_played(taken), 0
    for index, step in enumerate(played.steps):
        rival, events = step.before.players[1], played.seen_before(index, 0)
        met = {ticket for event in events for ticket in event.get("returned", ())}
        met -= set(step.before.tickets_out)
        for seed in range(3):
            dealt = played.dealt(index, 0, seed)
            # None can have been among the rival's opening tickets, or have left the game.
            assert not met & {*dealt.players[1].tickets[:2], *dealt.tickets_out}
            if rival.offered and step.before.phase == "tickets" and not passed_on and met & {*rival.offered}:
                assert met & {*dealt.players[1].offered} == met & {*rival.offered}
        passed_on += bool(met & {*rival.offered})
    assert passed_on > 3


def test_events_that_do_not_lead_to_the_view_are_passed_over(played):
    terms, state = played.terms, played.steps[200].before
    view = ttr.view(state, 0)
    for events in ([], played.seen_before(100, 0), played.seen_before(200, 1)):
        dealt = Situation(terms.board, terms.options, view, [], events, Random(0), played.title).sample()
        assert ttr.view(dealt, 0) == view


def test_a_seat_whose_hand_was_dealt_afresh_still_counts_the_public_cards(played):
    deals = ((index, played.dealt(index, 0), played.steps[index].before) for index in range(30, 300, 10))
    index, state = next((n, new) for n, new, old in deals if new.players[1].hand != old.players[1].hand)
    terms = played.terms
    view, events = ttr.view(state, 1), [*played.seen_before(index, 1), {"type": "played_on", "seat": 0}]
    dealt = Situation(terms.board, terms.options, view, [], events, Random(0), played.title).sample()
    assert ttr.view(dealt, 1) == view
    assert Counter(dealt.discards) == Counter(state.discards) != Counter()
