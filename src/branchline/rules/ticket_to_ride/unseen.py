"""Dealing the train cards and tickets that a viewer has not seen, onto a state rebuilt from their view.

The events may not lead to the view, as when a game starts from a stored position. Then only the view counts.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from branchline.rules.core.card_search import Contradiction
from branchline.rules.core.card_trail import CardTrail, Deal
from branchline.rules.core.protocol import Json
from branchline.rules.core.unseen import Unseen
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND, FULL_DECK, Color, plus, spread
from branchline.rules.ticket_to_ride.play.deck import DISPLAY_SLOTS
from branchline.rules.ticket_to_ride.state import State
from branchline.rules.ticket_to_ride.ticket_trail import Fresh, Place, Places, TicketTrail

_TURN_SPENT = ("card_drawn", "card_taken", "tickets_kept", "route_claimed", "station_built", "gave_up")


def deal_unseen(
    known: State,
    view: Json,
    events: Sequence[Json],
    shown_tickets: Mapping[int, Sequence[str]] = {},
    holds_one_of: Sequence[Sequence[Color]] = ((),),
) -> State:
    """Makes a whole state of a `known_state`. It deals from that state's stream.

    The player on turn is known to hold one of the sets of cards in `holds_one_of`.
    """
    passes = 0
    for event in events:
        passes = 0 if event["type"] in _TURN_SPENT else passes + (event["type"] == "passed")
    state = known._replace(passes=min(passes, len(known.players) - 1))
    return _deal_tickets(_deal_cards(state, view, events, holds_one_of), view, events, shown_tickets)


def _deal_cards(
    state: State, view: Json, events: Sequence[Json], holds_one_of: Sequence[Sequence[Color]]
) -> State:
    for held in holds_one_of:
        with suppress(Contradiction):
            deal = cards_by_events(state, view, events, held)
            break
    else:
        deal = _cards_by_view(state, view)
    players = tuple(
        player._replace(hand=plus(EMPTY_HAND, hand))
        for player, hand in zip(state.players, deal.hands, strict=True)
    )
    return state._replace(players=players, deck=deal.deck, discards=deal.discards, stream=deal.stream)


def cards_by_events(state: State, view: Json, events: Sequence[Json], held: Sequence[Color]) -> Deal[Color]:
    trail = _follow_cards(events, len(state.players))
    trail.lose(state.turn, spread(state.claim.cards) if state.claim else ())
    trail.show(state.turn, held)
    if view["you"] is not None:
        trail.show(view["you"], spread(view["hand"]))
    deal = trail.deal(state.stream)
    piles = (*deal.hands, deal.deck, deal.discards)
    sizes = [*(player["cards"] for player in view["players"]), view["deck"], view["discards"]]
    cards = Counter(card for pile in (*piles, _on_table(state)) for card in pile)
    if [len(pile) for pile in piles] != sizes or cards != Counter(FULL_DECK):
        raise Contradiction
    return deal


def _follow_cards(events: Sequence[Json], seats: int) -> CardTrail[Color]:
    trail = CardTrail(FULL_DECK, seats)
    display: list[Color | None] = [None] * DISPLAY_SLOTS
    turned: Sequence[Color] = ()
    for event in events:
        seat = event["seat"]
        match event["type"]:
            case "card_drawn":
                trail.draw(seat, 1, [event["card"]] if "card" in event else None)
            case "card_taken":
                trail.gain(seat, [event["card"]])
                display[event["slot"]] = None
            case "display_filled":
                pairs = zip(display, event["display"], strict=True)
                trail.turn_up([new for old, new in pairs if new and not old])
                display = list(event["display"])
            case "route_claimed" | "station_built" | "bonus_scored":
                trail.lose(seat, paid := spread(event["cards"]))
                trail.discard((*paid, *turned))
                turned = ()
            case "gave_up" | "claim_failed":
                trail.discard(turned)
                turned = ()
            case "tunnel_revealed":
                trail.show(seat, spread(event["cards"]))
                trail.turn_up(turned := event["revealed"])
            case "claim_declared":
                trail.show(seat, spread(event["cards"]))
            case "display_wiped":
                trail.discard(event["cards"])
                display = [None] * DISPLAY_SLOTS
            case "deck_shuffled":
                trail.shuffle(event["count"])
            case "cards_dealt":
                trail.draw(seat, event["count"], event.get("cards"))
            case "cards_exchanged":
                if "cards" in event:
                    trail.lose(seat, given := spread(event["cards"]))
                    trail.discard(given)
                else:
                    trail.discard(trail.lose_unseen(seat, event["count"]))
                trail.draw(seat, event["count"], event.get("drawn"))
    return trail


def _on_table(state: State) -> list[Color]:
    claim = state.claim
    return [*filter(None, state.display), *((*spread(claim.cards), *claim.revealed) if claim else ())]


def _cards_by_view(state: State, view: Json) -> Deal[Color]:
    own = spread(view.get("hand", {}))
    unseen = Unseen(FULL_DECK, [*own, *_on_table(state)], state.stream)
    hands = [
        own if seat == view["you"] else unseen.deal(player["cards"])
        for seat, player in enumerate(view["players"])
    ]
    return Deal(hands, unseen.deal(view["deck"]), unseen.deal(view["discards"]), unseen.stream)


def _deal_tickets(
    state: State, view: Json, events: Sequence[Json], shown: Mapping[int, Sequence[str]]
) -> State:
    try:
        places, names = tickets_by_events(state, view, events)
    except Contradiction:
        places, names = _tickets_by_view(state, view, shown)

    def named(held: Iterable[Place]) -> tuple[str, ...]:
        return tuple(names[place] for place in held if place in names)

    players = tuple(
        player._replace(
            tickets=named(places.kept[seat]),
            offered=named(places.offered[seat]),
            dropped=named(places.dropped.get(seat, ())),
        )
        for seat, player in enumerate(state.players)
    )
    out = tuple(sorted(places.tickets.keys() - names.values()))
    return state._replace(
        players=players, ticket_pile=named(places.pile), tickets_out=out, stream=places.stream
    )


def tickets_by_events(state: State, view: Json, events: Sequence[Json]) -> tuple[Places, dict[Place, str]]:
    trail, you = TicketTrail(state.setup, len(state.players), state.stream, events), view["you"]
    sizes = [*(player["tickets"] for player in view["players"]), view["ticket_pile"]]
    if (
        [len(places) for places in (*trail.kept, trail.pile)] != sizes
        or [seat for seat, offer in enumerate(trail.offered) if offer] != _choosing(state, view)
        or (you is not None and (trail.kept[you], trail.offered[you]) != (view["tickets"], view["offered"]))
    ):
        raise Contradiction
    return trail, trail.deal()


def _choosing(state: State, view: Json) -> list[int]:
    """The seats that have tickets on offer."""
    if state.phase == "opening_tickets":
        return list(view["waiting_for"])
    return [state.turn] if state.phase == "tickets" else []


def _tickets_by_view(
    state: State, view: Json, shown: Mapping[int, Sequence[str]]
) -> tuple[Places, dict[Place, str]]:
    """Each rival has one long ticket, if any were dealt."""
    places, options = Places(state.setup, len(state.players), state.stream), state.setup.options
    seen = {*view.get("tickets", ()), *view.get("offered", ())}.union(*shown.values())
    hidden = [player["tickets"] - len(shown.get(seat, ())) for seat, player in enumerate(view["players"])]

    def fresh(count: int, long: int) -> list[Place]:
        return [Fresh(long=number < long) for number in range(count)]

    places.pile += fresh(view["ticket_pile"], 0)
    for seat, count in enumerate(hidden):
        if seat == view["you"]:
            places.kept[seat], places.offered[seat] = view["tickets"], view["offered"]
            continue
        places.kept[seat] = [*fresh(count, min(1, options.long_tickets_dealt)), *shown.get(seat, ())]
        if seat in _choosing(state, view):
            long = options.long_tickets_dealt
            opening = fresh(long + options.tickets_dealt, long)
            places.offered[seat] = fresh(options.tickets_drawn, 0) if state.phase == "tickets" else opening
    return places, places.names({}, seen)
