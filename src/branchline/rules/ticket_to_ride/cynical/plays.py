"""When a card may be played, and on what. `apply`, `legal` and `advice` all ask here."""

from collections.abc import Iterable, Iterator, Sequence

from branchline.rules.core.protocol import Json
from branchline.rules.errors import IllegalAction, Malformed, Reason, shorten
from branchline.rules.ticket_to_ride.cynical.cards import conditions, effects
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.conditions import HONOUR_CARDS, require
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard, Play
from branchline.rules.ticket_to_ride.cynical.claims.terms import ClaimTerms, open_terms
from branchline.rules.ticket_to_ride.cynical.pack import holder_of, pack_of
from branchline.rules.ticket_to_ride.cynical.steps import step_of, waiting_for
from branchline.rules.ticket_to_ride.play.cards import COLORS, tidy
from branchline.rules.ticket_to_ride.play.deck import DISPLAY_SLOTS
from branchline.rules.ticket_to_ride.state import State


def held_card(state: State, seat: int, card_id: str) -> EventCard:
    if card_id not in CARDS:
        raise IllegalAction("unknown_event_card", f'There is no event card "{shorten(card_id)}".')
    card = CARDS[card_id]
    require(card_id in holder_of(state, seat).hand, "event_card_not_held", f"You do not hold {card.title}.")
    return card


def is_aside(card: EventCard) -> bool:
    """Whether the card does nothing, and so can be played in any window and leave it running."""
    return card.effect is effects.nothing


def check_play(state: State, seat: int, card: EventCard, target: Json) -> Play:
    counter = check_timing(state, seat, card)
    wanted = [card.aim] if card.aim and not counter else []
    if list(target) != wanted:
        fields = f'"{wanted[0]}" and no other target' if wanted else "no target"
        raise Malformed("wrong_target", f"{card.title} takes {fields}.")
    if counter:
        return Play(card, seat, target, on=pack_of(state).stack[-1].seat, counter=True)
    return _aimed(state, seat, card, target)


def _aimed(state: State, seat: int, card: EventCard, target: Json) -> Play:
    require(target.get("player", 0) < len(state.players), "unknown_player", "Nobody sits in that seat.")
    on = state.turn if card.acts_on_claim else target.get("player", state.owners.get(target.get("route", "")))
    play = Play(card, seat, target, on)
    for need in card.needs:
        need(state, play)
    return play


def check_timing(state: State, seat: int, card: EventCard) -> bool:
    """Raises unless it is the moment for this card, targets apart. Returns whether it would be a counter."""
    pack, step = pack_of(state), step_of(state)
    check_ban(state, card)
    require(
        card.timing != "out_of_turn" or seat != state.turn,
        "out_of_turn_only",
        f"{card.title} is played in another player's turn.",
    )
    if step == "window":
        require(seat in waiting_for(state), "not_asked", "You are not being asked to respond.")
        if card.counters and pack.stack and card.counters(pack.stack[-1], seat):
            return True
        if is_aside(card):
            return False
    if card.timing in ("in_turn", "as_turn"):
        check_own_turn(state, seat, card)
        require(
            not card.acts_on_claim,
            "play_with_claim",
            f"{card.title} is played with a claim, in its `events`.",
        )
    elif card.acts_on_claim:
        _check_open_claim(state, seat, card)
    else:
        require(card.effect, "nothing_to_counter", f"No card that {card.title} cancels has just been played.")
        require(step == "action", "something_pending", f"{card.title} must wait until nothing is pending.")
    return False


def check_ban(state: State, card: EventCard) -> None:
    require(card.timing != "end_game", "end_game_card", f"{card.title} is played for you at final scoring.")
    require(not pack_of(state).late_ban, "late_ban", "The late ban is on: only End Game cards are played.")


def check_own_turn(state: State, seat: int, card: EventCard) -> None:
    before_action = seat == state.turn and step_of(state) == "action"
    require(
        before_action, "own_turn_only", f"{card.title} is played in your own turn, before your main action."
    )
    whole_turn = card.timing != "as_turn" or not pack_of(state).played_in_turn
    require(whole_turn, "turn_begun", f"{card.title} is a whole turn, so it cannot follow an In Turn card.")


