"""How the easy bot plays event cards. On Europe's board, unless a test says otherwise."""

from dataclasses import replace
from random import Random

import pytest

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.bots.ticket_to_ride.easy.card_values import WORTH
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.pack import pack_of, with_pack
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND, plus, spread
from testkit.ticket_to_ride.cynical_positions import (
    DRAW_EVENT,
    EXTENSIONS,
    act,
    all_pass,
    claim_with,
    discard,
    event,
    one_window,
    position,
)
from testkit.ticket_to_ride.positions import GIVE_UP, PASS, cards, claim, draw, situation, steps

TICKET = {0: ["budapest:sofia"]}
"""By Budapest–Sarajevo, a pink 3, and Sarajevo–Sofia, a grey tunnel of 2."""
PINK_3, TUNNEL = "budapest:sarajevo", "sarajevo:sofia"


def choices(state, seat=0):
    """All that the bot does in this position, over many throws of its dice. Each must be accepted."""
    found = []
    for seed in range(30):
        action = EasyBot().choose(situation(state, seat, Random(seed)))
        if action not in found:
            ttr.apply(state, seat, action)
            found.append(action)
    return found


def plays(state, seat=0):
    return [action for action in choices(state, seat) if action["type"] == "play_event" or "events" in action]


def holding(*card_ids, hand="", tickets=TICKET, **rest):
    return position(hand, events={0: card_ids}, tickets=tickets, **rest)


def rival_claims(route, paid, *card_ids, theirs=(), **rest):
    """Seat 1 has declared a claim, and the bot is asked."""
    state = position(hands={1: paid}, events={0: card_ids, 1: theirs}, turn=1, **{"tickets": TICKET, **rest})
    return act(state, 1, claim(route, paid))


@pytest.mark.parametrize(
    "card", ["son-of-brunel", "tunnel-to-victory", "transport-monopoly", "grant-from-eu"]
)
def test_it_plays_at_once_what_can_only_help(card):
    assert choices(holding(card, hand="3 pink")) == [event(card)]


@pytest.mark.parametrize(
    ("card", "hand", "paid"),
    [
        ("electrification", "3 pink", "2 pink"),
        ("new-rail-company", "3 white", "3 white"),
        ("government-privatisation", "green blue white", "green blue white"),
    ],
)
def test_it_eases_its_own_claim(card, hand, paid):
    state = holding(card, hand=hand, routes={0: [TUNNEL]})
    assert choices(state) == [claim_with(PINK_3, paid, card)]


def test_it_tilts_a_long_route():
    state = holding("high-speed-tilting-train", hand="3 blue", tickets={}, ticket_pile=())
    (chosen,) = choices(state)
    assert (chosen["cards"], chosen["events"]) == (cards("3 blue"), ["high-speed-tilting-train"])


def test_it_keeps_a_card_that_would_save_nothing():
    state = holding("new-rail-company", "government-privatisation", "immigrant-workers", hand="3 pink")
    assert choices(state) == [claim(PINK_3, "3 pink")]


@pytest.mark.parametrize(("deck", "played"), [("red red red", True), ("3 white", False)])
def test_it_waives_a_tunnel_only_when_an_extra_is_owed(deck, played):
    state = holding("immigrant-workers", hand="2 red", deck=f"{deck} 9 white", routes={0: [PINK_3]})
    assert choices(state) == [claim(TUNNEL, "2 red")]
    state = act(state, 0, claim(TUNNEL, "2 red"))
    assert choices(state) == [event("immigrant-workers")] if played else TUNNEL in state.owners


def before_the_bridge(hand, **rest):
    """All that it lacks is Holyhead–Liverpool, a green bridge of 3."""
    tickets, routes = {0: ["carlisle:holyhead"]}, {0: ["carlisle:liverpool"]}
    display = "red green blue blue black"
    return position(hand, board="uk", tickets=tickets, routes=routes, display=display, **rest)


def test_it_counts_a_bridge_and_what_waives_it():
    paid = claim("holyhead:liverpool", "3 green")
    assert choices(before_the_bridge("3 green", events={0: ["eu-directive"]})) == [draw(1)]
    assert choices(before_the_bridge("3 green", displayed={0: ["son-of-brunel"]})) == [paid]
    waived = before_the_bridge("4 green", events={0: ["competent-contractors"]})
    assert choices(waived) == [{**paid, "events": ["competent-contractors"]}]


