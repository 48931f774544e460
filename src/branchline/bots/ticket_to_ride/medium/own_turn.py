"""Event cards in the bot's own turn: before its main action, or in place of one."""

from collections.abc import Callable, Iterator

from branchline.bots.ticket_to_ride.easy.analysis import SHORTCUT_CARDS
from branchline.bots.ticket_to_ride.medium.card_values import (
    HELPFUL,
    HOSTILE,
    chances_left,
    leader,
    share,
    usual_worth,
    worth_keeping,
)
from branchline.bots.ticket_to_ride.medium.choice import Choice, value_of
from branchline.bots.ticket_to_ride.medium.route_losses import cut
from branchline.bots.ticket_to_ride.medium.turn import Turn
from branchline.bots.ticket_to_ride.model.indexed_board import longest_trail
from branchline.bots.ticket_to_ride.model.needs import balance
from branchline.bots.ticket_to_ride.model.plan import worth
from branchline.bots.ticket_to_ride.model.planner import best_plans
from branchline.bots.ticket_to_ride.model.position import COLOR_NUMBER, Ground, Hand
from branchline.bots.ticket_to_ride.tunnels import chance_of_paying
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.editions import read_options
from branchline.rules.ticket_to_ride.play.cards import PLAIN_COLORS

Tactic = Callable[[Turn, list[Json]], Iterator[tuple[float, Json]]]
"""The plays of a card that are worth weighing, each with what it would bring."""

HONOUR_POINTS = 4
MANDATE_LOSS = 7.0
"""A ticket that comes too late, less the chance that it is already complete."""
TRIES = 4


def free_plays(turn: Turn) -> list[Choice]:
    """Cards that leave the main action, best first. Each is worth more than keeping it."""
    choices = [choice for choice in _weighed(turn, _FREE) if choice.value > 0]
    return sorted(choices, key=value_of, reverse=True)


def whole_turns(turn: Turn) -> list[Choice]:
    """The uses of event cards that take the whole turn, valued like any other main action."""
    return [*_weighed(turn, _WHOLE_TURN), *_reaching_claims(turn), *_event_draws(turn)]


def _weighed(turn: Turn, tactics: dict[str, Tactic]) -> Iterator[Choice]:
    model = turn.model
    held = [card for card in model.view["event_cards"]["hand"] if card in tactics]
    plays = turn.legal.of_type("play_event") if held else ()
    for card in held:
        if own := [play for play in plays if play["card"] == card]:
            keeping = (
                0.0 if tactics[card] in (_at_once, _at_leader, _fullest_hand) else worth_keeping(model, card)
            )
            for gain, play in tactics[card](turn, own):
                yield Choice(gain - keeping, play, "hinder" if card in HOSTILE else "event_card")


def _idle(turn: Turn) -> float:
    """The value of a turn that does nothing for the plan."""
    return 0.0 if turn.model.last_turn else turn.idle - turn.now


def _replanned(turn: Turn, ground: Ground, hand: Hand, trains: int, spent: int) -> float:
    """The change in the best plan's worth, if the tracks and the hand were these."""

    def best(ground: Ground, hand: Hand, trains: int, spent: int) -> float:
        position = turn.position._replace(ground=ground, hand=tuple(hand), trains=trains)
        return worth(position, best_plans(position, turn.weights, TRIES)[0], hand, turn.weights, spent)

    # Both searches are short, so that neither has the advantage.
    return best(ground, hand, trains, spent) - best(turn.model.ground, turn.hand, turn.position.trains, 0)


