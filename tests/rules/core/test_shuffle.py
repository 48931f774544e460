"""docs/programmers/shuffle.md, written again from the page alone, agrees with the engine and its vector."""

import hashlib
import json

import pytest

from branchline.rules import carcassonne
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.carcassonne import tiles
from branchline.rules.core.protocol import Terms
from branchline.rules.core.shuffle import Stream
from branchline.rules.ticket_to_ride.board.built_in import built_in_file
from branchline.rules.ticket_to_ride.title import TicketToRide
from testkit import docs
from testkit.shuffle import block, shuffled
from testkit.ticket_to_ride.positions import EUROPE, SEED, claim, position, row

VECTOR = json.loads(docs.block("programmers/shuffle.md", "json"))
COLORS = ["red", "orange", "yellow", "green", "blue", "pink", "white", "black", "locomotive"]


def dealt_by_the_page(seed, seats):
    def tickets(long):
        entries = built_in_file("europe")["tickets"]
        return [":".join(sorted((entry["a"], entry["b"]))) for entry in entries if entry["long"] == long]

    deck = shuffled(seed, 0, sorted(COLORS * 12 + ["locomotive"] * 2, key=COLORS.index))
    long, regular = shuffled(seed, 1, tickets(True)), shuffled(seed, 2, tickets(False))
    displays = [deck[at : at + 5] for at in range(4 * seats, 4 * seats + 30, 5)]
    return {
        "hands": [deck[4 * seat : 4 * seat + 4] for seat in range(seats)],
        "tickets": [[long[seat], *regular[3 * seat : 3 * seat + 3]] for seat in range(seats)],
        "display": next(display for display in displays if display.count("locomotive") < 3),
        "first_player": shuffled(seed, 3, range(seats))[0],
    }


def dealt_by_the_engine(seed, seats):
    state, events = TicketToRide().set_up(Terms(EUROPE, {}, seats, 1, seed))
    return {
        "hands": [event["cards"] for event in events if event["type"] == "cards_dealt"],
        "tickets": [event["tickets"] for event in events if event["type"] == "tickets_drawn"],
        "display": list(state.display),
        "first_player": state.turn,
    }


def test_the_vector_follows_from_the_page_and_from_the_engine():
    seed = bytes.fromhex(VECTOR["seed"])
    assert hashlib.sha256(seed).hexdigest() == VECTOR["seed_hash"]
    assert ttr.view(ttr.new_game(3, seed), None)["seed_hash"] == VECTOR["seed_hash"]
    assert block(seed, 0, 0).hex() == VECTOR["first_block"]
    assert [shuffled(seed, number, range(10)) for number in (0, 1)] == VECTOR["shuffles"]
    assert dealt_by_the_page(seed, 3) == dealt_by_the_engine(seed, 3) == VECTOR["deal"]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_engine_deals_as_the_page_says(seats):
    for number in range(100):
        seed = bytes([number]) * 32
        assert dealt_by_the_engine(seed, seats) == dealt_by_the_page(seed, seats)


def stacked_by_the_page(seed, seats, europe):
    entries = [entry for entry in tiles.built_in().file["tiles"] if europe or entry["set"] == "base"]
    stack = [entry["id"] for entry in entries for _ in range(entry["count"] - (entry["id"] == "D"))]
    return {"stack": "".join(shuffled(seed, 0, stack)), "first_player": shuffled(seed, 1, range(seats))[0]}


@pytest.mark.parametrize("europe", [False, True])
def test_the_tiles_are_stacked_as_the_page_says(europe):
    assert stacked_by_the_page(bytes.fromhex(VECTOR["seed"]), 3, False) == VECTOR["carcassonne"]
    for number in range(20):
        state = carcassonne.new_game(3, seed := bytes([number]) * 32, roads_of_europe=europe)
        stacked = {"stack": "".join([state.tile, *state.stack]), "first_player": state.turn}
        assert stacked == stacked_by_the_page(seed, 3, europe)


def test_a_list_long_enough_for_words_to_be_dropped_is_shuffled_as_the_page_says():
    items = range(300_000)
    assert list(Stream(SEED).shuffle(items)[0]) == shuffled(SEED, 0, items)


def test_the_discards_are_sorted_shuffled_and_put_under_the_deck():
    discards = "loco 2 black red 3 green orange"
    state = position("2 red", deck="white", discards=discards, options={"first_player": 0})
    after, _ = ttr.apply(state, 0, claim("sarajevo:sofia", "2 red"))
    assert list(after.deck) == shuffled(SEED, 4, sorted(row(discards), key=COLORS.index))[2:]
