"""Setting up a game. docs/programmers/shuffle.md fixes the order of these shuffles and deals."""

from branchline.rules.core.protocol import Terms
from branchline.rules.core.shuffle import SEED_BYTES, Stream
from branchline.rules.errors import Malformed
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.house_rules import check_stations, check_tickets
from branchline.rules.ticket_to_ride.options import MAX_PLAYERS, MIN_PLAYERS
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND, FULL_DECK, plus
from branchline.rules.ticket_to_ride.play.deck import DISPLAY_SLOTS, refill
from branchline.rules.ticket_to_ride.play.events import Event, Log
from branchline.rules.ticket_to_ride.state import Player, Setup, State


def deal(setup: Setup, terms: Terms[Board]) -> tuple[State, list[Event]]:
    _check(terms, setup)
    seats, options = terms.seats, setup.options
    tickets = terms.board.tickets.values()
    stream = Stream(terms.seed)
    cards, stream = stream.shuffle(FULL_DECK)
    long, stream = stream.shuffle(ticket.id for ticket in tickets if ticket.long)
    regular, stream = stream.shuffle(ticket.id for ticket in tickets if not ticket.long)
    lots, stream = stream.shuffle(range(seats))
    first = lots[0] if options.first_player is None else options.first_player

    log: Log = [{"type": "game_started", "seat": first}]
    players = []
    for seat in range(seats):
        hand, cards = cards[: options.starting_cards], cards[options.starting_cards :]
        offered = long[: options.long_tickets_dealt] + regular[: options.tickets_dealt]
        long, regular = long[options.long_tickets_dealt :], regular[options.tickets_dealt :]
        players.append(Player(plus(EMPTY_HAND, hand), options.trains, offered=offered))
        log.append({"type": "cards_dealt", "seat": seat, "count": len(hand), "cards": list(hand)})
        log.append({"type": "tickets_drawn", "seat": seat, "count": len(offered), "tickets": list(offered)})

    state = State(
        setup=setup,
        stream=stream,
        players=tuple(players),
        deck=cards,
        discards=(),
        display=(None,) * DISPLAY_SLOTS,
        ticket_pile=regular,
        tickets_out=tuple(sorted(long)),
        owners={},
        stations={},
        turn=first,
        phase="opening_tickets",
    )
    return refill(state, log), log


def _check(terms: Terms[Board], setup: Setup) -> None:
    seats, first = terms.seats, setup.options.first_player
    if len(terms.seed) != SEED_BYTES:
        raise Malformed("invalid_seed", f"A seed has {SEED_BYTES} bytes, not {len(terms.seed)}.")
    check_player_count(seats)
    if first is not None and first >= seats:
        raise Malformed("first_player_absent", f"Seat {first} is to play first, but nobody sits there.")
    check_tickets(terms.board, setup.options, seats)
    check_stations(terms.board, setup.options)


def check_player_count(seats: int) -> None:
    if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
        raise Malformed(
            "player_count", f"The game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {seats}."
        )
