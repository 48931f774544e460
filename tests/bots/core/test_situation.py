"""What a situation gives a bot that searches."""

import pickle
from random import Random

import pytest

from branchline.bots import RandomBot, Situation
from branchline.bots.core.bot_game import play_game
from branchline.rules.core.protocol import Terms
from branchline.titles import TITLES
from testkit.conformance import Played

TITLE = TITLES["ticket_to_ride"]


def first_situation(**options):
    options, met = TITLE.check_options({"trains": 10, **options}), []

    class Keeping(RandomBot):
        def choose(self, situation):
            met.append(situation)
            return super().choose(situation)

    terms = Terms(TITLE.read_board(TITLE.board_file(options)), options, 2, TITLE.rules_version, bytes(32))
    play_game(TITLE, terms, [Keeping(), RandomBot()], [Random(0), Random(1)])
    return met[0]


def test_each_sample_is_new_and_a_seed_repeats_them_in_another_process():
    situation = first_situation()
    copy = pickle.loads(pickle.dumps(situation))
    decks = [situation.sample().deck for _ in range(3)]
    assert len(set(decks)) == 3
    assert [copy.sample().deck for _ in range(3)] == decks


def test_a_situation_without_a_title_says_why_it_cannot_sample():
    with pytest.raises(ValueError, match="without a `title`"):
        Situation(None, {}, {}, [], [], Random(0)).sample()


def test_routes_have_their_colour_and_ferry_as_played():
    def routes(**options):
        board = first_situation(**options).board
        named = (board.routes[name] for name in ("palermo:smyrna", "berlin:essen", "munchen:zurich"))
        return [(route.color, route.ferry, route.tunnel) for route in named]

    assert routes() == [("grey", 2, False), ("blue", 0, False), ("yellow", 0, True)]
    assert routes(ferries=False, tunnels=False) == [
        ("grey", 0, False),
        ("blue", 0, False),
        ("yellow", 0, False),
    ]


def test_a_sample_has_the_prices_of_the_game():
    options = {"ferries": False, "tunnels": False, "locomotives_on": "tunnels_and_ferries"}
    situation = first_situation(**options)
    true = TITLE.new_game(TITLE.read_board(TITLE.board_file(options)), 2, 0, options)
    assert situation.sample().setup.board == true.setup.board


@pytest.mark.parametrize(
    ("title", "options"), [("carcassonne", {"roads_of_europe": True}), ("age_of_steam", {})]
)
def test_where_nobody_holds_a_secret_a_sample_scores_as_the_game_does(title, options):
    title = TITLES[title]
    played = Played.at_random(title, options, 3, 0)
    for index in played.moments:
        states = played.dealt(index, 0), played.steps[index].before
        dealt, true = (title.result(title.end_early(state)[0]) for state in states)
        assert dealt == true
