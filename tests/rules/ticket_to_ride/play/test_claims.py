import pytest

from branchline.rules import ticket_to_ride as ttr
from testkit.ticket_to_ride.positions import cards, claim, play, position, refusal, row


def payments(state, route):
    return [a["cards"] for a in ttr.legal(state, 0).of_type("claim_route") if a["route"] == route]


def test_a_claim_pays_places_and_scores():
    state = play(position("3 green red"), claim("berlin:wien", "3 green"))
    assert ttr.view(state, None)["players"][0] == {
        "trains": 42,
        "cards": 1,
        "tickets": 0,
        "score": 4,
        "routes": ["berlin:wien"],
        "stations": [],
    }
    assert (state.discards, state.turn) == (row("3 green"), 1)


def test_every_mix_is_offered_cheapest_in_locomotives_first():
    assert payments(position("3 green 3 loco 3 red"), "berlin:wien") == [
        cards(paid) for paid in ("3 green", "2 green loco", "green 2 loco", "3 loco")
    ]


def test_a_grey_route_takes_any_one_colour():
    assert payments(position("2 red blue loco"), "wien:zagrab") == [
        cards(paid) for paid in ("2 red", "red loco", "blue loco")
    ]


def test_a_ferry_needs_its_locomotives_and_takes_more():
    assert payments(position("6 red 3 loco"), "palermo:smyrna") == [
        cards("4 red 2 loco"),
        cards("3 red 3 loco"),
    ]
    assert payments(position("6 red loco"), "palermo:smyrna") == []


@pytest.mark.parametrize(
    ("route", "paid", "code", "detail"),
    [
        ("palermo:smyrna", "6 red", "needs_locomotives", "Palermo–Smyrna needs 2 locomotives."),
        ("dieppe:london", "2 red", "needs_locomotives", "Dieppe–London needs 1 locomotive."),
        ("berlin:wien", "2 green", "wrong_card_count", "Berlin–Wien needs 3 green cards, not 2."),
        ("berlin:wien", "4 green", "wrong_card_count", "Berlin–Wien needs 3 green cards, not 4."),
        ("berlin:wien", "3 red", "wrong_color", "Berlin–Wien takes green cards or locomotives, not red."),
        (
            "wien:zagrab",
            "red green",
            "mixed_colors",
            "Wien–Zágráb takes cards of one colour, not red and green.",
        ),
        ("wien:zagrab", "2 blue", "cards_not_in_hand", "You hold 0 blue cards, not 2."),
        ("wien:london", "2 red", "unknown_route", 'The board has no route "wien:london".'),
        ("dieppe:paris", "loco", "route_taken", "Dieppe–Paris is already claimed."),
    ],
)
def test_a_refusal_says_why(route, paid, code, detail):
    error = refusal(position("6 red 4 green 2 loco", routes={1: ["dieppe:paris"]}), claim(route, paid))
    assert (error.code, error.detail) == (code, detail)


@pytest.mark.parametrize(
    "action",
    [
        None,
        [],
        {},
        {"type": "fly"},
        {"type": "draw_card"},
        {"type": "draw_card", "slot": -1},
        {"type": "draw_card", "slot": 5},
        {"type": "draw_card", "slot": "1"},
        {"type": "draw_tickets", "count": 9},
        {"type": "claim_route", "route": "berlin:wien", "cards": {"green": 4, "red": -1}},
        {"type": "claim_route", "route": "berlin:wien", "cards": {"purple": 3}},
        {"type": "claim_route", "route": "berlin:wien", "cards": {"green": 2.5, "locomotive": 0.5}},
        {"type": "claim_route", "route": ["berlin:wien"], "cards": {"green": 3}},
    ],
)
def test_something_that_is_no_action_is_malformed(action):
    assert isinstance(refusal(position("4 green red loco"), action), ttr.Malformed)


def test_zero_counts_in_a_payment_are_ignored():
    action = {"type": "claim_route", "route": "berlin:wien", "cards": {"red": 0, "green": 3}}
    _, events = ttr.apply(position("3 green"), 0, action)
    assert events[0]["cards"] == {"green": 3}


def test_only_the_seat_on_turn_may_claim():
    state = position(hands={1: "3 green"})
    assert refusal(state, claim("berlin:wien", "3 green"), seat=1).code == "not_your_turn"