def _at_once(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    yield 1.0, plays[0]


def _at_leader(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    yield from ((1.0, play) for play in plays if play["player"] == leader(turn.model))


def _fullest_hand(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    holders = turn.model.view["event_cards"]["players"]
    yield 2.0, max(plays, key=lambda play: holders[play["player"]]["cards"])


def _mandate(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    """Values forcing a ticket on the leader.

    The earlier a ticket comes, the likelier it is to be a present.
    """
    model = turn.model
    loss = MANDATE_LOSS * min(1.0, 1.3 - chances_left(model) / 15) * share(model, leader(model))
    yield from ((loss, play) for play in plays if play["player"] == leader(model))


def _open_mandate(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    yield from ((_idle(turn) + loss, play) for loss, play in _mandate(turn, plays))


def _best_card(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    display = turn.model.view["display"]
    for play in plays:
        if isinstance(play["take"], int):
            yield turn.card_gains[COLOR_NUMBER[display[play["take"]]]], play
        elif play["take"] == "event_deck":
            yield _event_card(turn), play
        elif play["take"] == "deck":
            yield _blind_card(turn), play


def _idle_route(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    """Values selling a route.

    A short route off the longest path may be worth less than its cards and trains.
    """
    model, indexed = turn.model, turn.indexed
    trail = longest_trail(indexed, model.ground.mine).links
    for play in plays:
        link = model.link(play["route"])
        length, points = indexed.lengths[link], indexed.links[link].points
        if (
            length <= 2
            and not trail >> link & 1
            and not model.last_turn
            and not model.tickets_over(model.seat, link)
        ):
            ground = model.ground.without([model.printed(play["route"])])
            change = _replanned(turn, ground, turn.hand, turn.position.trains + length, 0)
            yield change + length * _blind_card(turn) - points - 1.5, play
            return


def _reopening(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    for play in plays[:3]:
        tracks = [track.id for track in turn.indexed.links[turn.model.link(play["route"])].tracks]
        ground = turn.model.ground.without([track for track in tracks if track in turn.model.ground.closed])
        yield _replanned(turn, ground, turn.hand, turn.position.trains, 0) - 1.5, play


def _crash(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    layout = turn.plans[0].layout
    doubles = (turn.indexed.links[link].tracks for link in (*layout.core, *layout.fill))
    if not any(len(tracks) > 1 and not any(track.bill.color for track in tracks) for tracks in doubles):
        yield 1.0, plays[0]


def _closure(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    model, layout, forecast = turn.model, turn.plans[0].layout, turn.position.forecast
    holders = {track: seat for seat, player in enumerate(model.players) for track in player["routes"]}
    for play in plays:
        link, holder = model.link(play["route"]), holders.get(play["route"])
        if holder == model.seat or link in layout.core or link in layout.fill or layout.borrowed >> link & 1:
            continue
        if holder is not None:
            yield _idle(turn) + share(model, holder) * cut(model, holder, link), play
        elif model.ground.prices[link] and not model.last_turn:
            guess = forecast.hazards[link] * (4 + turn.indexed.premiums[link]) / len(model.rivals)
            yield _idle(turn) + max(guess, 1.3 * forecast.harms[link]), play


def _honour(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    for play in plays:
        left = turn.after_paying(play)
        yield (
            HONOUR_POINTS + (0 if turn.model.last_turn else turn.worth(turn.plans[0], left) - turn.now),
            play,
        )


def _reshuffle(turn: Turn, plays: list[Json]) -> Iterator[tuple[float, Json]]:
    """Values swapping spare cards. The legal actions hold only samples of this card's targets."""
    view, spare = turn.model.view, balance(turn.plans[0].needs, turn.hand)
    cards = {color: int(count) for color, count in zip(PLAIN_COLORS, spare, strict=True) if count >= 1}
    if 3 <= (count := sum(cards.values())) <= view["deck"] + view["discards"] and not turn.model.last_turn:
        gain = count**0.9 * (_blind_card(turn) - turn.weights.spare_card)
        yield _idle(turn) + gain, {**plays[0], "cards": cards}


def _reaching_claims(turn: Turn) -> Iterator[Choice]:
    """Claims that take a rival's track, or lay a new one beside it."""
    model, indexed = turn.model, turn.indexed
    for card in SHORTCUT_CARDS:
        if card not in model.view["event_cards"]["hand"]:
            continue
        offers: dict[str, list[Json]] = {}
        for claim in turn.legal.of_type("claim_route"):
            if card in claim.get("events", ()):
                offers.setdefault(claim["route"], []).append(claim)
        holders = {track: seat for seat in model.rivals for track in model.players[seat]["routes"]}
        harms = {
            track: share(model, holders[track]) * cut(model, holders[track], model.link(track))
            if track in holders
            else 0.0
            for track in offers
        }
        wanted = turn.plans[0].layout.borrowed
        promise = {
            track: harm + indexed.premiums[model.link(track)] + 8 * (wanted >> model.link(track) & 1)
            for track, harm in harms.items()
        }
        for track in sorted(offers, key=lambda track: -promise[track])[:2]:
            if promise[track] + 3 < worth_keeping(model, card):
                break
            link, claim = indexed.links[model.link(track)], turn.likeliest(offers[track], turn.plans[0])[0]
            ground = model.ground.without([track]).claimed(model.printed(track), model.seat)
            gain = link.points + harms[track]
            if model.last_turn:
                gain += 4 * (wanted >> model.link(track) & 1)
            else:
                gain += _replanned(
                    turn, ground, turn.after_paying(claim), turn.position.trains - link.length, 1
                )
            chance = chance_of_paying(model, claim)
            yield Choice(
                chance * gain + (1 - chance) * _idle(turn) - worth_keeping(model, card), claim, "take_over"
            )


def _event_draws(turn: Turn) -> Iterator[Choice]:
    model, options = turn.model, turn.model.situation.options
    holder = model.view["event_cards"]["players"][model.seat]
    counted = holder["cards"] + len(holder["displayed"]) * bool(options.get("limit_counts_displayed"))
    if counted < (options.get("hand_limit") or counted + 1) and not model.last_turn:
        cards = {"two_keep_one": 1.55, "two_keep_both": 2.0}.get(options.get("event_draw", "one"), 1.0)
        for draw in turn.legal.of_type("draw_event"):
            yield Choice(_idle(turn) + cards * _event_card(turn), draw, "draw_event")


def _event_card(turn: Turn) -> float:
    """What one more event card is likely to be worth."""
    model = turn.model
    hand, options = model.view["event_cards"]["hand"], read_options(model.situation.options)
    cards = [c for c in HELPFUL | HOSTILE if c not in hand and options.has_card(CARDS[c])]
    mean = sum(usual_worth(model, card) for card in cards) / max(1, len(cards))
    # Cards compete for the few good moments. And as drawing one brings the end no nearer, bots that
    # never tired of it could go on for ever.
    drawn = sum(e["type"] == "events_drawn" and e["seat"] == model.seat for e in model.situation.events)
    appetite = 0.85 ** len(hand) * 0.93**drawn
    return turn.weights.event_card * mean * appetite * min(1.0, chances_left(model) / 8)


def _blind_card(turn: Turn) -> float:
    return sum(gain * chance for gain, chance in zip(turn.card_gains, turn.model.unseen_cards, strict=True))


_FREE: dict[str, Tactic] = {
    "son-of-brunel": _at_once,
    "tunnel-to-victory": _at_once,
    "transport-monopoly": _at_once,
    "grant-from-eu": _at_once,
    "win-compensation": _best_card,
    "shareholder-anger": _idle_route,
    "new-historical-railway": _reopening,
    "ministerial-mandate": _mandate,
    "vandalism-is-rife": _at_leader,
    "influence-with-civil-servants": _fullest_hand,
    "stock-market-crash": _crash,
}
_WHOLE_TURN: dict[str, Tactic] = {
    "government-mandate": _open_mandate,
    "government-white-paper": _closure,
    "not-in-my-back-yard": _closure,
    "sleaze-honours-for-cash": _honour,
    "cabinet-reshuffle": _reshuffle,
}