def test_with_a_monopoly_it_collects_no_locomotives_for_a_ferry():
    ferry = {"tickets": {0: ["angora:athina"]}, "display": "loco 4 -"}
    assert choices(holding("eu-directive", **ferry)) == [draw(0)]
    assert choices(holding("eu-directive", displayed={0: ["transport-monopoly"]}, **ferry)) == [draw()]


@pytest.mark.parametrize(
    ("card", "track"), [("government-meddling", PINK_3), ("compulsory-purchase", f"{PINK_3}:2")]
)
def test_it_reaches_for_a_rivals_track_only_to_shorten_its_plan(card, track):
    assert choices(holding(card, hand="3 pink", routes={0: [TUNNEL], 1: [PINK_3]})) == [
        claim_with(track, "3 pink", card)
    ]
    assert plays(holding(card, hand="3 blue", routes={1: ["berlin:essen"]})) == []


def test_it_reopens_only_what_shortens_its_plan():
    card = "new-historical-railway"
    assert choices(holding(card, closed=["berlin:essen", PINK_3])) == [event(card, route=PINK_3)]
    assert plays(holding(card, closed=["berlin:essen"])) == []


def test_it_closes_the_leaders_tracks_and_none_on_its_own_way():
    table = {"players": 3, "routes": {1: ["berlin:essen"], 2: ["sarajevo:zagrab"]}}
    assert plays(holding("government-white-paper", **table)) == [
        event("government-white-paper", route="sarajevo:zagrab")
    ]
    closed = {play["route"] for play in plays(holding("not-in-my-back-yard", **table))}
    assert closed
    assert all("zagrab" in track or track == "athina:sarajevo" for track in closed)


def test_it_spares_a_rival_who_is_behind_or_has_no_time_to_mend():
    card = "government-white-paper"
    assert plays(holding(card, routes={0: [PINK_3], 1: ["berlin:essen"]})) == []
    assert plays(holding(card, routes={1: ["berlin:essen"]}, final_turns=2)) == []


@pytest.mark.parametrize("card", ["ministerial-mandate", "government-mandate", "vandalism-is-rife"])
def test_it_names_the_leading_rival(card):
    state = holding(card, players=3, routes={2: ["berlin:essen"]}, trains={2: 20})
    assert choices(state) == [event(card, player=2)]


def test_it_steals_from_the_fullest_hand():
    card = "influence-with-civil-servants"
    state = position(players=3, events={0: [card], 1: ["busing"], 2: ["eu-directive", "electrification"]})
    assert choices(state) == [event(card, player=2)]


@pytest.mark.parametrize(
    ("display", "take"), [("red pink loco red red", 2), ("red pink 3 -", 1), ("5 -", "deck")]
)
def test_its_compensation_is_the_most_useful_train_card(display, take):
    state = holding("win-compensation", display=display, routes={0: [TUNNEL]})
    assert choices(state) == [event("win-compensation", take=take)]


def test_it_sells_only_a_route_that_no_ticket_needs():
    card = "shareholder-anger"
    assert choices(holding(card, routes={0: [TUNNEL, "berlin:essen"]})) == [event(card, route="berlin:essen")]
    assert plays(holding(card, routes={0: [TUNNEL]})) == []


@pytest.mark.parametrize(
    ("card", "given"), [("sleaze-honours-for-cash", "4 white"), ("cabinet-reshuffle", "4 white red")]
)
def test_it_trades_only_the_cards_that_its_plan_does_not_need(card, given):
    assert choices(holding(card, hand="2 pink 4 white red", routes={0: [TUNNEL]})) == [
        event(card, cards=cards(given))
    ]
    assert plays(holding(card, hand="2 pink white", routes={0: [TUNNEL]})) == []


