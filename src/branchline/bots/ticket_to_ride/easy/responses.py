"""Event cards in a response window: countering, hindering and tutting."""

from collections.abc import Sequence

from branchline.bots.ticket_to_ride.easy import own_claims, rivals
from branchline.bots.ticket_to_ride.easy.analysis import Analysis
from branchline.bots.ticket_to_ride.easy.card_values import WORTH, least_useful
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.definition import Play
from branchline.rules.ticket_to_ride.cynical.claims.terms import open_terms
from branchline.rules.ticket_to_ride.cynical.pack import pack_of

SURCHARGES = (
    "wrong-type-of-snow",
    "heatwave-buckling-rails",
    "incompetent-contractors-tunnel",
    "incompetent-contractors-bridge",
    "sofa-on-the-lines",
    "leaves-on-the-tracks",
    "non-tilting-tilting-train",
)
CLOSURES = ("government-white-paper", "not-in-my-back-yard")
SHORTEST_TO_HINDER = 3
CHANCE_OF_HINDERING = 0.35


def respond(bot: Analysis) -> Json | None:
    """The card to play in a window, or None to pass."""
    plays = [play for play in bot.legal["play_event"] if play["card"] in WORTH]
    if not plays:
        return None
    # An open claim's own window comes again once the stack is empty, so cards for it can wait.
    if stack := pack_of(bot.state).stack:
        return _counter(bot, plays, stack) if _favour(bot, stack) < 0 else None
    if bot.state.turn == bot.seat:
        # A tunnel may yet cost nothing, so its waiver waits until the cards are turned.
        return own_claims.waiver(bot) if open_terms(bot.state).owes_bridge else None
    return _hinder(bot, plays)


def _favour(bot: Analysis, stack: Sequence[Play]) -> int:
    """1 if the bot would like the top card to settle, -1 if it would not, and 0 if it does not mind."""
    play = stack[-1]
    card = play.card.id
    if play.counter:
        return -_favour(bot, stack[:-1])
    if play.seat == bot.seat:
        return 1
    if card not in WORTH:
        return 0
    if play.on == bot.seat:
        return 1 if card in own_claims.WAIVERS else -1
    if card in CLOSURES or card == "ministerial-intervention":
        return -bot.wants(play.target["route"])
    if play.card.acts_on_claim and play.seat == bot.state.turn:
        return -(_threatens(bot) or play.seat == rivals.leader(bot))
    return 0


def _counter(bot: Analysis, plays: list[Json], stack: Sequence[Play]) -> Json | None:
    top = stack[-1]
    if counters := [p for p in plays if (cancels := CARDS[p["card"]].counters) and cancels(top, bot.seat)]:
        return least_useful(counters)
    return next((play for play in plays if play["card"] == "public-outrage" and top.on == bot.seat), None)


def _threatens(bot: Analysis) -> bool:
    """Whether the open claim is for a track that the bot holds or wants."""
    track = bot.view["claim"]["route"]
    return bot.state.owners.get(track) == bot.seat or bot.wants(track)


def _hinder(bot: Analysis, plays: list[Json]) -> Json | None:
    terms = open_terms(bot.state)
    if not _threatens(bot):
        hindered = any(card in SURCHARGES for card in bot.view["claim"]["events"])
        small = terms.route.length < SHORTEST_TO_HINDER
        if hindered or small or bot.last_turn or bot.random.random() >= CHANCE_OF_HINDERING:
            return None

    def bites(card: str) -> bool:
        after = terms.changed_by([CARDS[card]])
        return (after.bill, after.turns_cards) != (terms.bill, terms.turns_cards)

    blows = [play for play in plays if play["card"] in SURCHARGES and bites(play["card"])]
    blows += [play for play in plays if play["card"] == "gov-punctuality-targets"]
    blows += _diversion(bot, [play for play in plays if play["card"] == "ministerial-intervention"])
    return least_useful(blows) if blows else None


def _diversion(bot: Analysis, plays: list[Json]) -> list[Json]:
    """A play that moves the claim to a track off the bot's plan, and away from the claimer's line."""
    claimed = open_terms(bot.state).route
    cities = {claimed.a, claimed.b, *rivals.tracks_by_city(bot, bot.state.turn)}
    astray = [
        play
        for play in rivals.clear_of_plan(bot, plays)
        if not cities & {bot.routes[play["route"]].a, bot.routes[play["route"]].b}
    ]
    return [bot.random.choice(astray)] if astray else []
