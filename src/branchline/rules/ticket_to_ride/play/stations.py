"""Building stations."""

from operator import countOf

from branchline.rules.errors import IllegalAction, shorten
from branchline.rules.ticket_to_ride.board.limits import MAX_STATIONS
from branchline.rules.ticket_to_ride.play.bills import Bill
from branchline.rules.ticket_to_ride.play.cards import Cards, minus, spread
from branchline.rules.ticket_to_ride.play.deck import discard
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.play.turns import end_turn
from branchline.rules.ticket_to_ride.state import State

SUBJECT = "Your next station"
_BILLS = tuple(Bill(built + 1) for built in range(MAX_STATIONS))


def next_bill(state: State, seat: int) -> Bill | None:
    """What the seat's next station costs, or None if it has none left."""
    built = countOf(state.stations.values(), seat)
    return _BILLS[built] if built < state.setup.options.stations else None


def check_site(state: State, seat: int, city: str) -> Bill:
    """Raises unless the seat may build there, cards apart."""
    name = state.setup.board.cities.get(city)
    if name is None:
        raise IllegalAction("unknown_city", f'The board has no city "{shorten(city)}".')
    if city in state.stations:
        raise IllegalAction(
            "station_taken", f"{name} already has a station.", city=city, owner=state.stations[city]
        )
    bill = next_bill(state, seat)
    if bill is None:
        raise IllegalAction("no_stations_left", "You have no stations left.")
    return bill


def build_station(state: State, city: str, cards: Cards, log: Log) -> State:
    seat, hand = state.turn, state.player.hand
    check_site(state, seat, city).check_payment(cards, hand, SUBJECT)
    log.append({"type": "station_built", "seat": seat, "city": city, "cards": dict(cards)})
    state = discard(state.with_hand(minus(hand, cards)), spread(cards))
    return end_turn(state._replace(stations={**state.stations, city: seat}), log)
