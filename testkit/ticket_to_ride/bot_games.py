"""Games and questions for the tests of `medium` and `hard`."""

from random import Random

from branchline.bots.core.bot import RandomBot, Situation
from branchline.bots.ticket_to_ride.levels import HardBot, MediumBot
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.core.protocol import Terms
from branchline.titles import TITLES
from testkit.ticket_to_ride.positions import situation

TITLE = TITLES["ticket_to_ride"]
LEVELS = [MediumBot, HardBot]


def choice(level, state, seat=0, events=()):
    """The bot's move, which the rules must accept."""
    action = level().choose(situation(state, seat, Random(0), events))
    ttr.apply(state, seat, action)
    return action


class Game:
    """A game from its deal, with the events that the bots are due."""

    def __init__(self, players, seed, board_file=None, **options):
        self.options = TITLE.check_options(options)
        self.board = TITLE.read_board(board_file or TITLE.board_file(self.options))
        terms = Terms(self.board, self.options, players, TITLE.rules_version, Random(seed).randbytes(32))
        self.state, events = TITLE.set_up(terms)
        self.events = list(events)
        self.random = Random(seed)

    def situation(self, seat, state=None):
        state = state or self.state
        view, legal = ttr.view(state, seat), ttr.legal(state, seat)
        return Situation(self.board, self.options, view, legal, self.seen_by(seat), self.random, TITLE)

    def seen_by(self, seat):
        events = list(self.events)
        return lambda: [seen for event in events if (seen := ttr.event_view(event, seat))]

    def moves(self, bots=None):
        """Plays to the end, and yields the seat that is to act before each move."""
        for _ in range(5000):
            if ttr.result(self.state):
                return
            seat = ttr.waiting_for(self.state)[0]
            yield seat
            bot = bots[seat] if bots else RandomBot()
            self.state, events = ttr.apply(self.state, seat, bot.choose(self.situation(seat)))
            self.events += events
        raise AssertionError("The game did not end")

    def result(self, bots):
        for _ in self.moves(bots):
            pass
        return ttr.result(self.state)
