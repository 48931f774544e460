"""Where the event cards reach into Europe's claims, turns and scoring."""

from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.board.route_sets import Prices
from branchline.rules.ticket_to_ride.cynical.cards import tracks
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.claims.bills import MixedBill
from branchline.rules.ticket_to_ride.cynical.claims.declaring import drop_unclaimed_track
from branchline.rules.ticket_to_ride.cynical.claims.prices import prices_with
from branchline.rules.ticket_to_ride.cynical.claims.terms import open_terms, terms_for
from branchline.rules.ticket_to_ride.cynical.pack import declared_of, holder_of, with_pack
from branchline.rules.ticket_to_ride.play.bills import Bill, Cost
from branchline.rules.ticket_to_ride.play.cards import LOCOMOTIVE, Color
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.scoring.final import Holding
from branchline.rules.ticket_to_ride.state import Claim, State
from branchline.rules.ticket_to_ride.variant import Variant


class EventCardHooks(Variant):
    def bill(self, state: State, seat: int, route: Route) -> Cost:
        return terms_for(state, seat, route).bill if holder_of(state, seat).displayed else route.bill

    def prices(self, state: State, seat: int) -> Prices:
        return prices_with(state, seat, ()) if holder_of(state, seat).displayed else state.setup.board.prices

    def costly_cards(self, state: State, claim: Claim, route: Route) -> tuple[Color | None, ...]:
        terms, colors = open_terms(state), _colors_paid(state, claim)
        if not terms.turns_cards:
            return ()
        return (LOCOMOTIVE, route.bill.color) if terms.unmatched and colors else (LOCOMOTIVE, *colors)

    def extra_bill(self, state: State, claim: Claim) -> Cost:
        colors = _colors_paid(state, claim)
        if not colors:
            return Bill(claim.extra, locomotives=claim.extra)
        if open_terms(state).unmatched:
            return MixedBill(Bill(claim.extra), unmatched=True, barred=colors)
        return Bill(claim.extra, colors[0])

    def before_settling(self, state: State, route: Route, log: Log) -> State:
        return tracks.release(state, route, log)

    def after_turn(self, state: State) -> State:
        return with_pack(drop_unclaimed_track(state), declared=None, played_in_turn=False, turn_spent=False)

    def holding(self, state: State, seat: int, holding: Holding) -> Holding:
        holder = holder_of(state, seat)
        spare_track = any(CARDS[card].spare_track for card in holder.hand)
        return holding._replace(bonus_points=holder.bonus_points, spare_track=spare_track)


def _colors_paid(state: State, claim: Claim) -> tuple[Color, ...]:
    """The colours laid for the route itself. Cards of "any colour" stand apart."""
    paid = declared_of(state).paid
    assert paid is not None
    main = paid.main_part(claim.cards, state.player.hand) or {}
    return tuple(color for color in main if color != LOCOMOTIVE)
