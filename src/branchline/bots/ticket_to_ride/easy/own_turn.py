"""Event cards in the bot's own turn: before its main action, or in place of one."""

from collections.abc import Callable, Mapping

from branchline.bots.ticket_to_ride.easy import rivals
from branchline.bots.ticket_to_ride.easy.analysis import Analysis
from branchline.bots.ticket_to_ride.easy.paths import best_shortcut, most_plans, plan_tickets, with_free
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.cynical.cards import tracks
from branchline.rules.ticket_to_ride.cynical.cards.conditions import HONOUR_CARDS
from branchline.rules.ticket_to_ride.cynical.cards.effects import HONOUR_POINTS
from branchline.rules.ticket_to_ride.cynical.options import options_of
from branchline.rules.ticket_to_ride.cynical.pack import holder_of
from branchline.rules.ticket_to_ride.play.cards import LOCOMOTIVE, PLAIN_COLORS

Tactic = Callable[[Analysis, list[Json]], Json | None]
"""Picks one of a card's legal plays, or None to keep the card."""

SLEAZE = "sleaze-honours-for-cash"
CHANCE_OF_ATTACK = 0.2
CHANCE_OF_DRAWING = 0.25
TRAINS_FOR_DRAWING = 14
TRAINS_FOR_MANDATE = 25
"""Any earlier, and a ticket is as likely to be a present."""
LONGEST_TO_SELL = 3
FEWEST_TO_RESHUFFLE = 4


def before_action(bot: Analysis) -> Json | None:
    return _first(bot, _FREE) if bot.view["phase"] == "action" else None


def instead_of_drawing(bot: Analysis) -> Json | None:
    if bot.last_turn:
        return None  # A blow that nobody has time to mend is no way to treat a beginner.
    return _first(bot, _WHOLE_TURN) or _draw_event(bot)


def instead_of_claiming(bot: Analysis, points: int) -> Json | None:
    """A play for an honour, if at the very end it is worth more than the best route."""
    ending = bot.last_turn or bot.me.trains < HONOUR_CARDS
    return _first(bot, {SLEAZE: _at_once}) if ending and points < HONOUR_POINTS else None


def _first(bot: Analysis, tactics: Mapping[str, Tactic]) -> Json | None:
    for card in bot.playable:
        plays = [play for play in bot.legal["play_event"] if play["card"] == card]
        if plays and card in tactics and (chosen := tactics[card](bot, plays)):
            return chosen
    return None


def _draw_event(bot: Analysis) -> Json | None:
    if not bot.legal["draw_event"] or bot.trains_in_time < TRAINS_FOR_DRAWING:
        return None
    options, holder = options_of(bot.state.setup), holder_of(bot.state, bot.seat)
    counted = len(holder.hand) + len(holder.displayed) * options.limit_counts_displayed
    has_room = options.hand_limit is None or counted < options.hand_limit
    empty = all(card == "busing" for card in holder.hand)
    keen = empty and has_room and bot.random.random() < CHANCE_OF_DRAWING
    return bot.legal["draw_event"][0] if keen else None


def _at_once(bot: Analysis, plays: list[Json]) -> Json | None:
    return plays[0]


def _now_and_then(tactic: Tactic) -> Tactic:
    return lambda bot, plays: tactic(bot, plays) if bot.random.random() < CHANCE_OF_ATTACK else None


def _mandate(bot: Analysis, plays: list[Json]) -> Json | None:
    due = not bot.last_turn and bot.state.players[rivals.leader(bot)].trains <= TRAINS_FOR_MANDATE
    return rivals.at_leader(bot, plays) if due else None


def _fullest_hand(bot: Analysis, plays: list[Json]) -> Json | None:
    return max(plays, key=lambda play: len(holder_of(bot.state, play["player"]).hand))


