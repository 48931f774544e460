"""A rematch as the game before it tells of it."""

from branchline.service.game.attendance import is_on_offer
from branchline.store.queries.games import Game, Offer, OfferStatus


def offer_of(game: Game, rematch: Game | None, begun: bool) -> Offer:
    """`rematch` is None once it is deleted."""
    if rematch is None or begun:
        return Offer("begun" if begun else "called_off")
    people = {n: seat.player_id for n, seat in enumerate(game.seats) if seat.player_id}
    ready = {seat.player_id: seat.ready for seat in rematch.seats if seat.player_id}
    known = game.rematch
    asked = {*known.accepted, *known.waiting, *known.declined} if known else set()
    gone = [n for n, player in people.items() if player not in ready and player not in rematch.barred]
    declined = tuple(number for number in gone if number in asked)
    waiting = tuple(number for number, player in people.items() if ready.get(player) is False)
    status: OfferStatus = "offered"
    if not is_on_offer(rematch):
        status = "declined" if declined and any(ready.values()) and not waiting else "called_off"
    return Offer(
        status,
        host=next(iter(game.seats_of(rematch.host_id)), None),
        changed=not rematch.starts_when_ready,
        accepted=tuple(number for number, player in people.items() if ready.get(player)),
        waiting=waiting,
        declined=declined,
    )
