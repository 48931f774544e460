"""A state with event cards from a view: as far as the view shows it, or with the rest dealt at random."""

from collections.abc import Sequence

from branchline.rules.core.card_search import Contradiction
from branchline.rules.core.card_trail import CardTrail, Deal
from branchline.rules.core.protocol import Json
from branchline.rules.core.unseen import Unseen
from branchline.rules.ticket_to_ride import from_view as europe
from branchline.rules.ticket_to_ride import unseen as europe_unseen
from branchline.rules.ticket_to_ride.cynical import plays
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.conditions import HONOUR_CARDS, four_alike
from branchline.rules.ticket_to_ride.cynical.cards.definition import Play
from branchline.rules.ticket_to_ride.cynical.cards.tracks import with_added
from branchline.rules.ticket_to_ride.cynical.claims.terms import open_terms
from branchline.rules.ticket_to_ride.cynical.options import cards_in_pack, options_of
from branchline.rules.ticket_to_ride.cynical.pack import (
    Declared,
    Pack,
    Window,
    declared_of,
    pack_of,
    with_declared,
    with_holder,
    with_pack,
)
from branchline.rules.ticket_to_ride.cynical.saving import load_holder
from branchline.rules.ticket_to_ride.play.cards import COLORS, Color, spread
from branchline.rules.ticket_to_ride.state import Claim, Setup, State

_UNKNOWN = (europe.UNKNOWN,)


def known_state(setup: Setup, view: Json) -> State:
    """A state with only what the view shows.

    Hidden event cards are there in number only, and the viewer is the only seat being asked.
    """
    state, shown, claim, step = (
        europe.known_state(setup, view),
        view["event_cards"],
        view["claim"],
        view["phase"],
    )
    held_by = (view["you"],) if shown.get("held_on") else ()
    pack = Pack(
        holders=tuple(
            load_holder(holder, tuple(shown["hand"]) if seat == view["you"] else _UNKNOWN * holder["cards"])
            for seat, holder in enumerate(shown["players"])
        ),
        deck=_UNKNOWN * shown["deck"],
        discards=_UNKNOWN * shown["discards"],
        stack=tuple(_play(play) for play in shown["stack"]),
        window=Window(tuple(view["waiting_for"]), held_by) if step == "window" else None,
        windows=shown["windows"],
        declared=claim
        and Declared(
            None,
            new_track=claim["route"] if claim["copies"] else None,
            cards=tuple(CARDS[card] for card in claim["events"]),
            moved=claim["moved"],
            returned=claim["returned"],
        ),
        drawn=tuple(shown.get("drawn") or _UNKNOWN) if step == "keep_event" else (),
        played_in_turn=shown["played_in_turn"],
        late_ban=shown["late_ban"],
    )
    if step in ("window", "new_payment", "keep_event", "hand_limit"):
        state = state._replace(phase="tunnel" if view["tunnel"] else "action")
    state = state._replace(
        claim=state.claim or (claim and Claim(claim["route"], claim["cards"])),
        closed=tuple(view["closed"]),
        extra=pack,
    )
    unbuilt = {claim["route"]: claim["copies"]} if claim and claim["copies"] else {}
    state = with_added(state, {**view["added"], **unbuilt})
    # A tunnel's cards are turned only once its bill is met.
    return with_declared(state, paid=open_terms(state).bill) if step == "tunnel" else state


def _play(shown: Json) -> Play:
    target = {name: shown[name] for name in ("player", "route") if shown[name] is not None}
    return Play(CARDS[shown["card"]], shown["seat"], target, shown["on"], shown["counter"])


def deal_unseen(known: State, view: Json, events: Sequence[Json]) -> State:
    """Makes a whole state of a `known_state`. It deals from that state's stream."""
    shown = {seat: holder.shown_tickets for seat, holder in enumerate(pack_of(known).holders)}
    known, sets = _laid_for_honour(known)
    state = europe_unseen.deal_unseen(known, view, events, shown, sets)
    state = _with_target(_deal_event_cards(state, view, events))
    state = with_pack(state, turn_spent=_turn_spent(state, view["phase"], events))
    if pack_of(state).window:
        state = _with_window(_with_open_claim(state, events) if state.claim else state, view["you"], events)
    return state


def _laid_for_honour(state: State) -> tuple[State, Sequence[Sequence[Color]]]:
    """What the player on turn may hold, given that a card on the stack needs four alike."""
    if not any(four_alike in play.card.needs for play in pack_of(state).stack):
        return state, [()]
    colors, stream = state.stream.shuffle(COLORS)
    return state._replace(stream=stream), [(color,) * HONOUR_CARDS for color in colors]


def _deal_event_cards(state: State, view: Json, events: Sequence[Json]) -> State:
    try:
        deal = event_cards_by_events(state, view, events)
    except Contradiction:
        deal = _event_cards_by_view(state, view)
    for seat, hand in enumerate(deal.hands):
        if seat != view["you"]:
            state = with_holder(state, seat, hand=hand)
    if pack_of(state).drawn and state.turn != view["you"]:
        state = with_pack(state, drawn=deal.hands[state.turn][-2:])
    return with_pack(state._replace(stream=deal.stream), deck=deal.deck, discards=deal.discards)