def test_it_crashes_the_market_unless_it_needs_a_grey_double():
    ring = [
        "euston:liverpool-street",
        "liverpool-street:waterloo",
        "paddington:waterloo",
        "euston:paddington",
    ]
    card, table = "stock-market-crash", {"board": "uk", "routes": {1: ring}}
    assert choices(holding(card, tickets={0: ["cork:dublin"]}, **table)) == [event(card)]
    assert plays(holding(card, tickets={0: ["edinburgh:inverness"]}, **table)) == []


HINDRANCES = [
    "wrong-type-of-snow",
    "heatwave-buckling-rails",
    "incompetent-contractors-tunnel",
    "incompetent-contractors-bridge",
    "sofa-on-the-lines",
    "leaves-on-the-tracks",
    "non-tilting-tilting-train",
    "gov-punctuality-targets",
]


@pytest.mark.parametrize("card", HINDRANCES)
def test_now_and_then_it_hinders_a_rivals_long_claim(card):
    found = choices(rival_claims("berlin:danzig", "4 red", card))
    assert sorted(found, key=len) == [PASS, event(card)]


def test_it_always_defends_a_track_that_it_wants_and_lets_small_claims_be():
    assert choices(rival_claims(PINK_3, "3 pink", "sofa-on-the-lines")) == [event("sofa-on-the-lines")]
    assert choices(rival_claims("berlin:essen", "2 blue", "sofa-on-the-lines")) == [PASS]


def test_it_wastes_no_card_on_a_rival_who_is_proof_against_it():
    state = rival_claims(PINK_3, "3 pink", "wrong-type-of-snow", displayed={1: ["tunnel-to-victory"]})
    assert choices(state) == [PASS]


def test_it_moves_a_claim_away_from_its_own_plan():
    found = choices(rival_claims(PINK_3, "3 pink", "ministerial-intervention"))
    assert all(
        play["card"] == "ministerial-intervention" and "sarajevo" not in play["route"] for play in found
    )


def hindered_by(card, *held, hand="3 pink"):
    """The bot has declared a claim, and seat 1 has played a card on it."""
    state = position(hand, events={0: held, 1: [card]}, tickets=TICKET)
    return act(act(state, 0, claim(PINK_3, "3 pink")), 1, event(card))


@pytest.mark.parametrize(
    ("blow", "answer"),
    [
        ("wrong-type-of-snow", "heatwave-buckling-rails"),
        ("incompetent-contractors-bridge", "competent-contractors"),
        ("gov-punctuality-targets", "stuck-in-a-quango"),
        ("gov-punctuality-targets", "eu-directive"),
        ("gov-punctuality-targets", "new-transport-minister"),
        ("gov-punctuality-targets", "transport-minister-lied"),
        ("sofa-on-the-lines", "pending-general-election"),
        ("sofa-on-the-lines", "public-outrage"),
    ],
)
def test_it_answers_what_hurts_it(blow, answer):
    assert choices(hindered_by(blow, answer)) == [event(answer)]


def test_it_counters_with_the_card_that_it_will_miss_least():
    state = hindered_by(
        "gov-punctuality-targets", "public-outrage", "pending-general-election", "eu-directive"
    )
    assert choices(state) == [event("eu-directive")]


def test_it_never_hinders_itself():
    state = hindered_by("sofa-on-the-lines", *(card for card in HINDRANCES if card != "sofa-on-the-lines"))
    assert choices(state) == choices(one_window(state)) == [PASS]


def test_it_waives_a_bridge_that_a_rival_has_added():
    state = one_window(hindered_by("incompetent-contractors-bridge", "immigrant-workers"))
    assert choices(state) == [event("immigrant-workers")]


def test_it_pays_a_changed_bill_if_it_can():
    assert choices(all_pass(hindered_by("sofa-on-the-lines"))) == [GIVE_UP]
    state = all_pass(hindered_by("sofa-on-the-lines", hand="3 pink loco red"))
    assert choices(state) == [claim(PINK_3, "3 pink red")]


@pytest.mark.parametrize(("track", "minds"), [(PINK_3, True), ("berlin:essen", False)])
def test_it_takes_sides_on_a_closure_by_its_own_plan(track, minds):
    events = {0: ["eu-directive"], 1: ["government-white-paper"], 2: ["new-transport-minister"]}
    state = position(players=3, events=events, tickets=TICKET, turn=1)
    state = act(state, 1, event("government-white-paper", route=track))
    assert choices(state) == [event("eu-directive") if minds else PASS]
    assert choices(act(state, 2, event("new-transport-minister"))) == [PASS]


