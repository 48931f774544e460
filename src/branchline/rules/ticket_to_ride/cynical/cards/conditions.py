"""The conditions that cards put on being played. Each raises the reason when it is not met."""

from branchline.rules.errors import IllegalAction, counted
from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.cynical import event_deck
from branchline.rules.ticket_to_ride.cynical.cards import tracks
from branchline.rules.ticket_to_ride.cynical.cards.definition import Play
from branchline.rules.ticket_to_ride.cynical.claims.terms import ClaimTerms, cards_on_claim, terms_for
from branchline.rules.ticket_to_ride.cynical.pack import holder_of
from branchline.rules.ticket_to_ride.play.bills import check_held
from branchline.rules.ticket_to_ride.play.claims import check_route, find_route, open_claim
from branchline.rules.ticket_to_ride.state import State

HONOUR_CARDS = 4


def require(met: object, code: str, detail: str) -> None:
    if not met:
        raise IllegalAction(code, detail)


def named_route(state: State, play: Play) -> Route:
    return find_route(state, play.target["route"])


def another_player(state: State, play: Play) -> None:
    require(play.target["player"] != play.seat, "not_yourself", "It must name another player.")


def a_ticket(state: State, play: Play) -> None:
    require(state.ticket_pile, "ticket_pile_empty", "There are no tickets left to draw.")


def their_train(state: State, play: Play) -> None:
    require(state.players[play.target["player"]].trains, "no_train", "It needs a player with a train left.")


def their_event_card(state: State, play: Play) -> None:
    held = holder_of(state, play.target["player"]).hand
    require(held, "no_event_card", "It needs a player who holds an event card.")


def own_route(state: State, play: Play) -> None:
    owner = state.owners.get(named_route(state, play).id)
    require(owner == play.seat, "not_your_route", "It needs a route of your own.")


def open_track(state: State, play: Play) -> None:
    route = named_route(state, play)
    require(route.id not in state.closed, "route_closed", f"{route.name} is closed.")


def unheld_track(state: State, play: Play) -> None:
    require(
        named_route(state, play).id not in state.owners, "track_held", "It needs a track that nobody holds."
    )


def closed_track(state: State, play: Play) -> None:
    require(
        named_route(state, play).id in state.closed, "not_closed", "It needs a track that a card has closed."
    )


def something_to_take(state: State, play: Play) -> None:
    match play.target["take"]:
        case "deck":
            there = bool(state.deck or state.discards)
        case "event_deck":
            there = event_deck.can_draw(state)
        case "ticket_pile":
            there = bool(state.ticket_pile)
        case slot:
            there = state.display[slot] is not None
    require(there, "nothing_to_take", "There is no card there to take.")


def four_alike(state: State, play: Play) -> None:
    cards = play.target["cards"]
    held = state.players[play.seat].hand
    alike = list(cards.values()) == [HONOUR_CARDS] and all(held[color] >= HONOUR_CARDS for color in cards)
    require(alike, "needs_four_alike", "It needs 4 identical train cards from your hand.")


def cards_to_exchange(state: State, play: Play) -> None:
    count, left = sum(play.target["cards"].values()), len(state.deck) + len(state.discards)
    require(count, "no_cards_named", "It needs at least one train card from your hand.")
    check_held(play.target["cards"], state.players[play.seat].hand)
    require(count <= left, "deck_too_short", f"The deck and the discards hold only {counted(left, 'card')}.")


def a_crash(state: State, play: Play) -> None:
    require(
        tracks.ring_is_held(state), "ring_not_held", "It needs a held track on each side of the London ring."
    )
    require(tracks.surplus_grey_tracks(state), "no_grey_double", "No grey double route has a free track.")


def a_movable_claim(state: State, play: Play) -> None:
    (claim, _), cards = open_claim(state), cards_on_claim(state)
    require(not any(card.reach for card in cards), "claim_immovable", "That kind of claim cannot be moved.")
    route = named_route(state, play)
    check_route(state, state.turn, route)
    paid = terms_for(state, state.turn, route, cards).bill.main_part(claim.cards, state.player.hand)
    fits = route.id != claim.route and paid is not None
    require(fits, "bill_differs", "It needs another track that the laid cards pay for exactly.")


def any_claim(terms: ClaimTerms) -> None:
    """Every claim will do."""


def no_tunnel(terms: ClaimTerms) -> None:
    require(not terms.tunnel, "already_tunnel", f"{terms.route.name} is a tunnel already.")


def no_bridge(terms: ClaimTerms) -> None:
    require(not terms.bridge, "already_bridge", f"{terms.route.name} is a bridge already.")


def an_extra(terms: ClaimTerms) -> None:
    require(
        terms.owes_bridge or terms.turns_cards,
        "nothing_to_waive",
        "The claim owes no bridge or tunnel extra.",
    )


def a_color(terms: ClaimTerms) -> None:
    require(terms.color, "already_any_color", f"{terms.route.name} takes any colour already.")
