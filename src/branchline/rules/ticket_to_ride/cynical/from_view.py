"""A state with event cards, rebuilt from a view."""

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride import from_view as europe
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.definition import Play
from branchline.rules.ticket_to_ride.cynical.cards.tracks import with_added
from branchline.rules.ticket_to_ride.cynical.claims.terms import open_terms
from branchline.rules.ticket_to_ride.cynical.pack import Declared, Pack, Window, with_declared
from branchline.rules.ticket_to_ride.cynical.saving import load_holder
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
