"""Tunnel odds: worked cases, and the card count against the true state of whole games."""

from collections import Counter
from math import comb

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.advice.counting import Pile
from branchline.rules.ticket_to_ride.advice.odds import odds
from branchline.rules.ticket_to_ride.cynical.adviser import CynicalCardCount
from branchline.rules.ticket_to_ride.play.claims import lay
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.advice import GAMES, advice, claiming, game
from testkit.ticket_to_ride.positions import EUROPE, cards, position

GREEN_TUNNEL = "venezia:zurich"


def chances(costly, unseen):
    return pytest.approx(
        [comb(costly, n) * comb(unseen - costly, 3 - n) / comb(unseen, 3) for n in range(4)], abs=1e-6
    )


def ask(state, route=GREEN_TUNNEL, *events):
    return advice(state, 0, claiming(route, *events))["odds"]


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize("build", [position, cynical_positions.position])
def test_each_payment_has_its_odds(build, turn):
    """The hand and the display leave 101 cards unseen: 9 green, and 12 locomotives."""
    green, mixed, wild = ask(build("2 green 2 loco", turn=turn))
    assert (green["cards"], green["extra"]) == (cards("2 green"), chances(21, 101))
    assert green["success"] == pytest.approx(1 - green["extra"][3], abs=1e-5)
    assert mixed["extra"] == green["extra"]
    assert (wild["extra"], wild["success"]) == (chances(12, 101), wild["extra"][0])


@pytest.mark.parametrize("route", ["bruxelles:paris", "nowhere", "munchen:zurich", "marseille:zurich"])
def test_there_are_no_odds_without_a_tunnel_to_try(route):
    assert ask(position("2 green 2 red 2 pink", routes={1: ["marseille:zurich"]}), route) == []


def test_event_cards_change_the_odds():
    def state(hand, **held):
        return cynical_positions.position(hand, **held)

    assert ask(state("2 green", displayed={0: ["tunnel-to-victory"]})) == []
    snow = "wrong-type-of-snow"
    assert ask(state("2 red", events={0: [snow]}), "bruxelles:paris", snow)[0]["extra"] == chances(23, 103)
    # The printed green counts, and only the one colour that was not laid can pay.
    card = "government-privatisation"
    for entry in ask(state("red blue pink", events={0: [card]}), GREEN_TUNNEL, card):
        assert entry["extra"] == chances(25, 102)
        assert entry["success"] == pytest.approx(sum(entry["extra"][:2]), abs=1e-5)


@pytest.mark.parametrize(
    ("deck", "discards", "extra"),
    [
        ("", "", [1, 0, 0, 0]),
        ("green", "", [0, 1, 0, 0]),
        ("green red", "loco 3 red", [0, 0.75, 0.25, 0]),
        ("green 2 red", "9 green", [0, 1, 0, 0]),
    ],
)
def test_a_short_deck_runs_on_into_the_discards(deck, discards, extra):
    piles = [Pile(sum(cards(p).values()), Counter(cards(p)), 0, Counter()) for p in (deck, discards)]
    attempt = lay(position("2 green"), EUROPE.routes[GREEN_TUNNEL], cards("2 green"))
    assert odds([attempt], *piles)[0]["extra"] == extra


@pytest.mark.parametrize("terms", GAMES)
def test_the_count_never_contradicts_the_cards(terms):
    count = CynicalCardCount()
    for state, events in game(*terms):
        deck, discards = count.piles(state, 0, [ttr.event_view(event, 0) for event in events])
        assert deck.known is count.pool, "The events did not lead to the position"
        assert (Counter(state.deck) - deck.known).total() <= deck.unknown
        assert discards.known <= Counter(state.discards)
        for seat, player in enumerate(state.players):
            laid = state.claim.cards if state.claim and state.turn == seat else {}
            assert count.held[seat] <= Counter(player.hand) + Counter(laid)


def test_the_odds_match_what_the_deck_would_turn():
    forecast = turned = 0
    for terms in GAMES[:2]:
        count = CynicalCardCount()
        for state, events in game(*terms):
            piles = count.piles(state, 0, [ttr.event_view(event, 0) for event in events])
            attempt = lay(position("2 green"), EUROPE.routes[GREEN_TUNNEL], cards("2 green"))
            if len(state.deck) >= 3:
                forecast += sum(n * p for n, p in enumerate(odds([attempt], *piles)[0]["extra"]))
                turned += sum(card in ("green", "locomotive") for card in state.deck[:3])
    assert forecast == pytest.approx(turned, rel=0.15)
