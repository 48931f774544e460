import pickle
from random import Random

import pytest

from branchline.bots import RandomBot
from branchline.bots.core.bot_game import EndlessGame, play_game
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Terms
from branchline.rules.core.table_events import events_seen
from branchline.titles import PRESETS, TITLES

TITLE = TITLES["ticket_to_ride"]


class Keeper(RandomBot):
    def __init__(self):
        self.situations = []

    def choose(self, situation):
        self.situations.append(situation)
        return super().choose(situation)


def played(preset, **more):
    options = TITLE.check_options({**PRESETS[preset].options, "trains": 12})
    terms = Terms(TITLE.read_board(TITLE.board_file(options)), options, 3, TITLE.rules_version, b"s" * 32)
    bot, log = Keeper(), []
    ending = play_game(TITLE, terms, [bot] * 3, [Random(0)] * 3, lambda *entry: log.append(entry), **more)
    return terms, bot.situations, log, ending


@pytest.mark.parametrize("preset", ["europe", "uk-cynical"])
def test_a_situation_read_late_holds_what_a_server_would_have_shown_the_seat(preset):
    terms, situations, log, ending = played(preset)
    position, events = Position.opening(TITLE, terms)
    for seat, action, _ in log[1:]:
        if seat is not None:
            situation = situations.pop(0)
            assert situation.view == {**position.view(seat), "prompt": "simulated"}
            assert situation.legal == position.legal(seat)
            assert situation.events == events_seen(TITLE, events, seat)
        position, caused = position.advance(seat, action)
        events = [*events, *caused]
    assert ending == (position.result(), len(log) - 1)


def test_a_pickled_situation_carries_no_secret():
    terms, situations, _, _ = played("europe")
    sent = pickle.dumps(situations[10])
    assert terms.seed not in sent
    arrived = pickle.loads(sent)
    assert (arrived.view, arrived.legal) == (situations[10].view, situations[10].legal)


def test_a_game_that_goes_on_too_long_is_given_up():
    with pytest.raises(EndlessGame, match="after 20 actions"):
        played("europe", most_actions=20)
