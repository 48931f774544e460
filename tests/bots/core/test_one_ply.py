"""The bot that plays any title."""

from random import Random

from branchline.bots.core.bot import RandomBot
from branchline.bots.core.bot_game import play_game
from branchline.bots.core.one_ply import OnePlyBot
from branchline.rules.core.protocol import Terms
from branchline.titles import TITLES
from testkit.ticket_to_ride.positions import position, situation


def test_it_takes_the_action_that_scores_most():
    bot, state = OnePlyBot(TITLES["ticket_to_ride"], deals=1), position("6 red 2 loco")
    state = state._replace(deck=state.deck[:20], ticket_pile=state.ticket_pile[:5])
    action, reason = bot.hint(situation(state, 0, Random(0)))
    assert (action["type"], reason["code"]) == ("claim_route", "hint_best_now")
    assert state.setup.board.routes[action["route"]].length >= 6


def test_it_beats_random_play():
    title = TITLES["carcassonne"]
    terms = Terms(title.read_board(title.board_file({})), {}, 2, title.rules_version, bytes(32))
    bots = [OnePlyBot(title, deals=1, most_actions=60), RandomBot()]
    assert play_game(title, terms, bots, [Random(0), Random(1)]).result["winners"] == [0]
