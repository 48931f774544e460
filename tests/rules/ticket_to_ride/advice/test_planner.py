"""Plans: worked cases, brute force on small boards, and what holds through whole games."""

from itertools import combinations, product
from random import Random

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.advice.shortfall import shortfall
from branchline.rules.ticket_to_ride.play.bills import Bill
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND
from branchline.rules.ticket_to_ride.play.claims import obstacle
from branchline.rules.ticket_to_ride.scoring.longest_path.trails import Network
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.advice import GAMES, advice, game
from testkit.ticket_to_ride.positions import EUROPE, cards, keep, position

SOFIA = {0: ["budapest:sofia"]}
ROUND_SOFIA = [route.id for route in EUROPE.routes_at["sofia"]]
NO_WAY = {"routes": [], "trains": None, "cut_off": True, "stations": []}


def test_a_plan_says_what_is_lacking():
    way = ["budapest:sarajevo", "sarajevo:sofia"]
    assert advice(position("pink red", tickets=SOFIA))["plan"] == {
        "routes": way,
        "stations": [],
        "trains": 5,
        "trains_short": 0,
        "cards_short": {"pink": 2},
        "any_color_short": 1,
        "tickets": {"budapest:sofia": {"routes": way, "trains": 5, "cut_off": False, "stations": []}},
    }


@pytest.mark.parametrize(("hand", "color"), [("2 red", "red"), ("2 yellow", "yellow")])
def test_the_hand_chooses_between_two_tracks(hand, color):
    plan = advice(position(hand, tickets={0: ["amsterdam:pamplona"]}))["plan"]
    assert [EUROPE.routes[r].bill.color for r in plan["routes"] if r.startswith("bruxelles:paris")] == [color]


@pytest.mark.parametrize(
    ("bills", "hand", "by_color", "any_color"),
    [
        ([Bill(4, None, 2)], "2 red loco", "loco", 0),
        ([Bill(3, "red"), Bill(2)], "4 red", "", 1),
        ([Bill(3, "red"), Bill(2)], "red loco", "red", 2),
        ([Bill(3), Bill(2), Bill(2)], "4 red 3 blue", "", 0),
        ([Bill(4)], "2 red 2 blue loco", "", 1),
    ],
)
def test_cards_go_where_they_help_most(bills, hand, by_color, any_color):
    assert shortfall(bills, {**EMPTY_HAND, **cards(hand)}) == (cards(by_color), any_color)


def test_a_displayed_card_changes_what_is_lacking():
    def locomotives(**shown):
        state = cynical_positions.position(tickets={0: ["constantinople:palermo"]}, **shown)
        return advice(state)["plan"]["cards_short"].get("locomotive", 0)

    assert (locomotives(), locomotives(displayed={0: ["transport-monopoly"]})) == (2, 0)


def test_a_station_saves_a_ticket_that_is_cut_off():
    plan = advice(position(tickets=SOFIA, routes={1: ROUND_SOFIA}))["plan"]
    (station,) = plan["stations"]
    assert station["route"] == "sarajevo:sofia"
    assert plan["tickets"]["budapest:sofia"] == {
        "routes": ["budapest:sarajevo"],
        "trains": 3,
        "cut_off": True,
        "stations": [station],
    }
    plan = advice(position(tickets=SOFIA, routes={1: ROUND_SOFIA}, options={"stations": 0}))["plan"]
    assert (plan["routes"], plan["tickets"]) == ([], {"budapest:sofia": NO_WAY})


def test_too_few_trains_cut_a_ticket_off():
    assert advice(position(tickets=SOFIA, trains={0: 4}))["plan"]["tickets"] == {"budapest:sofia": NO_WAY}
    held = {1: ["budapest:sarajevo", "sarajevo:sofia"]}
    plan = advice(position(tickets=SOFIA, trains={0: 1}, routes=held))["plan"]
    assert len({station["city"] for station in plan["stations"]}) == 2
    assert plan["trains"] == 0


def test_a_station_lends_only_one_route():
    held = {1: ["budapest:sarajevo", "sarajevo:sofia"]}
    plan = advice(position(tickets=SOFIA, routes=held, stations={0: ["sarajevo"]}))["plan"]
    assert plan["routes"] == ["budapest:zagrab", "sarajevo:zagrab"]


def test_offered_tickets_can_be_tried():
    state = position(tickets=SOFIA, trains={0: 8}, phase="tickets")
    state = state.with_player(0, state.player._replace(offered=("paris:wien", "smyrna:sofia")))
    plain, tried = advice(state)["plan"], advice(state, 0, keep("smyrna:sofia"))["plan"]
    assert (plain["trains"], plain["tickets"]["smyrna:sofia"]["trains"]) == (5, 5)
    assert (tried["trains"], tried["trains_short"], tried["tickets"]) == (10, 2, plain["tickets"])


def completes(state, tickets, routes, stations=()):
    board = state.setup.board
    own = [board.routes[r] for r in (*state.routes_of(0), *routes, *(s["route"] for s in stations))]
    loans = [[r for r in board.routes_at[city] if r.id in state.owners] for city in state.stations_of(0)]
    networks = (Network.of([*own, *lent]) for lent in product(*filter(None, loans)))
    return any(all(n.joins(board.tickets[t].a, board.tickets[t].b) for t in tickets) for n in networks)


@pytest.mark.parametrize("seed", range(25))
def test_no_network_takes_fewer_trains(seed):
    """Nine tracks are left open, near the ways of three tickets, so that every set of them can be tried."""
    random = Random(seed)
    tickets = random.sample(sorted(EUROPE.tickets), 3)
    needed = advice(position(tickets={0: tickets}))["plan"]["routes"]
    cities = sorted({city for route in needed for city in route.split(":")[:2]})
    near = sorted({r.id for city in cities for r in EUROPE.routes_at[city] if not r.twins} - set(needed))
    random.shuffle(needed)
    random.shuffle(near)
    free, own, rivals = needed[:4] + near[:5], needed[4:], near[5:]
    state = cynical_positions.position(
        tickets={0: tickets},
        routes={0: own, 1: rivals},
        stations={0: random.sample(cities, 2)},
        trains={0: 45, 1: 45},
        closed=tuple(EUROPE.routes.keys() - {*free, *own, *rivals}),
    )
    sets = (routes for size in range(10) for routes in combinations(free, size))
    priced = sorted((sum(EUROPE.routes[route].length for route in routes), routes) for routes in sets)
    fewest = next(trains for trains, routes in priced if completes(state, tickets, routes))
    plan = advice(state)["plan"]
    assert plan["trains"] == fewest
    assert completes(state, tickets, plan["routes"])


@pytest.mark.parametrize("terms", GAMES)
def test_a_plan_can_be_carried_out(terms):
    for state, _ in game(*terms)[:-1:20]:
        given, routes = advice(state), state.setup.board.routes
        plan = given["plan"]
        assert not any(obstacle(state, 0, routes[route]) for route in plan["routes"])
        assert plan["trains"] == sum(routes[route].length for route in plan["routes"])
        cities = [*state.stations, *(station["city"] for station in plan["stations"])]
        assert len(set(cities)) == len(cities)
        assert len(plan["stations"]) + len(state.stations_of(0)) <= state.setup.options.stations
        served = [
            ticket
            for ticket in ttr.view(state, 0)["tickets"]
            if (entry := plan["tickets"].get(ticket)) is None or not entry["cut_off"]
        ]
        assert completes(state, served, plan["routes"], plan["stations"])