def event_cards_by_events(state: State, view: Json, events: Sequence[Json]) -> Deal[str]:
    pack, cards = pack_of(state), [card.id for card in cards_in_pack(state.setup)]
    trail = CardTrail(cards, len(pack.holders))
    _follow(trail, events, options_of(state.setup).event_draw == "two_keep_one")
    if view["you"] is not None:
        trail.show(view["you"], pack.holders[view["you"]].hand)
    deal = trail.deal(state.stream)
    piles = (*deal.hands, deal.deck, deal.discards)
    shown = (*(holder.hand for holder in pack.holders), pack.deck, pack.discards)
    dealt = sorted(card for pile in (*piles, _on_table(pack)) for card in pile)
    if [*map(len, piles)] != [*map(len, shown)] or dealt != sorted(cards):
        raise Contradiction
    return deal


def _follow(trail: CardTrail[str], events: Sequence[Json], keep_one: bool) -> None:
    begun, choosing = False, None
    for event in events:
        seat, card = event["seat"], event.get("card", "")
        match event["type"]:
            case "tickets_kept":
                begun = True
            case "events_drawn":
                trail.draw(seat, event["count"], event.get("cards"))
                choosing = seat if begun and keep_one and event["count"] == 2 else None
            case "event_deck_shuffled":
                trail.shuffle(event["count"])
            case "event_played":
                trail.lose(seat, [card])
            case "event_settled" if not CARDS[card].displayed:
                trail.discard([card])
            case "event_cancelled":
                trail.discard([card])
            case "event_discarded":
                if card:
                    trail.lose(seat, [card])
                    trail.discard([card])
                else:
                    trail.discard(trail.lose_unseen(seat, 1, of_last=2 if choosing == seat else 0))
                choosing = None if choosing == seat else choosing
            case "event_stolen" if card:
                trail.lose(event["victim"], [card])
                trail.gain(seat, [card])
            case "event_stolen":
                trail.gain_unseen(seat, trail.lose_unseen(event["victim"], 1))


def _on_table(pack: Pack) -> list[str]:
    displayed = (card.id for holder in pack.holders for card in holder.displayed)
    return [*(play.card.id for play in pack.stack), *displayed]


def _event_cards_by_view(state: State, view: Json) -> Deal[str]:
    pack, own = pack_of(state), tuple(view["event_cards"].get("hand", ()))
    unseen = Unseen((card.id for card in cards_in_pack(state.setup)), [*own, *_on_table(pack)], state.stream)
    hands = [own if seat == view["you"] else unseen.deal(len(h.hand)) for seat, h in enumerate(pack.holders)]
    return Deal(hands, unseen.deal(len(pack.deck)), unseen.deal(len(pack.discards)), unseen.stream)


def _with_target(state: State) -> State:
    """Picks a legal target for the bottom card of the stack, if a view omits what it takes or gives up."""
    stack = pack_of(state).stack
    if not stack or stack[0].card.aim not in ("take", "cards"):
        return state
    play = stack[0]
    before = with_pack(state, stack=(), window=None, played_in_turn=False)
    targets, stream = state.stream.shuffle(plays.legal_targets(before, play.seat, play.card))
    if not targets:  # A hand that was dealt from the view alone may have no four alike.
        cards = spread(state.player.hand)[:HONOUR_CARDS]
        targets = ({"cards": {color: cards.count(color) for color in cards}},)
    return with_pack(state._replace(stream=stream), stack=(play._replace(target=targets[0]), *stack[1:]))


def _turn_spent(state: State, step: str, events: Sequence[Json]) -> bool:
    pack = pack_of(state)
    if step != "hand_limit":
        return step == "keep_event" or any(play.card.timing == "as_turn" for play in pack.stack)
    # The card too many came from another card's effect, or else from a turn spent on the event deck.
    causes = [event for event in events if event["type"] not in ("event_discarded", "event_deck_shuffled")]
    match causes[-2:]:
        case [{"type": "event_settled", "card": card}, gain] if (
            gain["type"] != "events_drawn" or CARDS[card].aim == "take"
        ):
            return CARDS[card].timing == "as_turn"
    return True


def _with_open_claim(state: State, events: Sequence[Json]) -> State:
    """Adds whether anyone has responded to the claim, and the bill that its cards were laid for."""
    assert state.claim is not None
    since = _since(_since(events, "claim_declared"), "window_opened", last=False)
    contested = any(e["type"] == "event_played" and not plays.is_aside(CARDS[e["card"]]) for e in since)
    stack = pack_of(state).stack
    bills = (open_terms(with_pack(state, stack=stack[:size])).bill for size in range(len(stack) + 1))
    paid = next((b for b in bills if b.main_part(state.claim.cards, state.player.hand) is not None), None)
    return with_declared(state, contested=contested, paid=paid)


def _with_window(state: State, you: int | None, events: Sequence[Json]) -> State:
    """Adds the rivals to the open window. No rival who was asked is taken to have passed."""
    pack = pack_of(state)
    assert pack.window is not None
    not_asked = pack.stack[-1].seat if pack.stack else None if declared_of(state).contested else state.turn
    rivals = [
        seat for seat, holder in enumerate(pack.holders) if holder.hand and seat not in (you, not_asked)
    ]
    holds = sum(event["type"] == "window_extended" for event in _since(events, "window_opened"))
    held_by = (*pack.window.held_by, *rivals)[: max(holds, len(pack.window.held_by))]
    return with_pack(state, window=Window(tuple(sorted([*pack.window.silent, *rivals])), held_by))


def _since(events: Sequence[Json], event_type: str, *, last: bool = True) -> Sequence[Json]:
    """The events after the last, or the first, of this type."""
    places = [place for place, event in enumerate(events) if event["type"] == event_type]
    return events[places[-1 if last else 0] + 1 :] if places else ()
