"""What one viewer may see of the event cards."""

from typing import Annotated, NotRequired, cast

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.core.protocol import Viewer
from branchline.rules.ticket_to_ride import views as europe
from branchline.rules.ticket_to_ride.cynical.claims.terms import BillView, open_bill
from branchline.rules.ticket_to_ride.cynical.pack import pack_of
from branchline.rules.ticket_to_ride.cynical.steps import Step, step_of
from branchline.rules.ticket_to_ride.play.cards import Color
from branchline.rules.ticket_to_ride.state import State


class HolderView(TypedDict):
    cards: Annotated[int, Field(description="How many event cards the player holds.")]
    displayed: list[str]
    shown_tickets: list[str]
    bonus_points: int


class PlayView(TypedDict):
    card: str
    seat: int
    player: Annotated[int | None, Field(description="The player that it names.")]
    route: Annotated[str | None, Field(description="The track that it names.")]
    on: Annotated[int | None, Field(description="The seat that it is played on.")]
    counter: Annotated[bool, Field(description="It is played to cancel the card beneath it.")]


class ClaimView(TypedDict):
    """The turn player's open claim. Its `cards` are in no hand, pile or count."""

    route: str
    cards: dict[Color, int]
    events: Annotated[list[str], Field(description="The event cards that have settled on it.")]
    bill: Annotated[BillView, Field(description="As it stands if no card on the stack is cancelled.")]
    copies: Annotated[
        str | None, Field(description="For a track that is not built yet, the one that it copies.")
    ]
    moved: Annotated[bool, Field(description="A card has moved it from the track that was declared.")]
    returned: Annotated[
        dict[Color, int] | None,
        Field(description="While a new payment is awaited: the cards that went back to the hand."),
    ]


class EventCardsView(TypedDict):
    """`hand`, `drawn` and `held_on` are there for a seated viewer only."""

    deck: int
    discards: int
    players: list[HolderView]
    stack: Annotated[list[PlayView], Field(description="The top card is last.")]
    windows: Annotated[int, Field(description="How many response windows have opened.")]
    played_in_turn: bool
    late_ban: bool
    hand: NotRequired[list[str]]
    drawn: NotRequired[
        Annotated[list[str], Field(description="Two cards of the hand, of which one must go.")]
    ]
    held_on: NotRequired[Annotated[bool, Field(description="You have asked for more time in this window.")]]


class CynicalView(europe.TableView):
    """A game with event cards. It has all the fields of a game without them.

    In a `window`, `waiting_for` holds the viewer's own seat at most. In `new_payment` the bill has changed,
    and in `keep_event` one of two drawn cards must go. `closed` has the tracks that cards have closed. An
    `added` track is grey, takes the next free suffix, and is not in the board file.
    """

    phase: Step
    event_cards: EventCardsView
    claim: ClaimView | None
    closed: list[str]
    added: Annotated[dict[str, str], Field(description="Each added track, and the one that it copies.")]


def view(state: State, viewer: Viewer, prompt: str | None) -> CynicalView:
    pack, table = pack_of(state), cast(europe.TableView, europe.view(state, viewer, prompt))
    if pack.window:
        table["waiting_for"] = [seat for seat in pack.window.silent if seat == viewer]
    new_track = pack.declared and pack.declared.new_track
    return {
        **table,
        "phase": step_of(state),
        "event_cards": _event_cards(state, viewer),
        "claim": _claim(state),
        "closed": list(state.closed),
        "added": {track: source for track, source in pack.added.items() if track != new_track},
    }


def _event_cards(state: State, viewer: Viewer) -> EventCardsView:
    pack = pack_of(state)
    seen: EventCardsView = {
        "deck": len(pack.deck),
        "discards": len(pack.discards),
        "players": [
            {
                "cards": len(holder.hand),
                "displayed": [card.id for card in holder.displayed],
                "shown_tickets": list(holder.shown_tickets),
                "bonus_points": holder.bonus_points,
            }
            for holder in pack.holders
        ],
        "stack": [
            {
                "card": play.card.id,
                "seat": play.seat,
                "player": play.target.get("player"),
                "route": play.target.get("route"),
                "on": play.on,
                "counter": play.counter,
            }
            for play in pack.stack
        ],
        "windows": pack.windows,
        "played_in_turn": pack.played_in_turn,
        "late_ban": pack.late_ban,
    }
    if viewer is not None:
        seen["hand"] = list(pack.holders[viewer].hand)
        seen["drawn"] = list(pack.drawn) if viewer == state.turn else []
        seen["held_on"] = pack.window is not None and viewer in pack.window.held_by
    return seen


def _claim(state: State) -> ClaimView | None:
    pack = pack_of(state)
    if state.claim is None or pack.declared is None:
        return None
    return {
        "route": state.claim.route,
        "cards": dict(state.claim.cards),
        "events": [card.id for card in pack.declared.cards],
        "bill": open_bill(state),
        "copies": pack.added[pack.declared.new_track] if pack.declared.new_track else None,
        "moved": pack.declared.moved,
        "returned": None if pack.declared.returned is None else dict(pack.declared.returned),
    }