def _best_card(bot: Analysis, plays: list[Json]) -> Json | None:
    def merit(play: Json) -> float:
        if not isinstance(play["take"], int):
            return {"deck": 1, "event_deck": 0.5}.get(play["take"], 0)
        card = bot.state.display[play["take"]]
        return 3 if card == LOCOMOTIVE else 2 if card and bot.needs[card] > 0 else 0.7

    return max((play for play in plays if merit(play)), key=merit, default=None)


def _idle_route(bot: Analysis, plays: list[Json]) -> Json | None:
    """A play that sells a short route that no ticket needs, as its cards and trains are worth more."""
    if not bot.wanted or bot.last_turn:
        return None
    short = [play for play in plays if bot.routes[play["route"]].length <= LONGEST_TO_SELL]
    for play in short[: most_plans(bot.state)]:
        without = plan_tickets(with_free(bot.state, [play["route"]]), bot.seat, bot.me.tickets)
        if without.cost <= bot.plan.cost:
            return play
    return None


def _reopening(bot: Analysis, plays: list[Json]) -> Json | None:
    shortcut = best_shortcut(bot.state, bot.seat, bot.plan, bot.state.closed)
    return next((play for play in plays if shortcut and play["route"] == shortcut.track), None)


def _crash(bot: Analysis, plays: list[Json]) -> Json | None:
    return None if any(map(bot.wants, tracks.surplus_grey_tracks(bot.state))) else plays[0]


def _leaders_route(bot: Analysis, plays: list[Json]) -> Json | None:
    """A play on any of the leader's routes: the easy bot does not look for the cut that hurts most."""
    leader = rivals.leader(bot)
    theirs = [p for p in rivals.clear_of_plan(bot, plays) if bot.state.owners.get(p["route"]) == leader]
    behind = bot.state.players[leader].score >= bot.me.score
    return bot.random.choice(theirs) if theirs and behind else None


def _leaders_next_track(bot: Analysis, plays: list[Json]) -> Json | None:
    """A track that carries on from a loose end of the leader's line."""
    ends = {city for city, count in rivals.tracks_by_city(bot, rivals.leader(bot)).items() if count == 1}
    ahead = [
        play
        for play in rivals.clear_of_plan(bot, plays)
        if tracks.is_free(bot.state, route := bot.routes[play["route"]]) and ends & {route.a, route.b}
    ]
    return bot.random.choice(ahead) if ahead else None


def _spare_cards(bot: Analysis) -> dict[str, int]:
    """The cards that the plan does not need. With no plan, every card is being saved for a long route."""
    return {color: -bot.needs[color] for color in PLAIN_COLORS if bot.wanted and bot.needs[color] < 0}


def _honour(bot: Analysis, plays: list[Json]) -> Json | None:
    spare = _spare_cards(bot)
    return next((p for p in plays if all(spare.get(c, 0) >= HONOUR_CARDS for c in p["cards"])), None)


def _reshuffle(bot: Analysis, plays: list[Json]) -> Json | None:
    """A play that swaps the spare cards. The legal actions hold only samples of this card's targets."""
    spare = _spare_cards(bot)
    enough = FEWEST_TO_RESHUFFLE <= sum(spare.values()) <= bot.view["deck"] + bot.view["discards"]
    return {**plays[0], "cards": spare} if enough else None


_FREE: dict[str, Tactic] = {
    "son-of-brunel": _at_once,
    "tunnel-to-victory": _at_once,
    "transport-monopoly": _at_once,
    "grant-from-eu": _at_once,
    "win-compensation": _best_card,
    "shareholder-anger": _idle_route,
    "new-historical-railway": _reopening,
    "ministerial-mandate": _mandate,
    "vandalism-is-rife": rivals.at_leader,
    "influence-with-civil-servants": _fullest_hand,
    "stock-market-crash": _crash,
}
_WHOLE_TURN: dict[str, Tactic] = {
    "government-mandate": _mandate,
    "government-white-paper": _now_and_then(_leaders_route),
    "not-in-my-back-yard": _now_and_then(_leaders_next_track),
    SLEAZE: _honour,
    "cabinet-reshuffle": _reshuffle,
}
