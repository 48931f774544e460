"""Invariants that hold after every action of seeded games."""

import json
from collections import Counter
from random import Random

import pytest

from branchline.bots.core.bot import RandomBot
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.play.cards import COLORS, spread
from testkit.conformance import Conformance
from testkit.ticket_to_ride.played import as_played
from testkit.ticket_to_ride.positions import EUROPE, situation, steps
from testkit.ticket_to_ride.secrets import with_secrets_shuffled


class Hoarder(RandomBot):
    """Draws whenever it can, so that the deck runs dry."""

    def choose(self, situation):
        draws = [action for action in situation.legal if action["type"] == "draw_card"]
        return situation.random.choice(draws) if draws else super().choose(situation)


@pytest.fixture(
    scope="module",
    params=[(players, bot) for players in (2, 3, 4, 5) for bot in (RandomBot, EasyBot, Hoarder)],
    ids=lambda param: f"{param[0]}-{param[1].__name__}",
)
def game(request):
    players, bot = request.param
    return list(
        steps(ttr.new_game(players, seed=request.param_index), request.param_index, [bot()] * players)
    )


@pytest.fixture(scope="module", params=[(4, EasyBot), (5, Hoarder)], ids=["easy", "dry-deck"])
def played(request):
    players, bot = request.param
    return as_played(list(steps(ttr.new_game(players, seed=players), players, [bot()] * players)))


class TestGamesUnlikeRandomPlay(Conformance):
    """These complete tickets, or run the deck dry."""


def test_exactly_the_awaited_seats_can_act_and_a_loaded_state_equals_the_saved_one(game):
    played = as_played(game)
    for state, *_ in game:
        assert [seat for seat in played.seats if ttr.legal(state, seat).types()] == state.waiting_for()
        assert played.loaded(state) == state


def test_there_are_always_110_cards(game):
    for *_, state, _ in game:
        cards = [*state.deck, *state.discards, *filter(None, state.display)]
        for player in state.players:
            assert min(player.hand.values()) >= 0
            cards += spread(player.hand)
        if state.claim:
            cards += spread(state.claim.cards) + state.claim.revealed
        assert Counter(cards) == {**dict.fromkeys(COLORS, 12), "locomotive": 14}


def test_there_are_always_46_tickets(game):
    for *_, state, _ in game:
        held = [ticket for player in state.players for ticket in player.tickets + player.offered]
        assert sorted([*held, *state.ticket_pile, *state.tickets_out]) == sorted(EUROPE.tickets)


def test_trains_and_scores_add_up(game):
    for *_, state, _ in game:
        for seat, player in enumerate(state.players):
            routes = [EUROPE.routes[route] for route in state.routes_of(seat)]
            assert 0 <= player.trains == 45 - sum(route.length for route in routes)
            assert player.score == sum(route.points for route in routes)
            assert len(state.stations_of(seat)) <= 3


def test_no_other_action_is_accepted(game):
    random = Random(0)
    for state, seat, *_ in game:
        legal = ttr.legal(state, seat).all()
        hand = spread(state.players[seat].hand) or COLORS
        route = random.choice(list(EUROPE.routes.values()))
        for count in (1, 2, route.length):
            cards = dict(Counter(random.choices([*random.choices(hand, k=2), "locomotive"], k=count)))
            for action in (
                {"type": "claim_route", "route": route.id, "cards": cards},
                {"type": "build_station", "city": route.a, "cards": cards},
                {"type": "pay_extra", "cards": cards},
                {"type": "draw_card", "slot": random.choice([None, 0, 1, 2, 3, 4])},
                {"type": random.choice(["pass", "give_up", "draw_tickets"])},
            ):
                if action not in legal:
                    with pytest.raises(ttr.IllegalAction):
                        ttr.apply(state, seat, action)


def test_a_view_stays_the_same_when_what_it_hides_is_shuffled(game):
    random = Random(0)
    for state, seat, *_ in game:
        for viewer in (None, *range(len(state.players))):
            shuffled = with_secrets_shuffled(state, viewer, random)
            assert json.dumps(ttr.view(shuffled, viewer)) == json.dumps(ttr.view(state, viewer))
            if viewer == seat:
                assert situation(shuffled, seat, random) == situation(state, seat, random)


def test_events_tell_others_no_blind_card_ticket_or_seed(game):
    for _, seat, _, state, events in game[:-1]:
        for viewer in (None, (seat + 1) % len(state.players)):
            for event in events:
                seen = ttr.event_view(event, viewer)
                assert not {"tickets", "returned", "seed"} & set(seen)
                if seen["type"] == "card_drawn":
                    assert seen == {"type": "card_drawn", "seat": seat}