def _check_open_claim(state: State, seat: int, card: EventCard) -> None:
    step = step_of(state)
    require(
        state.claim and step != "new_payment", "no_open_claim", f"{card.title} is played on an open claim."
    )
    if state.phase == "tunnel":
        require(
            card.waiver, "cards_turned", "The tunnel's cards are turned: only waivers and their counters now."
        )
        require(step == "window" or seat == state.turn, "not_asked", "You are not being asked to respond.")
    check_fit(card, open_terms(state))


def check_fit(card: EventCard, terms: ClaimTerms) -> None:
    if terms.route.length < card.min_length:
        raise IllegalAction(
            "route_too_short",
            f"{card.title} needs a route of length {card.min_length} or more.",
            length=card.min_length,
        )
    for need in card.claim_needs:
        need(terms)


def fitted(terms: ClaimTerms, cards: Sequence[EventCard]) -> ClaimTerms:
    for card in cards:
        check_fit(card, terms)
        terms = terms.changed_by([card])
    return terms


def legal_targets(state: State, seat: int, card: EventCard) -> Iterator[Json]:
    """The targets of `ways_to_play`, found one by one and with no reason if there are none."""
    try:
        counter = check_timing(state, seat, card)
    except IllegalAction:
        return
    if counter:
        yield {}
        return
    for target in (
        _likely_routes(state, seat, card) if card.aim == "route" else _candidates(state, seat, card)
    ):
        try:
            _aimed(state, seat, card, target)
        except IllegalAction:
            continue
        yield target


def _likely_routes(state: State, seat: int, card: EventCard) -> Iterator[Json]:
    """The routes worth trying as targets.

    A refusal is dear, so this leaves out routes that one of the card's needs is sure to refuse.
    """
    routes: Iterable[str] = state.setup.board.routes
    if conditions.own_route in card.needs:
        routes = [route for route in routes if state.owners.get(route) == seat]
    if conditions.closed_track in card.needs:
        routes = [route for route in routes if route in state.closed]
    if conditions.unheld_track in card.needs or conditions.a_movable_claim in card.needs:
        routes = [route for route in routes if route not in state.owners]
    return ({"route": route} for route in routes)


def ways_to_play(state: State, seat: int, card: EventCard) -> list[Json]:
    """The card's legal targets. Raises the reason if it has none."""
    if check_timing(state, seat, card):
        return [{}]
    ways: list[Json] = []
    refusals: list[Reason] = []  # Not the exceptions, whose tracebacks would make a reference cycle.
    for target in _candidates(state, seat, card):
        try:
            ways.append(_aimed(state, seat, card, target).target)
        except IllegalAction as refusal:
            refusals.append(refusal.reason())
    if not ways:
        raise _most_telling(card, refusals)
    return ways


def _most_telling(card: EventCard, refusals: Sequence[Reason]) -> IllegalAction:
    others = [refusal for refusal in refusals if refusal["code"] != "not_yourself"]
    if len({refusal["code"] for refusal in others}) == 1:
        return IllegalAction(others[0]["code"], others[0]["detail"], **others[0]["params"])
    return IllegalAction("no_target", f"{card.title} has nothing to act on.")


def _candidates(state: State, seat: int, card: EventCard) -> Iterator[Json]:
    match card.aim:
        case None:
            yield {}
        case "player":
            yield from ({"player": player} for player in range(len(state.players)))
        case "route":
            yield from ({"route": route} for route in state.setup.board.routes)
        case "take":
            yield from (
                {"take": take} for take in (*range(DISPLAY_SLOTS), "deck", "event_deck", "ticket_pile")
            )
        case "cards":
            # Any part of a hand may be named, which is too many to list. These stand for the rest.
            hand = tidy(state.players[seat].hand)
            samples = [
                {color: count}
                for color in COLORS
                if color in hand
                for count in (1, HONOUR_CARDS, hand[color])
            ]
            yield from (
                {"cards": dict(cards)} for cards in dict.fromkeys(tuple(s.items()) for s in (*samples, hand))
            )
