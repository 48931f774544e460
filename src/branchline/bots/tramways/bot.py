"""The levels: each decision in turn, until the move is whole."""

from functools import partial
from random import Random
from typing import NamedTuple, cast

from branchline.bots.core.bot import Situation
from branchline.bots.tramways import administration, auction, takeover, trips
from branchline.bots.tramways.deck import draw_pile
from branchline.bots.tramways.outlook import Outlook
from branchline.bots.tramways.planner import Plan, Planner
from branchline.bots.tramways.style import BEGINNER, EASY, HARD, MEDIUM, Style
from branchline.rules.core.protocol import Json
from branchline.rules.tramways.actions import Step
from branchline.rules.tramways.from_view import visible_state
from branchline.rules.tramways.play import decisions
from branchline.rules.tramways.play.network import fares_owed
from branchline.rules.tramways.play.trips import fares_of
from branchline.rules.tramways.state import State
from branchline.rules.tramways.title import Tramways

_TITLE = Tramways()


class Turn(NamedTuple):
    steps: list[Step]
    events: list[Json]
    plan: Plan | None
    """Of which its action is the first."""


class TramwaysBot:
    """It keeps nothing between moves."""

    def __init__(self, style: Style) -> None:
        self.style = style

    def choose(self, situation: Situation) -> Json:
        return one_move(self.turn(self.read(situation), situation.random).steps)

    def read(self, situation: Situation) -> State:
        state = visible_state(situation.board, situation.options, situation.view)
        remembers = self.style.foresight and state.player.pile
        return state.with_player(state.seat, pile=draw_pile(state, situation.events) if remembers else ())

    def turn(self, state: State, random: Random) -> Turn:
        """Up to the end of the turn, or until a card is turned up."""
        turn, steps, events, plan = _TITLE.turn(state), list[Step](), list[Json](), None
        while _TITLE.turn(state) == turn and not _TITLE.revealed(events):
            outlook = Outlook(state, self.style)
            if state.phase == "actions" and not state.resolving:
                planner = Planner(outlook, random)
                plan = planner.best(takeover.endings(planner) if state.steps else None)
                more = plan.steps()[len(state.steps) :]
            else:
                more = _decide(outlook, random)
            state, caused = _TITLE.take_steps(state, state.seat, cast(list[Json], more))
            steps, events = steps + more, events + caused
        return Turn(steps, events, plan)


def _decide(outlook: Outlook, random: Random) -> list[Step]:
    state, resolving = outlook.state, outlook.state.resolving
    match decisions.asked(state):
        case "pick":
            cards = state.market if resolving else state.offer
            return [{"type": "pick", "card": auction.best_card(outlook, cards, random)}]
        case "discard" if resolving:
            others = [card for card in state.player.hand if card != resolving.taken]
            return [{"type": "discard", "card": min(others, key=outlook.deck.quality)}]
        case "bid":
            return auction.bid_or_pass(outlook, random)
        case "pay" if state.phase == "auction":
            payment = auction.cheapest_payment(outlook, state.steps[0]["amount"])
            assert payment
            return [payment[1]]
        case "bonus" if resolving and resolving.trip:
            cards_taken = trips.cards_for_cash(outlook, outlook.now, outlook.prices, resolving.trip.rider)
            return [{"type": "bonus", "take": "cards" if cards_taken else "cash"}]
        case "buy" if resolving and resolving.trip:
            trip = resolving.trip
            spare, fares = state.player.cash - fares_owed(state, trip.links), fares_of(state, trip)
            return [{"type": "buy", "hp": outlook.prices.purchase(spare, fares[state.seat])}]
        case "passenger":
            return [{"type": "place", "site": administration.passenger_site(outlook)}]
    return [administration.next_step(outlook)]


def one_move(steps: list[Step]) -> Json:
    return dict(steps[0]) if len(steps) == 1 else {"type": "steps", "steps": steps}


LEVELS = {
    "beginner": partial(TramwaysBot, BEGINNER),
    "easy": partial(TramwaysBot, EASY),
    "medium": partial(TramwaysBot, MEDIUM),
    "hard": partial(TramwaysBot, HARD),
}
