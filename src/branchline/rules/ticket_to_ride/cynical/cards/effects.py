"""What cards do when they settle, and how they change a claim."""

from collections.abc import Callable
from typing import Any

from branchline.rules.ticket_to_ride.cynical import event_deck
from branchline.rules.ticket_to_ride.cynical.cards import tracks
from branchline.rules.ticket_to_ride.cynical.cards.conditions import named_route
from branchline.rules.ticket_to_ride.cynical.cards.definition import ClaimChange, Effect, Play
from branchline.rules.ticket_to_ride.cynical.claims.terms import open_terms
from branchline.rules.ticket_to_ride.cynical.events import tell
from branchline.rules.ticket_to_ride.cynical.pack import (
    holder_of,
    pack_of,
    with_declared,
    with_holder,
    with_pack,
)
from branchline.rules.ticket_to_ride.play import claims, deck, drawing
from branchline.rules.ticket_to_ride.play.cards import minus, plus, spread
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.state import State

HONOUR_POINTS = 4


def makes(**changes: Any) -> ClaimChange:
    return lambda terms: terms._replace(**changes)


def costs(more: int = 0, *, any_color: int = 0) -> ClaimChange:
    return lambda terms: terms._replace(more=terms.more + more, apart=terms.apart + any_color)


def these(*card_ids: str) -> Callable[[Play, int], bool]:
    return lambda play, seat: play.card.id in card_ids


def government_cards(play: Play, seat: int) -> bool:
    return play.card.government


def cards_played_on_you(play: Play, seat: int) -> bool:
    return play.on == seat


def nothing(state: State, play: Play, log: Log) -> State:
    return state


def secret_ticket(state: State, play: Play, log: Log) -> State:
    seat = play.target.get("player", play.seat)
    tell(log, {"type": "ticket_given", "seat": seat, "ticket": state.ticket_pile[0]})
    return _keep_top_ticket(state, seat)


def face_up_ticket(state: State, play: Play, log: Log) -> State:
    seat, ticket = play.target["player"], state.ticket_pile[0]
    tell(log, {"type": "ticket_shown", "seat": seat, "ticket": ticket})
    state = with_holder(state, seat, shown_tickets=(*holder_of(state, seat).shown_tickets, ticket))
    return _keep_top_ticket(state, seat)


def _keep_top_ticket(state: State, seat: int) -> State:
    player = state.players[seat]
    state = state.with_player(seat, player._replace(tickets=(*player.tickets, state.ticket_pile[0])))
    return state._replace(ticket_pile=state.ticket_pile[1:])


def sell_route(state: State, play: Play, log: Log) -> State:
    route = named_route(state, play)
    state = tracks.release(state, route, log)
    for _ in range(min(route.length, len(state.deck) + len(state.discards))):
        state = drawing.draw_blind(state, log)
    return state


def take_a_card(state: State, play: Play, log: Log) -> State:
    match play.target["take"]:
        case "deck":
            return drawing.draw_blind(state, log)
        case "event_deck":
            return event_deck.draw(state, play.seat, 1, log)[0]
        case "ticket_pile":
            return secret_ticket(state, play, log)
        case slot:
            return drawing.take_shown(state, slot, log)


def close_track(state: State, play: Play, log: Log) -> State:
    route = named_route(state, play)
    return tracks.close(tracks.release(state, route, log), tracks.linked(state, route), log)


def reopen_track(state: State, play: Play, log: Log) -> State:
    return tracks.reopen(state, tracks.linked(state, named_route(state, play)), log)


def crash(state: State, play: Play, log: Log) -> State:
    return tracks.close(state, tracks.surplus_grey_tracks(state), log)


def move_claim(state: State, play: Play, log: Log) -> State:
    claim, _ = claims.open_claim(state)
    tell(log, {"type": "claim_moved", "seat": state.turn, "route": play.target["route"]})
    state = state._replace(claim=claim._replace(route=play.target["route"]))
    # A card that settled in the meantime may have changed what the new track costs.
    bill = open_terms(state).bill
    exact = bill.main_part(claim.cards, state.player.hand) is not None
    return with_declared(state, moved=True, paid=bill if exact else None)


def fail_claim(state: State, play: Play, log: Log) -> State:
    """Stops the open claim. Whatever is left on the stack was played on that claim, and lapses with it."""
    for lapsed in reversed(pack_of(state).stack):
        tell(log, {"type": "event_cancelled", "seat": lapsed.seat, "card": lapsed.card.id, "by": None})
        state = event_deck.discard(state, lapsed.card.id)
    tell(log, {"type": "claim_failed", "seat": state.turn, "route": claims.open_claim(state)[1].id})
    return claims.withdraw(with_pack(state, stack=()), log)


def steal_event_card(state: State, play: Play, log: Log) -> State:
    victim = play.target["player"]
    hand = holder_of(state, victim).hand
    if not hand:  # They played their last in this card's window.
        return state
    (card, *_), stream = state.stream.shuffle(sorted(hand))
    tell(log, {"type": "event_stolen", "seat": play.seat, "victim": victim, "card": card})
    state = event_deck.out_of_hand(state._replace(stream=stream), victim, card)
    return event_deck.into_hand(state, play.seat, (card,))


def trains(change: int) -> Effect:
    """An effect that adds or removes trains, for the player named or else for the card's own."""

    def effect(state: State, play: Play, log: Log) -> State:
        seat = play.target.get("player", play.seat)
        tell(log, {"type": "trains_changed", "seat": seat, "change": change})
        return state.with_player(
            seat, state.players[seat]._replace(trains=state.players[seat].trains + change)
        )

    return effect


def buy_honour(state: State, play: Play, log: Log) -> State:
    cards = play.target["cards"]
    tell(log, {"type": "bonus_scored", "seat": play.seat, "cards": dict(cards), "points": HONOUR_POINTS})
    state = deck.discard(state.with_hand(minus(state.player.hand, cards)), spread(cards))
    return with_holder(
        state, play.seat, bonus_points=holder_of(state, play.seat).bonus_points + HONOUR_POINTS
    )


def exchange_cards(state: State, play: Play, log: Log) -> State:
    cards = play.target["cards"]
    state, drawn = deck.take(state, sum(cards.values()), log)
    tell(
        log,
        {
            "type": "cards_exchanged",
            "seat": play.seat,
            "count": len(drawn),
            "cards": dict(cards),
            "drawn": list(drawn),
        },
    )
    return deck.discard(state.with_hand(plus(minus(state.player.hand, cards), drawn)), spread(cards))