def test_it_defends_its_own_card_against_a_counter():
    state = position(events={0: ["government-mandate", "eu-directive"], 1: ["new-transport-minister"]})
    state = act(act(state, 0, event("government-mandate", player=1)), 1, event("new-transport-minister"))
    assert choices(state) == [event("eu-directive")]


def test_it_draws_an_event_card_now_and_then_when_it_has_none_to_play():
    for held, draws in [((), True), (("busing",), True), (("eu-directive",), False)]:
        found = choices(holding(*held))
        assert (DRAW_EVENT in found, found != [DRAW_EVENT]) == (draws, True)


def test_it_discards_the_least_useful_card():
    held = ("busing", "public-outrage", "electrification", "eu-directive")
    assert choices(holding(*held, options={"hand_limit": 3})) == [discard("public-outrage")]
    state = with_pack(holding(options={"event_draw": "two_keep_one"}), deck=("busing", "eu-directive"))
    assert choices(act(state, 0, DRAW_EVENT)) == [discard("eu-directive")]


def test_it_ranks_only_cards_that_exist():
    assert set(WORTH) <= set(CARDS)


@pytest.mark.parametrize(
    "like", ["electrification", "grant-from-eu", "compulsory-purchase", "sofa-on-the-lines"]
)
def test_it_ignores_a_card_that_it_does_not_know(monkeypatch, like):
    monkeypatch.setitem(CARDS, "a-new-card", replace(CARDS[like], title="A New Card", extension=False))
    assert plays(holding("a-new-card", hand="3 pink", routes={1: ["sarajevo:zagrab"]})) == []
    assert choices(rival_claims(PINK_3, "3 pink", "a-new-card")) == [PASS]


OPTIONS = [
    {"board": "uk"},
    {"board": "europe", "event_draw": "two_keep_both", "hand_limit": 3, "limit_counts_displayed": True},
    {"board": "uk", "event_draw": "two_keep_one", "late_ban": True, "events_dealt": 0, "stations": 0},
    {"board": "uk", "event_draw": "two_keep_both", "hand_limit": 5, "events_dealt": 1},
]


def game(number):
    players = 2 + number
    state = ttr.new_game(players, number, event_cards=True, extension_cards=EXTENSIONS, **OPTIONS[number])
    return list(steps(state, number, [EasyBot()] * players))


@pytest.mark.parametrize("number", range(len(OPTIONS)))
def test_it_finishes_games_with_cards_played_and_never_holds_on(number):
    kinds = {action["type"] for _, _, action, _, _ in game(number)}
    assert "play_event" in kinds
    assert "hold_on" not in kinds


def reshuffled(state, seat, random):
    """The same game to this seat, with all that it cannot see dealt afresh."""

    def deal(piles):
        pool = [card for pile in piles for card in pile]
        random.shuffle(pool)
        return [tuple(pool.pop() for _ in pile) for pile in piles]

    pack, others = pack_of(state), [other for other in range(len(state.players)) if other != seat]
    deck, *hands = deal([state.deck, *(spread(state.players[other].hand) for other in others)])
    pile, *tickets = deal([state.ticket_pile, *(state.players[other].tickets for other in others)])
    event_deck, *held = deal([pack.deck, *(pack.holders[other].hand for other in others)])
    holders = list(pack.holders)
    for other, hand, kept, events in zip(others, hands, tickets, held, strict=True):
        player = state.players[other]._replace(hand=plus(EMPTY_HAND, hand), tickets=kept)
        state, holders[other] = state.with_player(other, player), holders[other]._replace(hand=events)
    return with_pack(state._replace(deck=deck, ticket_pile=pile), deck=event_deck, holders=tuple(holders))


def test_it_makes_the_same_move_when_everything_hidden_is_shuffled():
    for number, (state, seat, *_) in enumerate(game(0)):
        twins = (state, reshuffled(state, seat, Random(number)))
        first, second = (EasyBot().choose(situation(twin, seat, Random(number))) for twin in twins)
        assert first == second
