"""States that differ only in what one viewer cannot see."""

from branchline.rules.core.shuffle import Stream
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND, plus, spread


def with_secrets_shuffled(state, viewer, random):
    """Deals again all that the viewer cannot see, keeping every count."""
    others = [(seat, player) for seat, player in enumerate(state.players) if seat != viewer]
    cards = [*state.deck, *state.discards, *(card for _, player in others for card in spread(player.hand))]
    tickets = [*state.ticket_pile, *state.tickets_out]
    tickets += [ticket for _, player in others for ticket in player.tickets + player.offered]
    random.shuffle(cards)
    random.shuffle(tickets)

    def deal(pile, like):
        return tuple(pile.pop() for _ in like)

    for seat, player in others:
        state = state.with_player(
            seat,
            player._replace(
                hand=plus(EMPTY_HAND, deal(cards, spread(player.hand))),
                tickets=deal(tickets, player.tickets),
                offered=deal(tickets, player.offered),
            ),
        )
    return state._replace(
        deck=deal(cards, state.deck),
        discards=deal(cards, state.discards),
        ticket_pile=deal(tickets, state.ticket_pile),
        tickets_out=deal(tickets, state.tickets_out),
        stream=Stream(random.randbytes(32)),
    )
