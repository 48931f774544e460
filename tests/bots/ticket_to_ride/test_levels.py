"""What holds for `medium` and `hard` in any game."""

import pickle
from collections import Counter
from itertools import islice
from random import Random

import pytest

from branchline.bots.core.bot import RandomBot
from branchline.bots.ticket_to_ride.beginner import BeginnerBot
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.bots.ticket_to_ride.levels import HardBot, MediumBot
from branchline.bots.ticket_to_ride.medium.card_values import HELPFUL, HOSTILE
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.pack import pack_of, with_pack
from branchline.titles import MANIFESTS
from testkit.ticket_to_ride.bot_caches import forget_searches
from testkit.ticket_to_ride.bot_games import LEVELS, Game
from testkit.ticket_to_ride.cynical_positions import EXTENSIONS
from testkit.ticket_to_ride.secrets import with_secrets_shuffled

CYNICAL = {"board": "uk", "event_cards": True, "extension_cards": EXTENSIONS}
LIVELY = {**CYNICAL, "event_draw": "two_keep_one", "hand_limit": 3}


def test_a_host_can_seat_each_level():
    assert MANIFESTS["ticket_to_ride"].bots == {
        "beginner": BeginnerBot,
        "easy": EasyBot,
        "medium": MediumBot,
        "hard": HardBot,
    }


def test_every_event_card_has_one_worth():
    assert sorted([*HELPFUL, *HOSTILE]) == sorted(CARDS)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (3, {"board": "uk", "stations": 0, "trains": 30}),
        (4, {"event_cards": True, "late_ban": True, "trains": 30}),
        (5, {**LIVELY, "trains": 30}),
    ],
)
@pytest.mark.slow
def test_they_finish_a_game_with_most_tickets_done(players, options):
    result = Game(players, 1, **options).result([HardBot(), *[MediumBot()] * (players - 1)])
    scores = result["players"]
    assert sum(p["tickets_completed"] for p in scores) > 0.5 * sum(len(p["tickets"]) for p in scores)
    assert min(p["route_points"] for p in scores) > 15


def test_they_play_on_a_board_with_an_island_and_a_triple_route():
    def route(a, b, length, color="grey"):
        return {
            "a": f"c{a}",
            "b": f"c{b}",
            "length": length,
            "color": color,
            "tunnel": length == 2,
            "ferry": 0,
        }

    board = {
        "cities": [{"id": f"c{n}", "name": f"City {n}"} for n in range(9)],
        "routes": [
            *(route(n, (n + step) % 7, step + n % 3) for n in range(7) for step in (1, 2)),
            *(route(0, 1, 1, "red"), route(0, 1, 1, "blue"), route(7, 8, 5)),
        ],
        "tickets": [
            {"a": f"c{a}", "b": f"c{b}", "points": 4 + b - a, "long": b - a > 5}
            for a in range(9)
            for b in range(a + 2, 9)
        ],
    }
    result = Game(2, 1, board, trains=15).result([HardBot(), MediumBot()])
    assert all(player["tickets_completed"] for player in result["players"])


@pytest.mark.parametrize(("players", "options"), [(2, {"trains": 20}), (4, {**LIVELY, "trains": 14})])
@pytest.mark.slow
def test_they_take_over_a_seat_at_any_step(players, options):
    phases = Counter()
    for seed in range(3):
        game = Game(players, seed, **options)
        for number, seat in enumerate(game.moves()):
            asked = game.situation(seat)
            phases[asked.view["phase"]] += 1
            if phases[asked.view["phase"]] < 3 or number % 25 == 0:
                for level in LEVELS:
                    ttr.apply(game.state, seat, level().choose(asked))
    steps = {"window", "keep_event", "hand_limit"} if options.get("event_cards") else set()
    assert set(phases) >= {"opening_tickets", "action", "second_card", "tunnel", "tickets", *steps}


def with_event_cards_shuffled(state, viewer, random):
    pack = pack_of(state)
    hidden = [*pack.deck, *(c for seat, h in enumerate(pack.holders) if seat != viewer for c in h.hand)]
    random.shuffle(hidden)
    holders = tuple(
        holder if seat == viewer else holder._replace(hand=tuple(hidden.pop() for _ in holder.hand))
        for seat, holder in enumerate(pack.holders)
    )
    return with_pack(state, holders=holders, deck=tuple(hidden))


@pytest.mark.parametrize("options", [{}, CYNICAL])
def test_the_move_is_the_same_with_everything_hidden_shuffled(options):
    """Also in a fresh worker, which gets a copy of the situation and remembers no search."""
    game, random, compared = Game(3, 2, trains=24, **options), Random(0), 0
    for seat in islice(game.moves([MediumBot(), MediumBot(), RandomBot()]), 0, None, 13):
        shuffled = with_secrets_shuffled(game.state, seat, random)
        if options:
            shuffled = with_event_cards_shuffled(shuffled, seat, random)
        compared += shuffled != game.state
        moves = [level().choose(game.situation(seat)) for level in LEVELS]
        forget_searches()
        copy = pickle.loads(pickle.dumps(game.situation(seat, shuffled)))
        assert [level().choose(copy) for level in LEVELS] == moves
    assert compared > 5


@pytest.mark.parametrize("level", LEVELS)
def test_events_of_an_unknown_type_change_nothing(level):
    game = Game(2, 3)
    seat = next(islice(game.moves([MediumBot()] * 2), 50, None))
    plain, strange = game.situation(seat), game.situation(seat)
    for place in (len(strange.events), len(strange.events) - 3, 0):
        strange.events[place:place] = [{"type": "fanfare"}, {"type": "sigh", "seat": seat}]
    assert level().choose(strange) == level().choose(plain)
